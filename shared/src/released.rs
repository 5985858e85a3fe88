//! Names of version 0.1. Programs that use them keep working, and nothing in the course does.

use crate::puzzle::{Magic, Queens, Rules};
use crate::trace::Story;

/// See [`crate::boards`].
pub mod check {
    pub use crate::boards::{BoardFlaw as Fault, flaws as faults, flaws_of_places as queens};
    pub use crate::boards::{Direction, Line, Place};
}

#[doc(hidden)]
impl Story {
    pub const QUEENS: Self = Self {
        remark: |moment| Queens.remark(moment),
        ..Self::OF_PUZZLE
    };
    pub const MAGIC: Self = Self {
        remark: |moment| Magic.remark(moment),
        ..Self::OF_PUZZLE
    };
}
