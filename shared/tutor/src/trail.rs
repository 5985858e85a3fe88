//! Running a search again, try by try, to ask it a question.

use std::fmt;
use std::ops::ControlFlow::{Break, Continue};
use std::panic::Location;

use shared::{CONTINUE, Choice, Detail, Flow, Stop, Watcher, words};

use crate::case::Case;
use crate::sandbox::{self, Ending, Heartbeat};

/// A probe's way to end a replay once it has its answer.
pub(crate) const ENOUGH: Flow = Break(Stop::Interrupt);

/// A choice, and which try of the run it was, from 1. It prints as that number.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Try {
    pub number: u64,
    pub choice: Choice,
    /// Where the search told the observer of it.
    pub line: Option<&'static Location<'static>>,
}

impl Try {
    /// A line that says where in the code the try was made.
    pub fn whereabouts(&self) -> String {
        let sentence = |line: &Location| {
            format!(
                "The try is made at {}:{}.\n",
                line.file().replace('\\', "/"),
                line.line()
            )
        };
        self.line.map(sentence).unwrap_or_default()
    }
}

impl fmt::Display for Try {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&words::count(self.number))
    }
}

/// Where a search stands.
#[derive(Clone, Default)]
pub(crate) struct Trail {
    /// The placements that have not been taken back.
    pub path: Vec<Try>,
    /// The latest try. Its number is 0 before the first.
    pub latest: Try,
}

impl Trail {
    /// The placements below the latest try, and then that try.
    pub fn choices(&self) -> Vec<Choice> {
        let earlier = |placed: &&Try| placed.number < self.latest.number;
        let tries = self.path.iter().filter(earlier).chain([&self.latest]);
        tries.map(|each| each.choice).collect()
    }
}

/// A question to put to a search. It hears of each event, and may steer.
pub(crate) trait Probe: Send + 'static {
    fn tried(&mut self, _trail: &Trail) -> Flow {
        CONTINUE
    }

    /// The latest try passed the search's test. `false` skips it and everything below it.
    fn accepts(&mut self, _trail: &Trail) -> bool {
        true
    }

    fn solved(&mut self, _solution: &[i64]) -> Flow {
        CONTINUE
    }
}

/// Asks nothing: the trail is the answer.
impl Probe for () {}

/// Replays at most `budget` tries, and gives back the probe and the trail as they ended.
/// If the search hangs, the error is the number of its last try.
pub(crate) fn replay<P: Probe>(case: &Case, budget: u64, probe: P) -> Result<(P, Trail), u64> {
    let heartbeat = Heartbeat::default();
    let tracker = Tracker {
        probe,
        trail: Trail::default(),
        line: None,
        flow: CONTINUE,
        heartbeat: heartbeat.clone(),
    };
    let run = Case::bounds(Detail::Steps, budget);
    match sandbox::run(case.stage, case.task, run, tracker, &heartbeat) {
        Ending::Returned(tracker, _) | Ending::Panicked(tracker, _) => {
            Ok((tracker.probe, tracker.trail))
        }
        Ending::Hung => Err(heartbeat.get()),
    }
}

/// Where the search stands when the probe has had enough, or else when it ends.
pub(crate) fn until(case: &Case, probe: impl Probe) -> Trail {
    let replayed = replay(case, case.budget(), probe);
    replayed.map(|(_, trail)| trail).unwrap_or_default()
}

struct Tracker<P> {
    probe: P,
    trail: Trail,
    line: Option<&'static Location<'static>>,
    /// Once this says stop, nothing more is recorded, even if a faulty search goes on.
    flow: Flow,
    heartbeat: Heartbeat,
}

impl<P: Probe> Watcher for Tracker<P> {
    fn called_from(&mut self, line: &'static Location<'static>) {
        self.line = Some(line);
    }

    fn tried(&mut self, choice: Choice) -> Flow {
        self.flow?;
        let number = self.trail.latest.number + 1;
        self.heartbeat.set(number);
        self.trail.path.truncate(choice.depth);
        self.trail.latest = Try {
            number,
            choice,
            line: self.line,
        };
        self.flow = self.probe.tried(&self.trail);
        self.flow
    }

    fn accepts(&mut self, _depth: usize) -> Flow<bool> {
        self.flow?;
        let accepted = self.probe.accepts(&self.trail);
        if accepted {
            self.trail.path.push(self.trail.latest);
        }
        Continue(accepted)
    }

    fn solution(&mut self, solution: &[i64]) -> Flow {
        self.flow?;
        self.flow = self.probe.solved(solution);
        self.flow
    }
}
