//! The guide's pages, laid out in the same way for the app and for the plain HTML edition.

use crate::options::{Accepts, Options, Problem};

/// `page` is the `ID` of `#/guide/ID`.
pub const OPTIONS: &[&str] = &["page"];

/// Apart from the ID, each part is compiled HTML.
#[derive(Clone, Copy, Debug)]
pub struct Page<'a> {
    /// Empty for the front page.
    pub id: &'a str,
    pub title: &'a str,
    pub summary: &'a str,
    pub body: &'a str,
}

/// The front page, and then the chapters in order, so that a chapter's number is its index.
#[derive(Clone, Copy)]
pub struct Guide<'a>(pub &'a [Page<'a>]);

impl Guide<'static> {
    /// The index of the page that the options name, or of the front page.
    pub fn read(self, options: &Options) -> (usize, Option<Problem<()>>) {
        let id = options.get("page").unwrap_or_default();
        let found = self
            .0
            .iter()
            .position(|page| page.id.eq_ignore_ascii_case(id));
        let problem = || Problem {
            option: "page",
            value: id.into(),
            accepts: Accepts::OneOf(self.0.iter().skip(1).map(|page| page.id).collect()),
        };
        (found.unwrap_or(0), found.is_none().then(problem))
    }
}

impl Guide<'_> {
    /// One page with its navigation. Its title is an `h1`, and its links are routes.
    pub fn html(self, index: usize) -> String {
        let Some(Page {
            title,
            summary,
            body,
            ..
        }) = self.0.get(index)
        else {
            return String::new();
        };
        let heading = format!("<h1>{title}</h1><p class=\"summary\">{summary}</p>");
        if index == 0 {
            let entry = |index: usize| {
                self.link(
                    index,
                    "",
                    &format!("<small>{}</small>", self.0[index].summary),
                )
            };
            let chapters = self.list(entry);
            return format!(
                "<div class=\"guide\"><article><header>{heading}</header>\
                 <div class=\"chapters\">{chapters}</div><div class=\"prose\">{body}</div></article></div>"
            );
        }
        let front = self.link(0, "", "");
        let current = |other| {
            if other == index {
                " aria-current=\"page\""
            } else {
                ""
            }
        };
        let chapters = self.list(|other| self.link(other, current(other), ""));
        let previous = self.link(index - 1, " rel=\"prev\"", "");
        let next = self.link(index + 1, " rel=\"next\"", "");
        format!(
            "<div class=\"guide chapter\"><nav aria-label=\"{}\">{front}{chapters}</nav>\
             <article><header><p class=\"number\">{index}</p>{heading}</header>\
             <div class=\"prose\">{body}</div><footer>{previous}{next}</footer></article></div>",
            self.0[0].title
        )
    }

    fn list(self, entry: impl Fn(usize) -> String) -> String {
        let items = (1..self.0.len()).map(|index| format!("<li>{}</li>", entry(index)));
        format!("<ol>{}</ol>", items.collect::<String>())
    }

    /// Nothing, past the last page.
    fn link(self, index: usize, attributes: &str, more: &str) -> String {
        let link = |Page { id, title, .. }: &Page| {
            let slash = if id.is_empty() { "" } else { "/" };
            format!("<a href=\"#/guide{slash}{id}\"{attributes}>{title}{more}</a>")
        };
        self.0.get(index).map(link).unwrap_or_default()
    }
}
