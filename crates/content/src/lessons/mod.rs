//! Compiles the lessons into the model's types. `docs/lessons.md` describes the format.

mod goals;
mod outline;
mod step;

use std::path::Path;

use nimtower_model::lang::Lang;
use nimtower_model::lesson::{Lesson, Text, Topic};

use crate::markdown::{Markdown, Mistake, expand_plainly};
use crate::source::{Fault, Source, read_twins};
use outline::Section;

/// A space at which no line breaks.
const TIE: char = '\u{a0}';

/// The text of `OUT_DIR/lessons.rs`: an expression for the lessons, in course order.
pub fn compile(content: &Path) -> Result<String, Fault> {
    // The types hold only numbers, strings, enums and slices, so `Debug` all but writes Rust.
    let lessons = format!("{:#?}", read(content)?);
    let lessons = lessons
        .replace(": [\n", ": &[\n")
        .replace(": [],\n", ": &[],\n");
    Ok(format!(
        "{{ #[allow(unused_imports)] use nimtower_model::lesson::{{*, Goal::*, Mistake::*, Topic::*}};\n\
         &{lessons} }}"
    ))
}

/// The lessons in course order.
pub fn read(content: &Path) -> Result<&'static [Lesson], Fault> {
    let set = Typesetter {
        de: Markdown::new(content, Lang::DE)?,
        en: Markdown::new(content, Lang::EN)?,
    };
    let mut lessons: Vec<(u8, Lesson)> = Vec::new();
    for (german, english) in read_twins(content, "lessons", "md")? {
        let cut = |source: &Source| outline::cut(&source.text).map_err(|why| source.fault(why));
        let compiled = lesson(&english.name, &cut(&german)?, &cut(&english)?, &set);
        let (order, lesson) = compiled.map_err(|why| english.fault(why))?;
        if let Some((_, other)) = lessons.iter().find(|(taken, _)| *taken == order) {
            return Err(english.fault(format!("`{}` has the same order", other.id)));
        }
        lessons.push((order, lesson));
    }
    lessons.sort_by_key(|(order, _)| *order);
    Ok(Vec::from_iter(lessons.into_iter().map(|(_, lesson)| lesson)).leak())
}

/// The lesson with its place in the course.
fn lesson(
    id: &str,
    de: &[Section],
    en: &[Section],
    set: &Typesetter,
) -> Result<(u8, Lesson), Mistake> {
    outline::compare(de, en)?;
    check_names(id, en)?;
    let twins: Vec<_> = de.iter().zip(en).collect();
    let [(head_de, head), steps @ .., summary, notes] = &twins[..] else {
        return Err(CLOSING.into());
    };
    let prose = |(de, en): &(&Section, &Section), settings| {
        en.allow_settings(settings)?;
        match en.parts.first() {
            Some((heading, _)) => Err(format!("`### {heading}` belongs in a step")),
            None => set.blocks(&de.text, &en.text),
        }
    };
    let number = |name| {
        let number = head.setting(name).and_then(|value| value.parse().ok());
        number.ok_or_else(|| format!("the setting `{name}` must be a number"))
    };
    let steps = steps.iter().map(|(de, en)| {
        step::compile(de, en, set).map_err(|why| format!("in step `{}`: {why}", en.name))
    });
    let lesson = Lesson {
        id: keep(id),
        teaser: prose(&twins[0], &["topic", "order", "age", "minutes"])?,
        topic: match head.setting("topic") {
            Some("hanoi") => Topic::Towers,
            Some("nimbers") => Topic::Nimbers,
            _ => return Err("the setting `topic` must be `hanoi` or `nimbers`".into()),
        },
        age: number("age")?,
        minutes: number("minutes")?,
        title: Text {
            de: keep(&expand_plainly(&head_de.title)?),
            en: keep(&expand_plainly(&head.title)?),
        },
        steps: steps.collect::<Result<Vec<_>, _>>()?.leak(),
        summary: prose(summary, &[])?,
        notes: prose(notes, &[])?,
    };
    if lesson.steps.iter().all(|step| step.task.is_none()) {
        return Err("a lesson needs a step with a goal".into());
    }
    Ok((number("order")?, lesson))
}

const CLOSING: &str = "a lesson ends with the sections {#summary} and {#notes}";

fn check_names(id: &str, sections: &[Section]) -> Result<(), Mistake> {
    let names: Vec<_> = sections.iter().map(|it| it.name.as_str()).collect();
    let repeated = (0..names.len()).find(|&index| names[..index].contains(&names[index]));
    if !outline::is_name(id) {
        Err("a lesson's file name holds only small letters, digits and `-`".into())
    } else if let Some(index) = repeated {
        Err(format!("two steps are named `{}`", names[index]))
    } else if !names.ends_with(&[Lesson::SUMMARY, "notes"]) {
        Err(CLOSING.into())
    } else {
        Ok(())
    }
}

/// Compiles a text's two languages together.
struct Typesetter {
    de: Markdown,
    en: Markdown,
}

impl Typesetter {
    fn blocks(&self, de: &str, en: &str) -> Result<Text, Mistake> {
        Self::join(self.de.blocks(de), self.en.blocks(en))
    }

    fn line(&self, de: &str, en: &str) -> Result<Text, Mistake> {
        Self::join(self.de.line(de), self.en.line(en))
    }

    fn join(de: Result<String, Mistake>, en: Result<String, Mistake>) -> Result<Text, Mistake> {
        let de = keep(&glue(
            de.map_err(|why| format!("in the German twin: {why}"))?,
        ));
        let en = keep(&glue(en?));
        if de.is_empty() != en.is_empty() {
            return Err(format!("only one language has the text `{de}{en}`"));
        }
        Ok(Text { de, en })
    }
}

/// Lets a calculation in running text break only after an `=` that more than a number follows.
fn glue(html: String) -> String {
    if html.contains("<pre") {
        return html;
    }
    let tie = |html: String, sign| html.replace(&format!(" {sign} "), &format!("{TIE}{sign}{TIE}"));
    let html = "⊕⊗·+".chars().fold(html, tie);
    let mut sides = html.split(" = ");
    let mut glued = sides.next().unwrap_or_default().to_owned();
    for side in sides {
        let rest = side.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_result = rest.len() < side.len() && !rest.starts_with(TIE);
        glued.extend([TIE, '=', if is_result { TIE } else { ' ' }]);
        glued += side;
    }
    glued
}

/// The model's lessons are static data, and a build is short-lived.
fn keep(text: &str) -> &'static str {
    text.to_owned().leak()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_calculation_breaks_only_between_its_sides() {
        let glued = super::glue("so 2 ⊗ 3 = 3 ⊕ 2 = 1, as before".into());
        assert_eq!(
            glued.replace(super::TIE, "~"),
            "so 2~⊗~3~= 3~⊕~2~=~1, as before"
        );
    }
}
