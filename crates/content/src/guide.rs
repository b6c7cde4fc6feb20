//! Compiles the guide's Markdown files, and holds each translation to the English plan.

use std::path::Path;

use nimtower_model::guide::{Guide, Page};
use nimtower_model::lang::Lang;

use crate::markdown::{Markdown, Mistake};
use crate::source::{Fault, Source, read_translated};

/// The file of the front page, which counts as chapter 0.
const FRONT: &str = "index";

struct Chapter {
    number: usize,
    page: Page,
}

/// Each language's tag, and the guide in it as JSON.
pub fn compile(content: &Path) -> Result<Vec<(&'static str, String)>, Fault> {
    let guides = Lang::all().zip(read(content)?);
    Ok(guides.map(|(lang, guide)| (lang.tag(), miniserde::json::to_string(&guide))).collect())
}

/// A guide for each language, with the English page for one that it lacks.
pub fn read(content: &Path) -> Result<Vec<Guide>, Fault> {
    let compilers = Lang::all().map(|lang| Markdown::new(content, lang));
    let compilers = compilers.collect::<Result<Vec<_>, _>>()?;
    let read = |source: &Source, markdown| {
        Chapter::read(source, markdown).map_err(|why| source.fault(why))
    };
    let mut chapters = Vec::new();
    for file in read_translated(content, "guide", "md")? {
        let english = read(file.english(), &compilers[0])?;
        let mut pages =
            vec![Page { is_translated: false, ..english.page.clone() }; compilers.len()];
        for (language, source) in file.translations() {
            let translation = read(source, &compilers[language])?;
            translation.compare(&english).map_err(|why| source.fault(why))?;
            pages[language] = translation.page;
        }
        pages[0] = english.page;
        chapters.push((english.number, pages));
    }
    chapters.sort_by_key(|(number, _)| *number);
    let numbers: Vec<_> = chapters.iter().map(|(number, _)| *number).collect();
    if numbers.is_empty() || !numbers.iter().copied().eq(0..numbers.len()) {
        let mistake =
            format!("with {FRONT}.md as 0, the chapters must count up, but are {numbers:?}");
        return Err(Fault::new(&content.join("en/guide"), mistake));
    }
    let guide = |lang: Lang| {
        let pages = chapters.iter().map(|(_, pages)| pages[lang.index()].clone());
        Guide { pages: pages.collect() }
    };
    Ok(Lang::all().map(guide).collect())
}

impl Chapter {
    fn read(source: &Source, markdown: &Markdown) -> Result<Self, Mistake> {
        let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
        if !source.name.chars().all(is_plain) {
            return Err("a page's name holds only a to z, digits and hyphens".into());
        }
        let text = source.text.replace("\r\n", "\n");
        let mut parts = text.splitn(3, "\n\n");
        let heading = parts.next().and_then(|line| line.strip_prefix("# "));
        let heading = heading.ok_or("a page begins with its `# ` heading")?;
        let (id, (number, title)) = match source.name.as_str() {
            FRONT => ("", (0, heading)),
            id => (id, numbered(heading).ok_or("a chapter's heading reads `# 3. Title`")?),
        };
        let (title, summary) =
            (markdown.line(title)?, markdown.line(parts.next().unwrap_or_default())?);
        if title.contains('<') || summary.contains('<') {
            return Err("the title and the summary are plain text, for search engines".into());
        }
        let body = markdown.blocks(parts.next().unwrap_or_default())?;
        if body.contains("<h1>") || body.contains("<h3>") {
            return Err("a page's sections have `##` headings, and no others".into());
        }
        let page = Page { id: id.into(), title, summary, body, is_translated: true };
        Ok(Self { number, page })
    }

    /// A translation that lacks a section, a figure or a link has fallen behind.
    fn compare(&self, english: &Self) -> Result<(), Mistake> {
        if self.number != english.number {
            return Err("the English page has another number".into());
        }
        for (tag, name) in [("<h2>", "sections"), ("<figure>", "figures")] {
            if self.page.body.matches(tag).count() != english.page.body.matches(tag).count() {
                return Err(format!("the English page has another number of {name}"));
            }
        }
        let (here, there) = (self.links(), english.links());
        let mut all = here.iter().chain(&there);
        match all.find(|link| here.contains(link) != there.contains(link)) {
            Some(link) => Err(format!("only one language links to `#/{link}`")),
            None => Ok(()),
        }
    }

    fn links(&self) -> Vec<&str> {
        let links = self.page.body.split("href=\"#/").skip(1);
        links.filter_map(|rest| rest.split('"').next()).collect()
    }
}

fn numbered(heading: &str) -> Option<(usize, &str)> {
    let (number, title) = heading.split_once(". ")?;
    Some((number.parse().ok().filter(|number| *number > 0)?, title))
}
