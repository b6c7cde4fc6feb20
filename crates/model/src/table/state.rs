//! An open table. Apart from a quiz's answers, its state is its link.

use miniserde::Serialize;
use nimtower_core::nimber::table::{Cell, Operation};

use super::{Blank, GRID_SPAN, Mode, Op, Quiz, Setup, WORK, Why, write_cell};
use crate::options::{Keyword, Options, Problem};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Select(Operation, Cell),
    /// Moves the selection by so many rows and columns, as far as the table goes.
    Step(Operation, i16, i16),
    Deselect,
    ZoomIn,
    ZoomOut,
    /// Sets an option that leaves the quiz as it is, such as `base` or `overlay`.
    Show(&'static str, String),
    /// Answers the selected blank, if it is open.
    Answer(u8),
    /// Selects the next open blank.
    NextBlank,
    ClearAnswers,
}

/// What scripts see.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Snapshot {
    /// The operation of the selected cell, or the option `op` while there is none.
    pub op: &'static str,
    pub size: u64,
    /// None while no cell is selected, as are `column` and `value`.
    pub row: Option<u64>,
    pub column: Option<u64>,
    /// None for an open blank.
    pub value: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub link: Options,
    pub setup: Setup,
    pub problems: Vec<Problem<Why>>,
    pub quiz: Option<Quiz>,
}

impl State {
    pub fn open(link: Options) -> Self {
        let (setup, problems) = Setup::read(&link);
        let quiz = (setup.mode == Mode::Quiz).then(|| Quiz::new(&setup));
        Self {
            link,
            setup,
            problems,
            quiz,
        }
    }

    pub fn apply(&mut self, action: Action) {
        let Setup { table, zoom, .. } = self.setup;
        match action {
            Action::Select(operation, cell) if table.contains(cell) => self.select(operation, cell),
            Action::Step(operation, rows, columns) => {
                let from = self.setup.cell.unwrap_or_default();
                let last = table.size() as i16 - 1;
                let step = |from: u8, by| i16::from(from).saturating_add(by).min(last).max(0) as u8;
                let cell = Cell::new(step(from.row, rows), step(from.column, columns));
                self.select(operation, cell);
            }
            Action::Deselect => self.link = self.link.clone().without(&["cell", "corner"]),
            Action::ZoomIn if self.setup.span() > GRID_SPAN => {
                self.link.set("zoom", &(zoom * 2).to_string());
            }
            Action::ZoomOut if zoom > 1 => self.link.set("zoom", &(zoom / 2).to_string()),
            Action::Show(option, value) => self.link.set(option, &value),
            Action::Answer(answer) => {
                if let (Some(index), Some(quiz)) = (self.blank_index(), &mut self.quiz) {
                    quiz.blanks[index].answer.get_or_insert(answer);
                }
            }
            Action::NextBlank => {
                if let Some(blank) = self.next_blank() {
                    self.select(blank.operation, blank.cell);
                }
            }
            Action::ClearAnswers => self.quiz = self.quiz.take().and_then(|it| it.with_answers("")),
            Action::Select(..) | Action::ZoomIn | Action::ZoomOut => {}
        }
        (self.setup, self.problems) = Setup::read(&self.link);
    }

    /// The link to other tables or another quiz, without the options that no longer fit.
    pub fn link_with(&self, option: &str, value: &str) -> Options {
        let mut link = self.link.clone().without(&["answers", "side"]);
        link.set(option, value);
        // A new quiz selects its own first blank.
        if Setup::read(&link).0.mode == Mode::Quiz {
            link.set("cell", "");
        }
        for problem in Setup::read(&link).1 {
            if problem.option != option {
                link.set(problem.option, "");
            }
        }
        link
    }

    /// The blank that is selected.
    pub fn blank(&self) -> Option<Blank> {
        Some(self.quiz.as_ref()?.blanks[self.blank_index()?])
    }

    pub fn is_asking(&self) -> bool {
        self.blank().is_some_and(|blank| blank.answer.is_none())
    }

    pub fn work(&self) -> Options {
        let answers = self.quiz.as_ref().map(Quiz::answers).unwrap_or_default();
        let mut work = self.link.clone().only(WORK);
        work.set("answers", &answers);
        work
    }

    pub fn snapshot(&self) -> Snapshot {
        let Setup {
            op, table, cell, ..
        } = self.setup;
        let value = self.setup.value().filter(|_| !self.is_asking());
        Snapshot {
            op: cell.map_or(op.keyword(), |_| table.operation().keyword()),
            size: table.size() as u64,
            row: cell.map(|cell| cell.row.into()),
            column: cell.map(|cell| cell.column.into()),
            value: value.map(u64::from),
        }
    }

    fn select(&mut self, operation: Operation, cell: Cell) {
        self.link.set("cell", &write_cell(cell));
        self.link.set("corner", "");
        if self.setup.op == Op::Both {
            self.link.set("side", operation.keyword());
        }
    }

    fn blank_index(&self) -> Option<usize> {
        let operation = self.setup.table.operation();
        self.quiz.as_ref()?.position(operation, self.setup.cell?)
    }

    fn next_blank(&self) -> Option<Blank> {
        let next = self.blank_index().map_or(0, |index| index + 1);
        let (earlier, later) = self.quiz.as_ref()?.blanks.split_at(next);
        let mut blanks = later.iter().chain(earlier);
        blanks.find(|blank| blank.answer.is_none()).copied()
    }
}
