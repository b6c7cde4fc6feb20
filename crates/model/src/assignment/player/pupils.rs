//! Whose work this is, on a device that pupils share.
//!
//! Every attempt has an identity, and all of a device's attempts are saved as one record. A tab
//! works on one of them. It goes on with an earlier one only after a reload, or when asked to.

use miniserde::{Deserialize, Serialize};
use nimtower_core::random::Random;

use super::{Player, judging};
use crate::assignment::{Attempt, SavedAttempts};
use crate::lesson::Library;
use crate::saving::{Persistent, Saves};
use crate::state::{Effect, Effects, Millis};
use crate::stored::Stored;

/// A page that comes back within this time has been reloaded. It takes the next pupil longer to
/// log in to a platform.
const RELOAD_MILLIS: Millis = 30_000;

/// How far the attempt in hand is known to be that of the pupil at the device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Claim {
    /// Nobody has touched it. As soon as the device holds other work, the pupil is asked.
    Open,
    Asking,
    Chosen,
    /// It has been worked on, and so is saved.
    Worked,
}

/// An attempt that a pupil can carry on with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EarlierAttempt {
    pub id: u64,
    /// Empty until the pupil has reached the summary.
    pub name: String,
    pub done: usize,
    pub changed: Option<Millis>,
}

/// What a tab remembers through a reload. A tab outlasts its pupil, so the note holds only if the
/// tab has been nowhere else in between, and not for long.
#[derive(Serialize, Deserialize)]
struct TabNote {
    attempt: Option<u64>,
    page: usize,
    time: Millis,
    history_length: u32,
}

impl Stored for TabNote {
    const VERSION: u32 = 1;
}

/// Below 2^53, so that any reader of JSON keeps it exact.
pub(super) fn draw_id(random: &mut Random) -> u64 {
    u64::from(random.below(1 << 21)) << 32 | u64::from(random.below(u32::MAX))
}

impl<C: Library> Player<C> {
    /// The other attempts on this device, the latest first.
    pub fn earlier_attempts(&self) -> Vec<EarlierAttempt> {
        let describe = |it: &Attempt<String>| EarlierAttempt {
            id: it.id,
            name: it.name.trim().into(),
            done: it.done(),
            changed: Some(it.changed().max(it.named)).filter(|time| *time > 0),
        };
        let others = self.saved.iter().filter(|it| it.id != self.attempt.id && it.has_work());
        let mut attempts: Vec<_> = others.map(describe).collect();
        attempts.sort_by_key(|it| std::cmp::Reverse(it.changed));
        attempts
    }

    /// On a learning platform, that decides who the pupil is.
    pub fn may_switch_pupil(&self) -> bool {
        self.keeper.is_device()
    }

    pub(super) fn sync_attempts(&mut self, saves: &mut Saves) {
        let name = self.assignment.id().to_owned();
        let is_first = !std::mem::replace(&mut self.has_synced, true);
        saves.sync(&name, self);
        let note = is_first.then(|| saves.tab_note::<TabNote>(&name)).flatten();
        if let Some(note) = note
            && let Some(id) = note.attempt
            && note.history_length == self.history_length
            && saves.now().abs_diff(note.time) <= RELOAD_MILLIS
            && !self.saved.is_empty()
        {
            self.switch_to(Some(id), Claim::Chosen);
            self.page = note.page.min(self.attempt.tasks.len());
        }
        let is_claimed = matches!(self.claim, Claim::Chosen | Claim::Worked);
        let note = TabNote {
            attempt: is_claimed.then_some(self.attempt.id),
            page: self.page,
            time: saves.now(),
            history_length: self.history_length,
        };
        saves.note_in_tab(&name, &note);
    }

    /// Puts the attempt in hand aside, and opens the one with this identity, or a fresh one.
    pub(super) fn take_up(&mut self, id: Option<u64>, claim: Claim, now: Millis) -> Effects<Self> {
        self.switch_to(id, claim);
        let cancel = [Effect::Cancel(judging::JOB)];
        cancel.into_iter().chain(self.enter(now)).collect()
    }

    fn switch_to(&mut self, id: Option<u64>, claim: Claim) {
        self.saved = self.record().attempts;
        self.attempt = match self.saved.iter().find(|it| Some(it.id) == id) {
            Some(saved) => self.assignment.read_attempt(saved),
            None => self.assignment.fresh_attempt(draw_id(&mut self.random)),
        };
        (self.page, self.claim, self.asks_to_restart) = (self.attempt.page, claim, false);
        self.unjudged.clear();
        self.showing += 1;
    }

    /// Takes over what another tab has done. The widget on show stays, unless its work has changed.
    fn catch_up(&mut self, saved: &Attempt<String>) {
        let mut attempt = self.assignment.read_attempt(saved);
        let (own, new) = (self.written(), self.assignment.write_attempt(&attempt));
        for (index, task) in attempt.tasks.iter_mut().enumerate() {
            if new.tasks[index].latest.work == own.tasks[index].latest.work {
                task.latest.work = self.attempt.tasks[index].latest.work.take();
            } else if index == self.page {
                self.showing += 1;
            }
        }
        self.attempt = attempt;
    }
}

impl<C: Library> Persistent for Player<C> {
    type Record = SavedAttempts;

    fn record(&self) -> SavedAttempts {
        let mut attempts = self.saved.clone();
        if self.claim == Claim::Worked {
            match attempts.iter_mut().find(|it| it.id == self.attempt.id) {
                Some(saved) => *saved = self.written(),
                None => attempts.push(self.written()),
            }
        }
        let code = Some(self.assignment.code().to_string());
        SavedAttempts { code, attempts }
    }

    fn restore(&mut self, record: SavedAttempts, _: Millis) -> bool {
        if !record.attempts.iter().all(|it| it.fits(self.attempt.tasks.len())) {
            return false;
        }
        if let Some(own) = record.attempts.iter().find(|it| it.id == self.attempt.id) {
            self.catch_up(own);
        }
        self.saved = record.attempts;
        if self.claim == Claim::Open && !self.earlier_attempts().is_empty() {
            self.claim = Claim::Asking;
        }
        true
    }
}
