//! How far a pupil has got with an assignment.

use miniserde::{Deserialize, Serialize};

use super::Assignment;
use crate::options::Options;
use crate::outcome::Outcome;
use crate::stored::Stored;

/// The most characters of work that are kept for one task: some 33,000 moves of Hanoi.
pub const MAX_WORK: usize = 100_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub name: String,
    /// The open task, or the number of tasks for the summary.
    pub current: usize,
    /// One for each task.
    pub attempts: Vec<Attempt>,
}

impl Stored for Progress {
    const VERSION: u32 = 1;
}

/// The work on one task, and what replaying it gave.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    /// The widget's work as a query. None if it was too long to keep.
    pub work: Option<String>,
    pub opened: bool,
    pub seconds: u32,
    pub complete: bool,
    pub score: u8,
    pub moves: u64,
    pub assisted: bool,
}

impl Progress {
    pub fn new(tasks: usize) -> Self {
        let untouched = Attempt {
            work: Some(String::new()),
            ..Default::default()
        };
        Self {
            attempts: vec![untouched; tasks],
            ..Default::default()
        }
    }

    /// Whether this can be progress on so many tasks.
    pub fn fits(&self, tasks: usize) -> bool {
        let scores_fit = self.attempts.iter().all(|attempt| attempt.score <= 100);
        self.attempts.len() == tasks && self.current <= tasks && scores_fit
    }

    pub fn is_complete(&self) -> bool {
        self.attempts.iter().all(|attempt| attempt.complete)
    }

    /// The mean over the tasks that are scored, if there are any.
    pub fn score(&self, assignment: &Assignment) -> Option<Score> {
        let pairs = assignment.tasks.iter().zip(&self.attempts);
        Score::mean(pairs.filter_map(|(task, attempt)| task.is_scored().then_some(attempt.score)))
    }

    /// Takes over each solution of `other` that is better.
    pub fn keep_solutions(&mut self, other: Self) {
        for (own, other) in self.attempts.iter_mut().zip(other.attempts) {
            if other.complete && (!own.complete || other.score > own.score) {
                *own = other;
            }
        }
    }

    /// With each attempt of `other` that has got further, unless that is another pupil's.
    pub fn merged(mut self, other: Self) -> Option<Self> {
        if self.name.is_empty() {
            self.name = other.name;
        } else if !other.name.is_empty() && other.name != self.name {
            return None;
        }
        let rank = |it: &Attempt| (it.complete, it.score, it.moves, it.opened);
        for (own, other) in self.attempts.iter_mut().zip(other.attempts) {
            if rank(&other) > rank(own) {
                *own = other;
            }
        }
        Some(self)
    }
}

impl Attempt {
    /// The work, to lay over the task's options.
    pub fn work(&self) -> Options {
        Options::from_query(self.work.as_deref().unwrap_or_default())
    }

    /// Keeps work that is yet to be judged, unless the task is complete.
    pub fn keep(&mut self, work: &Options) {
        if !self.complete {
            self.work = Some(work.to_query()).filter(|query| query.len() <= MAX_WORK);
        }
    }

    /// Keeps judged work. Only a solution that is at least as good replaces a complete one.
    pub fn record(&mut self, work: &Options, outcome: Outcome) {
        if self.complete && (!outcome.complete || outcome.score < self.score) {
            return;
        }
        self.complete = false;
        self.keep(work);
        self.complete = outcome.complete;
        self.score = outcome.score;
        self.moves = outcome.moves.try_into().unwrap_or(u64::MAX);
        self.assisted = outcome.assisted;
    }
}

/// The mean of several scores, in tenths of a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub u32);

impl Score {
    /// None if there is nothing to score.
    pub fn mean(scores: impl Iterator<Item = u8>) -> Option<Self> {
        let add = |(sum, count), score| (sum + u32::from(score), count + 1);
        let (sum, count) = scores.fold((0, 0), add);
        (sum * 10 + count / 2).checked_div(count).map(Self)
    }

    /// Such as `87.5` or `100`, with `mark` as the decimal mark.
    pub fn spell(self, mark: char) -> String {
        match (self.0 / 10, self.0 % 10) {
            (whole, 0) => whole.to_string(),
            (whole, tenths) => format!("{whole}{mark}{tenths}"),
        }
    }
}
