//! A pupil's work, held against its lesson.

use std::ops::Range;
use std::rc::Rc;

use nimtower_core::work::Job;

use super::{Entry, Goal, GoalKind, Lesson, Status, Step, Verdict, Work};
use crate::outcome::Outcome;

/// For a question that is met at once. One that is met after a mistake gets half.
const POINTS: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    pub lesson: Rc<Lesson>,
    /// The steps that are asked for: all, or a single one.
    pub(super) asked: Range<usize>,
    /// One for each step of the lesson, each judged.
    pub(super) entries: Vec<Entry>,
}

/// What a pupil made of one question, for a teacher.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Response {
    /// The step's index.
    pub step: usize,
    pub status: Status,
    pub answer: String,
    pub first_wrong: Option<String>,
    pub is_free_text: bool,
}

impl Progress {
    /// Judges every answer anew. Those to steps that the lesson no longer has are left out.
    pub fn new(lesson: Rc<Lesson>, only: Option<usize>, entries: &[Entry]) -> Self {
        let mut progress = Self {
            asked: only.map_or(0..lesson.steps().len(), |index| index..index + 1),
            entries: lesson
                .steps()
                .iter()
                .map(|step| judged(step, Entry::new(&step.name)))
                .collect(),
            lesson,
        };
        entries.iter().for_each(|entry| progress.take_in(entry));
        progress
    }

    /// The same in slices, for work that somebody else wrote.
    pub(super) fn replay(lesson: Rc<Lesson>, only: Option<usize>, work: &Work) -> Job<Self> {
        let entries = work.entries.clone();
        Job::new(|pace| async move {
            let mut progress = Self::new(lesson, only, &[]);
            for entry in &entries {
                progress.take_in(entry);
                pace.spend(u64::MAX).await;
            }
            progress
        })
    }

    pub(super) fn take_in(&mut self, entry: &Entry) {
        let mut pairs = self.lesson.steps().iter().zip(&mut self.entries);
        if let Some((step, own)) = pairs.find(|(step, _)| step.name == entry.step) {
            own.join(judged(step, entry.clone()));
        }
    }

    /// The entries that hold anything.
    pub fn begun(&self) -> Vec<Entry> {
        let is_begun = |it: &&Entry| !it.is_blank() || it.revision > 0;
        self.entries.iter().filter(is_begun).cloned().collect()
    }

    pub fn entry(&self, index: usize) -> Option<&Entry> {
        self.entries.get(index)
    }

    /// How the question of the step with this index stands, if it has one.
    pub fn status(&self, index: usize) -> Option<Status> {
        self.lesson.steps().get(index)?.question.as_ref()?;
        Some(self.entries[index].status())
    }

    /// The number of questions that are done, and of all questions.
    pub fn count(&self) -> (usize, usize) {
        let done = self.questions().filter(|(.., it)| it.status() != Status::Open);
        (done.count(), self.questions().count())
    }

    /// The only source of a lesson's score.
    pub fn outcome(&self) -> Outcome {
        let (done, all) = self.count();
        let (mut outcome, mut points, mut most) = (Outcome::default(), 0, 0);
        for (_, goal, entry) in self.questions() {
            outcome.moves += u128::from(entry.mistakes) + u128::from(entry.status() == Status::Met);
            outcome.assisted |= entry.is_shown;
            if goal != GoalKind::Text {
                most += POINTS;
                points += match entry.status() {
                    Status::Met if entry.mistakes == 0 || goal.is_open_ended() => POINTS,
                    Status::Met => POINTS / 2,
                    Status::Open | Status::Shown => 0,
                };
            }
        }
        outcome.complete = done == all;
        let score = (100 * points).checked_div(most);
        outcome.score = score.unwrap_or(100 * usize::from(outcome.complete)) as u8;
        outcome
    }

    pub fn responses(&self) -> Vec<Response> {
        let response = |(step, goal, entry): (usize, GoalKind, &Entry)| Response {
            step,
            status: entry.status(),
            answer: entry.answer.clone(),
            first_wrong: entry.first_wrong.clone(),
            is_free_text: goal == GoalKind::Text,
        };
        self.questions().map(response).collect()
    }

    fn questions(&self) -> impl Iterator<Item = (usize, GoalKind, &Entry)> {
        self.asked.clone().filter_map(|index| {
            let goal = self.lesson.steps().get(index)?.goal()?;
            Some((index, goal.kind(), &self.entries[index]))
        })
    }
}

fn judged(step: &Step, mut entry: Entry) -> Entry {
    entry.is_met = Some(!entry.answer.is_empty() && step.judge(&entry.answer) == Verdict::Met);
    // The first release saved a game in progress as it spelled an answer.
    if !entry.draft.typed.is_empty()
        && let Some(work) = step.work_with(&entry.draft.typed)
    {
        entry.draft.typed.clear();
        entry.draft.widget = Some(work.write().to_query());
    }
    // Free text can be changed later, and a link holds it only as the answer.
    if step.goal() == Some(&Goal::Text) && entry.draft.typed.is_empty() {
        entry.draft.typed = entry.answer.clone();
    }
    entry
}
