//! What a win looks like: stars, and confetti.

use yew::{Html, Properties, classes, component, html};

use crate::i18n::{Lang, hanoi_board as text};
use crate::ui::Icon;

pub const STAR: Icon =
    Icon("m12 2.5 2.9 6 6.6.9-4.8 4.6 1.2 6.6L12 17.5l-5.9 3.1L7.3 14 2.5 9.4l6.6-.9z");
const CONFETTI: usize = 30;

#[derive(PartialEq, Properties)]
pub struct StarRowProps {
    pub lang: Lang,
    /// From 0 to 3.
    pub count: u8,
    /// Stars in a list stand still, and lack the hook `data-stars`, which is a win's.
    #[prop_or_default]
    pub is_small: bool,
}

#[component]
pub fn StarRow(&StarRowProps { lang, count, is_small }: &StarRowProps) -> Html {
    html! {
        <span class={classes!("stars", (!is_small).then_some("awarded"))} role="img"
            aria-label={text::Stars { count }.text(lang)} data-stars={(!is_small).then(|| count.to_string())}>
            for star in 1..=3 {
                <svg class={(star <= count).then_some("earned")} viewBox="0 0 24 24"><path d={STAR.0} /></svg>
            }
        </span>
    }
}

/// One burst over the nearest positioned ancestor, from the moment that it is drawn.
#[component]
pub fn Confetti() -> Html {
    html! {
        <div class="confetti" aria-hidden="true">{ for (0..CONFETTI).map(|_| html! { <i /> }) }</div>
    }
}
