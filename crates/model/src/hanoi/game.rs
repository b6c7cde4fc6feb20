//! One player's game: the attempt in hand, the one before the last Reset, and the log of all.

use miniserde::Serialize;
use nimtower_core::hanoi::{Distance, IllegalDuelMove, IllegalMove, Move, Position, Solver};

use super::clock::Clock;
use super::log::{Entry, Event};
use super::{History, Setup};
use crate::options::{Keyword, Options, keywords};

keywords! {
    /// The most help that an attempt has had.
    #[derive(Default, PartialOrd, Ord, Serialize, miniserde::Deserialize)]
    pub enum Help {
        #[default]
        None = "none",
        Hints = "hints",
        Solver = "solver",
    }
}

pub enum Action {
    Play(Move),
    Undo,
    Redo,
    /// Goes to the position after so many moves of the history.
    Seek(u128),
    Reset,
    /// A hint was shown.
    Hint,
    /// Lays out the solver's way to the goal, to be redone.
    Solve(Solver),
    /// Lets a solver walk to its goal, which need not be the game's.
    Travel(Solver),
    /// Starts an attempt with a ready-made history.
    Load(History),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    OutOfMoves,
    OutOfTime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refused {
    Illegal(IllegalMove),
    /// Only the rules of the duel forbid it.
    InDuel(IllegalDuelMove),
    Over(Ending),
    /// The computer is still working out its move.
    NotYourTurn,
    TooManyMoves,
}

impl From<IllegalDuelMove> for Refused {
    fn from(why: IllegalDuelMove) -> Self {
        match why {
            IllegalDuelMove::Rules(why) => Self::Illegal(why),
            why => Self::InDuel(why),
        }
    }
}

/// What scripts see.
#[derive(Serialize)]
pub struct Snapshot {
    position: String,
    #[serde(rename = "moveCount")]
    move_count: String,
    distance: Option<String>,
    exact: bool,
    solved: bool,
}

impl Snapshot {
    pub fn new(history: &History, distance: Option<Distance>) -> Self {
        Self {
            position: history.position().to_string(),
            move_count: history.cursor().to_string(),
            distance: distance.map(|distance| distance.moves.to_string()),
            exact: distance.is_some_and(|distance| distance.exact),
            solved: history.is_solved(),
        }
    }
}

#[derive(Clone)]
pub(super) struct Attempt {
    /// Its number in the log, from 1.
    pub number: u32,
    pub history: History,
    pub clock: Clock,
    pub help: Help,
    /// Some of its moves came ready-made, with the link or in a list.
    pub is_given: bool,
    /// When its board was first shown.
    pub shown: u64,
}

pub struct Game {
    pub(super) attempt: Attempt,
    pub(super) before_reset: Option<Attempt>,
    pub(super) log: Vec<Entry>,
    pub(super) max_moves: Option<u64>,
    pub(super) max_seconds: Option<u64>,
}

impl Game {
    /// All times are in milliseconds since 1970.
    pub fn new(setup: &Setup, now: u64) -> Self {
        Self {
            attempt: Attempt::new(1, setup.history.clone(), setup.help, now),
            before_reset: None,
            log: Vec::new(),
            max_moves: setup.max_moves,
            max_seconds: setup.max_seconds,
        }
    }

    pub fn history(&self) -> &History {
        &self.attempt.history
    }

    pub fn position(&self) -> Position {
        self.history().position()
    }

    pub fn help(&self) -> Help {
        self.attempt.help
    }

    /// Whether every move was the player's own.
    pub fn counts_for_records(&self) -> bool {
        self.help() == Help::None && !self.attempt.is_given
    }

    /// Milliseconds on the clock, which stops at the time limit.
    pub fn elapsed(&self, now: u64) -> u64 {
        let limit = self.max_seconds.map_or(u64::MAX, |seconds| seconds * 1000);
        self.attempt.clock.elapsed(now).min(limit)
    }

    pub fn is_clock_running(&self, now: u64) -> bool {
        self.attempt.clock.is_running() && !self.is_out_of_time(now)
    }

    pub fn ending(&self, now: u64) -> Option<Ending> {
        let (made, most) = (self.history().cursor(), self.most_moves());
        if self.history().is_solved() && (1..=most).contains(&made) {
            Some(Ending::Won)
        } else if self.is_out_of_time(now) {
            Some(Ending::OutOfTime)
        } else {
            (made >= most).then_some(Ending::OutOfMoves)
        }
    }

    /// Whether Undo would take back a Reset rather than a move.
    pub fn would_undo_reset(&self) -> bool {
        self.history().cursor() == 0 && self.before_reset.is_some()
    }

    pub fn can_undo(&self) -> bool {
        self.history().cursor() > 0 || self.before_reset.is_some()
    }

    pub fn can_redo(&self, now: u64) -> bool {
        self.history().cursor() < self.reach(now)
    }

    /// Whether there is anything to start over from.
    pub fn can_reset(&self) -> bool {
        !self.history().is_empty() || self.help() != Help::None
    }

    /// The moves made and the help had, as options.
    pub fn work(&self) -> Options {
        let work = Options::default().with("moves", self.history().made());
        match self.help() {
            Help::None => work,
            help => work.with("help", help.keyword()),
        }
    }

    /// A refused action changes nothing but the log.
    pub fn apply(&mut self, action: Action, now: u64) -> Result<(), Refused> {
        let cursor = self.history().cursor();
        match action {
            Action::Play(step) => return self.play(step, now),
            Action::Undo if self.would_undo_reset() => {
                self.attempt = self.before_reset.take().unwrap_or(self.attempt.clone());
            }
            Action::Undo => self.seek(cursor.saturating_sub(1), Event::Undo, now),
            Action::Redo => self.seek(cursor + 1, Event::Redo, now),
            Action::Seek(count) => self.seek(count, Event::Jump, now),
            Action::Reset if self.can_reset() => {
                self.restart(History::new(*self.history().puzzle()), now);
            }
            Action::Reset => {}
            Action::Load(history) => self.restart(history, now),
            Action::Hint => self.accept(Help::Hints, Event::Hint, now)?,
            Action::Solve(solver) => {
                self.accept(Help::Solver, Event::Solve, now)?;
                self.attempt.history.plan(&solver);
            }
            Action::Travel(solver) => {
                self.attempt.help = Help::Solver;
                let history = &mut self.attempt.history;
                _ = (solver.moves(history.position()))
                    .try_for_each(|it| history.push(it).map(drop));
                let end = history.cursor();
                history.seek(cursor);
                self.seek(end, Event::Jump, now);
            }
        }
        Ok(())
    }

    fn play(&mut self, step: Move, now: u64) -> Result<(), Refused> {
        self.check_not_over(now)?;
        if self.history().is_full() {
            return Err(Refused::TooManyMoves);
        }
        if let Err(why) = self.attempt.history.push(step) {
            self.note(Event::Illegal(step), now);
            return Err(Refused::Illegal(why));
        }
        self.attempt.clock.start(now);
        self.note(Event::Move(step), now);
        Ok(())
    }

    fn seek(&mut self, count: u128, event: Event, now: u64) {
        let count = count.min(self.reach(now));
        if count != self.history().cursor() {
            self.attempt.history.seek(count);
            self.note(event, now);
        }
    }

    fn accept(&mut self, help: Help, event: Event, now: u64) -> Result<(), Refused> {
        self.check_not_over(now)?;
        self.attempt.help = self.help().max(help);
        self.note(event, now);
        Ok(())
    }

    fn restart(&mut self, history: History, now: u64) {
        let logged = self.log.last().map(|entry| entry.attempt);
        let number = logged
            .unwrap_or(0)
            .max(self.attempt.number)
            .saturating_add(1);
        let fresh = Attempt::new(number, history, Help::None, now);
        let mut old = std::mem::replace(&mut self.attempt, fresh);
        if self.max_seconds.is_none() {
            old.clock.stop(now);
        }
        if !old.history.is_empty() {
            self.before_reset = Some(old);
        }
    }

    /// Logs what has just happened, and stops the clock if it has won the game.
    fn note(&mut self, event: Event, now: u64) {
        let Attempt { history, clock, .. } = &mut self.attempt;
        if history.is_solved() {
            clock.stop(now);
        }
        Entry::append(&mut self.log, &self.attempt, event, now);
    }

    fn check_not_over(&self, now: u64) -> Result<(), Refused> {
        self.ending(now).map_or(Ok(()), |it| Err(Refused::Over(it)))
    }

    fn is_out_of_time(&self, now: u64) -> bool {
        (self.max_seconds).is_some_and(|seconds| self.elapsed(now) == seconds * 1000)
    }

    fn most_moves(&self) -> u128 {
        self.max_moves.map_or(u128::MAX, u128::from)
    }

    /// How far along its history the game may go. Once time is up, no win can be redone.
    fn reach(&self, now: u64) -> u128 {
        let history = self.history();
        let is_goal = || (history.puzzle().goal()).is_reached(history.position_at(u128::MAX));
        let withheld = u128::from(self.is_out_of_time(now) && is_goal());
        (history.len().saturating_sub(withheld)).min(self.most_moves())
    }
}

impl Attempt {
    fn new(number: u32, history: History, help: Help, now: u64) -> Self {
        Self {
            number,
            is_given: !history.is_empty(),
            history,
            clock: Clock::default(),
            help,
            shown: now,
        }
    }
}
