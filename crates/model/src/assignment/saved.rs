//! Every attempt at one assignment that a device holds, saved under the assignment's ID.

use miniserde::{Serialize, json};

use super::{Attempt, Mark, Progress};
use crate::options::Options;
use crate::saving::{Record, Sort, Summary};
use crate::stored::Stored;
use crate::widget_id::WidgetId;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, miniserde::Deserialize)]
pub struct SavedAttempts {
    /// The assignment's code, which version 1 lacks.
    pub code: Option<String>,
    pub attempts: Vec<Attempt<String>>,
}

impl Record for SavedAttempts {
    const WIDGET: WidgetId = WidgetId::Assignment;

    fn merge(&self, other: &Self) -> Option<Self> {
        let code = self.code.clone().or(other.code.clone());
        let mut attempts = self.attempts.clone();
        for other in &other.attempts {
            match attempts.iter_mut().find(|own| own.id == other.id) {
                Some(own) if own.tasks.len() != other.tasks.len() => return None,
                Some(own) => own.merge(other),
                None => attempts.push(other.clone()),
            }
        }
        Some(Self { code, attempts })
    }

    fn summary(&self, _: &str) -> Summary {
        let link = |code| Options::default().with("tasks", code);
        Summary { sort: Sort::Schoolwork, link: self.code.as_ref().map(link) }
    }
}

impl Stored for SavedAttempts {
    const VERSION: u32 = 2;

    fn migrate(_: u32, text: &str) -> Option<Self> {
        let FirstEnvelope { data } = json::from_str(text).ok()?;
        let attempt = Attempt {
            // Imports from two devices then stay apart, unless they are one pupil's.
            id: crc32fast::hash(data.name.as_bytes()).into(),
            name: data.name,
            named: 0,
            page: data.current,
            tasks: data.attempts.into_iter().map(Progress::from).collect(),
        };
        Some(Self { code: None, attempts: vec![attempt] })
    }
}

/// Version 1 held one pupil's work.
#[derive(miniserde::Deserialize)]
struct FirstEnvelope {
    data: FirstAttempt,
}

#[derive(miniserde::Deserialize)]
struct FirstAttempt {
    name: String,
    current: usize,
    attempts: Vec<FirstProgress>,
}

#[derive(miniserde::Deserialize)]
struct FirstProgress {
    work: Option<String>,
    opened: bool,
    seconds: u32,
    complete: bool,
    score: u8,
    moves: u64,
    assisted: bool,
}

impl From<FirstProgress> for Progress<String> {
    fn from(first: FirstProgress) -> Self {
        let mark = Mark {
            complete: first.complete,
            score: first.score,
            moves: first.moves,
            assisted: first.assisted,
        };
        Self::new(first.opened, first.seconds, first.work, mark)
    }
}
