//! Why a search did not find a solution.

use shared::puzzle::Score;
use shared::{Choice, Finds, words};

use super::RECURSION_ADVICE;
use super::follow::{Detours, Follow, choices};
use super::misread::misread;
use crate::Finding;
use crate::case::Case;
use crate::trail::Try;

const MOST_VALUES_SHOWN: usize = 16;
const MOST_NAMES_SHOWN: usize = 3;
/// How many more tasks are searched for misread tries before the loop is blamed.
const LARGER_TASKS: usize = 2;
const TIGHT_BOUND: &str = "The search gets there if it skips the earlier branches, and so has no best to beat.\n\
     Either the bound is too tight, and cuts off a branch that holds something better,\n\
     or going back leaves something behind.\n";

/// For a size that has too many solutions to say which were missed.
pub(crate) fn too_few(case: &Case, found: usize) -> Finding {
    let found = words::plural(found as u64, case.noun());
    Finding {
        symptom: format!("ends after {found}, and there are more"),
        ..Finding::default()
    }
}

pub(crate) fn missed(case: &Case, target: &[i64], found: usize, exist: usize) -> Finding {
    let symptom = match (exist, case.noun()) {
        (1, noun) => format!("misses the only {noun}"),
        (_, noun) => {
            let (found, exist) = (
                words::count(found as u64),
                words::plural(exist as u64, noun),
            );
            format!("finds {found} of {exist}, and misses this one")
        }
    };
    how_it_was_lost(case, target, symptom)
}

pub(crate) fn missed_best(
    case: &Case,
    target: &[i64],
    best: Score,
    reached: Option<Score>,
) -> Finding {
    let noun = case.noun();
    let symptom = match reached {
        Some(reached) => format!("ends with {reached}, but this {noun} has {best}"),
        None => format!("finds nothing, and misses this {noun} with {best}"),
    };
    how_it_was_lost(case, target, symptom)
}

/// The search is right by the checker, and the list that it is held to is not.
pub(crate) fn unlisted(case: &Case, solution: &[i64]) -> Finding {
    Finding {
        symptom: format!("finds a {} that the test's own list lacks", case.noun()),
        board: case.draw(solution, &[]),
        step: "`flaws` finds nothing wrong with the whole, but did with a part of it.".to_owned(),
        advice: "Each `Flaw` must list every entry that plays a part in it, or none.\n\
                 If the puzzle has a `solutions` method of its own, look there too.\n"
            .to_owned(),
        ..Finding::default()
    }
}

fn how_it_was_lost(case: &Case, target: &[i64], symptom: String) -> Finding {
    // A search that deduces or reflects has no one chain of placements to a solution.
    let has_chain = case.stage.fixed_depth;
    let real = has_chain.then(|| Follow::run(case, target, Detours::Any));
    let mut finding = match real.flatten() {
        Some(real) => match real.refused() {
            // A wrong test may be too strict here and too lax on a larger board, so look at none.
            Some(refused) => {
                misread(case, &real, 0).unwrap_or_else(|| refusal(case, &real, refused))
            }
            None if real.is_complete() => not_reported(case, &real),
            None => misread(case, &real, LARGER_TASKS).unwrap_or_else(|| never_tried(case, &real)),
        },
        None => Finding {
            board: case.draw(target, &[]),
            step: "Some test refuses what it should accept.".to_owned(),
            advice: format!(
                "Either it is too strict, or it reads something that going back leaves behind.\n\
                 To see the first try that your edit changed:\n  cargo compare {} --against HEAD -- {}\n",
                case.stage.name,
                case.flags()
            ),
            ..Finding::default()
        },
    };
    // On one square the row, the column and the value are all alike.
    finding.is_vague |= case.task.n == 1;
    Finding { symptom, ..finding }
}

/// Whether the search gets further than it did in the `real` run if it takes only this detour.
fn gets_further(case: &Case, real: &Follow, detour: &[Try]) -> bool {
    let run = Follow::run(case, &real.target, Detours::Only(choices(detour)));
    run.is_some_and(|run| run.path.len() > real.path.len() || run.reported)
}

fn refusal(case: &Case, real: &Follow, refused: Try) -> Finding {
    let name = case.name(refused.choice);
    let mut finding = Finding {
        board: case.draw(&real.target, &[refused.choice.cell]),
        step: format!("Try {refused} refused {name}, which breaks no rule."),
        command: case.trace_command(refused.number, None),
        ..Finding::default()
    };
    if !gets_further(case, real, &[]) {
        let placed = [choices(&real.path), vec![refused.choice]].concat();
        finding.evidence = case.rules().evidence(case.task, &placed) + &taken_instead(case, real);
        finding.advice =
            "It is refused even if the search comes straight here, so `remove` is not the cause.\n\
             Either the test is too strict, or `place` marks too much.\n"
                .to_owned()
                + &refused.whereabouts();
        return finding;
    }
    if case.stage.finds == Finds::Best {
        finding.advice = TIGHT_BOUND.to_owned();
        return finding;
    }
    finding.advice = "It is accepted if the search skips the earlier branches.\n\
         So going back leaves something behind: `remove` must undo all that `place` did.\n"
        .to_owned();
    if let Some(culprit) = culprit(case, real, refused.choice) {
        let name = case.name(culprit.choice);
        finding.evidence =
            format!("What blocks it is {name}, placed at try {culprit} and since taken back.\n");
        if let Some(link) = case.rules().link(case.task, culprit.choice, refused.choice) {
            finding.evidence += &format!("The two share {link}.\n");
        }
        // A choice shares everything with itself, so that does not say what was left behind.
        finding.is_vague = culprit.choice == refused.choice;
    }
    finding
}

/// A line on a choice that breaks a rule, if the search took one where it lost its way.
fn taken_instead(case: &Case, real: &Follow) -> String {
    let breaks_a_rule = |chain: &Vec<Try>| {
        let last = chain.last()?;
        real.tries_there
            .iter()
            .find(|each| each.number == last.number)?;
        let mut flaws = case
            .rules()
            .flaws_so_far(case.task, &choices(chain))
            .into_iter();
        let flaw = flaws.find(|flaw| flaw.entries.contains(&last.choice.cell))?;
        let (name, rule) = (case.name(last.choice), flaw.sentence);
        Some(format!(
            "In its place it accepted {name}, although {rule}.\n"
        ))
    };
    real.suspects
        .iter()
        .find_map(breaks_a_rule)
        .unwrap_or_default()
}

/// An earlier placement that is enough, by being made and taken back, to lose the solution.
fn culprit(case: &Case, real: &Follow, refused: Choice) -> Option<Try> {
    let is_culprit = |chain: &&Vec<Try>| {
        !gets_further(case, real, chain) && gets_further(case, real, &chain[..chain.len() - 1])
    };
    let chains = real.suspects.iter().filter(is_culprit);
    let mut culprits = chains.filter_map(|chain| chain.last().copied()).peekable();
    let first = *culprits.peek()?;
    culprits
        .find(|other| other.choice != refused)
        .or(Some(first))
}

fn never_tried(case: &Case, real: &Follow) -> Finding {
    let (Some(&last), Some(needed)) = (real.tries_there.last(), real.needed()) else {
        return went_no_deeper(case, real);
    };
    let place = match real.path.last() {
        Some(placed) => format!("After {}", case.name(placed.choice)),
        None => "On the empty board".to_owned(),
    };
    // Where the loop runs over the values of one entry, they say enough.
    let is_one_entry = case.depth().is_some()
        && real
            .tries_there
            .iter()
            .all(|each| each.choice.cell == needed.cell);
    let (say, most): (&dyn Fn(Choice) -> String, _) = match is_one_entry {
        true => (&|choice| choice.value.to_string(), MOST_VALUES_SHOWN),
        false => (&|choice| case.name(choice), MOST_NAMES_SHOWN),
    };
    let tries = real.tries_there.iter().take(most);
    let mut values: Vec<String> = tries.map(|each| say(each.choice)).collect();
    values.extend((real.tries_there.len() > most).then(|| "more".to_owned()));
    let gets_there = gets_further(case, real, &[]);
    let advice = if gets_there && case.stage.finds == Finds::Best {
        TIGHT_BOUND
    } else if gets_there {
        "It is tried if the search skips the earlier branches.\n\
         So either the loop ends early after a branch, or `remove` leaves something behind.\n"
    } else {
        "Look at where the candidates come from, and at anything that ends the loop early.\n"
    };
    Finding {
        board: case.draw(&real.target, &[needed.cell]),
        step: format!("{place}, it never tried {}.", case.name(needed)),
        evidence: format!(
            "Where {} was needed, it tried {}.\n",
            say(needed),
            words::list(values)
        ),
        advice: format!("{advice}{}", last.whereabouts()),
        command: case.trace_command(last.number, None),
        ..Finding::default()
    }
}

fn went_no_deeper(case: &Case, real: &Follow) -> Finding {
    let Some(last) = real.path.last() else {
        return Finding {
            board: case.draw(&real.target, &[]),
            step: "It reported no try at all.".to_owned(),
            advice: "Look at where the candidates come from.\n".to_owned(),
            ..Finding::default()
        };
    };
    let name = case.name(last.choice);
    let advice = if case.stage.finds == Finds::Best && gets_further(case, real, &[]) {
        TIGHT_BOUND
    } else {
        "Look at the recursive call, and at where the candidates come from.\n"
    };
    Finding {
        board: case.draw(&real.target, &[last.choice.cell]),
        step: format!("Try {last} placed {name}, and the search tried nothing deeper."),
        evidence: what_came_next(case, real),
        advice: advice.to_owned(),
        command: case.trace_command(last.number, None),
        ..Finding::default()
    }
}

fn not_reported(case: &Case, real: &Follow) -> Finding {
    let last = real.path.last().copied().unwrap_or_default();
    Finding {
        board: case.draw(&real.target, &[]),
        step: format!("Try {last} completed it, but it was not reported."),
        evidence: what_came_next(case, real),
        advice: RECURSION_ADVICE.to_owned(),
        command: case.trace_command(last.number, None),
        ..Finding::default()
    }
}

fn what_came_next(case: &Case, real: &Follow) -> String {
    match real.tries_there.first().or(real.departure.as_ref()) {
        Some(next) => {
            let (name, depth) = (case.name(next.choice), next.choice.depth);
            format!("The next try was {name}, at depth {depth}.\n")
        }
        None => "That was the last try of the run.\n".to_owned(),
    }
}
