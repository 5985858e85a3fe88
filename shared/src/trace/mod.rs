//! Recording a search step by step, for the player to replay.

mod code;
mod file;
mod json;
mod page;
mod side;
mod story;
mod told;
mod tracer;

use std::panic::Location;

pub use crate::puzzle::magic::Completed;
pub use file::TraceFile;
pub use page::{PLAYER_SCRIPT, PLAYER_STYLE, player_html};
pub use side::Side;
pub use story::{Moment, Remark, Story};
pub(crate) use tracer::Tracer;

use crate::puzzle::{AsRules, Grid, Mark, Picture, Rules};
use crate::{Choice, Detail, Puzzle, Run, Stage, Task};

/// A trace is cut here. The whole search for eight queens just fits.
pub const MOST_STEPS: usize = 20_000;

/// What happened at a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The trace begins.
    Start,
    /// A try was refused.
    Reject,
    /// A try was accepted.
    Place,
    /// The last placement was taken back.
    Back,
    /// The search reported a solution.
    Solve,
    /// The search threw away its placements.
    Restart,
    /// The trace ends.
    End,
}

/// A value on a square of the picture. Squares are numbered `row * n + col`, grid after grid.
pub type Entry = (usize, i32);

/// One step of a search.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Step {
    /// What happened.
    pub event: Event,
    /// What was tried, placed or taken back.
    pub choice: Option<Choice>,
    /// The first square that the choice paints, and its value.
    pub entry: Option<Entry>,
    /// What the choice paints.
    pub marks: Vec<Mark>,
    /// Whether the code went against the rules of its puzzle here.
    pub is_mistake: bool,
    /// Why it happened.
    pub remark: Remark,
    /// The values that a placement forced elsewhere.
    pub deduced: Vec<Entry>,
    /// The observer calls behind it, in order.
    calls: Vec<Call>,
}

/// Where a search called its observer.
type Call = &'static Location<'static>;

/// A recorded search.
#[derive(Clone)]
#[non_exhaustive]
pub struct Trace<P = Puzzle> {
    /// The lesson that ran.
    pub stage: Stage<P>,
    /// What it was asked to do.
    pub task: Task,
    /// What the player calls it.
    pub title: String,
    /// The grids that the player draws.
    pub grids: Vec<Grid>,
    /// The steps, from [`Event::Start`] to [`Event::End`].
    pub steps: Vec<Step>,
    /// The placements that already stood at the first step.
    path: Vec<Step>,
    /// Tries, placements and solutions before the first step.
    before: [u64; 3],
    /// The step at which the player opens.
    opens_at: usize,
    /// Whether the search went on after the last step.
    is_cut: bool,
    /// For each placement that stood at the cut, how many more were made below it, once that is known.
    beyond: Vec<Option<u64>>,
}

/// A trace of a stage of any puzzle.
pub type AnyTrace = Trace<&'static dyn Rules>;

impl<P: AsRules> Trace<P> {
    /// Runs a stage on a task, and records up to [`MOST_STEPS`] steps of it.
    pub fn record(stage: &Stage<P>, task: &Task) -> Self {
        let run = Run {
            show: u64::MAX,
            budget: Some(MOST_STEPS as u64),
            ..Run::with(Detail::Steps)
        };
        let mut tracer = Tracer::new(&stage.as_any(), task, None);
        let outcome = stage.run(task, &run, &mut tracer);
        tracer.finish(Some(&outcome)).with_puzzle(stage.puzzle)
    }

    /// The same trace, in the form that the machinery works on.
    pub fn into_any(self) -> AnyTrace {
        let rules = self.stage.puzzle.rules();
        self.with_puzzle(rules)
    }

    fn with_puzzle<Q>(self, puzzle: Q) -> Trace<Q> {
        Trace {
            stage: self.stage.with_puzzle(puzzle),
            task: self.task,
            title: self.title,
            grids: self.grids,
            steps: self.steps,
            path: self.path,
            before: self.before,
            opens_at: self.opens_at,
            is_cut: self.is_cut,
            beyond: self.beyond,
        }
    }

    /// The puzzle's picture, with a copy of its grid for each caption of the stage's story.
    pub fn picture(&self) -> Picture {
        let mut picture = self.stage.puzzle.rules().picture(&self.task);
        let captions = self.stage.story.grids;
        if let [grid] = &picture.grids[..]
            && captions != [""]
        {
            let copy = |caption: &&str| Grid {
                caption: caption.to_string(),
                ..grid.clone()
            };
            picture.grids = captions.iter().map(copy).collect();
        }
        picture
    }

    /// The clues, each as a cell and its value.
    pub fn clues(&self) -> Vec<Entry> {
        let clues = self.task.given.iter().flatten().enumerate();
        clues
            .filter_map(|(cell, clue)| Some((cell, (*clue)?)))
            .collect()
    }

    /// Whether the search went on after the last step.
    pub fn is_cut(&self) -> bool {
        self.is_cut
    }
}
