//! The guide as HTML files without scripts, for search engines and for every browser.

use std::path::Path;

use nimtower_model::guide::{Guide, Page};
use nimtower_model::lang::Lang;
use nimtower_model::link::{Route, escape, relink};

use super::chapters::{self, FRONT};
use crate::messages::plain_text;
use crate::source::{Fault, Source, Translated, read_folder, read_translated};
use crate::styles::minify;

const SHEETS: [&str; 5] = [
    "tokens",
    "ui-base",
    "lessons-prose",
    "lessons-guide",
    "plain-guide",
];

/// Each file of the plain edition, as its path under the site's root and its text. `styles` is the
/// folder of the style sheets.
pub fn pages(content: &Path, styles: &Path) -> Result<Vec<(String, String)>, Fault> {
    let sheets = read_folder(styles, "css")?;
    let sheet = |name| named(&sheets, name, styles).map(|sheet| minify(&sheet.text));
    let css: String = SHEETS.into_iter().map(sheet).collect::<Result<_, _>>()?;
    // The guide fills the window here, and no script emulates container queries for Safari 15.
    let css = css.replace("@container widget", "@media");
    let mut files = vec![("guide/guide.css".to_owned(), css)];

    let messages = read_translated(content, "messages", "ftl")?;
    let site = messages.iter().find(|file| file.english().name == "site");
    let site = site.ok_or_else(|| Fault::new(content, "`site.ftl` is missing"))?;
    for (lang, guide) in Lang::all().zip(chapters::read(content)?) {
        for (index, page) in guide.pages.iter().enumerate() {
            let path = format!("guide/{}/{}", lang.tag(), file_name(&page.id));
            files.push((path, document(&guide, index, lang, site)?));
        }
    }
    Ok(files)
}

fn named<'a>(sources: &'a [Source], name: &str, folder: &Path) -> Result<&'a Source, Fault> {
    let found = sources.iter().find(|source| source.name == name);
    found.ok_or_else(|| Fault::new(folder, format!("`{name}` is missing")))
}

fn file_name(id: &str) -> String {
    format!("{}.html", if id.is_empty() { FRONT } else { id })
}

/// Pages of the guide link to each other, and everything else leads into the app.
fn address(mut route: Route, lang: Lang) -> String {
    if route.page == "guide" {
        return file_name(&route.item);
    }
    route.options.set("lang", lang.tag());
    format!("../../index.html{route}")
}

/// `site` holds the messages of the site's header and footer.
fn document(guide: &Guide, index: usize, lang: Lang, site: &Translated) -> Result<String, Fault> {
    let Page {
        id, title, summary, ..
    } = &guide.pages[index];
    let text = |id| plain_text(site, lang.index(), id).map(|text| escape(&text));
    let (lessons, promise) = (text("lessons")?, text("promise")?);
    let (tag, direction) = (lang.tag(), lang.direction().keyword());
    let (file, summary, main) = (
        file_name(id),
        summary.replace('"', "&quot;"),
        guide.html(index),
    );
    let (mut alternates, mut switches) = (String::new(), String::new());
    for other in Lang::all() {
        let (tag, name) = (other.tag(), escape(other.name()));
        alternates +=
            &format!("<link rel=\"alternate\" hreflang=\"{tag}\" href=\"../{tag}/{file}\">\n");
        if other != lang {
            switches += &format!(
                "<a href=\"../{tag}/{file}\" lang=\"{tag}\" hreflang=\"{tag}\">{name}</a>\n"
            );
        }
    }
    let html = format!(
        r##"<!doctype html>
<html lang="{tag}" dir="{direction}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} – Nimtower</title>
<meta name="description" content="{summary}">
{alternates}<link rel="alternate" hreflang="x-default" href="../en/{file}">
<link rel="icon" type="image/svg+xml" href="../../icon.svg">
<link rel="stylesheet" href="../guide.css">
</head>
<body>
<header>
<a href="#/hanoi" class="brand">Nimtower</a>
<a href="#/lessons">{lessons}</a>
{switches}</header>
<main class="nimtower" dir="{direction}">{main}</main>
<footer>{promise}</footer>
</body>
</html>
"##
    );
    Ok(relink(&html, |route| {
        format!("href=\"{}\"", escape(&address(route, lang)))
    }))
}
