//! The lessons that the build has compiled from `content/`.

use std::cell::OnceCell;

use nimtower_model::lesson::{Course, Library, Translations};

use crate::i18n::Lang;
use crate::prose::LESSONS;

pub struct BuiltIn;

impl Library for BuiltIn {
    /// Answers are judged alike in all languages, so the first that has been fetched will do.
    fn course() -> Course {
        thread_local! {
            static FIRST: OnceCell<Course> = const { OnceCell::new() };
        }
        let fetched = Lang::all().find_map(course_in);
        fetched.map_or_else(Course::default, |it| {
            FIRST.with(|first| first.get_or_init(|| it.clone()).clone())
        })
    }
}

fn course_in(lang: Lang) -> Option<&'static Course> {
    thread_local! {
        static COURSES: &'static [OnceCell<Course>] = Vec::leak(vec![OnceCell::new(); LESSONS.len()]);
    }
    let json = LESSONS[lang.index()].get()?;
    let read = || Course::from_json(json, &Translations::Fetched(course_in)).unwrap_or_default();
    Some(COURSES.with(|courses| *courses)[lang.index()].get_or_init(read))
}
