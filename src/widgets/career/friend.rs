//! Challenging a friend, and being challenged.

use std::cmp::Ordering;

use nimtower_model::career::Stars;
use nimtower_model::link::Route;
use nimtower_model::options::{Keyword, Options};
use nimtower_model::widget_id::WidgetId;
use wasm_bindgen_futures::spawn_local;
use yew::{AttrValue, Callback, Html, Properties, component, html, use_state_eq};

use crate::browser::{files, sharing};
use crate::frame::Env;
use crate::i18n::{Lang, hanoi_career as text};
use crate::ui::{Button, Icon, copy_field};

#[derive(PartialEq, Properties)]
pub struct ChallengeProps {
    pub env: Env,
    /// The puzzle's name.
    pub title: AttrValue,
    pub link: Options,
    pub stars: Stars,
    pub moves: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Delivery {
    /// Nothing has been sent, or the share sheet has said all there is to say.
    Quiet,
    Copied,
    /// A sandbox allows neither the sheet nor the clipboard.
    ByHand,
}

/// A button that opens the device's share sheet, or else copies. It needs the site's address.
#[component]
pub fn ChallengeFriend(props: &ChallengeProps) -> Html {
    let (lang, delivery) = (props.env.lang, use_state_eq(|| Delivery::Quiet));
    let Some(site) = &props.env.site else {
        return Html::default();
    };
    let route = Route {
        page: WidgetId::Hanoi.keyword().into(),
        item: String::new(),
        options: props.link.clone(),
    };
    let stars: String =
        (1..=3).map(|star| if star <= props.stars.count() { '★' } else { '☆' }).collect();
    let line = text::ChallengeLine { title: &props.title, stars, moves: props.moves }.text(lang);
    let link = format!("{site}{route}");
    let whole = format!("{line} {link}");
    let send = Callback::from({
        let (whole, delivery) = (whole.clone(), delivery.setter());
        move |()| {
            let (line, link, whole, delivery) =
                (line.clone(), link.clone(), whole.clone(), delivery.clone());
            spawn_local(async move {
                delivery.set(if sharing::share_link(&line, &link).await {
                    Delivery::Quiet
                } else if files::copy(&whole).await {
                    Delivery::Copied
                } else {
                    Delivery::ByHand
                });
            });
        }
    });
    html! {
        <div class="challenge-friend">
            { Button::new(text::challenge_friend(lang)).icon(Icon::SHARE).action("challenge").on_click(send) }
            <p class="toast" role="status">
                if *delivery == Delivery::Copied { { text::challenge_copied(lang) } }
            </p>
            if *delivery == Delivery::ByHand {
                { copy_field(lang, "challenge", text::your_challenge(lang), whole) }
            }
        </div>
    }
}

/// What there is to beat, or after a win, how it compares. Nobody can beat the minimum.
pub fn beat_in_words(
    lang: Lang,
    moves: u64,
    minimum: Option<u128>,
    result: Option<Ordering>,
) -> String {
    match result {
        None if minimum == Some(moves.into()) => text::ToMatch { moves }.text(lang),
        None if minimum > Some(moves.into()) => text::TooGood { moves }.text(lang),
        None => text::ToBeat { moves }.text(lang),
        Some(Ordering::Less) => text::Beaten { moves }.text(lang),
        Some(Ordering::Equal) => text::matched(lang).into(),
        Some(Ordering::Greater) => text::NotBeaten { moves }.text(lang),
    }
}
