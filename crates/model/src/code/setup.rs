//! What is asked and what has been done, as options.

use nimtower_core::hanoi::Puzzle;

use super::{MAX_CHARACTERS, Solution};
use crate::hanoi;
use crate::options::{Accepts, Keyword, Options, Problem, Reader, keywords};

pub(super) const OPTIONS: &[&str] =
    &["rules", "pegs", "start", "disks", "goal", "seed", "test", "program", "tested"];
pub(super) const WORK_OPTIONS: &[&str] = &["program", "tested"];

keywords! {
    /// The numbers of disks that are tested.
    pub enum Sizes {
        All = "all",
        One = "one",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub puzzle: Puzzle,
    pub sizes: Sizes,
    /// The text to begin with, if not the first of the widget's own.
    pub starter: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Work {
    pub program: Option<String>,
    /// What this very program did in its test, from the smallest size up.
    pub tested: Vec<Solution>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Why {
    Puzzle(hanoi::Why),
    TooLong,
    NotTested,
}

pub(super) fn is_too_long(text: &str) -> bool {
    text.chars().nth(MAX_CHARACTERS).is_some()
}

pub(super) fn read(options: &Options) -> (Setup, Work, Vec<Problem<Why>>) {
    let (game, problems) = hanoi::Setup::read(&options.clone().only(OPTIONS));
    let mut reader = Reader::new(options);
    let sizes = reader.keyword("test").unwrap_or(Sizes::All);
    let program = reader.parse("program", |text| match is_too_long(text) {
        true => Err(Why::TooLong),
        false => Ok(text.to_owned()),
    });
    let tested = reader.parse("tested", |text| Solution::read_all(text).ok_or(Why::NotTested));
    let setup = Setup { puzzle: game.puzzle, sizes, starter: program.clone() };
    let work = Work { program, tested: tested.unwrap_or_default() };
    let problems = problems.into_iter().map(of_puzzle).chain(reader.finish());
    (setup, work, problems.collect())
}

fn of_puzzle(Problem { option, value, accepts }: Problem<hanoi::Why>) -> Problem<Why> {
    let accepts = match accepts {
        Accepts::Number(range) => Accepts::Number(range),
        Accepts::OneOf(names) => Accepts::OneOf(names),
        Accepts::ListOf(names) => Accepts::ListOf(names),
        Accepts::Other(why) => Accepts::Other(Why::Puzzle(why)),
    };
    Problem { option, value, accepts }
}

impl Setup {
    pub fn write(&self) -> Options {
        let mut options = hanoi::Setup::solo(self.puzzle).write();
        if self.sizes != Sizes::All {
            options.set("test", self.sizes.keyword());
        }
        options.with("program", self.starter.as_deref().unwrap_or_default())
    }
}

impl Work {
    pub fn write(&self) -> Options {
        Options::default()
            .with("program", self.program.as_deref().unwrap_or_default())
            .with("tested", Solution::write_all(&self.tested))
    }
}
