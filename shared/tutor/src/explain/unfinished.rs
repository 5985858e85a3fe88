//! Why a search did not reach its end: it panicked, hung or ran away.

use std::collections::HashMap;

use shared::{CONTINUE, Choice, Flow, Outcome, words};

use super::{HANG_ADVICE, RECURSION_ADVICE};
use crate::case::Case;
use crate::sandbox::Panic;
use crate::trail::{self, ENOUGH, Probe, Trail, Try};
use crate::{Finding, apart};

/// How far a runaway is replayed in search of a loop.
const TRIES_WATCHED: u64 = 2_000_000;
/// How much of a runaway a trace shows after the moment in question.
const TRIES_SHOWN_AFTER: u64 = 100;

pub(crate) fn panicked(case: &Case, panic: &Panic) -> Finding {
    let is_todo = panic.message.starts_with("not yet implemented");
    let trail = trail::until(case, ());
    Finding {
        symptom: "panics".to_owned(),
        step: panic.to_string(),
        evidence: last_try(case, &trail),
        todo: is_todo.then(|| panic.place.clone()),
        ..at_latest_try(case, &trail, None)
    }
}

/// Explains a run that used up its budget or fell silent, after `found` good solutions.
pub(crate) fn endless(case: &Case, found: usize) -> Finding {
    let budget = case.budget().min(TRIES_WATCHED);
    let probe = Runaway {
        full_depth: case.depth().unwrap_or(usize::MAX),
        ..Runaway::default()
    };
    let (probe, trail) = match trail::replay(case, budget, probe) {
        Ok(replayed) => replayed,
        Err(tries) => return hung(case, tries),
    };
    match probe.repeated {
        Some(first) => looped(case, first, &trail),
        None if trail.latest.choice.depth >= probe.full_depth => too_deep(case, &trail),
        None => too_slow(case, &trail, found),
    }
}

/// Explains a run that used up its time, after `found` good solutions.
pub(crate) fn out_of_time(case: &Case, found: usize, outcome: &Outcome) -> Finding {
    let tries = outcome
        .counters
        .as_ref()
        .map_or(0, |counters| counters.tried);
    let (tries, found) = (
        words::plural(tries, "try"),
        words::plural(found as u64, case.noun()),
    );
    let step = format!(
        "After {tries} it had reported {found}, and nothing wrong. Every smaller task was right."
    );
    let (symptom, advice) = match apart::time_left() {
        Some(_) => (
            "prints too much to be checked to the end",
            "Take the printing out, and the test can finish.\n",
        ),
        None => (
            "takes too long, and was stopped",
            "It sees its dead ends too late, refuses what it needs, or spends too long on each try.\n",
        ),
    };
    Finding {
        symptom: symptom.to_owned(),
        step,
        advice: advice.to_owned(),
        prints_too_much: apart::time_left().is_some(),
        ..Finding::default()
    }
}

fn hung(case: &Case, tries: u64) -> Finding {
    let trail = match tries {
        0 => Trail::default(),
        _ => trail::until(case, StopAt(tries)),
    };
    // A budget stops a search just before a try, so the page must end one try short of the hang.
    let safe = tries.saturating_sub(1);
    Finding {
        symptom: "hangs".to_owned(),
        step: "It stopped making tries, and did not return.".to_owned(),
        evidence: last_try(case, &trail),
        advice: format!("{HANG_ADVICE}\n"),
        command: case.trace_command(safe, Some(safe)),
        ..at_latest_try(case, &trail, None)
    }
}

fn looped(case: &Case, first: Try, trail: &Trail) -> Finding {
    let (budget, again) = (words::count(case.budget()), trail.latest);
    let name = case.name(again.choice);
    Finding {
        symptom: format!("runs away, and was stopped after {budget} tries"),
        step: format!("Try {again} repeats try {first}: {name}, at the same depth."),
        advice:
            "The loop must move on to the next candidate, and the recursion to the next depth.\n"
                .to_owned(),
        ..at_latest_try(case, trail, Some(again.number + TRIES_SHOWN_AFTER))
    }
}

fn too_deep(case: &Case, trail: &Trail) -> Finding {
    let (budget, last) = (words::count(case.budget()), trail.latest);
    Finding {
        symptom: format!("runs away, and was stopped after {budget} tries"),
        board: case.draw_choices(&trail.choices(), &[]),
        step: format!("Try {last} was made when the board was already full."),
        advice: RECURSION_ADVICE.to_owned(),
        command: case.trace_command(last.number, Some(last.number)),
        ..Finding::default()
    }
}

fn too_slow(case: &Case, trail: &Trail, found: usize) -> Finding {
    let (budget, last) = (words::count(case.budget()), trail.latest);
    let found = words::plural(found as u64, case.noun());
    Finding {
        symptom: format!("needs more than {budget} tries, and was stopped"),
        step: format!("By then it had reported {found}, and nothing wrong."),
        evidence: format!("None of its first {last} tries repeats an earlier one.\n"),
        advice: format!(
            "It sees its dead ends too late, or has too many candidates.\n{}",
            case.about_the_fill_order()
        ),
        command: case.trace_command(last.number, Some(last.number)),
        is_over_budget: true,
        ..Finding::default()
    }
}

/// The board at the latest try, and the command that shows it.
fn at_latest_try(case: &Case, trail: &Trail, budget: Option<u64>) -> Finding {
    if trail.latest.number == 0 {
        return Finding::default();
    }
    Finding {
        board: case.draw_choices(&trail.choices(), &[trail.latest.choice.cell]),
        command: case.trace_command(trail.latest.number, budget),
        ..Finding::default()
    }
}

fn last_try(case: &Case, trail: &Trail) -> String {
    let (last, name) = (trail.latest, case.name(trail.latest.choice));
    match trail.path.last() {
        _ if last.number == 0 => "That was before its first try.\n".to_owned(),
        Some(placed) if placed.number == last.number => {
            format!("Its last try, number {last}, was {name}, which it accepted.\n")
        }
        _ => format!("Its last try, number {last}, was {name}.\n"),
    }
}

/// Ends a replay as the try with this number begins.
struct StopAt(u64);

impl Probe for StopAt {
    fn tried(&mut self, trail: &Trail) -> Flow {
        if trail.latest.number == self.0 {
            ENOUGH
        } else {
            CONTINUE
        }
    }
}

/// Ends a replay when a choice is tried for a second time on the same board, or on a full one.
#[derive(Default)]
struct Runaway {
    full_depth: usize,
    /// For each placement on the path and for the empty board, the tries made straight after it.
    tried: Vec<HashMap<Choice, Try>>,
    /// The earlier of two tries that were the same.
    repeated: Option<Try>,
}

impl Probe for Runaway {
    fn tried(&mut self, trail: &Trail) -> Flow {
        let depth = trail.path.len();
        self.tried.resize_with(depth + 1, HashMap::new);
        self.repeated = self.tried[depth].insert(trail.latest.choice, trail.latest);
        if self.repeated.is_some() || trail.latest.choice.depth >= self.full_depth {
            ENOUGH
        } else {
            CONTINUE
        }
    }
}
