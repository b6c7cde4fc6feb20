//! The game as a page of its own, and what it offers after a win.

use super::{Action, Cue, Feedback, Match, Seat};
use crate::career::{Stars, Stop};
use crate::hanoi::{Help, Mode, Setup};
use crate::options::Feature;

#[derive(Clone, Debug, PartialEq)]
pub enum Sequel {
    Stop(Stop),
    OneMoreDisk(Setup),
    Again,
}

impl Match {
    /// A lesson's or an assignment's board stands alone.
    pub fn has_heading(&self) -> bool {
        let has_page = self.opening.is_site || self.opening.is_presenting;
        has_page || self.shows(Feature::Setup) || self.setup.stop.is_some()
    }

    pub fn may_change_disks(&self) -> bool {
        self.shows(Feature::Setup) && self.setup.mode != Mode::Legend && self.setup.stop.is_none()
    }

    /// Whether a person has just won on this board by their own moves.
    pub fn is_celebrating(&self, seat: Seat) -> bool {
        let is_own = self.game_at(seat).help() != Help::Solver && self.setup.mode != Mode::Legend;
        let is_fresh = matches!(self.feedback, Feedback::Moved { .. });
        self.has_heading() && is_own && is_fresh && self.is_won(seat)
    }

    /// What to do after a solo win, the likeliest first. A win with one star asks for another
    /// try, unless it was a level, which is passed all the same.
    pub fn sequels(&self) -> Vec<Sequel> {
        let again = self.has_heading().then_some(Sequel::Again);
        let stop = self.next_stop().map(Sequel::Stop);
        let taller = self.one_more_disk().map(Sequel::OneMoreDisk);
        let sequels = match (self.setup.stop, self.stars().map(Stars::count)) {
            (Some(_), _) => [stop, again, None],
            (None, Some(1)) => [again, taller, stop],
            (None, _) => [taller, again, stop],
        };
        sequels.into_iter().flatten().collect()
    }

    pub(super) fn go_on(&mut self, sequel: Sequel) {
        match sequel {
            Sequel::Stop(stop) => self.handle(Action::GoTo(stop)),
            Sequel::OneMoreDisk(setup) => self.take_on(setup),
            Sequel::Again => {
                self.reset();
                self.cue(Cue::FocusBoard);
            }
        }
    }
}
