//! Runs a search at full speed and judges its solutions. Explaining a failure is left to `explain`.

use std::collections::HashSet;
use std::time::Duration;

use shared::{
    CONTINUE, Detail, Finds, Flow, Outcome, Pulse, Rules, Run, Solution, Stop, Task, Watcher,
};

use crate::case::Case;
use crate::sandbox::{self, Ending, Heartbeat};
use crate::trail::ENOUGH;
use crate::{Finding, Passed, apart, explain};

/// So that every test ends, however dear a try has become. The slowest lesson needs a few seconds.
const LONGEST_RUN: Duration = Duration::from_secs(60);

/// The work that the search did, or what is wrong with it.
pub(crate) fn judge(case: &Case) -> Result<Passed, Box<Finding>> {
    let heartbeat = Heartbeat::default();
    let judge = Judge {
        rules: case.rules(),
        task: case.task.clone(),
        found: HashSet::new(),
        in_order: Vec::new(),
        objection: None,
        heartbeat: heartbeat.clone(),
    };
    let run = Run {
        allowance: Some(apart::time_left().unwrap_or(LONGEST_RUN)),
        ..Case::bounds(Detail::Counters, case.budget())
    };
    apart::announce(Some(&case.command()));
    let ending = sandbox::run(case.stage, case.task, run, judge, &heartbeat);
    apart::announce(None);
    let finding = match ending {
        Ending::Hung => explain::endless(case, 0),
        Ending::Panicked(_, panic) => explain::panicked(case, &panic),
        Ending::Returned(
            Judge {
                objection: Some(objection),
                found,
                ..
            },
            _,
        ) => explain::objection(case, objection, found.len()),
        Ending::Returned(judge, outcome) => match weigh(case, &judge.found, outcome) {
            Err(finding) => *finding,
            Ok(passed) => {
                return Ok(Passed {
                    solutions: judge.in_order,
                    ..passed
                });
            }
        },
    };
    Err(Box::new(Finding {
        heading: case.heading(),
        ..finding
    }))
}

/// Finds what is lacking in a run whose solutions are all valid and distinct.
fn weigh(case: &Case, found: &HashSet<Solution>, outcome: Outcome) -> Result<Passed, Box<Finding>> {
    let (rules, task) = (case.rules(), case.task);
    if outcome.stopped == Some(Stop::Budget) {
        return Err(Box::new(explain::endless(case, found.len())));
    }
    if outcome.stopped == Some(Stop::Allowance) {
        return Err(Box::new(explain::out_of_time(case, found.len(), &outcome)));
    }
    let is_judged =
        case.stage.finds_all() || case.stage.finds == Finds::Best || case.expected.is_some();
    let is_judged = is_judged && task.limit != Some(found.len() as u64);
    let list = || {
        case.expected
            .map(<[_]>::to_vec)
            .or_else(|| rules.solutions(task))
    };
    let known = is_judged.then(list).flatten();
    let shortfall = match &known {
        Some(known) if case.stage.finds == Finds::Best => not_the_best(case, found, known),
        Some(known) => not_all(case, found, known),
        // A limit is set on a large task because it has more solutions than that.
        None if is_judged && task.limit.is_some() => Some(explain::too_few(case, found.len())),
        None => None,
    };
    match shortfall.or_else(|| explain::misreported(case, found.len(), &outcome)) {
        Some(finding) => Err(Box::new(finding)),
        None => Ok(Passed {
            solutions: Vec::new(),
            best: rules.best_of(task, found).map(|(_, score)| score),
            counters: outcome.counters.unwrap_or_default(),
            may_miss_some: is_judged && known.is_none(),
        }),
    }
}

fn not_all(case: &Case, found: &HashSet<Solution>, all: &[Solution]) -> Option<Finding> {
    if let Some(missed) = all.iter().find(|&solution| !found.contains(solution)) {
        return Some(explain::missed(case, missed, found.len(), all.len()));
    }
    let all: HashSet<&Solution> = all.iter().collect();
    let unlisted = found.iter().filter(|solution| !all.contains(solution));
    Some(explain::unlisted(case, unlisted.min()?))
}

fn not_the_best(case: &Case, found: &HashSet<Solution>, known: &[Solution]) -> Option<Finding> {
    let (best, score) = case.rules().best_of(case.task, known)?;
    match case.rules().best_of(case.task, found) {
        Some((_, reached)) if reached == score => None,
        Some((better, reached)) if reached > score => Some(explain::unlisted(case, better)),
        reached => Some(explain::missed_best(
            case,
            best,
            score,
            reached.map(|(_, score)| score),
        )),
    }
}

/// Why a solution should not have been reported.
pub(crate) enum Objection {
    Invalid(Solution),
    Repeated(Solution),
    PastLimit,
}

/// Stops a run at the first solution that should not have been reported.
struct Judge {
    rules: &'static dyn Rules,
    task: Task,
    found: HashSet<Solution>,
    in_order: Vec<Solution>,
    objection: Option<Objection>,
    heartbeat: Heartbeat,
}

impl Watcher for Judge {
    fn solution(&mut self, solution: &[i64]) -> Flow {
        if self.objection.is_some() {
            return ENOUGH;
        }
        self.objection = Some(if !self.rules.all_flaws(&self.task, solution).is_empty() {
            Objection::Invalid(solution.to_vec())
        } else if self.task.limit == Some(self.found.len() as u64) {
            Objection::PastLimit
        } else if !self.found.insert(solution.to_vec()) {
            Objection::Repeated(solution.to_vec())
        } else {
            self.in_order.push(solution.to_vec());
            return CONTINUE;
        });
        ENOUGH
    }

    fn pulse(&mut self, pulse: &Pulse) -> Flow {
        self.heartbeat.set(pulse.placed);
        CONTINUE
    }
}
