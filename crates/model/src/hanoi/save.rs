//! A game as the browser keeps it.

use miniserde::{Deserialize, Serialize};
use nimtower_core::hanoi::Puzzle;

use super::clock::Clock;
use super::game::Attempt;
use super::log::Entry;
use super::{Game, Help, History, Mode, Setup, puzzle_options};
use crate::options::{Keyword, Options};
use crate::stored::Stored;

/// Past this many entries, the log of the oldest attempts is no longer saved.
const SAVED_ENTRIES: usize = 10_000;
/// A longer list of moves would crowd other saves out. It came from a file, which still has it.
const SAVED_MOVES: usize = 50_000;
/// After a longer absence the clock stands where it was, unless there is a time limit.
const SHORT_BREAK_MILLIS: u64 = 10 * 60 * 1000;

#[derive(Serialize, Deserialize)]
pub struct Save {
    /// When it was written.
    at: u64,
    /// One, or two in a race.
    games: Vec<SavedGame>,
}

impl Stored for Save {
    const VERSION: u32 = 1;
}

#[derive(Serialize, Deserialize)]
struct SavedGame {
    /// The attempt in hand, and then the one before the last Reset.
    attempts: Vec<SavedAttempt>,
    log: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct SavedAttempt {
    number: u32,
    moves: String,
    cursor: String,
    clock: Clock,
    help: Help,
    given: bool,
    shown: u64,
}

/// Whether moves are to be heard.
#[derive(Serialize, Deserialize)]
pub struct Sound {
    pub on: bool,
}

impl Stored for Sound {
    const VERSION: u32 = 1;
}

impl Save {
    pub fn of<'a>(games: impl Iterator<Item = &'a Game>, now: u64) -> Self {
        let games = games.map(SavedGame::of).collect();
        Self { at: now, games }
    }

    /// The games, unless the save doesn't fit the set-up.
    pub fn restore(&self, setup: &Setup, now: u64) -> Option<Vec<Game>> {
        let is_paused = setup.max_seconds.is_none() && now.abs_diff(self.at) > SHORT_BREAK_MILLIS;
        let restore = |saved: &SavedGame| {
            let mut game = saved.restore(setup)?;
            if is_paused {
                let away = now.saturating_sub(self.at);
                game.attempt.clock.stop(self.at);
                game.attempt.shown = game.attempt.shown.saturating_add(away);
            }
            Some(game)
        };
        let boards = if setup.mode == Mode::Race { 2 } else { 1 };
        (self.games.len() == boards).then(|| self.games.iter().map(restore).collect())?
    }

    /// The name to save under. Links share it only if they ask for the same game.
    pub fn name(setup: &Setup, options: &Options) -> String {
        let puzzle = puzzle_options(&setup.puzzle).to_query();
        let terms = [
            "moves",
            "max-moves",
            "max-seconds",
            "opponent",
            "first",
            "hide",
            "task",
        ];
        let terms = terms.map(|name| options.get(name).unwrap_or_default());
        format!(
            "{}/{puzzle}/{:x}",
            setup.mode.keyword(),
            digest(&terms.join("\n"))
        )
    }
}

/// FNV-1a. Saved games are found by it, so it never changes.
fn digest(text: &str) -> u64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}

impl SavedGame {
    fn of(game: &Game) -> Self {
        let attempts = [Some(&game.attempt), game.before_reset.as_ref()];
        let too_old = game
            .log
            .iter()
            .rev()
            .nth(SAVED_ENTRIES)
            .map_or(0, |it| it.attempt);
        let is_kept = |it: &&Entry| it.attempt > too_old || it.attempt == game.attempt.number;
        Self {
            attempts: attempts
                .into_iter()
                .flatten()
                .map(SavedAttempt::of)
                .collect(),
            log: game
                .log
                .iter()
                .filter(is_kept)
                .map(Entry::to_string)
                .collect(),
        }
    }

    fn restore(&self, setup: &Setup) -> Option<Game> {
        let mut attempts = self.attempts.iter().map(|it| it.restore(setup.puzzle));
        Some(Game {
            attempt: attempts.next()??,
            before_reset: attempts.next().map_or(Some(None), |it| it.map(Some))?,
            log: self
                .log
                .iter()
                .map(|line| Entry::parse(line))
                .collect::<Option<_>>()?,
            max_moves: setup.max_moves,
            max_seconds: setup.max_seconds,
        })
    }
}

impl SavedAttempt {
    fn of(attempt: &Attempt) -> Self {
        let history = match attempt.history.listed() {
            ..=SAVED_MOVES => &attempt.history,
            _ => &History::new(*attempt.history.puzzle()),
        };
        Self {
            number: attempt.number,
            moves: history.to_string(),
            cursor: history.cursor().to_string(),
            clock: attempt.clock,
            help: attempt.help,
            given: attempt.is_given,
            shown: attempt.shown,
        }
    }

    fn restore(&self, puzzle: Puzzle) -> Option<Attempt> {
        let mut history = History::parse(puzzle, &self.moves).ok()?;
        history.seek(self.cursor.parse().ok()?);
        Some(Attempt {
            number: self.number,
            history,
            clock: self.clock,
            help: self.help,
            is_given: self.given,
            shown: self.shown,
        })
    }
}
