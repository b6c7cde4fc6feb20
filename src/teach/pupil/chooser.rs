//! The question on a device that holds earlier work.

use std::rc::Rc;

use nimtower_model::assignment::Assignment;
use nimtower_model::assignment::player::{Action, EarlierAttempt};
use yew::prelude::*;

use crate::i18n::{Lang, assignment as text};
use crate::teach::words;
use crate::ui::{Button, Icon};

#[derive(Properties, PartialEq)]
pub struct ChooserProps {
    pub lang: Lang,
    pub assignment: Rc<Assignment>,
    pub attempts: Vec<EarlierAttempt>,
    pub send: Callback<Action>,
}

#[component]
pub fn Chooser(
    &ChooserProps { lang, ref assignment, ref attempts, ref send }: &ChooserProps,
) -> Html {
    let offer = |&EarlierAttempt { id, ref name, done, changed }: &EarlierAttempt| {
        let label = match name.is_empty() {
            true => text::carry_on(lang).into(),
            false => text::CarryOnAs { name }.text(lang),
        };
        let tally = text::Tally { done, count: assignment.tasks().len() }.text(lang);
        let details: Vec<_> =
            [tally].into_iter().chain(changed.map(|it| words::moment(lang, it))).collect();
        html! {
            <button type="button" class="button" part="button" data-action="carry-on"
                onclick={send.reform(move |_| Action::CarryOn(id))}>
                { Icon::PLAY.view() }<b>{ label }</b>{ " " }<span class="note">{ details.join(" · ") }</span>
            </button>
        }
    };
    let fresh = Button::new(text::new_pupil(lang)).icon(Icon::PLUS).action("new-pupil");
    html! {
        <section class="assignment-chooser card stack">
            <div>
                <p class="note">{ assignment.title() }</p>
                <h2 class="assignment-heading" tabindex="-1">{ text::who_is_working(lang) }</h2>
            </div>
            <p>{ text::earlier_work(lang) }</p>
            { fresh.on_click(send.reform(|()| Action::NewPupil)) }
            <div class="teach-tiles">{ for attempts.iter().map(offer) }</div>
        </section>
    }
}
