//! What outlasts the page, and what becomes of a saved game when its puzzle is opened again.

use super::{Feedback, Match, ModeState};
use crate::hanoi::blind::Draft;
use crate::hanoi::save::TERMS;
use crate::hanoi::{Best, OPTIONS, Save, Sound};
use crate::options::Options;
use crate::saving::{Persistent, Saves};
use crate::state::Millis;

/// A game remembers so many of the links that lead back to it.
const MOST_LINKS: usize = 8;

/// How the player has come to this puzzle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Arrival {
    ByLink,
    /// From within the widget.
    ByChoice,
    /// The saved game has been dealt with.
    Settled,
}

impl Match {
    /// Whether an older game has made way for the board on show, and can be brought back.
    pub fn offers_resume(&self) -> bool {
        self.offers_resume
    }

    pub(super) fn sync_records(&mut self, saves: &mut Saves) {
        self.is_saved = saves.shelves().is_some();
        if !self.is_saved {
            return;
        }
        let name = Save::name(&self.setup, &self.opening.link);
        saves.sync(&name, self);
        if let ModeState::Blind(blind) = &mut self.mode {
            saves.sync(&(name + Draft::SUFFIX), blind);
        }
        saves.sync(&Best::name(&self.setup.puzzle), &mut self.best);
        saves.sync(Sound::NAME, &mut self.sound);
        self.sync_career(saves);
    }

    /// A puzzle that is chosen again goes on where it was. If it was over, it starts anew, which
    /// Undo can take back.
    pub(super) fn arrive(&mut self) {
        let arrival = std::mem::replace(&mut self.arrival, Arrival::Settled);
        if arrival == Arrival::ByChoice && self.games.iter().any(|game| game.can_reset()) {
            if self.is_over() {
                self.games.iter_mut().for_each(|game| game.reset(self.now));
                self.follow_duel(None);
            }
            self.count_change();
        }
    }

    pub(super) fn count_change(&mut self) {
        self.lineage.revision = self.lineage.revision.saturating_add(1);
        if self.is_saved {
            let query = self.link().to_query();
            let links = &mut self.lineage.links;
            links.retain(|known| *known != query);
            links.drain(..links.len().saturating_sub(MOST_LINKS - 1));
            links.push(query);
        }
    }

    pub(super) fn bank_clocks(&mut self) {
        self.games.iter_mut().for_each(|game| game.attempt.clock.bank(self.now));
    }

    /// The options that say which game this is, as they were spelled.
    fn link(&self) -> Options {
        self.opening
            .link
            .clone()
            .only(&[OPTIONS, &TERMS].concat())
            .without(&["views", "panel", "clock", "list"])
    }

    /// Whether the link names a position, and the saved game was played on other links.
    fn has_promised_start(&self) -> bool {
        let (link, known) = (self.link(), &self.lineage.links);
        let is_new = !known.is_empty() && !known.contains(&link.to_query());
        let is_challenge = self.setup.beat.is_some() && !known.contains(&link.to_query());
        is_challenge || self.opening.is_site && is_new && !link.only(OPTIONS).is_empty()
    }
}

impl Persistent for Match {
    type Record = Save;

    fn record(&self) -> Save {
        Save::of(&self.games, self.setup.mode, self.lineage.clone())
    }

    fn restore(&mut self, save: Save, now: Millis) -> bool {
        // The merge has kept the game in hand, or only a clock has moved on.
        if self.arrival == Arrival::Settled && save.lineage == self.lineage {
            return true;
        }
        let Some(games) = save.restore(&self.setup, now) else {
            return false;
        };
        (self.games, self.lineage, self.hands) = (games, save.lineage, Default::default());
        (self.coach.hint, self.is_record, self.offers_resume) = (0, false, false);
        self.autoplay.stop();
        if self.arrival == Arrival::Settled {
            self.feedback = Feedback::CaughtUp;
            self.forget_verdict();
        } else if self.arrival == Arrival::ByLink && self.has_promised_start() {
            self.offers_resume = self.games.iter().any(|game| game.history().cursor() > 0);
            for game in &mut self.games {
                game.aside.take_if(|_| self.offers_resume);
                game.restart(self.given.clone(), now);
            }
            self.lineage.links.clear();
        }
        true
    }
}
