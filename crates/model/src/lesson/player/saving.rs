//! A lesson in progress, as its record.

use super::Player;
use crate::lesson::{Progress, Work};
use crate::saving::{Persistent, Saves};
use crate::state::Millis;

impl Player {
    pub fn work(&self) -> Work {
        Work {
            round: self.round,
            step: Some(self.page_name().into()),
            furthest: self.lesson().page_names().nth(self.furthest).map(String::from),
            entries: self.progress.begun(),
            discarded: self.discarded.clone(),
        }
    }

    pub(in crate::lesson) fn sync(&mut self, name: &str, saves: &mut Saves) {
        saves.sync(name, self);
        self.awaits_saved_page = false;
    }
}

impl Persistent for Player {
    type Record = Work;

    fn record(&self) -> Work {
        self.work()
    }

    /// Each tab keeps its own page.
    fn restore(&mut self, work: Work, _: Millis) -> bool {
        let lesson = self.lesson().clone();
        let page_of = |name: &Option<String>| lesson.page_of(name.as_ref()?);
        let (before, is_new_round) = (self.entry().cloned(), work.round != self.round);
        let only = self.is_single.then_some(self.page);
        self.progress = Progress::new(lesson.clone(), only, &work.entries);
        let seen = if is_new_round { self.page } else { self.furthest };
        self.furthest = page_of(&work.furthest).unwrap_or(0).max(seen);
        (self.round, self.discarded) = (work.round, work.discarded);
        match page_of(&work.step).filter(|_| self.awaits_saved_page) {
            Some(page) => self.turn_to(page),
            None if self.entry() != before.as_ref() => self.reopen_widget(),
            None => {}
        }
        // The summary, which also brings answers back, is out of reach until the lesson is done.
        self.has_just_restarted |= is_new_round && work.entries.is_empty() && self.can_bring_back();
        true
    }
}
