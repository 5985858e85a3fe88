//! The two puzzles of lessons 01 to 13, as an enum for code that handles just those two.

use crate::puzzle::{AsRules, Magic, Queens, Rules};
use crate::{AnyStage, Engine, Stage, Task};

/// The two puzzles that `backtrack verify` reads. Any other puzzle is a type with [`Rules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Puzzle {
    /// See [`Queens`].
    Queens,
    /// See [`Magic`].
    Magic,
}

impl Puzzle {
    /// The rules of this puzzle.
    pub const fn rules(self) -> &'static dyn Rules {
        match self {
            Puzzle::Queens => &Queens,
            Puzzle::Magic => &Magic,
        }
    }

    /// The word for this puzzle in JSON.
    pub fn name(self) -> &'static str {
        self.rules().words().name
    }

    /// What one solution is called.
    pub fn noun(self) -> &'static str {
        self.rules().words().noun
    }

    /// How many numbers make up a solution of size `n`.
    pub fn entries(self, n: usize) -> usize {
        self.rules().shape(&Task::new(n)).entries()
    }
}

impl AsRules for Puzzle {
    fn rules(self) -> &'static dyn Rules {
        Puzzle::rules(self)
    }
}

impl Stage {
    /// The usual record of a queens lesson.
    pub const fn queens(name: &'static str, engine: Engine) -> Self {
        Self {
            default_size: 8,
            timing_size: 11,
            ..AnyStage::new(name, &Queens, engine).with_puzzle(Puzzle::Queens)
        }
    }

    /// The usual record of a magic-square lesson.
    pub const fn magic(name: &'static str, engine: Engine) -> Self {
        Self {
            default_limit: Some(100),
            ..AnyStage::new(name, &Magic, engine).with_puzzle(Puzzle::Magic)
        }
    }

    /// [`Self::as_any`], for a constant.
    pub const fn to_any(&self) -> AnyStage {
        self.with_puzzle(self.puzzle.rules())
    }
}
