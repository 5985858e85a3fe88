//! Why a search reported a board that breaks the rules.

use shared::{CONTINUE, Flaw, Flow, Rules, Task, words};

use super::RECURSION_ADVICE;
use super::follow::{Detours, Follow, choices};
use crate::Finding;
use crate::case::Case;
use crate::trail::{self, ENOUGH, Probe, Trail, Try};

/// How far a run is replayed when every placement is checked.
const TRIES_CHECKED: u64 = 1_000_000;

/// `trail` is where the search stood as it reported the solution.
pub(super) fn invalid(case: &Case, solution: &[i64], trail: &Trail) -> Finding {
    let path = &trail.path;
    let flaws = case.rules().all_flaws(case.task, solution);
    // The flaw that was complete soonest is the one at which the search should have gone back.
    let depth_of = |flaw: &Flaw| {
        let is_blamed = |placed: &Try| flaw.entries.contains(&placed.choice.cell);
        path.iter().rposition(is_blamed)
    };
    let lateness = |flaw: &&Flaw| depth_of(flaw).unwrap_or(usize::MAX);
    let flaw = flaws.iter().min_by_key(lateness).expect("it is invalid");
    let mut finding = Finding {
        symptom: format!("reports a wrong {}", case.noun()),
        board: case.draw(solution, &flaw.entries),
        step: words::sentence(&flaw.sentence),
        command: case.trace_command(trail.latest.number, None),
        ..Finding::default()
    };
    if !case.stage.fixed_depth {
        return finding;
    }
    if let Some(needed) = case.depth().filter(|&needed| path.len() < needed) {
        let placed = words::plural(path.len() as u64, "placement");
        finding.evidence =
            format!("It was reported after {placed}, and a full board takes {needed}.\n");
        finding.advice = RECURSION_ADVICE.to_owned();
    } else if case.depth().is_some()
        && solution.len() != case.entries()
        && !case.what_is_wanted().is_empty()
    {
        finding.board.clear();
        finding.evidence = format!("It reported {solution:?}.\n");
        finding.advice = case.what_is_wanted();
    } else if let Some((first, again)) = taken_twice(case, path) {
        let name = case.name(again.choice);
        finding.evidence = format!("Try {again} came back to {name}, which try {first} placed.\n");
        finding.advice = "Each choice must start after the last one, and not again from 0:\n\
             look at where the loop starts, and at what the recursive call is given.\n"
            .to_owned();
        finding.command = case.trace_command(again.number, None);
    } else if let placed = case.made_by(&choices(path))
        && placed != solution
    {
        finding.evidence =
            format!("The search had placed {placed:?},\nbut it reported {solution:?}.\n");
        finding.advice =
            "`place` must record each choice, and `remove` must take it out again.\n".to_owned();
    } else if let Some(depth) = depth_of(flaw) {
        let path = &path[..=depth];
        // An earlier illegal placement can spoil the board for this one, and is then the real cause.
        if !is_accepted_straight(case, path)
            && let Some(earlier) = first_illegal(case, path[depth].number)
        {
            return earlier;
        }
        return wrongly_accepted(case, path, finding);
    } else {
        finding.evidence = format!("It was reported after try {}.\n", trail.latest);
        finding.advice =
            "No one placement is to blame: look at the test that leads to `observer.solved`.\n"
                .to_owned();
    }
    finding
}

/// In a search for subsets, the first two placements of one item.
fn taken_twice(case: &Case, path: &[Try]) -> Option<(Try, Try)> {
    let with_earlier = |(depth, &again): (usize, &Try)| {
        let is_same = |first: &&Try| first.choice.cell == again.choice.cell;
        Some((*path[..depth].iter().find(is_same)?, again))
    };
    let is_subset = case.rules().shape(case.task).is_subset();
    is_subset.then(|| path.iter().enumerate().find_map(with_earlier))?
}

fn is_accepted_straight(case: &Case, path: &[Try]) -> bool {
    let (target, chain) = (case.made_by(&choices(path)), choices(path));
    let straight = Follow::run(case, &target, Detours::Only(Vec::new()));
    straight.is_none_or(|straight| choices(&straight.path).starts_with(&chain))
}

/// Explains the last placement of `path`, which broke a rule.
fn wrongly_accepted(case: &Case, path: &[Try], finding: Finding) -> Finding {
    let accepted = path[path.len() - 1];
    let name = case.name(accepted.choice);
    let facts = case.rules().evidence(case.task, &choices(path));
    let advice = if is_accepted_straight(case, path) {
        "The test for this is missing, or misses a case: look at `can_place` and at what it reads.\n"
    } else {
        "It is not accepted if the search skips the earlier branches.\n\
         So going back does damage: `remove` must undo no more than `place` did.\n"
    };
    Finding {
        evidence: format!("Try {accepted} accepted {name}, and should have refused it.\n{facts}"),
        advice: format!("{advice}{}", accepted.whereabouts()),
        command: case.trace_command(accepted.number, None),
        ..finding
    }
}

/// Explains the first placement that broke a rule, if it came before this try.
fn first_illegal(case: &Case, before: u64) -> Option<Finding> {
    let (path, flaw) = first_broken_rule(case, before)?;
    let finding = Finding {
        symptom: format!(
            "reports a wrong {}, and first breaks a rule here",
            case.noun()
        ),
        board: case.draw_choices(&choices(&path), &flaw.entries),
        step: words::sentence(&flaw.sentence),
        ..Finding::default()
    };
    Some(wrongly_accepted(case, &path, finding))
}

/// The path to the first placement that broke a rule before this try, and the rule.
pub(super) fn first_broken_rule(case: &Case, before: u64) -> Option<(Vec<Try>, Flaw)> {
    let probe = FirstIllegal {
        rules: case.rules(),
        task: case.task.clone(),
        found: None,
    };
    let (probe, _) = trail::replay(case, TRIES_CHECKED.min(before - 1), probe).ok()?;
    probe.found
}

struct FirstIllegal {
    rules: &'static dyn Rules,
    task: Task,
    found: Option<(Vec<Try>, Flaw)>,
}

impl Probe for FirstIllegal {
    fn tried(&mut self, _trail: &Trail) -> Flow {
        if self.found.is_some() {
            ENOUGH
        } else {
            CONTINUE
        }
    }

    fn accepts(&mut self, trail: &Trail) -> bool {
        let path = [trail.path.as_slice(), &[trail.latest]].concat();
        let flaws = self.rules.flaws_so_far(&self.task, &choices(&path));
        self.found = flaws.into_iter().next().map(|flaw| (path, flaw));
        true
    }
}
