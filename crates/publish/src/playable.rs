//! The pages of the game and the tables, and the one that offers the whole site.

use nimtower_content::source::Fault;
use nimtower_model::lesson::Course;
use nimtower_model::widget_id::WidgetId;

use crate::article::Article;
use crate::layout::{Page, Place, ROOT};
use crate::words::Words;
use crate::{Site, lessons};

pub fn pages(site: &Site, course: &Course, words: &Words) -> Result<[Page; 3], Fault> {
    let read = |name| Article::read(&site.content, name, words.lang);
    let page = |name: &str, article: Article, schema, script, lead: String| Page {
        place: Place::Other(name.into()),
        main: article.html(&lead),
        title: article.title,
        description: article.summary,
        schema,
        facts: Vec::new(),
        script: Some(script),
    };
    let mut game = read("index")?;
    game.body += &lessons::list(course, words)?;
    Ok([
        page("index", game, "Game", WidgetId::Hanoi.script(), element("hanoi", "", words)?),
        page(
            "tables",
            read("tables")?,
            "LearningResource",
            WidgetId::Table.script(),
            element("table", " op=\"both\"", words)?,
        ),
        page("host", read("host")?, "TechArticle", "host.js", download(words)?),
    ])
}

/// A widget that keeps its progress. `attributes` begins with a space.
pub fn element(widget: &str, attributes: &str, words: &Words) -> Result<String, Fault> {
    let note = words.get("pages", "needs-script")?;
    Ok(format!(
        "<nimtower-{widget}{attributes} save=\"page\" site=\"{ROOT}index.html\"><noscript><p class=\"note\">{note}</p></noscript></nimtower-{widget}>"
    ))
}

/// `host.js` takes over where the server has no zip.
fn download(words: &Words) -> Result<String, Fault> {
    let [label, packing, failed, licences] =
        ["download", "packing", "packing-failed", "licences"].map(|id| words.get("pages", id));
    Ok(format!(
        "<div class=\"download\"><a id=\"download\" href=\"{ROOT}nimtower-site.zip\" download>{}</a>\
         <a href=\"{ROOT}licences.txt\">{}</a>\
         <p role=\"status\" data-packing=\"{}\" data-failed=\"{}\"></p></div>",
        label?, licences?, packing?, failed?
    ))
}
