//! The ladder of challenges, with those ticked that the player has met.

use nimtower_model::hanoi::{Action, CHALLENGES, Challenge, Setup};
use yew::prelude::*;

use crate::i18n::{Lang, hanoi as text};
use crate::ui::{Button, Icon};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub setup: Setup,
    pub met: Vec<bool>,
    pub send: Callback<Action>,
}

#[component]
pub fn Ladder(props: &Props) -> Html {
    let lang = props.lang;
    let rung = |(index, challenge): (usize, &'static Challenge)| {
        let (name, is_met) = (challenge.name, props.met.get(index) == Some(&true));
        let button = Button::new(text::ChallengeTitle { name }.text(lang));
        let button = if is_met {
            button.icon(Icon::CHECK)
        } else {
            button
        };
        let take = props.send.reform(|()| Action::TakeOn(challenge.setup()));
        html! {
            <li data-challenge={name}>
                { button.pressed(challenge.is(&props.setup)).on_click(take) }
                <span class="note">
                    { text::ChallengeTask { name }.text(lang) }
                    if is_met { { " " }<strong>{ text::challenge_met(lang) }</strong> }
                </span>
            </li>
        }
    };
    html! { <ol class="ladder">{ for CHALLENGES.iter().enumerate().map(rung) }</ol> }
}
