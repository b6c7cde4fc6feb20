//! Set-up and work as a link spells them.

use nimtower_core::nimber::field::Field;
use nimtower_core::nimber::table::{Cell, MAX_SIZE, Operation, Table as OperationTable};

use super::{Blanks, Display, GRID_SPAN, MOST_BLANKS, Op, Place, QuizSetup, Setup, Work};
use crate::options::{Keyword, Options, Problem, Reader, keywords};

pub const OPTIONS: &[&str] = &[
    "op",
    "size",
    "base",
    "cell",
    "mode",
    "seed",
    "blanks",
    "ask",
    "feedback",
    "answers",
    "retries",
    "side",
    "explain",
    "corner",
    "overlay",
    "element",
    "generator",
    "color",
    "zoom",
];

/// The seed belongs to the work too, since the widget draws one if the set-up has none.
pub const WORK: &[&str] = &["cell", "side", "seed", "answers", "retries"];

const DEFAULT_SIZE: usize = 16;
pub(super) const MOST_RETRIES: u32 = 9999;

keywords! {
    #[derive(Default)]
    pub enum Mode {
        #[default]
        Explore = "explore",
        Quiz = "quiz",
    }
}

/// What a bad option should have been.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    PowerOfTwo {
        least: usize,
        most: usize,
    },
    Cell {
        last: u8,
    },
    Questions {
        last: u8,
    },
    Answers {
        blanks: usize,
    },
    /// A cell above and to the left of the selected one.
    Corner,
    /// An element whose powers are all others but 0.
    Generator {
        size: usize,
        least: u8,
    },
}

impl Setup {
    pub fn read(options: &Options) -> (Self, Vec<Problem<Why>>) {
        let (setup, _, problems) = read(options);
        (setup, problems)
    }
}

pub(super) fn read(options: &Options) -> (Setup, Work, Vec<Problem<Why>>) {
    let mut reader = Reader::new(options);
    let op: Op = reader.keyword("op").unwrap_or_default();
    let size = power_of_two(&mut reader, "size", 2, MAX_SIZE).unwrap_or(DEFAULT_SIZE);
    let Ok(table) = OperationTable::new(op.operations()[0], size) else {
        unreachable!("the size has been checked")
    };
    let mut setup = Setup { op, table, cell: None, display: Display::default(), quiz: None };
    let last = setup.last();
    setup.display.base = reader.keyword("base").unwrap_or_default();
    setup.cell = reader.parse("cell", |text| {
        let cell = read_cell(text).filter(|&cell| table.contains(cell));
        cell.ok_or(Why::Cell { last })
    });
    let mode: Mode = reader.keyword("mode").unwrap_or_default();
    let quiz = read_quiz(&mut reader, &setup);
    let blanks = quiz.blanks.count();
    let answers =
        reader.parse("answers", |text| read_answers(text, blanks).ok_or(Why::Answers { blanks }));
    let retries = reader.number("retries", 0..=MOST_RETRIES.into());
    if let Some(side) = reader.keyword("side").filter(|_| op == Op::Both) {
        setup.table = table.with_operation(side);
    }
    read_display(&mut reader, &mut setup);

    let mut work = Work::selecting(&setup);
    if mode == Mode::Quiz {
        work.seed = quiz.seed;
        work.answers = answers.unwrap_or_default();
        work.retries = retries.unwrap_or(0) as u32;
        // Where one stands in a quiz is no part of what it asks.
        (setup.table, setup.cell, setup.quiz) = (table, None, Some(quiz));
        setup.display.corner = None;
    }
    (setup, work, reader.finish())
}

fn read_quiz(reader: &mut Reader<Why>, setup: &Setup) -> QuizSetup {
    // A bad seed counts as 0, so that the link still gives the same quiz each time.
    let given = reader.text("seed").map(|_| 0);
    let seed = reader.number("seed", 0..=u64::MAX).or(given);
    let drawn = reader.number("blanks", 1..=setup.most_blanks() as u64);
    let drawn = drawn.map(|count| Blanks::Drawn(count as usize));
    let picked = reader.parse("ask", |text| {
        read_questions(text, setup).ok_or(Why::Questions { last: setup.last() })
    });
    let blanks = picked.map(Blanks::Picked).or(drawn);
    QuizSetup {
        seed,
        blanks: blanks.unwrap_or(setup.default_blanks()),
        feedback: reader.keyword("feedback").unwrap_or_default(),
    }
}

fn read_display(reader: &mut Reader<Why>, setup: &mut Setup) {
    let (Cell { row, column }, last) = (setup.cell.unwrap_or_default(), setup.last_element());
    let most_zoom = setup.table.size().div_ceil(GRID_SPAN);
    let field = setup.field();
    let display = &mut setup.display;
    display.method = reader.keyword("explain").unwrap_or_default();
    display.corner = reader.parse("corner", |text| {
        let is_corner = |corner: &Cell| corner.row < row && corner.column < column;
        read_cell(text).filter(is_corner).ok_or(Why::Corner)
    });
    display.overlay = reader.keyword("overlay").unwrap_or_default();
    display.element = reader.number("element", 0..=last.into()).map(|it| it as u8);
    display.generator = reader.parse("generator", |text| {
        let (size, least) = (field.size(), field.generator());
        let generator = read_byte(text).filter(|&it| Field::new(size, it).is_some());
        generator.ok_or(Why::Generator { size, least })
    });
    display.color = reader.keyword("color").unwrap_or(true);
    display.zoom = power_of_two(reader, "zoom", 1, most_zoom).unwrap_or(1);
}

/// Leaves out the defaults.
pub(super) fn write_setup(setup: &Setup) -> Options {
    let (display, size) = (setup.display, setup.table.size());
    let mut options = Options::default();
    let mut set = |name, value: Option<String>| options.set(name, &value.unwrap_or_default());
    let number = |number: Option<u64>| number.map(|number| number.to_string());
    set("op", unless_default(setup.op));
    set("size", number((size != DEFAULT_SIZE).then_some(size as u64)));
    set("base", unless_default(display.base));
    set("cell", setup.cell.map(write_cell));
    if let Some(quiz) = &setup.quiz {
        set("mode", unless_default(Mode::Quiz));
        set("seed", number(quiz.seed));
        match &quiz.blanks {
            blanks if *blanks == setup.default_blanks() => {}
            Blanks::Drawn(count) => set("blanks", number(Some(*count as u64))),
            Blanks::Picked(places) => set("ask", Some(write_questions(places))),
        }
        set("feedback", unless_default(quiz.feedback));
    }
    let side = Some(setup.table.operation())
        .filter(|&side| setup.op == Op::Both && (setup.cell.is_some() || side == Operation::Mul));
    set("side", side.map(|side| side.keyword().into()));
    set("explain", unless_default(display.method));
    set("corner", display.corner.map(write_cell));
    set("overlay", unless_default(display.overlay));
    set("element", number(display.element.map(u64::from)));
    set("generator", number(display.generator.map(u64::from)));
    set("color", number((!display.color).then_some(0)));
    let zoom = Some(display.zoom as u64).filter(|&zoom| zoom > 1);
    set("zoom", number(zoom));
    options
}

pub(super) fn write_work(work: &Work) -> Options {
    let mut options = Options::default();
    if let Some(Place { operation, cell }) = work.selection {
        options.set("cell", &write_cell(cell));
        if !work.is_side_implied {
            options.set("side", operation.keyword());
        }
    }
    if let Some(seed) = work.seed {
        options.set("seed", &seed.to_string());
    }
    options.set("answers", &write_answers(&work.answers));
    if work.retries > 0 {
        options.set("retries", &work.retries.to_string());
    }
    options
}

fn unless_default<K: Keyword + Default>(value: K) -> Option<String> {
    (value != K::default()).then(|| value.keyword().into())
}

fn power_of_two(
    reader: &mut Reader<Why>,
    option: &'static str,
    least: usize,
    most: usize,
) -> Option<usize> {
    let fits =
        |number: &u64| number.is_power_of_two() && (least as u64..=most as u64).contains(number);
    reader.parse(option, |text| {
        let number = text.parse().ok().filter(fits);
        Ok(number.ok_or(Why::PowerOfTwo { least, most })? as usize)
    })
}

/// Reads a row and a column, such as `5,7`.
pub fn read_cell(text: &str) -> Option<Cell> {
    let (row, column) = text.split_once(',')?;
    Some(Cell::new(read_byte(row)?, read_byte(column)?))
}

/// The text that [`read_cell`] reads back.
pub fn write_cell(cell: Cell) -> String {
    format!("{},{}", cell.row, cell.column)
}

pub(super) fn read_byte(text: &str) -> Option<u8> {
    text.trim().parse::<u64>().ok()?.try_into().ok()
}

/// Reads sums and products such as `5+7,3*4`. A question that is repeated counts once.
fn read_questions(text: &str, setup: &Setup) -> Option<Vec<Place>> {
    let mut places: Vec<Place> = Vec::new();
    for question in text.split(',') {
        let (operation, (row, column)) = match question.split_once(['+', '⊕']) {
            Some(operands) => (Operation::Add, operands),
            None => (Operation::Mul, question.split_once(['*', '⊗'])?),
        };
        let cell = Cell::new(read_byte(row)?, read_byte(column)?);
        let place = Place { operation, cell };
        if !places.iter().any(|known| known.mirrors(place)) {
            places.push(place);
        }
        if !setup.contains(place) || places.len() > MOST_BLANKS {
            return None;
        }
    }
    Some(places)
}

pub(super) fn write_questions(places: &[Place]) -> String {
    let spell = |&Place { operation, cell }: &Place| match operation {
        Operation::Add => format!("{}+{}", cell.row, cell.column),
        Operation::Mul => format!("{}*{}", cell.row, cell.column),
    };
    places.iter().map(spell).collect::<Vec<_>>().join(",")
}

pub(super) fn read_answers(text: &str, blanks: usize) -> Option<Vec<Option<u8>>> {
    let mut answers = Vec::new();
    for entry in text.split(',') {
        if answers.len() == blanks {
            return None;
        }
        answers.push(match entry.trim() {
            "" | "-" => None,
            number => Some(read_byte(number)?),
        });
    }
    Some(answers)
}

/// An open blank is `-`, so that the text is never empty and always replaces a link's answers.
pub(super) fn write_answers(answers: &[Option<u8>]) -> String {
    let spell = |answer: &Option<u8>| answer.map_or("-".into(), |answer| answer.to_string());
    answers.iter().map(spell).collect::<Vec<_>>().join(",")
}
