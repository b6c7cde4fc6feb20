//! The file that a pupil hands in. It holds work and no scores: the teacher's page replays it.

use miniserde::{Deserialize, Serialize};

use super::code::MAX_OPTIONS;
use super::{Assignment, Attempt, BadCode, MAX_WORK, Progress};
use crate::file::{self, BadFile, File};
use crate::stored::Stored;

/// In characters.
pub const MAX_NAME: usize = 80;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ResultFile {
    pub name: String,
    /// The assignment's code, so that results can be read without its link.
    pub assignment: String,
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

impl Stored for ResultFile {
    const VERSION: u32 = 1;
}

impl File for ResultFile {
    const FORMAT: &str = "nimtower-result";
    const MAX_BYTES: usize = 5_000_000;
}

impl ResultFile {
    pub fn new(assignment: &Assignment, progress: &Progress) -> Self {
        let answer = |attempt: &Attempt| Answer {
            opened: attempt.opened,
            seconds: attempt.seconds,
            work: attempt.work.clone(),
        };
        Self {
            name: tidy(&progress.name),
            assignment: assignment.code(),
            answers: progress.attempts.iter().map(answer).collect(),
        }
    }

    /// The file, with the assignment that it belongs to.
    pub fn read(bytes: &[u8]) -> Result<(Self, Assignment), BadFile> {
        let mut result: Self = file::read(bytes)?;
        let assignment = Assignment::from_code(&result.assignment).map_err(|why| match why {
            BadCode::Newer => BadFile::Newer,
            BadCode::Damaged | BadCode::TooLong => BadFile::Damaged,
        })?;
        let mut works = result.answers.iter().filter_map(|it| it.work.as_deref());
        let fits = works.all(|it| it.len() <= MAX_WORK && it.matches('&').count() < MAX_OPTIONS);
        if !fits || result.answers.len() != assignment.tasks.len() {
            return Err(BadFile::Damaged);
        }
        result.name = tidy(&result.name);
        Ok((result, assignment))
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
