//! N queens. A solution is the column of each row's queen.

use super::{Flaw, Grid, Mark, Picture, Rules, Shape, Words, pairwise};
use crate::boards::{BoardFlaw, Direction, Place};
use crate::trace::{Moment, Remark};
use crate::{AnyStage, Choice, Solution, Task, draw, words};

/// The largest board that [`every_board`] lists in well under a second.
const MOST_QUEENS_LISTED: usize = 12;

/// Place n queens on an n×n board so that none attacks another.
pub struct Queens;

impl Rules for Queens {
    fn words(&self) -> Words {
        Words {
            name: "queens",
            size_help: "Size of the board",
            ..Words::new("Queens", "solution")
        }
    }

    fn shape(&self, task: &Task) -> Shape {
        Shape::list(task.n, 0..task.n)
    }

    fn flaws(&self, task: &Task, solution: &[i64]) -> Vec<Flaw> {
        let blame = |flaw: &BoardFlaw| {
            let rows = flaw.places(task.n).into_iter().map(|(row, _)| row);
            Flaw::new(flaw.to_string(), rows)
        };
        flaws_of_columns(task.n, solution)
            .iter()
            .map(blame)
            .collect()
    }

    /// The checker takes any list, and has better words for one of the wrong shape.
    fn all_flaws(&self, task: &Task, solution: &[i64]) -> Vec<Flaw> {
        self.flaws(task, solution)
    }

    fn picture(&self, task: &Task) -> Picture {
        let n = task.n;
        let board = Grid {
            chequered: true,
            ..Grid::new(n, n)
        };
        Picture::new(board, move |row, col| {
            vec![Mark::new((row * n).saturating_add(col as usize), "♛")]
        })
    }

    fn draw(&self, task: &Task, entries: &[Option<i64>], marked: &[usize]) -> String {
        let queen = |row: usize| Some((row, usize::try_from((*entries.get(row)?)?).ok()?));
        let queens: Vec<Place> = (0..task.n).filter_map(queen).collect();
        let marked: Vec<Place> = marked.iter().copied().filter_map(queen).collect();
        draw::board(task.n, &queens, &marked)
    }

    fn describe(&self, &Task { n, .. }: &Task) -> String {
        format!("{} on a board of {n}×{n}", words::plural(n as u64, "queen"))
    }

    fn none_exists(&self, task: &Task) -> String {
        format!("no solution exists for {} queens", task.n)
    }

    fn name(&self, _task: &Task, Choice { cell, value, .. }: Choice) -> String {
        format!("the queen at ({cell}, {value})")
    }

    fn undo(&self, _task: &Task, Choice { cell, value, .. }: Choice) -> String {
        format!("lift the queen from ({cell}, {value})")
    }

    fn remark(&self, moment: &Moment) -> Remark {
        remark(moment)
    }

    fn evidence(&self, task: &Task, choices: &[Choice]) -> String {
        diagonals_of_queens(task.n, choices)
    }

    fn link(&self, _task: &Task, one: Choice, other: Choice) -> Option<String> {
        let place = |queen: Choice| Some((queen.cell, usize::try_from(queen.value).ok()?));
        if place(one) == place(other) {
            return Some("a square".to_owned());
        }
        Direction::between(place(one)?, place(other)?).map(|along| format!("a {along}"))
    }

    fn solutions(&self, task: &Task) -> Option<Vec<Solution>> {
        (task.n <= MOST_QUEENS_LISTED).then(|| every_board(task.n))
    }

    fn sample(&self) -> Task {
        Task::new(8)
    }

    fn tasks(&self, _stage: &AnyStage) -> Vec<Task> {
        (1..=10)
            .map(Task::new)
            .chain([Task::first(2, 10)])
            .collect()
    }
}

pub(crate) fn flaws_of_columns(n: usize, columns: &[i64]) -> Vec<BoardFlaw> {
    let mut places = Vec::with_capacity(columns.len());
    for (row, &col) in columns.iter().enumerate() {
        if !(0..n as i64).contains(&col) {
            return vec![BoardFlaw::OffBoard { row, col }];
        }
        places.push((row, col as usize));
    }
    flaws_of_places(n, &places)
}

/// Everything wrong with queens that stand on these places of the board.
pub fn flaws_of_places(n: usize, places: &[Place]) -> Vec<BoardFlaw> {
    let mut flaws = Vec::new();
    if places.len() != n {
        flaws.push(BoardFlaw::Amount {
            noun: "queen",
            found: places.len(),
            needed: n,
        });
    }
    // On the board, a line's number is above -n and below 2n.
    let mut last_on_line = vec![[None; Direction::ALL.len()]; 3 * n];
    for &second in places {
        for along in Direction::ALL {
            let line = last_on_line.get_mut((along.line_of(second) + n as i64) as usize);
            if let Some(first) = line.and_then(|line| line[along as usize].replace(second)) {
                flaws.push(BoardFlaw::Attack {
                    first,
                    second,
                    along,
                });
            }
        }
    }
    flaws
}

fn remark(moment: &Moment) -> Remark {
    let n = moment.n;
    let here = (moment.choice.cell, moment.choice.value as usize);
    let rows = moment.cells.iter().enumerate();
    let mut queens = rows.filter_map(|(row, col)| Some((row, (*col)? as usize)));
    let attack = queens.find_map(|queen| Some((queen, Direction::between(queen, here)?)));
    let Some((queen, along)) = attack else {
        if moment.accepted {
            let sentence = format!("Nothing attacks {here:?}, so place a queen there.");
            return Remark::new(sentence, []);
        }
        let sentence = format!("The code refuses {here:?}, although no queen attacks it.");
        return moment.mistake(sentence, []);
    };
    let row = queen.0;
    let line_of_attack = (0..n * n).filter(|square| {
        let place = (square / n, square % n);
        let is_between = (row.min(here.0)..=row.max(here.0)).contains(&place.0);
        place == queen || (is_between && Direction::between(queen, place) == Some(along))
    });
    if moment.accepted {
        let sentence = format!(
            "The code accepts {here:?}, although the queen in row {row} attacks it along a {along}."
        );
        return moment.mistake(sentence, line_of_attack);
    }
    let sentence = format!("{here:?} is attacked by the queen in row {row}, along a {along}.");
    Remark::new(sentence, line_of_attack)
}

/// Two queens share a diagonal exactly when they share a number in one line of this table.
fn diagonals_of_queens(n: usize, queens: &[Choice]) -> String {
    if queens.len() < 2 {
        return String::new();
    }
    let line = |label: &str, entry: &dyn Fn(i64, i64) -> String| {
        let column =
            |queen: &Choice| format!("{:>8}", entry(queen.cell as i64, queen.value.into()));
        let columns: String = queens.iter().map(column).collect();
        format!("  {label:27}{columns}\n")
    };
    let last = n as i64 - 1;
    [
        line("queen", &|row, col| format!("({row}, {col})")),
        line("rising:  row + col", &|row, col| (row + col).to_string()),
        line("falling: row - col", &|row, col| (row - col).to_string()),
        line("      or row + n - 1 - col", &|row, col| {
            (row + last - col).to_string()
        }),
    ]
    .concat()
}

/// Every way to place `n` queens, in ascending order.
pub fn every_board(n: usize) -> Vec<Solution> {
    pairwise(n, n, |(upper_row, upper_col), (row, col)| {
        let rows_apart = row - upper_row;
        ![-rows_apart, 0, rows_apart].contains(&(col - upper_col))
    })
}
