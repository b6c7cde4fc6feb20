//! What a pupil hands in. It holds work and no scores: the teacher's page replays it.

use miniserde::{Deserialize, Serialize, json};

use super::code::MAX_OPTIONS;
use super::{Attempt, BadCode, Code, MAX_WORK, Progress};
use crate::file::{BadFile, File};
use crate::state::Millis;
use crate::stored::Stored;

/// In characters.
pub const MAX_NAME: usize = 80;

/// One pupil's work on an assignment.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Submission {
    pub name: String,
    /// When the pupil last worked on it, by their device's clock.
    pub date: Option<Millis>,
    /// One for each task.
    pub answers: Vec<Answer>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub opened: bool,
    pub seconds: u32,
    /// The widget's work as a query. None if it was too long to keep.
    pub work: Option<String>,
}

impl Submission {
    pub fn new(attempt: &Attempt<String>) -> Self {
        let answer = |task: &Progress<String>| Answer {
            opened: task.opened,
            seconds: task.seconds,
            work: task.counted().work.clone(),
        };
        Self {
            name: tidy(&attempt.name),
            date: Some(attempt.changed()).filter(|date| *date > 0),
            answers: attempt.tasks.iter().map(answer).collect(),
        }
    }

    /// With its name tidied, unless it can't be work on so many tasks.
    pub fn checked(self, tasks: usize) -> Result<Self, BadFile> {
        let mut works = self.answers.iter().filter_map(|it| it.work.as_deref());
        let fits = works.all(|it| it.len() <= MAX_WORK && it.matches('&').count() < MAX_OPTIONS);
        let name = tidy(&self.name);
        match fits && self.answers.len() == tasks {
            true => Ok(Self { name, ..self }),
            false => Err(BadFile::Damaged),
        }
    }

    /// The memory that it takes, roughly.
    pub fn bytes(&self) -> usize {
        let bytes = |it: &Answer| size_of::<Answer>() + it.work.as_ref().map_or(0, String::len);
        size_of::<Self>() + self.name.len() + self.answers.iter().map(bytes).sum::<usize>()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ResultFile {
    pub name: String,
    /// Since version 2.
    pub date: Option<Millis>,
    /// The assignment's code, so that results can be read without its link.
    pub assignment: String,
    pub answers: Vec<Answer>,
}

impl Stored for ResultFile {
    const VERSION: u32 = 2;

    fn migrate(_: u32, text: &str) -> Option<Self> {
        #[derive(Deserialize)]
        struct Envelope {
            data: ResultFile,
        }
        json::from_str(text).ok().map(|it: Envelope| it.data)
    }
}

impl File for ResultFile {
    const FORMAT: &str = "nimtower-result";
    const MAX_BYTES: usize = 5_000_000;
}

impl ResultFile {
    pub fn new(code: &Code, submission: Submission) -> Self {
        Self {
            name: submission.name,
            date: submission.date,
            assignment: code.to_string(),
            answers: submission.answers,
        }
    }

    pub fn open(self) -> Result<(Code, Submission), BadFile> {
        let code: Code = self.assignment.parse()?;
        let submission = Submission { name: self.name, date: self.date, answers: self.answers };
        let submission = submission.checked(code.entries.len())?;
        Ok((code, submission))
    }
}

impl From<BadCode> for BadFile {
    fn from(why: BadCode) -> Self {
        match why {
            BadCode::Newer => Self::Newer,
            BadCode::Damaged | BadCode::TooLong => Self::Damaged,
        }
    }
}

/// A name on one line, without the marks that would reverse the text around it.
fn tidy(name: &str) -> String {
    let is_gap = |letter: char| {
        let turns_text = matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        letter.is_whitespace() || letter.is_control() || turns_text
    };
    let words: Vec<_> = name.split(is_gap).filter(|it| !it.is_empty()).collect();
    words.join(" ").chars().take(MAX_NAME).collect()
}
