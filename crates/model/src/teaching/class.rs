//! The results that a teacher has collected, replayed and in order.

use std::rc::Rc;

use miniserde::Serialize;
use nimtower_core::work::Job;

use super::collation::{is_same_name, sort_key};
use crate::assignment::{Assignment, Mark, Progress, Score, Standing, Submission, Task, Work};
use crate::options::Options;
use crate::saving::{Record, Sort, Summary};
use crate::state::Millis;
use crate::stored::Stored;
use crate::widget_id::WidgetId;

/// More than a slice, so that a job may pause after each task that it has judged.
const WHOLE_SLICE: u64 = u64::MAX;

/// A result as it is kept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, miniserde::Deserialize)]
pub struct Received {
    pub assignment_id: String,
    /// The file that it came in, if any.
    pub file: Option<String>,
    pub time: Millis,
    pub submission: Submission,
}

impl Received {
    pub fn is_same(&self, other: &Self) -> bool {
        let (own, others) = (&self.submission, &other.submission);
        self.assignment_id == other.assignment_id
            && own.date == others.date
            && own.answers == others.answers
            && is_same_name(&own.name, &others.name)
    }

    /// A result without a name goes by that of its file.
    pub fn name(&self) -> &str {
        let name = Some(self.submission.name.as_str()).filter(|it| !it.is_empty());
        name.or(self.file.as_deref()).unwrap_or_default()
    }

    /// When the pupil last worked on it, or else when it came in.
    pub fn date(&self) -> Millis {
        self.submission.date.unwrap_or(self.time)
    }
}

/// One pupil's results, as the core judges them.
#[derive(Debug, PartialEq, Eq)]
pub struct Pupil {
    pub received: Rc<Received>,
    /// One for each task.
    pub cells: Vec<Cell>,
    /// None if there is nothing to score, or if some work is missing from the result.
    pub total: Option<Score>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub standing: Standing,
    pub seconds: u32,
    /// How often a quiz was taken.
    pub tries: u32,
}

impl Pupil {
    pub fn replay(assignment: Rc<Assignment>, received: Rc<Received>) -> Job<Self> {
        Job::new(|pace| async move {
            let (mut cells, mut is_whole) = (Vec::new(), true);
            for (task, answer) in assignment.tasks().iter().zip(&received.submission.answers) {
                pace.spend(WHOLE_SLICE).await;
                let work = answer.work.as_deref().map(|it| task.read_work(it));
                let mark = match work.as_ref().filter(|_| answer.opened) {
                    Some(work) => pace.run(task.outcome(work)).await.into(),
                    None => Mark { complete: task.is_open_ended(), ..Mark::default() },
                };
                is_whole &= work.is_some() || !task.is_scored();
                let (seconds, tries) = (answer.seconds, work.as_ref().map_or(1, Work::tries));
                let progress = Progress::new(answer.opened, seconds, work, mark);
                cells.push(Cell { standing: Standing::new(&progress, task), seconds, tries });
            }
            let scores = cells.iter().map(|it| it.standing.mark().map_or(0, |mark| mark.score));
            let total = assignment.total(scores).filter(|_| is_whole);
            Self { received, cells, total }
        })
    }

    /// The query of the work on a task, if it was opened and kept.
    pub fn written_work(&self, index: usize) -> Option<&str> {
        let answer = self.received.submission.answers.get(index)?;
        answer.work.as_deref().filter(|_| answer.opened)
    }

    pub fn work(&self, index: usize, task: &Task) -> Option<Work> {
        Some(task.read_work(self.written_work(index)?))
    }
}

/// The results of one assignment, as they are shown.
#[derive(Debug, PartialEq)]
pub struct Gradebook {
    pub assignment: Rc<Assignment>,
    /// By name. Where names are hidden, in an order that gives none away.
    pub pupils: Vec<Rc<Pupil>>,
    pub hides_names: bool,
}

/// Whose result something is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Who {
    Named(String),
    /// Counted from 1.
    Numbered(usize),
}

impl Gradebook {
    pub fn new(assignment: Rc<Assignment>, mut pupils: Vec<Rc<Pupil>>, hides_names: bool) -> Self {
        pupils.sort_by_cached_key(|pupil| {
            let (name, date) = (pupil.received.name(), pupil.received.date());
            let shuffled =
                hides_names.then(|| crc32fast::hash([assignment.id(), name].concat().as_bytes()));
            (shuffled, sort_key(name), date)
        });
        Self { assignment, pupils, hides_names }
    }

    pub fn rows_with_work(&self, task: usize) -> Vec<usize> {
        let has_work =
            |row: &usize| self.pupils[*row].written_work(task).is_some_and(|it| !it.is_empty());
        (0..self.pupils.len()).filter(has_work).collect()
    }

    pub fn who(&self, row: usize) -> Who {
        match self.pupils.get(row).map(|it| it.received.name()) {
            Some(name) if !self.hides_names && !name.is_empty() => Who::Named(name.into()),
            _ => Who::Numbered(row + 1),
        }
    }
}

/// The teacher's table, which lasts until it is cleared.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, miniserde::Deserialize)]
pub struct SavedClass {
    /// Results that came in up to this time are gone, whichever tab still has them.
    pub cleared: Millis,
    pub hides_names: bool,
    pub codes: Vec<String>,
    pub results: Vec<Received>,
}

impl SavedClass {
    pub(super) const NAME: &str = "results";
}

impl Stored for SavedClass {
    const VERSION: u32 = 1;
}

impl Record for SavedClass {
    const WIDGET: WidgetId = WidgetId::Teach;

    fn is_named(name: &str) -> bool {
        name == Self::NAME
    }

    fn merge(&self, other: &Self) -> Option<Self> {
        let mut merged = self.clone();
        merged.cleared = self.cleared.max(other.cleared);
        merged.results.retain(|it| it.time > merged.cleared);
        for result in other.results.iter().filter(|it| it.time > merged.cleared) {
            if !merged.results.iter().any(|own| own.is_same(result)) {
                merged.results.push(result.clone());
            }
        }
        let new_codes = other.codes.iter().filter(|code| !self.codes.contains(code));
        merged.codes.extend(new_codes.cloned());
        Some(merged)
    }

    fn summary(&self, _: &str) -> Summary {
        Summary {
            sort: if self.results.is_empty() { Sort::Setting } else { Sort::Schoolwork },
            link: Some(Options::default().with("view", "results")),
        }
    }
}
