//! One pupil's way through an assignment.
//!
//! `W` is the work on a task: [`Work`](super::Work) in a running assignment, and its query in
//! saves, suspend data and result files.

use miniserde::Serialize;

use super::Task;
use crate::outcome::Outcome;
use crate::state::Millis;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, miniserde::Deserialize)]
pub struct Attempt<W> {
    /// Work merges only between attempts with the same identity.
    pub id: u64,
    pub name: String,
    /// When the name was typed.
    pub named: Millis,
    /// The page to resume on: a task, or the number of tasks for the summary.
    pub page: usize,
    pub tasks: Vec<Progress<W>>,
}

/// How one task stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, miniserde::Deserialize)]
pub struct Progress<W> {
    pub opened: bool,
    pub seconds: u32,
    /// When the pupil last worked on it, or 0.
    pub changed: Millis,
    /// What the task's widget shows.
    pub latest: Marked<W>,
    /// False while the mark of `latest` is that of earlier work.
    pub is_judged: bool,
    /// The best finished work, which outlasts a reset.
    pub best: Option<Marked<W>>,
    /// Earlier work from other tabs or devices. It takes the task itself to join their answers.
    pub rivals: Vec<W>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, miniserde::Deserialize)]
pub struct Marked<W> {
    /// None if it was too long to keep.
    pub work: Option<W>,
    pub mark: Mark,
}

/// An [`Outcome`], as it is stored.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, miniserde::Deserialize,
)]
pub struct Mark {
    pub complete: bool,
    pub score: u8,
    pub moves: u64,
    pub assisted: bool,
}

impl Mark {
    /// Of two equal scores, the one without help is the better.
    fn merit(self) -> (u8, bool) {
        (self.score, !self.assisted)
    }
}

impl From<Outcome> for Mark {
    fn from(outcome: Outcome) -> Self {
        Self {
            complete: outcome.complete,
            score: outcome.score,
            moves: outcome.moves.try_into().unwrap_or(u64::MAX),
            assisted: outcome.assisted,
        }
    }
}

impl<W: Clone> Attempt<W> {
    pub fn new(id: u64, tasks: impl Iterator<Item = Progress<W>>) -> Self {
        Self { id, name: String::new(), named: 0, page: 0, tasks: tasks.collect() }
    }

    /// Whether this can be an attempt at so many tasks.
    pub fn fits(&self, tasks: usize) -> bool {
        let marks = self.tasks.iter().flat_map(|it| [&it.latest, it.counted()]);
        let scores_fit = marks.into_iter().all(|it| it.mark.score <= 100);
        self.tasks.len() == tasks && self.page <= tasks && scores_fit
    }

    pub fn done(&self) -> usize {
        self.tasks.iter().filter(|it| it.mark().complete).count()
    }

    pub fn is_complete(&self) -> bool {
        self.done() == self.tasks.len()
    }

    /// When the pupil last worked on any task, or 0.
    pub fn changed(&self) -> Millis {
        self.tasks.iter().map(|it| it.changed).max().unwrap_or(0)
    }

    /// Takes in what another tab has made of this attempt.
    pub fn merge(&mut self, other: &Self)
    where
        W: PartialEq,
    {
        if other.changed() > self.changed() {
            self.page = other.page;
        }
        if other.named > self.named {
            (self.name, self.named) = (other.name.clone(), other.named);
        }
        for (own, other) in self.tasks.iter_mut().zip(&other.tasks) {
            own.merge(other);
        }
    }

    /// The same attempt, with the work on each task in another form.
    pub fn map<V>(&self, convert: impl Fn(usize, &W) -> Option<V>) -> Attempt<V> {
        let task = |(index, it): (usize, &Progress<W>)| it.map(|work| convert(index, work));
        Attempt {
            id: self.id,
            name: self.name.clone(),
            named: self.named,
            page: self.page,
            tasks: self.tasks.iter().enumerate().map(task).collect(),
        }
    }
}

impl Attempt<String> {
    /// Whether there is anything that its pupil would miss.
    pub fn has_work(&self) -> bool {
        let is_worked = |it: &Marked<String>| it.work.as_deref() != Some("");
        let mut works = self.tasks.iter().flat_map(|it| [&it.latest, it.counted()]);
        !self.name.trim().is_empty() || works.any(is_worked)
    }
}

impl<W: Clone> Progress<W> {
    pub fn untouched(start: W) -> Self {
        Self::new(false, 0, Some(start), Mark::default())
    }

    /// From a format that holds one piece of work for a task.
    pub fn new(opened: bool, seconds: u32, work: Option<W>, mark: Mark) -> Self {
        let latest = Marked { work, mark };
        Self {
            opened,
            seconds,
            changed: 0,
            best: mark.complete.then(|| latest.clone()),
            latest,
            is_judged: true,
            rivals: Vec::new(),
        }
    }

    /// The work that is handed in.
    pub fn counted(&self) -> &Marked<W> {
        self.best.as_ref().unwrap_or(&self.latest)
    }

    pub fn mark(&self) -> Mark {
        self.counted().mark
    }

    /// Keeps work that is yet to be judged. Its time is later than the last, whatever the clock says.
    pub fn keep(&mut self, work: W, now: Millis) {
        (self.latest.work, self.is_judged) = (Some(work), false);
        self.changed = now.max(self.changed.saturating_add(1));
    }

    /// Only finished work that is at least as good replaces the best.
    pub fn judge(&mut self, work: W, mark: Mark)
    where
        W: PartialEq,
    {
        let work = Some(work);
        if self.latest.work == work {
            (self.latest.mark, self.is_judged) = (mark, true);
        }
        if mark.complete && self.best_merit() <= Some(mark.merit()) {
            self.best = Some(Marked { work, mark });
        }
    }

    fn best_merit(&self) -> Option<(u8, bool)> {
        self.best.as_ref().map(|best| best.mark.merit())
    }

    fn merge(&mut self, other: &Self)
    where
        W: PartialEq,
    {
        self.seconds = self.seconds.max(other.seconds);
        if other.best_merit() > self.best_merit() {
            self.best = other.best.clone();
        }
        let mut earlier = other.latest.clone();
        let is_worked_by_both = self.opened && other.opened;
        if (other.changed, other.latest.mark, other.opened)
            > (self.changed, self.latest.mark, self.opened)
        {
            std::mem::swap(&mut self.latest, &mut earlier);
            (self.changed, self.is_judged) = (other.changed, other.is_judged);
        }
        self.opened |= other.opened;
        for rival in earlier.work.iter().filter(|_| is_worked_by_both).chain(&other.rivals) {
            if self.latest.work.as_ref() != Some(rival) && !self.rivals.contains(rival) {
                self.rivals.push(rival.clone());
            }
        }
    }

    fn map<V>(&self, convert: impl Fn(&W) -> Option<V>) -> Progress<V> {
        let marked =
            |it: &Marked<W>| Marked { work: it.work.as_ref().and_then(&convert), mark: it.mark };
        Progress {
            opened: self.opened,
            seconds: self.seconds,
            changed: self.changed,
            latest: marked(&self.latest),
            is_judged: self.is_judged,
            best: self.best.as_ref().map(marked),
            rivals: self.rivals.iter().filter_map(&convert).collect(),
        }
    }
}

/// How a task stands, in the words of a summary or a class's table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    NotOpened,
    /// All that can be said of a task that is there to be explored.
    Opened,
    /// A question that takes free text.
    Unscored {
        is_answered: bool,
    },
    /// Its work was too long to keep, so it can't be replayed.
    TooLong,
    Unfinished(Mark),
    Done(Mark),
}

impl Standing {
    pub fn new<W: Clone>(progress: &Progress<W>, task: &Task) -> Self {
        let Marked { work, mark } = progress.counted();
        match () {
            () if !progress.opened => Self::NotOpened,
            () if task.is_open_ended() => Self::Opened,
            () if !task.is_scored() => Self::Unscored { is_answered: mark.complete },
            () if mark.complete => Self::Done(*mark),
            () if work.is_none() => Self::TooLong,
            () => Self::Unfinished(*mark),
        }
    }

    pub fn is_done(self) -> bool {
        matches!(self, Self::Opened | Self::Unscored { is_answered: true } | Self::Done(_))
    }

    /// The mark, where its figures mean something.
    pub fn mark(self) -> Option<Mark> {
        match self {
            Self::Unfinished(mark) | Self::Done(mark) => Some(mark),
            Self::NotOpened | Self::Opened | Self::Unscored { .. } | Self::TooLong => None,
        }
    }
}
