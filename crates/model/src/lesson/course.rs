//! Lessons as the compiler leaves them.

use std::rc::Rc;

use miniserde::{Serialize, json};

use super::Step;
use crate::lang::Lang;
use crate::options::keywords;
use crate::prose::Prose;

/// Where a model finds the built-in lessons.
pub trait Library: 'static {
    fn course() -> Course;
}

/// Lessons in their order. Cheap to clone.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Course(Rc<[Rc<Lesson>]>);

impl Course {
    pub fn new(lessons: Vec<Lesson>) -> Self {
        Self(lessons.into_iter().map(Rc::new).collect())
    }

    /// Reads what [`Course::to_json`] has written. Its language becomes the original.
    pub fn from_json(text: &str, translations: &Translations) -> Option<Self> {
        let editions: Vec<(String, Edition)> = json::from_str(text).ok()?;
        let lesson = |(id, original)| Lesson { id, original, translations: translations.clone() };
        Some(Self::new(editions.into_iter().map(lesson).collect()))
    }

    /// The course in one language.
    pub fn to_json(&self, lang: Lang) -> String {
        json::to_string(&Vec::from_iter(self.0.iter().map(|it| (&it.id, it.edition(lang)))))
    }

    pub fn lessons(&self) -> &[Rc<Lesson>] {
        &self.0
    }

    pub fn find(&self, id: &str) -> Option<&Rc<Lesson>> {
        self.0.iter().find(|it| it.id.eq_ignore_ascii_case(id))
    }

    pub fn after(&self, id: &str) -> Option<&Rc<Lesson>> {
        self.0.iter().skip_while(|it| it.id != id).nth(1)
    }
}

keywords! {
    #[derive(Serialize, miniserde::Deserialize)]
    pub enum Topic {
        Towers = "hanoi",
        Nimbers = "nimbers",
    }
}

#[derive(Clone, Debug)]
pub struct Lesson {
    pub id: String,
    /// Answers are judged by this one, and it stands in for a language that has no edition.
    pub original: Edition,
    /// They differ from the original only in their words.
    pub translations: Translations,
}

impl PartialEq for Lesson {
    fn eq(&self, other: &Self) -> bool {
        (&self.id, &self.original) == (&other.id, &other.original)
    }
}

#[derive(Clone, Debug)]
pub enum Translations {
    Listed(Vec<Edition>),
    /// Gives the whole course in a language, once that has been fetched.
    Fetched(fn(Lang) -> Option<&'static Course>),
}

impl Lesson {
    /// The name of the page that follows the last step.
    pub const SUMMARY: &str = "summary";
    pub const MOST_STEPS: usize = 100;

    pub fn new(id: &str, original: Edition) -> Self {
        Self { id: id.into(), original, translations: Translations::Listed(Vec::new()) }
    }

    pub fn edition(&self, lang: Lang) -> &Edition {
        let translation = match &self.translations {
            Translations::Listed(editions) => editions.iter().find(|it| it.lang() == Some(lang)),
            Translations::Fetched(course) => {
                course(lang).and_then(|it| it.find(&self.id)).map(|it| &it.original)
            }
        };
        translation.unwrap_or(&self.original)
    }

    pub fn steps(&self) -> &[Step] {
        &self.original.steps
    }

    /// The names that the option `step` takes, in order.
    pub fn page_names(&self) -> impl Iterator<Item = &str> {
        let steps = self.steps().iter().map(|step| step.name.as_str());
        steps.chain([Self::SUMMARY])
    }

    pub fn step_of(&self, name: &str) -> Option<usize> {
        self.page_of(name).filter(|index| *index < self.steps().len())
    }

    pub fn page_of(&self, name: &str) -> Option<usize> {
        self.page_names().position(|it| it.eq_ignore_ascii_case(name))
    }
}

/// A lesson in one language: all that one file holds.
#[derive(Clone, Debug, PartialEq, Serialize, miniserde::Deserialize)]
pub struct Edition {
    /// Its language's tag. A teacher's file doesn't name one.
    pub tag: Option<String>,
    pub topic: Topic,
    /// Its place in the course.
    pub order: u8,
    /// The least age that it suits.
    pub age: u8,
    pub minutes: u8,
    pub title: String,
    pub teaser: Prose,
    /// A figure for the list of lessons. May be empty.
    pub picture: Prose,
    pub steps: Vec<Step>,
    pub summary: Prose,
    /// For teachers.
    pub notes: Prose,
    /// What it was compiled from, for teachers to start from.
    pub markdown: String,
}

impl Edition {
    pub fn lang(&self) -> Option<Lang> {
        self.tag.as_deref().map(Lang::from_tag)
    }
}
