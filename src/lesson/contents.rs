//! The steps of a lesson as a list, each with how its task stands.

use std::rc::Rc;

use nimtower_model::lesson::{Action, State, Status};
use yew::{Html, MouseEvent, html};

use super::player::Player;
use super::words;
use crate::i18n::{Lang, lessons as text};
use crate::ui::Icon;

pub fn view(player: &Rc<Player>, state: &State, lang: Lang) -> Html {
    let steps = state.lesson().steps.iter().enumerate();
    let entries = steps.map(|(index, step)| {
        let status = state.progress.status(index);
        let mark = match status {
            Some(Status::Met) => Icon::CHECK.view(),
            Some(Status::Shown) => Icon::HINT.view(),
            _ => (index + 1).into(),
        };
        let status = words::status_name(status);
        let onclick = player.on(Action::Go(index)).reform(|_: MouseEvent| ());
        html! {
            <li>
                <button type="button" class="button quiet" data-status={status} {onclick}
                    aria-current={(index == state.page()).then_some("step")}
                    aria-disabled={(!state.can_go(index)).then_some("true")}>
                    <span class="lesson-number" aria-hidden="true">{ mark }</span>
                    <span>{ player.wire.prose(lang, step.title.get(lang)) }</span>
                    <span class="unseen">{ text::Status { status }.text(lang) }</span>
                </button>
            </li>
        }
    });
    html! { <ol class="lesson-contents">{ for entries }</ol> }
}
