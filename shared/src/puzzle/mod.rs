//! What the course knows about a puzzle.
//!
//! Start with [`Rules`]. A puzzle is one file that implements it, and nothing else ever asks which
//! puzzle it has. [`Queens`] and [`Magic`] are here because many lessons share them.

mod brute_force;
#[doc(hidden)]
pub mod magic;
mod magic_clues;
mod magic_reference;
mod magic_remarks;
mod picture;
#[doc(hidden)]
pub mod queens;
mod rules;
mod shape;

pub use crate::classic::Puzzle;
pub use crate::task::Instance;
pub use brute_force::pairwise;
pub use magic::Magic;
pub use picture::{Grid, Mark, Picture};
pub use queens::Queens;
pub use rules::{AsRules, Rules};
pub use shape::Shape;

use crate::Task;

/// What a puzzle is called.
///
/// Write it as `Words::new("Knight's tours", "tour")`, and set more with `..` if you wish.
#[derive(Clone, Copy, Debug)]
pub struct Words {
    /// The puzzle, as it stands in a heading.
    pub title: &'static str,
    /// What one solution is called.
    pub noun: &'static str,
    /// The puzzle in JSON and in lists. Stages with the same name solve the same puzzle.
    pub name: &'static str,
    /// What the entries of a solution stand for, to tell a search that reports something else.
    pub solution: &'static str,
    /// What n is called, such as `order`.
    pub size: &'static str,
    /// What `--help` says of `-n`.
    pub size_help: &'static str,
    /// What `--help` says of `--given`.
    pub given_help: &'static str,
}

impl Words {
    const SIZE: &str = "size";

    /// A puzzle with this title, one of whose solutions is called `noun`.
    pub const fn new(title: &'static str, noun: &'static str) -> Self {
        Self {
            title,
            noun,
            name: title,
            solution: "",
            size: Self::SIZE,
            size_help: "Size of the puzzle",
            given_help: "Solve the puzzle in this file",
        }
    }

    /// `Queens, n = 8` or `Magic squares, order 4`.
    pub fn at_size(&self, n: usize) -> String {
        match self.size {
            _ if n == 0 => self.title.to_owned(),
            Self::SIZE => format!("{}, n = {n}", self.title),
            size => format!("{}, {size} {n}", self.title),
        }
    }
}

/// Something wrong with a solution.
#[derive(Clone, Debug)]
pub struct Flaw {
    /// What is wrong, without a capital letter or a full stop.
    pub sentence: String,
    /// The entries that are to blame, or for a [`Shape::Subset`] the items.
    pub entries: Vec<usize>,
}

impl Flaw {
    /// A flaw that these entries cause, whatever the others hold.
    ///
    /// List every entry that plays a part: that is how a half-built solution is judged. If the
    /// fault lies with the solution as a whole, list none.
    pub fn new(sentence: impl Into<String>, entries: impl IntoIterator<Item = usize>) -> Self {
        Self {
            sentence: sentence.into(),
            entries: entries.into_iter().collect(),
        }
    }

    /// Whether it stays, whatever is chosen for the entries that are neither chosen nor clues.
    fn stands(&self, task: &Task, is_chosen: impl Fn(usize) -> bool) -> bool {
        let is_settled = |&entry: &usize| is_chosen(entry) || task.clue(entry).is_some();
        !self.entries.is_empty() && self.entries.iter().all(is_settled)
    }
}

/// How good a solution is, in a search for the best. It prints as `value 220`, and of two scores the
/// greater is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    /// First, because it decides the order.
    merit: i128,
    /// What is measured.
    pub name: &'static str,
    /// How much of it the solution has.
    pub amount: i64,
}

impl Score {
    /// An amount that should be as high as possible.
    pub fn most(name: &'static str, amount: i64) -> Self {
        Self {
            merit: amount.into(),
            name,
            amount,
        }
    }

    /// An amount that should be as low as possible.
    pub fn least(name: &'static str, amount: i64) -> Self {
        Self {
            merit: -i128::from(amount),
            ..Self::most(name, amount)
        }
    }
}

impl std::fmt::Display for Score {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let sign = if self.amount < 0 { "-" } else { "" };
        let amount = crate::words::count(self.amount.unsigned_abs());
        write!(out, "{} {sign}{amount}", self.name)
    }
}
