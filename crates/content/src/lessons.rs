//! Compiles the course, and holds each translation to the plan of the English lesson.

use std::path::Path;

use nimtower_model::authoring::{self, Flaw, is_name};
use nimtower_model::lang::Lang;
use nimtower_model::lesson::{Course, Edition, Lesson, Translations};

use crate::markdown::{Markdown, describe};
use crate::source::{Fault, Source, Translated, read_translated};

/// Each language's tag, and the course in it as JSON.
pub fn compile(content: &Path) -> Result<Vec<(&'static str, String)>, Fault> {
    let course = read(content)?;
    Ok(Lang::all().map(|lang| (lang.tag(), course.to_json(lang))).collect())
}

pub fn read(content: &Path) -> Result<Course, Fault> {
    let compilers = Lang::all().map(|lang| Markdown::new(content, lang));
    let compilers = compilers.collect::<Result<Vec<_>, _>>()?;
    let mut lessons: Vec<Lesson> = Vec::new();
    for file in read_translated(content, "lessons", "md")? {
        let lesson = lesson(&file, &compilers)?;
        if let Some(other) = lessons.iter().find(|it| it.original.order == lesson.original.order) {
            return Err(file.english().fault(format!("`{}` has the same order", other.id)));
        }
        lessons.push(lesson);
    }
    lessons.sort_by_key(|lesson| lesson.original.order);
    Ok(Course::new(lessons))
}

fn lesson(file: &Translated, compilers: &[Markdown]) -> Result<Lesson, Fault> {
    let english = file.english();
    if !is_name(&english.name) {
        return Err(english.fault("a lesson's file name holds only small letters, digits and `-`"));
    }
    let (original, plan) = edition(english, &compilers[Lang::EN.index()])?;
    let mut translations = Vec::new();
    for (language, source) in file.translations() {
        let (translation, shape) = edition(source, &compilers[language])?;
        compare(&shape, &plan).map_err(|why| source.fault(why))?;
        translations.push(translation);
    }
    Ok(Lesson {
        id: english.name.clone(),
        original,
        translations: Translations::Listed(translations),
    })
}

/// With all that must be the same in every language, a line for each piece.
fn edition(source: &Source, markdown: &Markdown) -> Result<(Edition, Vec<String>), Fault> {
    let fault =
        |flaw: Flaw| source.fault(format!("line {}: {}", flaw.line.unwrap_or(1), describe(&flaw)));
    let edition = authoring::compile(&source.text, &markdown.0).map_err(fault)?;
    Ok((edition, authoring::shape(&source.text, &markdown.0).map_err(fault)?))
}

/// Names the first difference.
fn compare(own: &[String], english: &[String]) -> Result<(), String> {
    let Some(index) = (0..own.len().max(english.len())).find(|&it| own.get(it) != english.get(it))
    else {
        return Ok(());
    };
    let step = english[..index].iter().rfind(|line| line.starts_with("{#"));
    let [own, english] = [own, english].map(|it| it.get(index).map_or("the end", String::as_str));
    Err(format!(
        "after {}, this file has `{own}`, and the English one `{english}`",
        step.map_or("", String::as_str)
    ))
}
