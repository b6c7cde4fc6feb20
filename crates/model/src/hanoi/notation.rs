//! A history as the option `moves` spells it: `AC,AB,auto5`, or `none`.

use std::fmt::{self, Display};

use nimtower_core::hanoi::{IllegalDuelMove, Puzzle};

use super::history::{History, Steps};

/// Followed by a count, so many moves of the solver.
const RUN: &str = "auto";
/// An empty value would not override the moves of the link that it is laid over.
const NONE: &str = "none";

/// Why a list is refused. Entries are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadMoves {
    NotAMove { entry: usize },
    Illegal { entry: usize, why: IllegalDuelMove },
    TooMany,
}

impl History {
    /// The history with all of these moves made.
    pub fn parse(puzzle: Puzzle, text: &str) -> Result<Self, BadMoves> {
        let mut history = Self::new(puzzle);
        if text.eq_ignore_ascii_case(NONE) {
            return Ok(history);
        }
        let words = text.split([',', ' ']).filter(|word| !word.is_empty());
        for (entry, word) in (1..).zip(words) {
            if history.is_full() {
                return Err(BadMoves::TooMany);
            } else if let Ok(step) = word.parse() {
                let pushed = history.push(step).map_err(IllegalDuelMove::Rules);
                pushed.map_err(|why| BadMoves::Illegal { entry, why })?;
            } else if !run_length(word).is_some_and(|count| history.run(count)) {
                return Err(BadMoves::NotAMove { entry });
            }
        }
        Ok(history)
    }

    /// The moves up to the cursor, as an option's value.
    pub fn made(&self) -> String {
        let mut made = self.clone();
        made.truncate();
        made.to_string()
    }
}

fn run_length(word: &str) -> Option<u128> {
    let (name, count) = word.split_at_checked(RUN.len())?;
    count
        .parse()
        .ok()
        .filter(|_| name.eq_ignore_ascii_case(RUN))
}

/// All moves, past the cursor too.
impl Display for History {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.is_empty() {
            return out.write_str(NONE);
        }
        let mut comma = "";
        let mut entry = |entry: fmt::Arguments| {
            out.write_str(std::mem::replace(&mut comma, ","))?;
            out.write_fmt(entry)
        };
        self.steps().try_for_each(|steps| match steps {
            Steps::Listed(moves) => (moves.iter()).try_for_each(|it| entry(format_args!("{it}"))),
            Steps::Run(count) => entry(format_args!("{RUN}{count}")),
        })
    }
}
