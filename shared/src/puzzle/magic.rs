//! Magic squares. A solution is the cells, row by row.

use std::io::Read;

use super::magic_clues::impossible_line;
use super::magic_reference::LARGEST_ORDER;
pub use super::magic_reference::every_square;
pub use super::magic_remarks::Completed;
use super::magic_remarks::remark;
use super::{Flaw, Rules, Shape, Words};
use crate::boards::{BoardFlaw, Line, Place};
use crate::magic::{self, Fill};
use crate::trace::{Moment, Remark};
use crate::{AnyStage, Choice, Flag, Puzzle, Solution, Task, draw, words};

/// `--from` may be this far from 0, which keeps every sum within an `i32`.
const FURTHEST_FIRST: i32 = 1_000_000;

/// Fill an n×n grid with 1 to n² so that every line has the same sum.
pub struct Magic;

impl Rules for Magic {
    fn words(&self) -> Words {
        Words {
            name: "magic",
            size: "order",
            size_help: "Order of the square",
            given_help: "Complete this partly filled square",
            ..Words::new("Magic squares", "square")
        }
    }

    fn shape(&self, task: &Task) -> Shape {
        let (first, last) = magic::numbers(task).into_inner();
        Shape::Grid {
            rows: task.n,
            cols: task.n,
            values: first..last + 1,
        }
    }

    fn flaws(&self, task: &Task, solution: &[i64]) -> Vec<Flaw> {
        let (n, offset) = (task.n, i64::from(magic::offset(task)));
        let from_one = |value: &i64| value.saturating_sub(offset);
        let solution: Solution = solution.iter().map(from_one).collect();
        let blame = |flaw: &BoardFlaw| {
            let cells = flaw.places(n).into_iter().map(|(row, col)| row * n + col);
            match offset {
                0 => Flaw::new(flaw.to_string(), cells),
                _ => Flaw::new(format!("with its numbers counted from 1, {flaw}"), cells),
            }
        };
        flaws_of_square(n, &solution).iter().map(blame).collect()
    }

    /// The checker takes any list, and has better words for one of the wrong shape.
    fn all_flaws(&self, task: &Task, solution: &[i64]) -> Vec<Flaw> {
        let lost_clues = self.shape(task).lost_clues(task, solution);
        [self.flaws(task, solution), lost_clues].concat()
    }

    fn draw(&self, &Task { n, .. }: &Task, entries: &[Option<i64>], marked: &[usize]) -> String {
        let marked = places(n, marked);
        match entries.iter().copied().collect::<Option<Solution>>() {
            Some(full) if full.len() == n * n => draw::square(n, &full, &marked),
            _ => draw::grid(n, entries, &marked),
        }
    }

    /// A large square is drawn as it stands, because two copies of it would outweigh the search.
    fn draw_solution(&self, &Task { n, .. }: &Task, solution: &[i64], marked: &[usize]) -> String {
        draw::solution(Puzzle::Magic, n, solution, &places(n, marked))
    }

    fn draw_corners(&self, task: &Task, solution: &[i64], width: usize) -> Option<String> {
        draw::corners(task.n, solution, width)
    }

    fn describe(&self, task: &Task) -> String {
        let (n, sum) = (task.n, magic::line_sum(task));
        if task.given.is_none() && !task.is_set("from") {
            return format!("Magic squares of order {n}, with lines of {sum}");
        }
        let numbers = the_numbers(task);
        format!("Magic squares of order {n}, with {numbers} and lines of {sum}")
    }

    fn none_exists(&self, task: &Task) -> String {
        format!("no magic square of order {} exists", task.n)
    }

    fn no_completion(&self, task: &Task) -> String {
        let line = impossible_line(task).map(|clause| words::sentence(&clause) + "\n");
        format!(
            "the puzzle has no completion with {}.\n{}If the puzzle's numbers start at K, say --from K",
            the_numbers(task),
            line.unwrap_or_default()
        )
    }

    fn name(&self, &Task { n, .. }: &Task, Choice { cell, value, .. }: Choice) -> String {
        format!("{value} at ({}, {})", cell / n, cell % n)
    }

    fn undo(&self, &Task { n, .. }: &Task, Choice { cell, value, .. }: Choice) -> String {
        format!("take {value} out of ({}, {})", cell / n % n, cell % n)
    }

    fn remark(&self, moment: &Moment) -> Remark {
        remark(moment)
    }

    fn evidence(&self, task: &Task, choices: &[Choice]) -> String {
        lines_completed(task.n, choices)
    }

    fn link(&self, _task: &Task, one: Choice, other: Choice) -> Option<String> {
        if one.value == other.value {
            return Some("a value".to_owned());
        }
        (one.cell == other.cell).then(|| "a cell".to_owned())
    }

    fn solutions(&self, task: &Task) -> Option<Vec<Solution>> {
        let mut squares = (task.n <= LARGEST_ORDER).then(|| every_square(task.n))?;
        let offset = i64::from(magic::offset(task));
        let cells = squares.iter_mut().flatten();
        cells.for_each(|value| *value += offset);
        squares.retain(|square| self.shape(task).lost_clues(task, square).is_empty());
        Some(squares)
    }

    fn sample(&self) -> Task {
        Task::new(3)
    }

    fn tasks(&self, stage: &AnyStage) -> Vec<Task> {
        let mut tasks = Vec::new();
        let small = (1..=3).map(Task::new);
        for task in small.chain([Task::first(2, 3), Task::first(100, 4)]) {
            // Each flag that changes the order of the search is tested too.
            let by_rows = stage.offers(Flag::Fill).then(|| Task {
                fill: Fill::Rows,
                ..task.clone()
            });
            let seeded = stage.offers(Flag::Seed).then(|| Task {
                seed: Some(7),
                ..task.clone()
            });
            tasks.extend([task].into_iter().chain(by_rows).chain(seeded));
        }
        // No order 5: the time to its first square is luck, and a good edit could run out of it.
        tasks.push(Task::new(4));
        tasks
    }

    fn pose(
        &self,
        stage: &AnyStage,
        task: Task,
        file: Option<&mut dyn Read>,
    ) -> Result<Vec<Task>, String> {
        let first = task.setting("from").map(first_number).transpose()?;
        let clues = match (file, stage.read_given_from.zip(first), stage.read_given) {
            (Some(file), Some((read, first)), _) => read(file, first)?,
            (Some(file), None, Some(read)) => read(file)?,
            _ => return Ok(vec![task]),
        };
        Ok(vec![Task {
            n: clues.len().isqrt(),
            given: Some(clues),
            ..task
        }])
    }
}

fn first_number(typed: &str) -> Result<i32, String> {
    let allowed = -FURTHEST_FIRST..=FURTHEST_FIRST;
    let first = typed.parse().ok().filter(|first| allowed.contains(first));
    first.ok_or_else(|| {
        format!(
            "--from takes a whole number from -{FURTHEST_FIRST} to {FURTHEST_FIRST}, not '{typed}'"
        )
    })
}

fn the_numbers(task: &Task) -> String {
    let (first, last) = magic::numbers(task).into_inner();
    format!("the numbers {first} to {last}")
}

fn places(n: usize, cells: &[usize]) -> Vec<Place> {
    cells.iter().map(|cell| (cell / n, cell % n)).collect()
}

pub(crate) fn flaws_of_square(n: usize, cells: &[i64]) -> Vec<BoardFlaw> {
    let largest = n * n;
    if cells.len() != largest {
        return vec![BoardFlaw::Amount {
            noun: "number",
            found: cells.len(),
            needed: largest,
        }];
    }
    let mut flaws = Vec::new();
    let place_of = |cell: u32| (cell as usize / n, cell as usize % n);
    let mut cell_of = vec![None; largest + 1];
    for (cell, &value) in (0..).zip(cells) {
        if !(1..=largest as i64).contains(&value) {
            flaws.push(BoardFlaw::OutOfRange {
                value,
                place: place_of(cell),
                largest,
            });
        } else if let Some(first) = cell_of[value as usize].replace(cell) {
            flaws.push(BoardFlaw::Repeated {
                value,
                first: place_of(first),
                second: place_of(cell),
            });
        }
    }
    let missing = (1..=largest).filter(|&value| cell_of[value].is_none());
    flaws.extend(missing.map(|value| BoardFlaw::Missing {
        value: value as i64,
    }));

    // The n rows share the total of all the numbers, n²(n² + 1)/2, equally.
    let needed = n as i128 * (largest as i128 + 1) / 2;
    for line in Line::all(n) {
        let sum = line.sum(n, cells);
        if sum != needed {
            flaws.push(BoardFlaw::Sum { line, sum, needed });
        }
    }
    flaws
}

fn lines_completed(n: usize, choices: &[Choice]) -> String {
    let Some(last) = choices.last() else {
        return String::new();
    };
    let is_filled = |(row, col): Place| choices.iter().any(|choice| choice.cell == row * n + col);
    let is_last = |(row, col): Place| last.cell == row * n + col;
    let is_completed = |line: &Line| line.places(n).any(is_last) && line.places(n).all(is_filled);
    let lines: Vec<Line> = Line::all(n).filter(is_completed).collect();
    if lines.is_empty() {
        return "That cell completes no line.\n".to_owned();
    }
    format!(
        "That cell completes {}.\nIn `plan` and `can_place`, such a line must be held to the magic sum, {}.\n",
        words::list(lines),
        magic::sum(n)
    )
}
