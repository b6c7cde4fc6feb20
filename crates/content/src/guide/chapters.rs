//! Reads the guide's Markdown files, and holds the two languages to the same plan.

use std::path::Path;

use nimtower_model::guide::Page;
use nimtower_model::lang::Lang;

use crate::markdown::{Markdown, Mistake};
use crate::source::{Fault, Source, read_twins};

/// The file of the front page, which counts as chapter 0.
pub const FRONT: &str = "index";

pub struct Chapter {
    number: usize,
    id: String,
    title: String,
    summary: String,
    body: String,
}

/// The German and the English chapters, in order.
pub fn read(content: &Path) -> Result<(Vec<Chapter>, Vec<Chapter>), Fault> {
    let (de, en) = (
        Markdown::new(content, Lang::DE)?,
        Markdown::new(content, Lang::EN)?,
    );
    let read = |source: &Source, markdown| {
        Chapter::read(source, markdown).map_err(|why| source.fault(why))
    };
    let mut twins = Vec::new();
    for (german, english) in read_twins(content, "guide", "md")? {
        let pair = (read(&german, &de)?, read(&english, &en)?);
        pair.0.compare(&pair.1).map_err(|why| german.fault(why))?;
        twins.push(pair);
    }
    twins.sort_by_key(|(german, _)| german.number);
    let numbers: Vec<_> = twins.iter().map(|(german, _)| german.number).collect();
    if numbers.is_empty() || !numbers.iter().copied().eq(0..numbers.len()) {
        let mistake =
            format!("with {FRONT}.md as 0, the chapters must count up, but are {numbers:?}");
        return Err(Fault::new(&content.join("en/guide"), mistake));
    }
    Ok(twins.into_iter().unzip())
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
            id => (
                id,
                numbered(heading).ok_or("a chapter's heading reads `# 3. Title`")?,
            ),
        };
        let (title, summary) = (
            markdown.line(title)?,
            markdown.line(parts.next().unwrap_or_default())?,
        );
        if title.contains('<') || summary.contains('<') {
            return Err("the title and the summary are plain text, for search engines".into());
        }
        let body = markdown.blocks(parts.next().unwrap_or_default())?;
        if body.contains("<h1>") || body.contains("<h3>") {
            return Err("a page's sections have `##` headings, and no others".into());
        }
        Ok(Self {
            number,
            id: id.into(),
            title,
            summary,
            body,
        })
    }

    pub fn page(&self) -> Page<'_> {
        Page {
            id: &self.id,
            title: &self.title,
            summary: &self.summary,
            body: &self.body,
        }
    }

    /// A translation that lacks a section, a figure or a link has fallen behind.
    fn compare(&self, english: &Self) -> Result<(), Mistake> {
        if self.number != english.number {
            return Err("the English page has another number".into());
        }
        for (tag, name) in [("<h2>", "sections"), ("<figure>", "figures")] {
            if self.body.matches(tag).count() != english.body.matches(tag).count() {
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
        let links = self.body.split("href=\"#/").skip(1);
        links.filter_map(|rest| rest.split('"').next()).collect()
    }
}

fn numbered(heading: &str) -> Option<(usize, &str)> {
    let (number, title) = heading.split_once(". ")?;
    Some((number.parse().ok().filter(|number| *number > 0)?, title))
}
