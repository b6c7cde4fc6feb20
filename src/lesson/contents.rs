//! The steps of a lesson as a list, each with how its question stands.

use nimtower_model::lesson::{Action, Player, PlayerAction, Status, Step};
use nimtower_model::prose::Prose;
use yew::prelude::*;

use super::{prose, sending, words};
use crate::frame::Env;
use crate::i18n::{Lang, lessons as text};
use crate::ui::Icon;

#[derive(Clone, PartialEq)]
pub struct Item {
    title: Prose,
    status: Option<Status>,
    is_current: bool,
    is_barred: bool,
}

pub fn items(player: &Player, lang: Lang) -> Vec<Item> {
    let item = |(index, step): (usize, &Step)| Item {
        title: step.title.clone(),
        status: player.progress().status(index),
        is_current: index == player.page(),
        is_barred: !player.can_go(index),
    };
    player.lesson().edition(lang).steps.iter().enumerate().map(item).collect()
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub env: Env,
    pub send: Callback<Action>,
    pub items: Vec<Item>,
}

#[component]
pub fn Contents(Props { env, send, items }: &Props) -> Html {
    let entry = |(index, item): (usize, &Item)| {
        let mark = match item.status {
            Some(Status::Met) => Icon::CHECK.view(),
            Some(Status::Shown) => Icon::HINT.view(),
            _ => (index + 1).into(),
        };
        let status = words::status_name(item.status);
        html! {
            <li>
                <button type="button" class="button quiet" data-status={status}
                    onclick={sending::<MouseEvent>(send, PlayerAction::Go(index))}
                    aria-current={item.is_current.then_some("step")} aria-disabled={item.is_barred.then_some("true")}>
                    <span class="lesson-number" aria-hidden="true">{ mark }</span>
                    <span>{ prose::line(&item.title, env) }</span>
                    <span class="unseen">{ text::Status { status }.text(env.lang) }</span>
                </button>
            </li>
        }
    };
    html! { <ol class="lesson-contents">{ for items.iter().enumerate().map(entry) }</ol> }
}
