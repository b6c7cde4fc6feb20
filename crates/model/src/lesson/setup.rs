//! The options of `#/lessons`.

use super::{Lesson, Progress};
use crate::options::{Options, Problem, Reader, keywords};

keywords! {
    #[derive(Default)]
    pub enum View {
        /// One step at a time, each after the one before.
        #[default]
        Steps = "steps",
        /// Large type, and steps can be skipped.
        Presentation = "presentation",
        Worksheet = "worksheet",
        /// The worksheet's answers.
        Key = "key",
    }
}

impl View {
    /// Whether it shows the whole lesson at once, to be printed.
    pub fn is_paper(self) -> bool {
        matches!(self, Self::Worksheet | Self::Key)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Why {
    /// There is no such lesson or step; these are the names.
    NotAmong(Vec<&'static str>),
    UnreadableAnswers,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The index of the step that the link names. One past the last is the summary.
    pub page: Option<usize>,
    pub view: View,
    /// The lesson, with the answers that the link holds.
    pub progress: Progress,
}

impl Setup {
    /// With no lesson named there is no set-up, and the list of lessons applies.
    pub fn read(
        lessons: &'static [Lesson],
        options: &Options,
    ) -> (Option<Self>, Vec<Problem<Why>>) {
        let mut reader = Reader::new(options);
        let ids = lessons.iter().map(|lesson| lesson.id);
        let setup = reader.parse("name", |id| place(ids, id)).map(|index| {
            let lesson = &lessons[index];
            let answers = |text| Progress::read(lesson, text).ok_or(Why::UnreadableAnswers);
            Self {
                page: reader.parse("step", |name| place(lesson.page_names(), name)),
                view: reader.keyword("view").unwrap_or_default(),
                progress: (reader.parse("answers", answers)).unwrap_or(Progress::new(lesson)),
            }
        });
        (setup, reader.finish())
    }

    /// The name under which progress is saved. A link with answers has a place of its own, so
    /// that looking at somebody's work leaves one's own as it is.
    pub fn slot_name(&self) -> String {
        let (id, answers) = (self.progress.lesson.id, self.progress.spell());
        [id, if answers.is_empty() { "" } else { "/" }, &answers].concat()
    }
}

fn place(names: impl Iterator<Item = &'static str>, name: &str) -> Result<usize, Why> {
    let names: Vec<_> = names.collect();
    let index = names.iter().position(|it| it.eq_ignore_ascii_case(name));
    index.ok_or(Why::NotAmong(names))
}
