//! Compiles a lesson's file. `docs/lessons.md` describes the format.

pub(super) mod checks;
pub(super) mod goals;
mod outline;
mod step;

use outline::Section;
pub use outline::is_name;

use super::{Cause, Flaw, Markdown};
use crate::lesson::{Edition, Lesson, Topic};
use crate::options::Keyword;
use crate::prose::Prose;

pub const MOST_BYTES: usize = 200_000;
const NOTES: &str = "notes";

pub fn compile(text: &str, markdown: &Markdown) -> Result<Edition, Flaw> {
    if text.len() > MOST_BYTES {
        return Err(Flaw::from(Cause::TooLarge).with(MOST_BYTES / 1000));
    }
    let sections = outline::cut(text, markdown)?;
    let (head, steps, summary, notes) = divide(&sections)?;
    let prose = |section: &Section, settings| {
        section.allow_settings(settings)?;
        match section.parts.first() {
            Some(part) => Err(part.flaw(Cause::Misplaced)),
            None => section.text.blocks(markdown),
        }
    };
    let number = |name| {
        let setting = head.setting(name);
        let line = setting.map_or(head.title.line, |it| it.line);
        let number = setting.and_then(|it| it.value.parse().ok());
        number.ok_or_else(|| Cause::NeedsNumber.of(name).at(line))
    };
    let edition = Edition {
        tag: markdown.lang().map(|it| it.tag().into()),
        title: markdown.plainly(&head.title.text).map_err(|it| it.below(head.title.line))?,
        teaser: prose(head, &["topic", "order", "age", "minutes", "picture"])?,
        topic: topic(head)?,
        order: number("order")?,
        age: number("age")?,
        minutes: number("minutes")?,
        picture: picture(head, markdown)?,
        steps: steps.iter().map(|it| step::compile(it, markdown)).collect::<Result<_, _>>()?,
        summary: prose(summary, &[])?,
        notes: prose(notes, &[])?,
        markdown: text.into(),
    };
    match edition.steps.iter().any(|step| step.question.is_some()) {
        true => Ok(edition),
        false => Err(Flaw::from(Cause::NoQuestions).at(head.title.line)),
    }
}

/// All that must be the same in every language, a line for each piece.
pub fn shape(text: &str, markdown: &Markdown) -> Result<Vec<String>, Flaw> {
    Ok(outline::cut(text, markdown)?.iter().flat_map(Section::shape).collect())
}

/// The lesson's own section, the steps, the summary and the notes.
fn divide(sections: &[Section]) -> Result<(&Section, &[Section], &Section, &Section), Flaw> {
    let at = |section: &Section, flaw: Flaw| flaw.at(section.title.line);
    if sections.len() > Lesson::MOST_STEPS + 3 {
        let flaw = Flaw::from(Cause::TooManySteps).with(Lesson::MOST_STEPS);
        return Err(at(&sections[Lesson::MOST_STEPS + 1], flaw));
    }
    for (index, section) in sections.iter().enumerate() {
        if sections[..index].iter().any(|it| it.name == section.name) {
            return Err(at(section, Cause::SameName.of(&section.name)));
        }
    }
    match sections {
        [head, steps @ .., summary, notes]
            if summary.name == Lesson::SUMMARY && notes.name == NOTES =>
        {
            Ok((head, steps, summary, notes))
        }
        _ => {
            let flaw = Flaw::from(Cause::NoClosing).with("{#summary}, {#notes}");
            Err(flaw.at(sections.last().map_or(1, |it| it.title.line)))
        }
    }
}

fn topic(head: &Section) -> Result<Topic, Flaw> {
    let setting = head.setting("topic");
    setting.and_then(|it| Topic::from_keyword(&it.value)).ok_or_else(|| {
        let names = Vec::from_iter(Topic::all().map(Topic::keyword)).join(", ");
        Flaw::from(Cause::Topic).with(names).at(setting.map_or(head.title.line, |it| it.line))
    })
}

fn picture(head: &Section, markdown: &Markdown) -> Result<Prose, Flaw> {
    match head.setting("picture") {
        Some(it) => markdown.figure(&it.value).map_err(|flaw| flaw.at(it.line)),
        None => Ok(Prose::default()),
    }
}
