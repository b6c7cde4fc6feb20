//! The guide: pages to read, compiled from `content/*/guide/`.

use std::rc::Rc;

use nimtower_model::guide::{Guide, OPTIONS, Page};
use nimtower_model::link::{Route, escape, relink};
use nimtower_model::options::{Options, Problem};
use yew::{Html, html};

use crate::frame::{Kind, Widget, Wire, describe};
use crate::i18n::{Lang, site};
use crate::ui::alert;

include!(concat!(env!("OUT_DIR"), "/guide.rs"));

pub const KINDS: &[Kind] = &[Kind {
    page: "guide",
    item: Some("page"),
    element: None,
    options: OPTIONS,
    title: site::guide,
    height: 720,
    calls: &[],
    open,
}];

struct OpenPage {
    wire: Wire,
    index: usize,
    problem: Option<Problem<()>>,
}

fn open(options: &Options, wire: Wire) -> Rc<dyn Widget> {
    let (index, problem) = GUIDES[Lang::EN.index()].read(options);
    Rc::new(OpenPage {
        wire,
        index,
        problem,
    })
}

impl Widget for OpenPage {
    fn view(self: Rc<Self>, lang: Lang) -> Html {
        // The site has an `h1` of its own.
        let page = GUIDES[lang.index()].html(self.index);
        let mut page = page.replace("h2>", "h3>").replace("h1>", "h2>");
        if !self.wire.is_on_site() {
            page = relink(&page, |route| self.link_in_iframe(route));
        }
        let problem = self
            .problem
            .iter()
            .map(|problem| alert(describe(lang, problem, |()| String::new())));
        html! {
            <>
                { problem.collect::<Html>() }
                { self.wire.prose(lang, &page) }
            </>
        }
    }

    fn title(&self, lang: Lang) -> Option<String> {
        Some(GUIDES[lang.index()].0.get(self.index)?.title.into())
    }
}

impl OpenPage {
    /// A reader turns the pages inside the iframe. Other links are left to [`Wire::prose`].
    fn link_in_iframe(&self, mut route: Route) -> String {
        let is_page = route.page == "guide";
        if is_page {
            route.options = self.wire.options().without(OPTIONS);
        }
        let target = if is_page { "target=\"_self\" " } else { "" };
        format!("{target}href=\"{}\"", escape(&route.to_string()))
    }
}
