//! How a match stands: whether it is over, what it scores, and what there is to say about it.

use super::{Feedback, Match, ModeState, Seat};
use crate::hanoi::{Best, Ending, Help, Mode, Refused, Replay};
use crate::options::Feature;
use crate::state::{Effect, Event, Model};

/// What a solo player is told, if there is no refusal, hint or win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// What to do.
    Errand,
    ResetCanBeUndone,
    StartIsGoal,
    LimitTooLow,
    /// The goal is farther away than the moves that are left.
    LimitOutOfReach,
}

/// How a win stands among the player's own games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    SolverHelped,
    HadHints,
    MovesWereGiven,
    NewBest,
    /// The best is this game's own, or no better.
    Time(u64),
    Behind(Best),
}

impl Match {
    pub fn ending(&self) -> Option<Ending> {
        self.game().ending(self.now)
    }

    /// Whether a person has reached the goal on this board.
    pub fn is_won(&self, seat: Seat) -> bool {
        let game = self.game_at(seat);
        game.ending(self.now) == Some(Ending::Won)
            && !game.attempt.is_faulty
            && !self.is_duel_lost()
    }

    /// What is shown as a warning: a refused move, or a limit that has ended the game.
    pub fn refusal(&self) -> Option<Refused> {
        match (self.feedback, self.ending()) {
            (Feedback::Refused(refused), _) => Some(refused),
            (_, None | Some(Ending::Won)) => None,
            (_, Some(ending)) => Some(Refused::Over(ending)),
        }
    }

    pub fn remark(&self) -> Option<Remark> {
        let history = self.game().history();
        let exact = self.distance().filter(|distance| distance.exact);
        let is_out_of_reach = (exact.zip(self.setup.max_moves))
            .is_some_and(|(distance, most)| history.cursor() + distance.moves > most.into());
        Some(if history.cursor() > 0 {
            (is_out_of_reach && self.shows(Feature::Minimum)).then_some(Remark::LimitOutOfReach)?
        } else if self.feedback == Feedback::Reset && self.game().can_undo() && self.may_seek() {
            Remark::ResetCanBeUndone
        } else if history.is_solved() {
            Remark::StartIsGoal
        } else if is_out_of_reach {
            Remark::LimitTooLow
        } else {
            Remark::Errand
        })
    }

    pub fn standing(&self) -> Option<Standing> {
        let (game, millis) = (self.game(), self.game().elapsed(self.now));
        Some(match (game.help(), self.best) {
            (Help::Solver, _) => Standing::SolverHelped,
            (Help::Hints, _) => Standing::HadHints,
            _ if !game.counts_for_records() => {
                self.opening.is_site.then_some(Standing::MovesWereGiven)?
            }
            _ if self.is_record => Standing::NewBest,
            _ if !self.shows(Feature::Timer) => return None,
            (_, Some(best)) if best.millis != millis && best.millis > 0 => Standing::Behind(best),
            _ => Standing::Time(millis),
        })
    }

    /// The best that a solo player is up against. It could give a secret minimum away.
    pub fn best_to_show(&self) -> Option<Best> {
        self.best.filter(|_| self.setup.mode == Mode::Solo && self.shows(Feature::Minimum))
    }

    pub fn best(&self) -> Option<Best> {
        self.best
    }

    /// Whether no more moves can be made.
    pub fn is_over(&self) -> bool {
        match self.mode {
            ModeState::Race if self.winner().is_some() => true,
            _ => {
                self.duel_end().is_some()
                    || self.games.iter().all(|it| it.ending(self.now).is_some())
            }
        }
    }

    /// Whether it has been played to an end that has a score.
    pub fn is_complete(&self) -> bool {
        let history = self.game().history();
        match self.mode {
            ModeState::Race => self.winner().is_some(),
            ModeState::Duel(_) => self.duel_end().is_some(),
            _ => self.is_won(self.active) && history.cursor() == history.len(),
        }
    }

    /// Tells the host of the end, once its score is known.
    pub(super) fn report(&mut self) {
        self.is_reported &= self.is_complete();
        let minimum = self.minimum().map(|minimum| minimum.moves);
        if self.is_complete()
            && !self.is_reported
            && let Some(outcome) = Replay::of(&self.setup, &self.work()).outcome(minimum)
        {
            self.is_reported = true;
            self.effects.push(Effect::Emit(Event::Complete(outcome.score)));
        }
    }

    /// Call after a person's move.
    pub(super) fn keep_record(&mut self) {
        let game = self.game();
        if self.setup.mode == Mode::Solo && self.is_won(self.active) && game.counts_for_records() {
            let result =
                Best { moves: game.history().cursor() as u64, millis: game.elapsed(self.now) };
            let best = self.best.map_or(result, |earlier| earlier.merge(result));
            self.is_record = self.best.replace(best).is_some_and(|earlier| earlier != best);
        }
    }
}
