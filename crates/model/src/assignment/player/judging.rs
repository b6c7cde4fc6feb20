//! Marking each piece of work as it comes, so that no solution is missed before a reset.

use super::reporting::Urgency;
use super::{Action, Player};
use crate::assignment::{Mark, Work};
use crate::lesson::Library;
use crate::state::{Effect, Effects, Event, Millis};

pub(super) const JOB: &str = "judge";
/// Slices of half a millisecond that judging may take at once. Nearly all work needs one, so the
/// last move before the page is closed has its mark.
const SLICES_AT_ONCE: usize = 6;
/// When more work on one task than this waits to be judged, the latest replaces the one before.
const MOST_WAITING: usize = 4;

#[derive(PartialEq)]
pub(super) struct Unjudged {
    index: usize,
    work: Work,
}

impl<C: Library> Player<C> {
    /// Judges the latest work on a task, if it needs that.
    pub(super) fn judge(&mut self, index: usize, now: Millis) -> Effects<Self> {
        let task = &self.attempt.tasks[index];
        let Some(work) = task.latest.work.as_ref().filter(|_| !task.is_judged).cloned() else {
            return Vec::new();
        };
        let unjudged = Unjudged { index, work };
        if self.unjudged.contains(&unjudged) {
            return Vec::new();
        }
        let mut job = self.assignment.tasks()[index].outcome(&unjudged.work);
        if let Some(outcome) = (0..SLICES_AT_ONCE).find_map(|_| job.step()) {
            return self.take_mark(unjudged, outcome.into(), now);
        }
        if self.unjudged.iter().filter(|it| it.index == index).count() >= MOST_WAITING {
            let last = self.unjudged.iter().rposition(|it| it.index == index);
            last.and_then(|last| self.unjudged.remove(last));
        }
        self.unjudged.push_back(unjudged);
        match self.unjudged.len() {
            1 => vec![Effect::start(JOB, job, |it| Action::Judged(it.into()))],
            _ => Vec::new(),
        }
    }

    /// Takes the mark that the running job has found, and starts the next.
    pub(super) fn take_slow_mark(&mut self, mark: Mark, now: Millis) -> Effects<Self> {
        let Some(judged) = self.unjudged.pop_front() else {
            return Vec::new();
        };
        let mut effects = self.take_mark(judged, mark, now);
        if let Some(Unjudged { index, work }) = self.unjudged.front() {
            let job = self.assignment.tasks()[*index].outcome(work);
            effects.push(Effect::start(JOB, job, |it| Action::Judged(it.into())));
        }
        effects
    }

    fn take_mark(
        &mut self,
        Unjudged { index, work }: Unjudged,
        mark: Mark,
        now: Millis,
    ) -> Effects<Self> {
        let standing = |it: &Self| (it.attempt.is_complete(), it.total());
        let (before, earlier) = (standing(self), self.attempt.tasks[index].mark());
        self.attempt.tasks[index].judge(work, mark);
        if mark.complete && (!earlier.complete || mark.score > earlier.score) {
            self.keeper.note_change(Urgency::Now, now);
        }
        match standing(self) {
            after @ (true, total) if after != before => {
                let score = total.map_or(100, |total| (total.0 / 10) as u8);
                vec![Effect::Emit(Event::Complete(score))]
            }
            _ => Vec::new(),
        }
    }
}
