//! Why a search reported something that it should not have.

use shared::{CONTINUE, Flow, Outcome, Solution};

use super::invalid::invalid;
use crate::Finding;
use crate::case::Case;
use crate::judge::Objection;
use crate::trail::{self, ENOUGH, Probe, Trail, Try};

/// Explains the solution that came after `accepted` good ones.
pub(crate) fn objection(case: &Case, objection: Objection, accepted: usize) -> Finding {
    let trail = trail::until(case, Report::Number(accepted + 1));
    match objection {
        Objection::Invalid(solution) => invalid(case, &solution, &trail),
        Objection::Repeated(solution) => repeated(case, solution, &trail),
        Objection::PastLimit => past_limit(case, accepted),
    }
}

fn repeated(case: &Case, solution: Solution, second: &Trail) -> Finding {
    let board = case.draw(&solution, &[]);
    let first = trail::until(case, Report::Of(solution));
    let mut pairs = first.path.iter().zip(&second.path);
    let fork = pairs.find(|(earlier, later)| earlier.number != later.number);
    let board_at = |trail: &Trail, last: &Try| {
        let placed = trail.path.iter().filter(|each| each.number <= last.number);
        let choices = Vec::from_iter(placed.map(|each| each.choice));
        case.rules().entries_of(case.task, &choices)
    };
    let advice = match fork {
        Some((earlier, later)) if earlier.choice == later.choice => format!(
            "Tries {earlier} and {later} both placed {} on the same board.\n\
             The loop must offer each candidate once.\n",
            case.name(later.choice)
        ),
        Some((earlier, later)) if board_at(&first, earlier) == board_at(second, later) => format!(
            "Try {earlier}, {}, and try {later}, {}, are equal choices.\n\
             A loop must try only the first of several that are equal, and skip the others.\n",
            case.name(earlier.choice),
            case.name(later.choice)
        ),
        Some((earlier, later)) => format!(
            "The two ways to it part at try {earlier}, {}, and try {later}, {}.\n",
            case.name(earlier.choice),
            case.name(later.choice)
        ),
        None => "Nothing was placed in between: look for a second call of `search` or `solved`.\n"
            .to_owned(),
    };
    let moment = fork.map_or(second.latest, |(_, later)| *later);
    let (first, second) = (first.latest, second.latest);
    Finding {
        symptom: format!("reports this {} twice", case.noun()),
        board,
        step: format!("It was reported after try {first}, and again after try {second}."),
        advice,
        command: case.trace_command(moment.number, None),
        ..Finding::default()
    }
}

fn past_limit(case: &Case, limit: usize) -> Finding {
    let last = trail::until(case, Report::Number(limit)).latest;
    let noun = case.noun();
    Finding {
        symptom: "does not stop when it is told to".to_owned(),
        step: format!("Try {last} completed {noun} {limit}, and the search went on."),
        advice:
            "`observer.solved` returns the stop. Every call of `search` must pass it up with `?`.\n"
                .to_owned(),
        command: case.trace_command(last.number, None),
        ..Finding::default()
    }
}

/// Right solutions, but counters that cannot be true.
pub(crate) fn misreported(case: &Case, listed: usize, outcome: &Outcome) -> Option<Finding> {
    let counters = outcome.counters.as_ref()?;
    let is_searched = listed > 0 && case.depth().is_some_and(|depth| depth > 1);
    let (symptom, step) = if outcome.count != listed as u64 {
        (
            format!("counts {} but lists {listed}", outcome.count),
            "While `observer.wants_solution()` is true, each one must go to `observer.solved`.",
        )
    } else if counters.tried < counters.placed {
        (
            "places more than it tries".to_owned(),
            "Tell the observer of each try before testing it: counters and traces depend on that.",
        )
    } else if is_searched && counters.placed == 0 {
        (
            "reports no placements".to_owned(),
            "Ask `observer.accepts` before each placement: counters and traces depend on that.",
        )
    } else {
        return None;
    };
    Some(Finding {
        symptom,
        step: step.to_owned(),
        ..Finding::default()
    })
}

/// Ends a replay at one report of a solution.
enum Report {
    /// The one with this number, from 1.
    Number(usize),
    /// The first report of this solution.
    Of(Solution),
}

impl Probe for Report {
    fn solved(&mut self, solution: &[i64]) -> Flow {
        let is_reached = match self {
            Self::Number(to_come) => {
                *to_come -= 1;
                *to_come == 0
            }
            Self::Of(wanted) => wanted == solution,
        };
        if is_reached { ENOUGH } else { CONTINUE }
    }
}
