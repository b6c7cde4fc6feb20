//! A history as the option `moves` spells it, such as `AC,AB,auto5`, and as a duel sees it.

use std::fmt::{self, Display};

use nimtower_core::hanoi::{Duel, IllegalDuelMove, Puzzle};

use super::history::{History, Steps};

/// Followed by a count, so many moves of the solver.
const RUN: &str = "auto";
/// Links and saves of the first release spell an empty history like this.
const NONE: &str = "none";
/// A duel is replayed move by move, and remembers every position.
pub const MOST_DUEL_MOVES: usize = 10_000;

/// Why a list is refused. Entries are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadMoves {
    NotAMove { entry: usize },
    Illegal { entry: usize, why: IllegalDuelMove },
    TooMany { most: usize },
    TooManyRuns,
}

impl History {
    /// The history with all of these moves made.
    pub fn parse(puzzle: Puzzle, text: &str) -> Result<Self, BadMoves> {
        let mut history = Self::new(puzzle);
        if text.eq_ignore_ascii_case(NONE) {
            return Ok(history);
        }
        let words = text.split([',', ' ']).filter(|word| !word.is_empty());
        let mut entries = (1..).zip(words).peekable();
        while let Some((entry, word)) = entries.next() {
            if let Some(most) = history.move_limit_reached() {
                return Err(BadMoves::TooMany { most });
            }
            if let Ok(step) = word.parse() {
                let pushed = history.push(step).map_err(IllegalDuelMove::Rules);
                pushed.map_err(|why| BadMoves::Illegal { entry, why })?;
                continue;
            }
            let mut count = run_length(word).ok_or(BadMoves::NotAMove { entry })?;
            while let Some(more) = entries.peek().and_then(|(_, word)| run_length(word)) {
                count = count.saturating_add(more);
                entries.next();
            }
            if !history.run(count) {
                return Err(BadMoves::NotAMove { entry });
            } else if history.has_too_many_runs() {
                return Err(BadMoves::TooManyRuns);
            }
        }
        Ok(history)
    }

    /// The duel after the moves up to the cursor.
    pub fn duel(&self) -> Result<Duel, BadMoves> {
        let illegal = |entry, why| BadMoves::Illegal { entry, why };
        let duel = Duel::new(*self.puzzle());
        let mut duel = duel.map_err(|_| illegal(1, IllegalDuelMove::GameOver))?;
        let most = MOST_DUEL_MOVES;
        let made = Some(self.cursor()).filter(|&made| made <= most as u128);
        let made = made.ok_or(BadMoves::TooMany { most })? as usize;
        for (entry, step) in (1..=made).zip(self.moves()) {
            duel.play(step).map_err(|why| illegal(entry, why))?;
        }
        Ok(duel)
    }
}

fn run_length(word: &str) -> Option<u128> {
    let (name, count) = word.split_at_checked(RUN.len())?;
    count.parse().ok().filter(|_| name.eq_ignore_ascii_case(RUN))
}

/// All moves, past the cursor too.
impl Display for History {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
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
