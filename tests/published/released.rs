//! A program written against version 0.1 (commit 004f0f6), with the results that it had then.
//!
//! It must go on compiling and passing as it stands, so never change it to suit the course.

use std::time::Duration;

use shared::check::{self, Fault};
use shared::cli::{self, Console, Exit, Launcher};
use shared::estimate::{Certainty, estimate};
use shared::trace::{Event, Moment, Remark, Story, Trace, player_html};
use shared::{
    CONTINUE, Choice, Counters, Detail, Engine, Finds, Flag, Flow, Observer, Puzzle, Run, Shard,
    Solution, Stage, Suggestion, Task, Watcher, draw, search,
};
use tutor::{Exam, Finding, Flaw, Rules, reference};

/// Rooks, declared to be queens as version 0.1 required.
const ROOKS: Stage = Stage {
    title: "rooks",
    flags: &[Flag::Estimate, Flag::Trace],
    story: Story {
        grids: &[""],
        remark: |moment: &Moment| Remark {
            sentence: format!("{} of {}.", moment.choice.value, moment.n),
            marked: Vec::new(),
        },
    },
    next: &[Suggestion {
        command: "lesson01",
        shows: "queens",
    }],
    ..Stage::queens("rooks", search!(solve))
};

fn solve(task: &Task, observer: &mut impl Observer) -> Flow {
    place_rooks(task.n, &mut Vec::new(), observer)
}

fn place_rooks(n: usize, rooks: &mut Vec<usize>, observer: &mut impl Observer) -> Flow {
    let row = rooks.len();
    if row == n {
        return observer.solved(rooks);
    }
    for col in 0..n {
        observer.tried(row, col)?;
        if !rooks.contains(&col) && observer.accepts(row)? {
            rooks.push(col);
            place_rooks(n, rooks, observer)?;
            rooks.pop();
        }
    }
    CONTINUE
}

struct RookRules;

impl Rules for RookRules {
    fn flaws(&self, _n: usize, solution: &[i64]) -> Vec<Flaw> {
        let repeats = (0..solution.len()).filter(|&row| solution[..row].contains(&solution[row]));
        let flaw = |row| Flaw {
            sentence: format!("row {row} repeats a column"),
            entries: (0..=row).collect(),
        };
        repeats.map(flaw).collect()
    }

    fn solutions(&self, n: usize) -> Option<Vec<Solution>> {
        Some(reference::pairwise(n, n, |one, other| one.1 != other.1))
    }

    fn draw(&self, n: usize, entries: &[Option<i64>], marked: &[usize]) -> String {
        Puzzle::Queens.draw(n, entries, marked)
    }

    fn name(&self, _n: usize, choice: Choice) -> String {
        format!("the rook in column {}", choice.value)
    }
}

#[derive(Default)]
struct Tries(u64);

impl Watcher for Tries {
    fn tried(&mut self, _choice: Choice) -> Flow {
        self.0 += 1;
        CONTINUE
    }
}

#[test]
fn the_lessons_can_be_listed_matched_and_run() {
    let known = |stage: &Stage| match stage.puzzle {
        Puzzle::Queens => (6, 4),
        Puzzle::Magic => (3, 8),
    };
    let lessons: &[Stage] = course::LESSONS;
    assert_eq!(lessons.len(), 13);
    for stage in lessons.iter().filter(|stage| stage.finds != Finds::Samples) {
        let (n, count) = known(stage);
        let task = Task {
            shard: Shard { index: 1, count: 1 },
            ..Task::new(n)
        };
        assert_eq!(stage.count(&task), count, "{}", stage.name);
        match stage.engine {
            Engine::Search { .. } => assert!(stage.lists_solutions()),
            Engine::Count(_) => assert!(!stage.lists_solutions()),
        }
    }
    let fifth: &Stage = course::lesson("5").unwrap();
    assert_eq!(course::parent(fifth).unwrap().puzzle.noun(), "square");
    assert_eq!(course::tree_of(fifth), "lesson04");
    assert_eq!(cli::task(fifth, ["-n", "3"]).unwrap(), Task::first(100, 3));
}

#[test]
fn rules_of_ones_own_are_examined() {
    let tasks = [Task::new(3), Task::new(4)];
    let exam = Exam {
        stage: ROOKS,
        rules: &RookRules,
        most_tries: 1_000,
    };
    let work: Vec<Counters> = exam.run(&tasks).unwrap();
    assert_eq!((work[1].tried, work[1].placed), (164, 64));

    let as_queens: Box<Finding> = Exam::new(&ROOKS).run(&tasks).unwrap_err();
    assert!(
        as_queens
            .to_string()
            .starts_with("rooks fails at n = 3: it reports a wrong solution.")
    );
    let queens_as_rooks = Exam {
        rules: &RookRules,
        ..Exam::new(course::lesson("lesson01").unwrap())
    };
    let missed = queens_as_rooks.run(&tasks).unwrap_err().to_string();
    assert!(missed.contains("refused the rook in column 1"), "{missed}");
}

#[test]
fn a_stage_of_ones_own_is_watched_traced_and_estimated() {
    let (task, mut tries) = (Task::new(4), Tries::default());
    let run = Run {
        detail: Detail::Steps,
        show: 0,
        budget: None,
        allowance: None,
    };
    assert_eq!(ROOKS.run(&task, &run, &mut tries).count, 24);
    assert_eq!(tries.0, 164);

    let trace: Trace = Trace::record(&ROOKS, &task);
    assert_eq!(trace.stage.puzzle, Puzzle::Queens);
    let step = &trace.steps[3];
    assert_eq!((step.event, step.entry), (Event::Place, Some((5, 1))));
    assert_eq!(step.remark.sentence, "1 of 4.");
    assert!(player_html(&[trace], "").contains("1 of 4."));

    let size = estimate(&ROOKS, &task, Duration::from_secs(60));
    assert_eq!((size.nodes, size.certainty), (65.0, Certainty::Exact));

    let flags = ["-n", "2", "--json", "--show", "all"];
    let printed = Console::capture(&[], |console| {
        cli::run(&ROOKS, Launcher::Cargo, flags, console)
    });
    assert_eq!(printed.exit, Exit::Success);
    let start = r#"{"solution":[0,1]} {"solution":[1,0]} {"lesson":"rooks","n":2,"count":2,"#;
    assert!(printed.stdout.replace('\n', " ").starts_with(start));
}

#[test]
fn boards_are_checked_and_drawn() {
    let faults: Vec<Fault> = check::faults(Puzzle::Queens, 2, &[0, 1]);
    assert!(matches!(faults[..], [Fault::Attack { .. }]));
    assert_eq!(check::queens(2, &[(0, 0), (1, 1)]), faults);
    let drawn = draw::solution(Puzzle::Queens, 2, &[0, 1], &faults[0].places(2));
    assert_eq!(drawn, "     0  1\n  0 [#] .\n  1  . [#]\n");
    assert_eq!(
        (reference::queens(6).len(), reference::squares(3).len()),
        (4, 8)
    );
}

#[test]
fn a_stage_may_name_the_story_of_its_puzzle() {
    let first_remark = |(puzzle, story): (Puzzle, Story)| {
        let stage = Stage {
            puzzle,
            story,
            ..ROOKS
        };
        let trace = Trace::record(&stage, &Task::new(2));
        trace.steps[1].remark.sentence.clone()
    };
    assert_eq!(
        [
            (Puzzle::Queens, Story::QUEENS),
            (Puzzle::Magic, Story::MAGIC)
        ]
        .map(first_remark),
        [
            "Nothing attacks (0, 0), so place a queen there.",
            "The code accepts 0 at (0, 0), although the value is 0, but 1 is the smallest."
        ]
    );
}
