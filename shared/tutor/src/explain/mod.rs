//! From a wrong result to the try that caused it.

mod follow;
mod invalid;
mod misread;
mod missed;
mod reported;
mod unfinished;

pub(crate) use missed::{missed, missed_best, too_few, unlisted};
pub(crate) use reported::{misreported, objection};
pub(crate) use unfinished::{endless, out_of_time, panicked};

pub(crate) const HANG_ADVICE: &str = "Look for a loop whose condition never changes.";
const RECURSION_ADVICE: &str =
    "Look at the recursive call, and at the test that leads to `observer.solved`.\n";
