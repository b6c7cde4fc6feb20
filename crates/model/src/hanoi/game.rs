//! One board's game: the attempt in hand, the one on the other side of a Reset, and the log.

use nimtower_core::hanoi::{IllegalDuelMove, IllegalMove, Move, Position, Solver};

use super::clock::Clock;
use super::log::{Actor, Entry, Event};
use super::{Help, History, Setup, Work};
use crate::state::Millis;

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
    TooManyMoves {
        most: usize,
    },
    TooManyRuns,
}

impl From<IllegalDuelMove> for Refused {
    fn from(why: IllegalDuelMove) -> Self {
        match why {
            IllegalDuelMove::Rules(why) => Self::Illegal(why),
            why => Self::InDuel(why),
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
    /// They came in a list that goes on with a move which can't be made.
    pub is_faulty: bool,
    /// When its board was first shown.
    pub shown: Millis,
}

pub struct Game {
    pub(super) attempt: Attempt,
    /// The attempt that was reset, or after undoing that, the one that followed.
    pub(super) aside: Option<Attempt>,
    /// While Redo leads to that one: the number of moves at which it does.
    pub(super) reset_at: Option<u128>,
    pub(super) log: Vec<Entry>,
    pub(super) max_moves: Option<u64>,
    pub(super) max_seconds: Option<u64>,
}

impl Game {
    pub fn new(setup: &Setup, work: &Work, now: Millis) -> Self {
        let mut attempt = Attempt::new(1, work.history.clone(), now);
        (attempt.help, attempt.clock) = (work.help, work.clock);
        attempt.clock.resume(now, setup.max_seconds.is_some());
        Self {
            attempt,
            aside: None,
            reset_at: None,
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

    /// The time on the clock, which stops at the time limit.
    pub fn elapsed(&self, now: Millis) -> Millis {
        self.attempt.clock.elapsed(now).min(self.most_millis())
    }

    pub fn is_clock_running(&self) -> bool {
        self.attempt.clock.is_running()
    }

    pub fn ending(&self, now: Millis) -> Option<Ending> {
        let (made, most) = (self.history().cursor(), self.most_moves());
        if self.is_out_of_time(now) {
            Some(Ending::OutOfTime)
        } else if self.history().is_solved() && (1..=most).contains(&made) {
            Some(Ending::Won)
        } else {
            (made >= most).then_some(Ending::OutOfMoves)
        }
    }

    /// Whether Undo would take back a Reset rather than a move.
    pub fn would_undo_reset(&self) -> bool {
        self.history().cursor() == 0 && self.aside.is_some() && self.reset_at.is_none()
    }

    pub fn would_redo_reset(&self) -> bool {
        self.reset_at.is_some_and(|at| self.history().cursor() >= at)
    }

    pub fn can_undo(&self) -> bool {
        self.history().cursor() > 0 || self.would_undo_reset()
    }

    pub fn can_redo(&self, now: Millis) -> bool {
        self.has_moves_ahead(now) || self.would_redo_reset()
    }

    pub fn has_moves_ahead(&self, now: Millis) -> bool {
        self.history().cursor() < self.reach(now)
    }

    /// Whether there is anything to start over from.
    pub fn can_reset(&self) -> bool {
        !self.history().is_empty() || self.help() != Help::None || self.attempt.is_faulty
    }

    /// A refused move changes nothing but the log.
    pub fn play(&mut self, step: Move, actor: Actor, now: Millis) -> Result<(), Refused> {
        self.check_not_over(now)?;
        if let Some(most) = self.history().move_limit_reached() {
            return Err(Refused::TooManyMoves { most });
        }
        if let Err(why) = self.attempt.history.push(step) {
            self.note(Event::Illegal(step), actor, now);
            return Err(Refused::Illegal(why));
        }
        self.reset_at = None;
        self.attempt.clock.start(now);
        self.note(Event::Move(step), actor, now);
        Ok(())
    }

    pub fn undo(&mut self, now: Millis) {
        if self.would_undo_reset() {
            return self.undo_reset(now);
        }
        let count = self.history().cursor().saturating_sub(1);
        self.walk(count, Event::Undo, Actor::Person, now);
    }

    pub fn redo(&mut self, now: Millis) {
        if self.would_redo_reset() {
            self.reset_at = None;
            return self.swap_attempts(now);
        }
        self.walk(self.history().cursor() + 1, Event::Redo, Actor::Person, now);
    }

    /// Goes to the position after so many moves of the history.
    pub fn seek(&mut self, count: u128, actor: Actor, now: Millis) {
        self.walk(count, Event::Jump, actor, now);
    }

    pub fn reset(&mut self, now: Millis) {
        if self.can_reset() {
            self.restart(History::new(*self.history().puzzle()), now);
        }
    }

    /// Goes back to the attempt that was reset. The one in hand can be redone, unless it is empty.
    pub fn undo_reset(&mut self, now: Millis) {
        let is_worth_keeping = !self.history().is_empty();
        self.swap_attempts(now);
        self.aside.take_if(|_| !is_worth_keeping);
        self.reset_at = self.aside.as_ref().map(|_| self.history().cursor());
    }

    /// Starts an attempt with a ready-made history.
    pub fn restart(&mut self, history: History, now: Millis) {
        let logged = self.log.last().map_or(0, |entry| entry.attempt);
        let aside = self.aside.as_ref().map_or(0, |it| it.number);
        let number = logged.max(aside).max(self.attempt.number).saturating_add(1);
        self.pause_clock(now);
        let old = std::mem::replace(&mut self.attempt, Attempt::new(number, history, now));
        self.reset_at = None;
        if !old.history.is_empty() {
            self.aside = Some(old);
        }
    }

    pub fn take_hint(&mut self, now: Millis) -> Result<(), Refused> {
        self.accept(Help::Hints, Event::Hint, now)
    }

    /// Lays out the solver's way to the goal, to be redone.
    pub fn plan(&mut self, solver: &Solver, now: Millis) -> Result<(), Refused> {
        self.check_not_over(now)?;
        if !self.attempt.history.plan(solver) {
            return Err(Refused::TooManyRuns);
        }
        self.reset_at = None;
        self.accept(Help::Solver, Event::Solve, now)
    }

    /// Lets a solver walk to its goal, which need not be the game's. A won game stays won: the walk
    /// is an attempt of its own.
    pub fn travel(&mut self, solver: &Solver, now: Millis) {
        if self.ending(now) == Some(Ending::Won) && self.help() != Help::Solver {
            self.reset(now);
        }
        let (cursor, history) = (self.history().cursor(), &mut self.attempt.history);
        _ = (solver.moves(history.position())).try_for_each(|it| history.push(it).map(drop));
        let end = history.cursor();
        history.seek(cursor);
        (self.attempt.help, self.reset_at) = (Help::Solver, None);
        self.seek(end, Actor::Solver, now);
    }

    /// Stops the clock if the time is up, and says whether it did.
    pub(super) fn expire(&mut self, now: Millis) -> bool {
        let is_due = self.is_clock_running() && self.is_out_of_time(now);
        if is_due {
            self.attempt.clock = Clock::stopped_at(self.most_millis());
        }
        is_due
    }

    /// Logs what has just happened, and stops the clock if it has won the game.
    pub(super) fn note(&mut self, event: Event, actor: Actor, now: Millis) {
        let Attempt { history, clock, .. } = &mut self.attempt;
        clock.bank(now);
        if history.is_solved() {
            clock.stop(now);
        }
        Entry::append(&mut self.log, &self.attempt, event, actor, now);
    }

    fn swap_attempts(&mut self, now: Millis) {
        self.pause_clock(now);
        if let Some(aside) = &mut self.aside {
            std::mem::swap(&mut self.attempt, aside);
        }
    }

    /// A time limit runs on, or setting an attempt aside would win time to think.
    fn pause_clock(&mut self, now: Millis) {
        if self.max_seconds.is_none() {
            self.attempt.clock.stop(now);
        }
    }

    fn walk(&mut self, count: u128, event: Event, actor: Actor, now: Millis) {
        let count = count.min(self.reach(now));
        if count != self.history().cursor() {
            self.attempt.history.seek(count);
            self.note(event, actor, now);
        }
    }

    fn accept(&mut self, help: Help, event: Event, now: Millis) -> Result<(), Refused> {
        self.check_not_over(now)?;
        self.attempt.help = self.help().max(help);
        self.note(event, Actor::Person, now);
        Ok(())
    }

    fn check_not_over(&self, now: Millis) -> Result<(), Refused> {
        self.ending(now).map_or(Ok(()), |it| Err(Refused::Over(it)))
    }

    fn is_out_of_time(&self, now: Millis) -> bool {
        self.max_seconds.is_some() && self.elapsed(now) == self.most_millis()
    }

    fn most_millis(&self) -> Millis {
        self.max_seconds.map_or(Millis::MAX, |seconds| seconds * 1000)
    }

    fn most_moves(&self) -> u128 {
        self.max_moves.map_or(u128::MAX, u128::from)
    }

    /// How far along its history the game may go. Once time is up, no win can be redone.
    fn reach(&self, now: Millis) -> u128 {
        let history = self.history();
        let withheld = u128::from(self.is_out_of_time(now) && history.ends_at_goal());
        (history.len().saturating_sub(withheld)).min(self.most_moves())
    }
}

impl Attempt {
    fn new(number: u32, history: History, now: Millis) -> Self {
        Self {
            number,
            is_given: !history.is_empty(),
            is_faulty: false,
            history,
            clock: Clock::default(),
            help: Help::None,
            shown: now,
        }
    }
}
