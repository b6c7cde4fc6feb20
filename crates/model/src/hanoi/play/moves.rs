//! Making moves and taking them back, and all that follows from a change on a board.

use nimtower_core::hanoi::{Goal, IllegalMove, Move, Peg, Position, Puzzle, Solver};

use super::{Cue, Match, ModeState, Seat, Tone};
use crate::hanoi::hand::Handled;
use crate::hanoi::log::Event as Logged;
use crate::hanoi::{Actor, Ending, Game, Gesture, Help, Mode, Refused, legend};
use crate::options::Feature;
use crate::state::{Effect, Event, Millis};

/// What has just happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feedback {
    None,
    Lifted {
        disk: u8,
        from: Peg,
    },
    PutBack,
    Moved {
        disk: u8,
        step: Move,
    },
    /// Several disks have changed places.
    Rearranged,
    Reset,
    /// The game has gone on in another tab.
    CaughtUp,
    Refused(Refused),
}

impl Match {
    pub fn feedback(&self) -> Feedback {
        self.feedback
    }

    pub fn held(&self, seat: Seat) -> Option<u8> {
        self.hands[self.index(seat)].held
    }

    /// The pegs on which the held disk may be put.
    pub fn targets(&self, seat: Seat) -> Vec<Peg> {
        let (game, variant) = (self.game_at(seat), self.setup.puzzle.variant());
        let from = self.held(seat).map(|disk| game.position().peg_of(disk));
        let allows = |step| {
            let is_legal = variant.check(game.position(), step).is_ok();
            is_legal && game.ending(self.now).is_none() && self.check(step).is_ok()
        };
        variant.pegs().filter(|&to| from.is_some_and(|from| allows(Move::new(from, to)))).collect()
    }

    /// The number that the next request for a move will have.
    pub fn next_request(&self) -> u64 {
        self.requests + 1
    }

    /// Why that request was refused, if it was. A listener may have made others since.
    pub fn refusal_of(&self, request: u64) -> Option<Refused> {
        self.refused.filter(|(number, _)| *number == request).map(|(_, why)| why)
    }

    /// The seat that has won the race.
    pub fn winner(&self) -> Option<Seat> {
        let has_won = |&seat: &Seat| self.game_at(seat).ending(self.now) == Some(Ending::Won);
        Seat::BOTH.into_iter().find(has_won).filter(|_| self.setup.mode == Mode::Race)
    }

    /// In a race, Undo is for one's own moves, and only while the race is on.
    pub fn can_undo(&self, seat: Seat) -> bool {
        match self.mode {
            ModeState::Race => self.winner().is_none() && self.game_at(seat).history().cursor() > 0,
            _ => self.game().can_undo(),
        }
    }

    /// Whether the user may walk along the history.
    pub fn may_seek(&self) -> bool {
        self.shows(Feature::Undo)
    }

    /// Whether a click in the graph moves the disks.
    pub fn may_travel(&self) -> bool {
        self.setup.mode == Mode::Solo && self.shows(Feature::Solve)
    }

    /// Whether what was typed last in the legend is no move's number.
    pub fn is_mistyped(&self) -> bool {
        matches!(self.mode, ModeState::Legend { is_mistyped: true })
    }

    pub(super) fn use_hand(&mut self, seat: Seat, gesture: Gesture) {
        self.autoplay.stop();
        let (index, position) = (self.index(seat), self.game_at(seat).position());
        if matches!(gesture, Gesture::Lift(disk) if !is_on_top(position, disk)) {
            return;
        }
        match self.hands[index].handle(gesture, position) {
            Some(Handled::Lifted { disk, from }) => self.feedback = Feedback::Lifted { disk, from },
            Some(Handled::PutBack) => self.feedback = Feedback::PutBack,
            Some(Handled::EmptyPeg(peg)) => {
                self.feedback = Feedback::Refused(Refused::Illegal(IllegalMove::EmptyPeg(peg)));
            }
            Some(Handled::Dropped { disk, step }) => {
                // Whoever is quicker than the computer gets its reply first, which may take the disk.
                self.reply();
                if self.game_at(seat).position().top(step.from) == Some(disk) {
                    self.play(seat, step);
                }
            }
            None => {}
        }
        self.activate(seat);
    }

    pub(super) fn put_back(&mut self) {
        self.hands = Default::default();
        self.feedback = Feedback::PutBack;
    }

    pub(super) fn play(&mut self, seat: Seat, step: Move) {
        self.autoplay.stop();
        self.reply();
        self.activate(seat);
        let (allowed, is_guided) = (self.check(step), self.shows_shortest_path());
        self.request(&|game, now| {
            if let Err(Refused::InDuel(_)) = allowed {
                game.note(Logged::Illegal(step), Actor::Person, now);
            }
            allowed?;
            game.play(step, Actor::Person, now)?;
            if is_guided {
                game.attempt.help = game.help().max(Help::Hints);
            }
            Ok(())
        });
        if matches!(self.feedback, Feedback::Moved { .. }) {
            self.keep_record();
            self.note_win();
            if self.sound.on || self.opening.is_site {
                self.cue(Cue::Vibrate);
            }
        }
        if self.winner().is_some() {
            self.games.iter_mut().for_each(|game| game.attempt.clock.stop(self.now));
            self.hands = Default::default();
        }
    }

    /// In a duel, back to a person's turn.
    pub(super) fn undo(&mut self, seat: Seat) {
        self.activate(seat);
        for is_first in [true, false] {
            if self.can_undo(seat) && (is_first || self.is_computers_turn()) {
                self.interrupt(&|game, now| game.undo(now));
            }
        }
        self.stop_and_release();
    }

    /// In a duel, only a Reset can be redone.
    pub(super) fn redo(&mut self) {
        if self.setup.mode == Mode::Solo || self.game().would_redo_reset() {
            self.interrupt(&|game, now| game.redo(now));
        }
    }

    pub(super) fn reset(&mut self) {
        let is_race = self.setup.mode == Mode::Race;
        if is_race && !self.games.iter().any(Game::can_reset) {
            return self.stop_and_release();
        }
        let was_race_on = is_race && !self.is_over();
        for &seat in Seat::BOTH[..self.games.len()].iter().rev() {
            self.active = seat;
            self.interrupt(&|game, now| {
                // Both boards come back together, or not at all.
                game.aside.take_if(|_| is_race);
                game.reset(now);
            });
        }
        (self.feedback, self.offers_resume) = (Feedback::Reset, was_race_on);
        self.forget_verdict();
    }

    pub(super) fn resume_older_game(&mut self) {
        if !self.offers_resume {
            return;
        }
        for &seat in Seat::BOTH[..self.games.len()].iter().rev() {
            self.active = seat;
            self.interrupt(&|game, now| game.undo_reset(now));
        }
        self.is_reported = self.is_complete();
        super::OTHER_MODES.get().inspect(|modes| (modes.check_again)(self));
        self.cue(Cue::FocusBoard);
    }

    pub(super) fn seek(&mut self, count: u128) {
        if self.may_seek() {
            self.interrupt(&|game, now| game.seek(count, Actor::Person, now));
        }
    }

    pub(super) fn try_again_from(&mut self, count: u128) {
        self.seek(count);
        self.panel = None;
        self.cue(if self.blind().is_some() { Cue::FocusList } else { Cue::FocusBoard });
    }

    pub(super) fn travel(&mut self, to: Position) {
        let trip = Puzzle::new(self.setup.puzzle.variant(), self.position(), Goal::Position(to));
        let solver = trip.ok().and_then(|trip| Solver::instant(&trip));
        if let Some(solver) = solver.filter(|_| self.may_travel() && to != self.position()) {
            self.interrupt(&|game, now| game.travel(&solver, now));
        }
    }

    /// Shows the legend after so many moves. None is what was typed in place of a number.
    pub(super) fn jump(&mut self, count: Option<u64>) {
        let ModeState::Legend { is_mistyped } = &mut self.mode else {
            return;
        };
        *is_mistyped = count.is_none();
        self.interrupt(&|game, now| match count {
            Some(count) if legend::is_whole(game.history()) => {
                game.seek(count.into(), Actor::Person, now)
            }
            Some(count) => game.restart(legend::solution(*game.history().puzzle(), count), now),
            None => {}
        });
    }

    /// Ends a hold and a run when the time is up.
    pub(super) fn expire(&mut self) {
        for index in 0..self.games.len() {
            if self.games[index].expire(self.now) {
                self.hands[index].held = None;
                self.autoplay.stop();
            }
        }
    }

    pub(super) fn stop_and_release(&mut self) {
        self.autoplay.stop();
        self.hands[self.index(self.active)].held = None;
    }

    /// A change that the user has asked for, which stops the solver.
    pub(super) fn interrupt(&mut self, change: &dyn Fn(&mut Game, Millis)) {
        self.autoplay.stop();
        self.update(change);
    }

    pub(super) fn update(&mut self, change: &dyn Fn(&mut Game, Millis)) {
        self.try_update(&|game, now| {
            change(game, now);
            Ok(())
        });
    }

    /// Like [`Match::try_update`], with an answer that a script can look up.
    pub(super) fn request(&mut self, change: &Fallible) -> bool {
        self.requests += 1;
        let refused = self.try_update(change);
        self.refused = refused.map(|why| (self.requests, why));
        refused.is_none()
    }

    /// Changes the active game, and brings everything else up to date.
    pub(super) fn try_update(&mut self, change: &Fallible) -> Option<Refused> {
        let index = self.index(self.active);
        let (game, now) = (&mut self.games[index], self.now);
        let (before, count) = (game.position(), game.history().cursor());
        let refused = change(game, now).err();
        let after = game.position();
        let has_moved = (before, count) != (after, game.history().cursor());
        let step =
            (before.move_to(after)).filter(|&(disk, step)| before.with(disk, step.to) == after);
        self.hands[index].held = None;
        self.feedback = match (refused, step) {
            (Some(refused), _) => Feedback::Refused(refused),
            (_, Some((disk, step))) => Feedback::Moved { disk, step },
            _ if has_moved => Feedback::Rearranged,
            _ => Feedback::None,
        };
        self.count_change();
        if has_moved {
            (self.coach.hint, self.is_record, self.offers_resume) = (0, false, false);
            self.follow_duel(step.map(|(_, step)| step));
            self.effects.push(Effect::Emit(Event::Move));
        }
        self.consult();
        self.sound_feedback();
        refused
    }

    fn activate(&mut self, seat: Seat) {
        let seat = Seat::BOTH[self.index(seat)];
        if std::mem::replace(&mut self.active, seat) != seat {
            self.consult();
        }
    }

    /// The mode's own rules for a person's move. The game checks the ordinary ones.
    fn check(&self, step: Move) -> Result<(), Refused> {
        match self.winner() {
            Some(_) => Err(Refused::Over(Ending::Won)),
            None => self.check_duel(step),
        }
    }

    fn sound_feedback(&mut self) {
        let tone = match self.feedback {
            _ if !self.sound.on => return,
            Feedback::Refused(_) => Tone::Refusal,
            Feedback::Moved { .. } | Feedback::Rearranged if self.is_won(self.active) => Tone::Win,
            Feedback::Moved { disk, .. } => Tone::Disk(disk),
            _ => return,
        };
        self.cue(Cue::Sound(tone));
    }
}

type Fallible<'a> = dyn Fn(&mut Game, Millis) -> Result<(), Refused> + 'a;

pub(super) fn is_on_top(position: Position, disk: u8) -> bool {
    position.top(position.peg_of(disk)) == Some(disk)
}
