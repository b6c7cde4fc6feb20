//! What a teacher hands out for the lesson player to play.

use std::rc::Rc;

use super::question::STEP;
use super::{Author, Cause, Flaw, MOST_BYTES, Markdown, OwnQuestion, compile};
use crate::lesson::{Course, Lesson, Setup, Source};
use crate::options::Options;

/// Where `only` names a step, that one stands alone.
#[derive(Clone, Debug, PartialEq)]
pub enum Material {
    /// A built-in lesson, by its ID.
    Lesson {
        name: String,
        only: Option<String>,
    },
    /// A lesson in Markdown.
    File {
        text: String,
        only: Option<String>,
    },
    Question(Box<OwnQuestion>),
}

impl Material {
    pub const OPTIONS: &[&str] = &[
        "name", "only", "text", "ask", "question", "key", "hint", "rule", "beside", "choice1",
        "choice2", "choice3", "choice4", "choice5", "choice6",
    ];

    pub fn lesson(id: &str) -> Self {
        Self::Lesson { name: id.into(), only: None }
    }

    pub fn file(text: String) -> Self {
        Self::File { text, only: None }
    }

    /// A blank one.
    pub fn question() -> Self {
        Self::Question(Box::default())
    }

    pub fn read(options: &Options) -> Self {
        let only = options.get("only").map(String::from);
        match (options.get("ask"), options.get("text")) {
            (Some(_), _) => Self::Question(Box::new(OwnQuestion::read(options))),
            (None, Some(text)) => Self::File { text: text.into(), only },
            (None, None) => {
                Self::Lesson { name: options.get("name").unwrap_or_default().into(), only }
            }
        }
    }

    pub fn write(&self) -> Options {
        let (option, value, only) = match self {
            Self::Lesson { name, only } => ("name", name, only),
            Self::File { text, only } => ("text", text, only),
            Self::Question(question) => return question.write(),
        };
        Options::default().with(option, value).with("only", only.as_deref().unwrap_or_default())
    }

    /// The name of the step that stands alone.
    pub fn only(&self) -> Option<&str> {
        match self {
            Self::Lesson { only, .. } | Self::File { only, .. } => only.as_deref(),
            Self::Question(_) => Some(STEP),
        }
    }

    #[must_use]
    pub fn with_only(&self, step: Option<String>) -> Self {
        let mut changed = self.clone();
        if let Self::Lesson { only, .. } | Self::File { only, .. } = &mut changed {
            *only = step;
        }
        changed
    }

    /// Compiles what needs it, within a limit on the work.
    pub fn set_up(&self, course: &Course) -> Result<Setup, Flaw> {
        self.narrow(Setup::of(match self {
            Self::Lesson { name, .. } => {
                Source::BuiltIn(course.find(name).ok_or_else(|| Cause::NoLesson.of(name))?.clone())
            }
            Self::File { text, .. } => Source::Own(Rc::new(Self::compile_file(text)?)),
            Self::Question(question) => Source::Own(Rc::new(question.compile()?)),
        }))
    }

    /// The whole lesson's set-up, cut down to the step that stands alone.
    pub fn narrow(&self, whole: Setup) -> Result<Setup, Flaw> {
        match (self.only(), whole.lesson()) {
            (Some(name), Some(lesson)) if lesson.step_of(name).is_none() => {
                Err(Cause::NoStep.of(name))
            }
            (only, _) => Ok(Setup { only: only.map(String::from), ..whole }),
        }
    }

    /// The text of a lesson's file.
    pub fn decode(bytes: &[u8]) -> Result<String, Flaw> {
        if bytes.len() > MOST_BYTES {
            return Err(Flaw::from(Cause::TooLarge).with(MOST_BYTES / 1000));
        }
        // UTF-16 without umlauts passes for UTF-8, with a zero after each letter.
        let text = str::from_utf8(bytes).ok().filter(|it| !it.contains('\0'));
        text.map(String::from).ok_or(Cause::Encoding.into())
    }

    /// A teacher's lesson.
    pub fn compile_file(text: &str) -> Result<Lesson, Flaw> {
        let edition = compile(text, &Markdown::new(Author::File))?;
        Ok(Lesson::new("own", edition))
    }
}
