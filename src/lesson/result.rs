//! The score at a lesson's end, and starting again.

use nimtower_model::lesson::{Action, PlayerAction};
use nimtower_model::options::Feature;
use yew::prelude::*;

use super::contents::{Contents, Item};
use super::sending;
use crate::frame::Env;
use crate::i18n::{Lang, lessons as text};
use crate::ui::{Button, Icon};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub env: Env,
    pub send: Callback<Action>,
    pub score: u8,
    pub standing: String,
    pub items: Vec<Item>,
    pub is_asking: bool,
    pub can_bring_back: bool,
}

/// The confirmation unfolds below Start again, which stays where it is for a second tap.
#[component]
pub fn ResultCard(props: &Props) -> Html {
    let (env, send, lang) = (&props.env, &props.send, props.env.lang);
    let restart = Button::new(text::restart(lang)).icon(Icon::RESET).action("restart");
    let cancel = Button::new(text::restart_cancel(lang)).action("keep-answers");
    let confirm = Button::new(text::restart_confirm(lang)).action("confirm-restart");
    html! {
        <div class="card stack lesson-result">
            <h4 data-score={props.score.to_string()}>{ &props.standing }</h4>
            <Contents env={env.clone()} {send} items={props.items.clone()} />
            <p class="note">{ text::scoring(lang) }</p>
            <div class="row">
                if env.shows(Feature::Undo) {
                    { restart.expanded(props.is_asking).on_click(sending(send, PlayerAction::AskToRestart(true))) }
                }
                if props.can_bring_back { { bring_back(send, lang) } }
            </div>
            if props.is_asking {
                <p role="alert">{ text::restart_question(lang) }</p>
                <div class="row">
                    { cancel.on_click(sending(send, PlayerAction::AskToRestart(false))) }
                    { confirm.on_click(sending(send, PlayerAction::Restart)) }
                </div>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct RestartedProps {
    pub lang: Lang,
    pub send: Callback<Action>,
}

#[component]
pub fn Restarted(props: &RestartedProps) -> Html {
    html! {
        <div class="row lesson-restarted" lang={props.lang.tag()}>
            <span>{ text::restarted(props.lang) }</span>
            { bring_back(&props.send, props.lang) }
        </div>
    }
}

fn bring_back(send: &Callback<Action>, lang: Lang) -> Html {
    let button = Button::new(text::bring_back(lang)).icon(Icon::UNDO).action("bring-back");
    button.on_click(sending(send, PlayerAction::BringBack))
}
