//! A search whose tries mean something other than its puzzle says. Its loop must not be blamed.

use super::follow::Follow;
use super::invalid::first_broken_rule;
use crate::Finding;
use crate::case::Case;
use crate::trail::Try;

/// Advice on how to report tries, if those that the search reports make no sense as they are read.
///
/// On a small board they may all be legal by chance, so it also looks at this many larger tasks.
pub(super) fn misread(case: &Case, real: &Follow, larger_tasks: usize) -> Option<Finding> {
    if case.what_is_wanted().is_empty() {
        return None;
    }
    let here = repeated(&real.tries_there).or_else(|| accepted_wrongly(case));
    let finding = match here {
        Some((odd, objection)) => advice(case, odd, &objection),
        None => {
            let tasks = case.rules().tasks(case.stage);
            let larger = tasks.iter().filter(|task| task.n > case.task.n);
            larger.take(larger_tasks).find_map(|task| {
                let larger = Case { task, ..*case };
                let (odd, objection) = accepted_wrongly(&larger)?;
                Some(advice(&larger, odd, &objection))
            })?
        }
    };
    let board = case.draw(&real.target, &[]);
    Some(Finding { board, ..finding })
}

fn advice(case: &Case, odd: Try, objection: &str) -> Finding {
    let name = case.name(odd.choice);
    let (flags, solution) = (case.flags(), case.rules().words().solution);
    Finding {
        step: format!(
            "The test can't follow its tries. With {flags} it reads try {odd} as {name},\n{objection}."
        ),
        advice: format!(
            "A solution is {solution}.\n\
             If the search fills that in another order, report each try as\n\
             `observer.tried_value(depth, entry, value)`, and the test will find the one that goes wrong.\n"
        ),
        command: case.trace_command(odd.number, None),
        ..Finding::default()
    }
}

fn repeated(tries: &[Try]) -> Option<(Try, String)> {
    let pair = tries
        .windows(2)
        .find(|pair| pair[0].choice == pair[1].choice)?;
    Some((pair[1], "and the try before it as the same".to_owned()))
}

fn accepted_wrongly(case: &Case) -> Option<(Try, String)> {
    let (path, flaw) = first_broken_rule(case, u64::MAX)?;
    Some((
        *path.last()?,
        format!("which the search accepts although {}", flaw.sentence),
    ))
}
