//! The guide as HTML files without scripts, for search engines and for every browser.

use std::path::Path;

use nimtower_model::guide::{Guide, Page};
use nimtower_model::lang::Lang;
use nimtower_model::link::{Route, escape, relink};

use super::chapters::{self, Chapter, FRONT};
use crate::messages::plain_text;
use crate::source::{Fault, Source, read_folder};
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
    let css = SHEETS.into_iter().map(sheet).collect::<Result<_, _>>()?;
    let mut files = vec![("guide/guide.css".to_owned(), css)];

    let (german, english) = chapters::read(content)?;
    let (de, en) = (
        Words::read(content, Lang::DE)?,
        Words::read(content, Lang::EN)?,
    );
    for (chapters, words, other) in [(german, &de, &en), (english, &en, &de)] {
        let pages: Vec<_> = chapters.iter().map(Chapter::page).collect();
        for (index, page) in pages.iter().enumerate() {
            let path = format!("guide/{}/{}", words.lang.tag(), file_name(page.id));
            files.push((path, document(Guide(&pages), index, words, other)));
        }
    }
    Ok(files)
}

/// What the site's header and footer say.
struct Words {
    lang: Lang,
    language: String,
    lessons: String,
    promise: String,
}

impl Words {
    fn read(content: &Path, lang: Lang) -> Result<Self, Fault> {
        let folder = content.join(lang.tag()).join("messages");
        let sources = read_folder(&folder, "ftl")?;
        let site = named(&sources, "site", &folder)?;
        let text = |id| plain_text(site, id).map(|text| escape(&text));
        Ok(Self {
            lang,
            language: text("language")?,
            lessons: text("lessons")?,
            promise: text("promise")?,
        })
    }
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

fn document(guide: Guide, index: usize, words: &Words, other: &Words) -> String {
    let Page {
        id, title, summary, ..
    } = guide.0[index];
    let Words {
        lang,
        lessons,
        promise,
        ..
    } = words;
    let (tag, other_tag, other_language) = (lang.tag(), other.lang.tag(), &other.language);
    let (file, summary, main) = (
        file_name(id),
        summary.replace('"', "&quot;"),
        guide.html(index),
    );
    let html = format!(
        r##"<!doctype html>
<html lang="{tag}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} – Nimtower</title>
<meta name="description" content="{summary}">
<link rel="alternate" hreflang="de" href="../de/{file}">
<link rel="alternate" hreflang="en" href="../en/{file}">
<link rel="alternate" hreflang="x-default" href="../en/{file}">
<link rel="icon" type="image/svg+xml" href="../../icon.svg">
<link rel="stylesheet" href="../guide.css">
</head>
<body>
<header>
<a href="#/hanoi" class="brand">Nimtower</a>
<a href="#/lessons">{lessons}</a>
<a href="../{other_tag}/{file}" lang="{other_tag}" hreflang="{other_tag}">{other_language}</a>
</header>
<main class="nimtower">{main}</main>
<footer>{promise}</footer>
</body>
</html>
"##
    );
    relink(&html, |route| {
        format!("href=\"{}\"", escape(&address(route, *lang)))
    })
}
