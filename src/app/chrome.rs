//! What the site puts around a widget: header, footer, and the rules under the game.

use nimtower_model::link::Route;
use nimtower_model::options::{Keyword, Options, Theme};
use yew::{Callback, Html, classes, html};

use super::site::Message;
use crate::i18n::{Lang, site as text};
use crate::ui::{Button, Icon};

type Label = fn(Lang) -> &'static str;

/// The first stage holds only Hanoi, so it can't ask the catalogue which pages there are.
const MENU: &[(&str, Label)] = &[
    ("hanoi", text::hanoi),
    ("table", text::tables),
    ("nim", text::games),
    ("calc", text::calculator),
    ("code", text::programming),
    ("lessons", text::lessons),
    ("guide", text::guide),
    ("teach", text::teach),
];
const OTHER_PAGES: &[&str] = &["privacy", "assignment"];

const AUTO: Icon = Icon("M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16v16m0-12h6m-6 4h8m-8 4h6");
const SUN: Icon = Icon(
    "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8m0-6v2m0 16v2M2 12h2m16 0h2M5 5l1 1m12 12 1 1M5 19l1-1M18 6l1-1",
);
const MOON: Icon = Icon("M20 14A8 8 0 1 1 10 4a7 7 0 0 0 10 10");

pub fn is_page(name: &str) -> bool {
    MENU.iter().any(|(page, _)| *page == name) || OTHER_PAGES.contains(&name)
}

pub struct Chrome<'a> {
    pub lang: Lang,
    pub theme: Theme,
    pub page: &'a str,
    /// The language and theme that the address names. Links pass them on.
    pub linked_look: Options,
    pub is_menu_open: bool,
    pub send: Callback<Message>,
}

impl Chrome<'_> {
    pub fn header(&self) -> Html {
        let lang = self.lang;
        let menu = Button::new(text::menu(lang))
            .icon_only(Icon::MENU)
            .class("quiet");
        let menu = menu.action("menu").expanded(self.is_menu_open);
        html! {
            <header class="masthead">
                <a class="brand" href={self.address("")}>{ "Nimtower" }</a>
                { menu.on_click(self.send.reform(|()| Message::ToggleMenu)) }
                <nav class={classes!(self.is_menu_open.then_some("open"))}>
                    { for MENU.iter().map(|(page, label)| self.link(page, label(lang))) }
                </nav>
                { self.language_switch() }
                { self.theme_switch() }
            </header>
        }
    }

    pub fn footer(&self) -> Html {
        html! {
            <footer class="colophon">
                <span>{ text::promise(self.lang) }</span>
                { self.link("privacy", text::privacy(self.lang)) }
            </footer>
        }
    }

    pub fn rules(&self) -> Html {
        let part = |heading: Label, body: Label| {
            html! { <section><h2>{ heading(self.lang) }</h2><p>{ body(self.lang) }</p></section> }
        };
        html! {
            <div class="primer">
                { part(text::rules_heading, text::rules) }
                { part(text::controls_heading, text::controls) }
            </div>
        }
    }

    fn address(&self, page: &str) -> String {
        let route = Route {
            page: page.into(),
            options: self.linked_look.clone(),
            ..Route::default()
        };
        route.to_string()
    }

    fn link(&self, page: &str, label: &'static str) -> Html {
        let current = (page == self.page).then_some("page");
        html! { <a href={self.address(page)} aria-current={current}>{ label }</a> }
    }

    fn choose(&self, name: &'static str, value: &'static str) -> Callback<()> {
        let choice = move |()| Message::Chose(Options::default().with(name, value));
        self.send.reform(choice)
    }

    /// Named in the other language, for those who can't read this one.
    fn language_switch(&self) -> Html {
        let other = Lang::all()
            .find(|lang| *lang != self.lang)
            .unwrap_or_default();
        let button = Button::new(other.name()).class("quiet").action("language");
        html! { <span lang={other.tag()}>{ button.on_click(self.choose("lang", other.tag())) }</span> }
    }

    fn theme_switch(&self) -> Html {
        let (icon, next) = match self.theme {
            Theme::Auto => (AUTO, Theme::Dark),
            Theme::Dark => (MOON, Theme::Light),
            Theme::Light => (SUN, Theme::Auto),
        };
        let button = Button::new(
            text::Theme {
                theme: self.theme.keyword(),
            }
            .text(self.lang),
        );
        let button = button.icon_only(icon).class("quiet").action("theme");
        button.on_click(self.choose("theme", next.keyword()))
    }
}
