//! The site's header: its menu, and the switches for the projector, the language and the theme.

use nimtower_model::link::Route;
use nimtower_model::options::{Keyword, Options, Theme};
use nimtower_model::widget_id::WidgetId;
use yew::prelude::*;

use super::look::Choice;
use crate::i18n::{Lang, frame as frame_text, site as text};
use crate::ui::{Button, Icon};

const AUTO: Icon = Icon("M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16v16m0-12h6m-6 4h8m-8 4h6");
const SUN: Icon = Icon(
    "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8m0-6v2m0 16v2M2 12h2m16 0h2M5 5l1 1m12 12 1 1M5 19l1-1M18 6l1-1",
);
const MOON: Icon = Icon("M20 14A8 8 0 1 1 10 4a7 7 0 0 0 10 10");

#[derive(Clone, Copy, PartialEq)]
enum Group {
    Tower,
    Nimbers,
    Learning,
}

fn menu_entry(page: WidgetId, lang: Lang) -> Option<(Group, &'static str)> {
    Some(match page {
        WidgetId::Hanoi => (Group::Tower, text::hanoi(lang)),
        WidgetId::Code => (Group::Learning, text::programming(lang)),
        WidgetId::Table => (Group::Nimbers, text::tables(lang)),
        WidgetId::Nim => (Group::Nimbers, text::games(lang)),
        WidgetId::Calc => (Group::Nimbers, text::calculator(lang)),
        WidgetId::Lesson => (Group::Learning, text::lessons(lang)),
        WidgetId::Guide => (Group::Learning, text::guide(lang)),
        WidgetId::Teach => (Group::Learning, text::teach(lang)),
        WidgetId::Assignment | WidgetId::Privacy => return None,
    })
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub theme: Theme,
    pub page: WidgetId,
    /// The language and theme that the address names. Links pass them on.
    pub linked_look: Options,
    pub is_menu_open: bool,
    pub on_menu: Callback<bool>,
    pub on_choice: Callback<Choice>,
    /// None where the page is nothing to project.
    pub on_present: Option<Callback<()>>,
}

#[component]
pub fn Header(props: &Props) -> Html {
    let &Props { lang, is_menu_open, .. } = props;
    // A pupil should stay with their assignment.
    let has_menu = props.page != WidgetId::Assignment;
    let home = Route { options: props.linked_look.clone(), ..Route::default() };
    let daily = Route::to(WidgetId::Hanoi, &props.linked_look.clone().with("daily", "today"));
    let menu = Button::new(text::menu(lang)).icon_only(Icon::MENU).class("quiet");
    let menu = menu.action("menu").expanded(is_menu_open);
    let present = Button::new(frame_text::present(lang)).icon_only(Icon::PRESENT);
    html! {
        <header class="masthead">
            if has_menu {
                <a class="brand" href={home.to_string()}>{ "Nimtower" }</a>
                { menu.on_click(props.on_menu.reform(move |()| !is_menu_open)) }
                <nav class={classes!(is_menu_open.then_some("open"))}>
                    { props.links(Group::Tower) }
                    <a href={daily.to_string()}>{ text::daily(lang) }</a>
                    <div role="group" aria-label={text::nimbers(lang)}>
                        <span aria-hidden="true">{ text::nimbers(lang) }</span>
                        { props.links(Group::Nimbers) }
                    </div>
                    { props.links(Group::Learning) }
                </nav>
            } else {
                <span class="brand">{ "Nimtower" }</span>
            }
            if let Some(on_present) = props.on_present.clone() {
                { present.class("quiet").action("projector").on_click(on_present) }
            }
            { props.language_switches() }
            { props.theme_switch() }
        </header>
    }
}

impl Props {
    fn links(&self, group: Group) -> Html {
        let link = |page| {
            let (_, label) = menu_entry(page, self.lang).filter(|entry| entry.0 == group)?;
            let href = Route::to(page, &self.linked_look).to_string();
            Some(
                html! { <a {href} aria-current={(page == self.page).then_some("page")}>{ label }</a> },
            )
        };
        WidgetId::all().filter_map(link).collect()
    }

    /// Each is named in its own language, for those who can't read this one.
    fn language_switches(&self) -> Html {
        let switch = |other: Lang| {
            let button = Button::new(other.name()).class("quiet").action("language");
            let choose = self.on_choice.reform(move |()| Choice::Lang(other));
            html! { <span lang={other.tag()}>{ button.on_click(choose) }</span> }
        };
        Lang::all().filter(|it| *it != self.lang).map(switch).collect()
    }

    fn theme_switch(&self) -> Html {
        let (icon, next) = match self.theme {
            Theme::Auto => (AUTO, Theme::Dark),
            Theme::Dark => (MOON, Theme::Light),
            Theme::Light => (SUN, Theme::Auto),
        };
        let theme = self.theme.keyword();
        let button = Button::new(text::Theme { theme }.text(self.lang));
        let button = button.icon_only(icon).class("quiet").action("theme");
        button.on_click(self.on_choice.reform(move |()| Choice::Theme(next)))
    }
}
