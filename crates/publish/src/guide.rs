//! The guide's plain edition.

use nimtower_model::guide::Guide;
use nimtower_model::lang::Lang;
use nimtower_model::link::escape;

use crate::layout::{Page, Place};

pub fn pages(guide: &Guide) -> Vec<Page> {
    let numbered = guide.pages.iter().enumerate();
    let pages = numbered.map(|(index, page)| Page {
        place: Place::in_guide(&page.id),
        title: page.title.clone(),
        description: page.summary.clone(),
        schema: "Article",
        facts: Vec::new(),
        script: None,
        main: guide.html(index),
    });
    pages.collect()
}

/// `guide/index.html`, which links to the front page in each language.
pub fn choice_of_language(guides: &[Guide]) -> String {
    let entry = |(lang, guide): (Lang, &Guide)| {
        let (tag, name, title) = (lang.tag(), escape(lang.name()), &guide.pages[0].title);
        format!(
            "<li lang=\"{tag}\"><a href=\"{tag}/index.html\" hreflang=\"{tag}\">{name}: {title}</a></li>"
        )
    };
    let (entries, title) =
        (String::from_iter(Lang::all().zip(guides).map(entry)), &guides[0].pages[0].title);
    format!(
        r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} – Nimtower</title>
<link rel="icon" type="image/svg+xml" href="../icon.svg">
<link rel="stylesheet" href="guide.css">
</head>
<body>
<header><a href="../index.html" class="brand">Nimtower</a></header>
<main class="nimtower"><h1>{title}</h1><div class="guide"><article class="prose"><ul>{entries}</ul></article></div></main>
</body>
</html>
"#
    )
}
