//! The lesson engine, from Markdown to a score, and the course itself.

#![cfg(feature = "texts")]

mod course;
mod faults;
mod fuzz;
mod judging;
mod player;
mod questions;
mod saving;
#[path = "../../../model/tests/support/tab.rs"]
mod tab;

use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering};
use std::{fs, process};

use nimtower_content::lessons;
use nimtower_model::exercise::Setup;
use nimtower_model::lang::Lang;
use nimtower_model::lesson::{Course, Lesson, Library, Step, Translations};

fn content() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../content")
}

/// The lessons that ship, as the app gets them.
struct Shipped;

impl Library for Shipped {
    fn course() -> Course {
        course_in(Lang::EN).unwrap().clone()
    }
}

fn course_in(lang: Lang) -> Option<&'static Course> {
    static COMPILED: LazyLock<Vec<(&str, String)>> =
        LazyLock::new(|| lessons::compile(&content()).unwrap_or_else(|fault| panic!("{fault}")));
    let read = |(_, json): &(_, String)| Course::from_json(json, &Translations::Fetched(course_in));
    thread_local! {
        static COURSES: OnceCell<&'static [Course]> = const { OnceCell::new() };
    }
    let read_all = || &*Vec::leak(COMPILED.iter().map(|it| read(it).unwrap()).collect());
    COURSES.with(|courses| *courses.get_or_init(read_all)).get(lang.index())
}

/// The site judges by the language that it has fetched first.
#[test]
fn every_language_has_the_same_set_ups_and_goals() {
    let tasks = |lang| {
        let lessons = course_in(lang).unwrap().lessons().iter();
        let task = |step: &Step| {
            let question = step.question.as_ref().map(|it| (it.goal.clone(), it.choices.len()));
            let mut setup = step.exercise.as_ref().map(|it| it.setup.clone());
            // A starter's names are in the reader's language, and no score depends on them.
            if let Some(Setup::Code(code)) = &mut setup {
                code.starter = None;
            }
            (step.name.clone(), setup, question)
        };
        lessons.flat_map(|lesson| lesson.steps()).map(task).collect::<Vec<_>>()
    };
    Lang::all().for_each(|lang| assert_eq!(tasks(lang), tasks(Lang::EN)));
}

/// A whole lesson around these steps.
fn lesson_with(steps: &str) -> String {
    format!(
        "# Title\n```lesson\ntopic: hanoi\norder: 1\nage: 9\nminutes: 5\n```\nTeaser.\n\
         {steps}\n## End {{#summary}}\nAll.\n## Notes {{#notes}}\nAims.\n"
    )
}

/// A step with these settings, separated by `; `, and these parts before its general hint.
fn step_with(name: &str, settings: &str, parts: &str) -> String {
    let settings = settings.replace("; ", "\n");
    format!(
        "## Step {{#{name}}}\n```step\n{settings}\n```\nText.\n### task\nDo.\n\
         {parts}\n### wrong\ngeneral\n"
    )
}

/// Compiles the lesson `trial` from a folder of its own, as the build would.
fn compile(german: &str, english: &str) -> Result<Rc<Lesson>, String> {
    static NEXT: AtomicU32 = AtomicU32::new(0);
    let name = format!("{}-{}", process::id(), NEXT.fetch_add(1, Ordering::Relaxed));
    let trial = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    for (lang, text) in [("de", german), ("en", english)] {
        let folder = trial.join(lang).join("lessons");
        fs::create_dir_all(&folder).unwrap();
        let [from, to] = [content(), trial.clone()].map(|it| it.join(lang).join("language.txt"));
        fs::copy(from, to).unwrap();
        fs::write(folder.join("trial.md"), text).unwrap();
    }
    let compiled = lessons::read(&trial);
    fs::remove_dir_all(&trial).unwrap();
    compiled.map(|it| it.lessons()[0].clone()).map_err(|fault| fault.to_string())
}

fn compile_step(settings: &str, parts: &str) -> Result<Step, String> {
    let text = lesson_with(&step_with("only", settings, parts));
    compile(&text, &text).map(|lesson| lesson.steps()[0].clone())
}
