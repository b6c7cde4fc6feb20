//! A page for each lesson: the player, and its steps to read.

use nimtower_content::source::Fault;
use nimtower_model::lesson::{Course, Lesson, Step};
use nimtower_model::link::escape;
use nimtower_model::widget_id::WidgetId;

use crate::article::Article;
use crate::layout::{Page, Place, ROOT};
use crate::playable::element;
use crate::words::Words;

pub fn pages(course: &Course, words: &Words) -> Result<Vec<Page>, Fault> {
    course.lessons().iter().map(|lesson| page(lesson, words)).collect()
}

/// Links to all the lessons' pages, under a heading.
pub fn list(course: &Course, words: &Words) -> Result<String, Fault> {
    let (tag, heading) = (words.lang.tag(), words.get("site", "lessons")?);
    let items = course.lessons().iter().map(|lesson| {
        let (id, title) = (&lesson.id, escape(&lesson.edition(words.lang).title));
        format!("<li><a href=\"{ROOT}{tag}/lessons/{id}.html\">{title}</a></li>")
    });
    Ok(format!("<h2>{heading}</h2><ol>{}</ol>", String::from_iter(items)))
}

fn page(lesson: &Lesson, words: &Words) -> Result<Page, Fault> {
    let edition = lesson.edition(words.lang);
    let (label, steps) =
        (words.get("pages", "read-lesson")?, String::from_iter(edition.steps.iter().map(step)));
    let article = Article {
        title: escape(&edition.title),
        summary: escape(&edition.teaser.plain()),
        // Folded, since later steps give earlier answers away.
        body: format!("<details><summary>{label}</summary>{steps}</details>"),
    };
    Ok(Page {
        place: Place::Other(format!("lessons/{}", lesson.id)),
        main: article.html(&element("lesson", &format!(" name=\"{}\"", lesson.id), words)?),
        title: article.title,
        description: article.summary,
        schema: "LearningResource",
        facts: vec![
            ("learningResourceType", "Lesson".into()),
            ("typicalAgeRange", format!("{}-", edition.age)),
            ("timeRequired", format!("PT{}M", edition.minutes)),
        ],
        script: Some(WidgetId::Lesson.script()),
    })
}

/// In the words of the worksheet, which needs no widget beside it.
fn step(step: &Step) -> String {
    let mut html =
        format!("<h2>{}</h2>{}", step.title, step.paper.text.as_ref().unwrap_or(&step.text));
    if let Some(question) = &step.question {
        html += &step.paper.question.as_ref().unwrap_or(&question.text).to_string();
        if !question.choices.is_empty() {
            let choices = question.choices.iter().map(|choice| format!("<li>{choice}</li>"));
            html += &format!("<ul>{}</ul>", String::from_iter(choices));
        }
    }
    html
}
