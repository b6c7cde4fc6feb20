//! A pupil's answers, and their spelling in the option `answers`: `step_mistakes_answer`, joined
//! by `~`. A `!` after the mistakes marks an answer that was shown.

use std::fmt::Write;

use super::{Lesson, Step, Verdict};
use crate::outcome::Outcome;

/// Mistakes are counted up to here, which keeps them to one digit.
const MOST_MISTAKES: u8 = 9;
/// For a task that is met at once. One that is met after a mistake gets half.
const POINTS: usize = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Open,
    /// The pupil had the answer shown.
    Shown,
    Met,
}

/// How one step stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub status: Status,
    /// Wrong answers, and requests for a hint.
    pub mistakes: u8,
    /// The last answer given. A game is kept only once it meets the goal.
    pub answer: String,
}

impl Entry {
    pub(super) fn count_mistake(&mut self) {
        self.mistakes = MOST_MISTAKES.min(self.mistakes + 1);
    }

    fn points(&self, step: &Step) -> usize {
        let is_free = step.task.as_ref().is_some_and(|it| it.goal.is_open_ended());
        match self.status {
            Status::Met if self.mistakes == 0 || is_free => POINTS,
            Status::Met => POINTS / 2,
            Status::Open | Status::Shown => 0,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    pub lesson: &'static Lesson,
    /// One for each step.
    pub(super) entries: Vec<Entry>,
}

impl Progress {
    pub fn new(lesson: &'static Lesson) -> Self {
        let entries = vec![Entry::default(); lesson.steps.len()];
        Self { lesson, entries }
    }

    /// Judges every answer anew. Those to steps that the lesson no longer has are left out.
    pub fn read(lesson: &'static Lesson, text: &str) -> Option<Self> {
        let mut progress = Self::new(lesson);
        for written in text.split('~').filter(|written| !written.is_empty()) {
            let (name, rest) = written.split_once('_')?;
            let (marks, answer) = rest.split_once('_')?;
            let mistakes = marks.trim_end_matches('!').parse().ok()?;
            let is_named = |(step, _): &(&Step, _)| step.name == name && step.task.is_some();
            let mut pairs = lesson.steps.iter().zip(&mut progress.entries);
            let Some((step, entry)) = pairs.find(is_named) else {
                continue;
            };
            if *entry != Entry::default() {
                return None;
            }
            *entry = Entry {
                status: match step.judge(answer) {
                    _ if marks.ends_with('!') => Status::Shown,
                    Verdict::Met => Status::Met,
                    _ => Status::Open,
                },
                mistakes: MOST_MISTAKES.min(mistakes),
                answer: answer.into(),
            };
        }
        Some(progress)
    }

    /// The text that [`Progress::read`] reads back.
    pub fn spell(&self) -> String {
        let mut text = String::new();
        for (_, step, entry) in self.tasks().filter(|(.., it)| **it != Entry::default()) {
            let joint = if text.is_empty() { "" } else { "~" };
            let shown = if entry.status == Status::Shown {
                "!"
            } else {
                ""
            };
            let (name, mistakes, answer) = (step.name, entry.mistakes, &entry.answer);
            _ = write!(text, "{joint}{name}_{mistakes}{shown}_{answer}");
        }
        text
    }

    /// The steps that have a task, each with its index.
    pub fn tasks(&self) -> impl Iterator<Item = (usize, &'static Step, &Entry)> {
        let all = self.lesson.steps.iter().zip(&self.entries).enumerate();
        all.filter_map(|(index, (step, entry))| step.task.as_ref().map(|_| (index, step, entry)))
    }

    /// How the task of the step with this index stands, if it has one.
    pub fn status(&self, index: usize) -> Option<Status> {
        self.lesson.steps.get(index)?.task.as_ref()?;
        Some(self.entries[index].status)
    }

    /// The number of tasks that are done, and of all tasks.
    pub fn count(&self) -> (usize, usize) {
        let done = self.tasks().filter(|(.., it)| it.status != Status::Open);
        (done.count(), self.tasks().count())
    }

    pub fn outcome(&self) -> Outcome {
        let (done, all) = self.count();
        let (mut outcome, mut points) = (Outcome::default(), 0);
        for (_, step, entry) in self.tasks() {
            points += entry.points(step);
            outcome.moves += u128::from(entry.mistakes) + u128::from(entry.status == Status::Met);
            outcome.assisted |= entry.status == Status::Shown;
        }
        Outcome {
            complete: done == all,
            score: (100 * points / (POINTS * all).max(1)) as u8,
            ..outcome
        }
    }

    /// Takes over each of `other`'s entries that got further.
    pub(super) fn merge(&mut self, other: Self) {
        for (own, other) in self.entries.iter_mut().zip(other.entries) {
            if other.status > own.status || *own == Entry::default() {
                *own = other;
            }
        }
    }
}
