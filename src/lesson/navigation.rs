//! Where the pupil is in a lesson, and the way on.

use nimtower_model::lesson::{Action, Layout, PlayerAction, Status};
use yew::prelude::*;

use super::link::Destination;
use super::{sending, words};
use crate::frame::use_presentation;
use crate::i18n::{Lang, frame, lessons as text};
use crate::ui::{Button, Icon};

#[derive(Properties, PartialEq)]
pub struct HeaderProps {
    pub lang: Lang,
    pub send: Callback<Action>,
    pub title: String,
    pub statuses: Vec<Option<Status>>,
    pub page: usize,
    /// Whether the type is large, where that can be switched.
    pub is_large: Option<bool>,
}

#[component]
pub fn Header(props: &HeaderProps) -> Html {
    let mark = |(index, status): (usize, &Option<Status>)| {
        html! { <span data-status={words::status_name(*status)} class={(index == props.page).then_some("current")} /> }
    };
    let presentation = use_presentation();
    let switch = props.is_large.map(|is_large| {
        let button =
            |name| Button::new(name).icon_only(Icon::PRESENT).class("quiet").action("present");
        let other = if is_large { Layout::Steps } else { Layout::Presentation };
        match presentation.filter(|_| !is_large) {
            Some(begin) => button(frame::present(props.lang)).on_click(begin),
            // Inside another widget, a lesson can only enlarge its type.
            None => button(text::present(props.lang))
                .pressed(is_large)
                .on_click(sending(&props.send, PlayerAction::Switch(other))),
        }
    });
    html! {
        <header class="lesson-header">
            <h2 dir="auto">{ &props.title }</h2>
            { switch }
            <div class="lesson-marks" aria-hidden="true">{ for props.statuses.iter().enumerate().map(mark) }</div>
        </header>
    }
}

#[derive(PartialEq)]
pub enum Onward {
    Step { is_barred: bool },
    Lesson(Destination),
    List(Destination),
    Nowhere,
}

#[derive(Properties, PartialEq)]
pub struct NavigationProps {
    pub lang: Lang,
    pub send: Callback<Action>,
    pub page: usize,
    pub count: usize,
    pub onward: Onward,
}

#[component]
pub fn Navigation(props: &NavigationProps) -> Html {
    let &NavigationProps { lang, ref send, page, count, .. } = props;
    let back = Button::new(text::back(lang)).icon(Icon::BACK).action("back");
    let forward = match &props.onward {
        // It stays alive while the question is open, to say why it doesn't lead on.
        Onward::Step { is_barred } => {
            let next = Button::new(text::next(lang)).icon(Icon::NEXT).action("next");
            next.class(if *is_barred { "barred" } else { "primary" })
                .on_click(sending(send, PlayerAction::Next))
        }
        Onward::Lesson(way) => way.link("button primary", "open", text::next_lesson(lang).into()),
        Onward::List(way) => way.link("button primary", "open", text::all_lessons(lang).into()),
        Onward::Nowhere => Html::default(),
    };
    let place = (page < count).then(|| text::Place { step: page + 1, count }.text(lang));
    html! {
        <div class="lesson-navigation screen-only" role="group" aria-label={text::contents(lang)}>
            { back.disabled(page == 0).on_click(sending(send, PlayerAction::Back)) }
            <span class="note">{ place }</span>
            { forward }
        </div>
    }
}
