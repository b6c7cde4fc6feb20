//! The guide's pages, laid out in the same way for the app and for the plain HTML edition.

use std::convert::Infallible;
use std::marker::PhantomData;

use miniserde::Serialize;

use crate::lang::Lang;
use crate::link::Route;
use crate::options::{Accepts, Keyword, Options, Problem};
use crate::state::{Effects, Millis, Model, Opening, Reading};
use crate::widget_id::WidgetId;

/// `page` is the `ID` of `#/guide/ID`.
pub const OPTIONS: &[&str] = &["page"];

/// Title, summary and body are compiled HTML.
#[derive(Clone, Debug, Serialize, miniserde::Deserialize)]
pub struct Page {
    /// Empty for the front page.
    pub id: String,
    pub title: String,
    pub summary: String,
    pub body: String,
    /// False where the English page stands in.
    pub is_translated: bool,
}

/// The guide in one language. Every language has the same pages in the same order.
#[derive(Serialize, miniserde::Deserialize)]
pub struct Guide {
    /// The front page, and then the chapters, so that a chapter's number is its index.
    pub pages: Vec<Page>,
}

/// The source of the compiled guides, which only the app's build has.
pub trait Editions: 'static {
    fn guide(lang: Lang) -> &'static Guide;
}

/// The guide, open at one page.
pub struct OpenPage<E> {
    index: usize,
    link: Options,
    editions: PhantomData<E>,
}

impl<E: Editions> OpenPage<E> {
    pub fn page(&self, lang: Lang) -> &'static Page {
        &E::guide(lang).pages[self.index]
    }

    pub fn html(&self, lang: Lang) -> String {
        E::guide(lang).html(self.index)
    }

    /// Where `route` is another page of the guide, a link that shows it in the same way as this one.
    pub fn page_link(&self, route: &Route) -> Option<Route> {
        (route.page == Self::ID.keyword())
            .then(|| Route { options: self.link.clone().without(OPTIONS), ..route.clone() })
    }
}

impl<E: Editions> Model for OpenPage<E> {
    const ID: WidgetId = WidgetId::Guide;
    const OPTIONS: &[&str] = OPTIONS;

    /// The page's index.
    type Setup = usize;
    type Work = ();
    type Action = Infallible;
    type Cue = Infallible;
    type Why = Infallible;

    fn read(options: &Options) -> Reading<Self> {
        let id = options.get("page").unwrap_or_default();
        let ids = E::guide(Lang::EN).pages.iter().map(|page| page.id.as_str());
        let found = ids.clone().position(|known| known.eq_ignore_ascii_case(id));
        let problem = found.is_none().then(|| Problem {
            option: "page",
            value: id.into(),
            accepts: Accepts::OneOf(ids.skip(1).collect()),
        });
        Reading { setup: found.unwrap_or(0), work: (), problems: Vec::from_iter(problem) }
    }

    fn write_setup(index: &usize) -> Options {
        match E::guide(Lang::EN).pages[*index].id.as_str() {
            "" => Options::default(),
            id => Options::default().with("page", id),
        }
    }

    fn open(index: usize, (): (), opening: &Opening) -> Self {
        Self { index, link: opening.link.clone(), editions: PhantomData }
    }

    fn apply(&mut self, action: Infallible, _: Millis) -> Effects<Self> {
        match action {}
    }

    fn work(&self) {}
}

impl Guide {
    /// One page with its navigation. Its title is an `h1`, and its links are routes.
    pub fn html(&self, index: usize) -> String {
        let Some(Page { title, summary, body, is_translated, .. }) = self.pages.get(index) else {
            return String::new();
        };
        let lang = if *is_translated { "" } else { " lang=\"en\" dir=\"ltr\"" };
        let heading = format!("<h1>{title}</h1><p class=\"summary\">{summary}</p>");
        if index == 0 {
            let entry = |index: usize| {
                self.link(index, "", &format!("<small>{}</small>", self.pages[index].summary))
            };
            let chapters = self.list(entry);
            return format!(
                "<div class=\"guide\"><article{lang}><header>{heading}</header>\
                 <div class=\"chapters\">{chapters}</div><div class=\"prose\">{body}</div></article></div>"
            );
        }
        let front = self.link(0, "", "");
        let current = |other| {
            if other == index { " aria-current=\"page\"" } else { "" }
        };
        let chapters = self.list(|other| self.link(other, current(other), ""));
        let previous = self.link(index - 1, " rel=\"prev\"", "");
        let next = self.link(index + 1, " rel=\"next\"", "");
        format!(
            "<div class=\"guide chapter\"><nav aria-label=\"{}\">{front}{chapters}</nav>\
             <article{lang}><header><p class=\"number\">{index}</p>{heading}</header>\
             <div class=\"prose\">{body}</div><footer>{previous}{next}</footer></article></div>",
            self.pages[0].title
        )
    }

    fn list(&self, entry: impl Fn(usize) -> String) -> String {
        let items = (1..self.pages.len()).map(|index| format!("<li>{}</li>", entry(index)));
        format!("<ol>{}</ol>", items.collect::<String>())
    }

    /// Nothing, past the last page.
    fn link(&self, index: usize, attributes: &str, more: &str) -> String {
        let link = |Page { id, title, .. }: &Page| {
            let slash = if id.is_empty() { "" } else { "/" };
            format!("<a href=\"#/guide{slash}{id}\"{attributes}>{title}{more}</a>")
        };
        self.pages.get(index).map(link).unwrap_or_default()
    }
}
