//! The guide: pages to read, compiled from `content/*/guide/`.

use std::convert::Infallible;
use std::sync::OnceLock;

use nimtower_model::guide::{Editions, Guide, OpenPage};
use nimtower_model::link::{Route, escape, relink};
use yew::{Callback, Html};

use crate::frame::{Env, Store, Surface, View};
use crate::i18n::{Lang, site};
use crate::prose::GUIDE;
use crate::styles;

/// The guides that the build has compiled.
pub struct Compiled;

impl Editions for Compiled {
    /// Until a language has been fetched, another stands in. All have the same pages.
    fn guide(lang: Lang) -> &'static Guide {
        static GUIDES: [OnceLock<Guide>; GUIDE.len()] = [const { OnceLock::new() }; GUIDE.len()];
        let fetched = |lang: Lang| Some((lang, GUIDE[lang.index()].get()?));
        let found = fetched(lang).or_else(|| Lang::all().find_map(fetched));
        let (lang, json) = found.expect("the guide opens once its text is there");
        GUIDES[lang.index()].get_or_init(|| {
            miniserde::json::from_str(json).expect("the build wrote it from the same types")
        })
    }
}

impl View for OpenPage<Compiled> {
    const STYLES: &[&str] = &[styles::LESSONS];

    fn name(lang: Lang) -> &'static str {
        site::guide(lang)
    }

    fn title(&self, lang: Lang) -> Option<String> {
        Some(self.page(lang).title.clone())
    }

    fn explain(why: &Infallible, _: Lang) -> String {
        match *why {}
    }

    fn view(&self, _: &Callback<Infallible>, env: &Env) -> Html {
        // The site has an `h1` of its own.
        let page = self.html(env.lang).replace("h2>", "h3>").replace("h1>", "h2>");
        if env.is_site {
            return env.prose(&page);
        }
        // A reader turns the pages inside the iframe. Other links are left to `prose`.
        let link = |route: Route| match self.page_link(&route) {
            Some(page) => format!("target=\"_self\" href=\"{}\"", escape(&page.to_string())),
            None => format!("href=\"{}\"", escape(&route.to_string())),
        };
        env.prose(&relink(&page, link))
    }

    fn perform(cue: Infallible, _: &Surface, _: &Store<Self>) {
        match cue {}
    }
}
