//! The options of `#/lessons`.

use std::rc::Rc;

use nimtower_core::work::Job;

use super::work::read_answers;
use super::{Course, Goal, Lesson, Progress, Response, Step, Work};
use crate::exercise::Kind;
use crate::lang::Lang;
use crate::options::{Keyword, Options, Problem, Reader, keywords};
use crate::outcome::Outcome;

pub const OPTIONS: &[&str] =
    &["name", "src", "only", "step", "view", "answers", "wrong", "typed", "widget", "round"];

keywords! {
    #[derive(Default)]
    pub enum Layout {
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

impl Layout {
    /// Whether it shows the whole lesson at once, to be printed.
    pub fn is_paper(self) -> bool {
        matches!(self, Self::Worksheet | Self::Key)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Why {
    /// There is no such lesson or step; these are the names.
    NotAmong(Vec<String>),
    UnreadableAnswers,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Source {
    /// No lesson is named, so all are listed.
    #[default]
    List,
    BuiltIn(Rc<Lesson>),
    /// A teacher's file or question. No link leads to it.
    Own(Rc<Lesson>),
    /// Where an element finds a teacher's file.
    Address(String),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setup {
    pub source: Source,
    /// The name of a step that stands alone.
    pub only: Option<String>,
    pub layout: Layout,
}

impl Setup {
    pub fn of(source: Source) -> Self {
        Self { source, ..Self::default() }
    }

    pub fn read(course: &Course, options: &Options) -> (Self, Work, Vec<Problem<Why>>) {
        let mut reader = Reader::new(options);
        let ids = || course.lessons().iter().map(|it| it.id.clone()).collect();
        let lesson = reader.parse("name", |id| course.find(id).ok_or_else(|| Why::NotAmong(ids())));
        let source = match (lesson, reader.text("src")) {
            (Some(lesson), _) => Source::BuiltIn(lesson.clone()),
            (None, Some(address)) => Source::Address(address.into()),
            (None, None) => return (Self::default(), Work::default(), reader.finish()),
        };
        // The steps of a file aren't known until it has been loaded.
        let page = |name: &str, spare| match lesson {
            Some(lesson) => find_page(lesson, name, lesson.steps().len() + spare),
            None => Ok(name.to_ascii_lowercase()),
        };
        let only = reader.parse("only", |name| page(name, 0));
        let step = reader.parse("step", |name| page(name, 1));
        let layout = reader.keyword("view").unwrap_or_default();
        reader.parse("answers", |text| read_answers(text).ok_or(Why::UnreadableAnswers));
        let work = Work { step, ..Work::read(options) };
        (Self { source, only, layout }, work, reader.finish())
    }

    pub fn write(&self) -> Options {
        let options = match &self.source {
            Source::List | Source::Own(_) => Options::default(),
            Source::BuiltIn(lesson) => Options::default().with("name", &lesson.id),
            Source::Address(address) => Options::default().with("src", address),
        };
        let layout = Some(self.layout).filter(|it| *it != Layout::default());
        let options = options.with("only", self.only.as_deref().unwrap_or_default());
        options.with("view", layout.map_or("", Layout::keyword))
    }

    pub fn lesson(&self) -> Option<&Rc<Lesson>> {
        match &self.source {
            Source::BuiltIn(lesson) | Source::Own(lesson) => Some(lesson),
            Source::List | Source::Address(_) => None,
        }
    }

    /// All steps of the lesson, in this language.
    pub fn steps(&self, lang: Lang) -> &[Step] {
        self.lesson().map_or(&[], |it| &it.edition(lang).steps)
    }

    /// Plain text: the lesson's title, and that of a step that stands alone.
    pub fn title(&self, lang: Lang) -> String {
        let lesson = self.lesson().map(|it| it.edition(lang).title.clone());
        let step = self.only_index().map(|index| self.steps(lang)[index].title.plain());
        let parts = lesson.into_iter().chain(step).filter(|it| !it.is_empty());
        Vec::from_iter(parts).join(": ")
    }

    fn asked(&self) -> &[Step] {
        let steps = self.lesson().map_or(&[][..], |it| it.steps());
        self.only_index().map_or(steps, |index| &steps[index..=index])
    }

    pub fn has_widget(&self, kind: Kind) -> bool {
        let mut exercises = self.asked().iter().filter_map(|it| it.exercise.as_ref());
        exercises.any(|it| it.kind() == kind)
    }

    /// Reading and free text have no score.
    pub fn is_scored(&self) -> bool {
        self.asked().iter().filter_map(Step::goal).any(|goal| *goal != Goal::Text)
    }

    /// Judges the answers anew.
    pub fn outcome(&self, work: &Work) -> Job<Outcome> {
        let replay =
            (self.lesson()).map(|it| Progress::replay(it.clone(), self.only_index(), work));
        Job::new(|pace| async move {
            match replay {
                Some(replay) => pace.run(replay).await.outcome(),
                None => Outcome::default(),
            }
        })
    }

    pub fn responses(&self, work: &Work) -> Vec<Response> {
        self.progress(work).map(|it| it.responses()).unwrap_or_default()
    }

    /// `own`, with each answer in which `other` got further.
    pub fn merge(&self, own: &Work, other: &Work) -> Work {
        let joined = own.joined(other);
        let entries = self.progress(&joined).map(|it| it.begun());
        Work { entries: entries.unwrap_or_default(), ..joined }
    }

    fn progress(&self, work: &Work) -> Option<Progress> {
        Some(Progress::new(self.lesson()?.clone(), self.only_index(), &work.entries))
    }

    fn only_index(&self) -> Option<usize> {
        self.lesson()?.step_of(self.only.as_ref()?)
    }
}

/// The name as the lesson spells it, if it is among its first `count` pages.
fn find_page(lesson: &Lesson, name: &str, count: usize) -> Result<String, Why> {
    let names = || lesson.page_names().take(count).map(String::from);
    let found = names().find(|it| it.eq_ignore_ascii_case(name));
    found.ok_or_else(|| Why::NotAmong(names().collect()))
}
