//! Small parts that several steps of the page share.

use nimtower_model::teaching::class::Who;
use yew::prelude::*;

use crate::i18n::{Lang, results as text};
use crate::ui::Icon;

#[derive(Properties, PartialEq)]
pub struct StepHeadingProps {
    pub number: u8,
    pub label: &'static str,
}

#[component]
pub fn StepHeading(&StepHeadingProps { number, label }: &StepHeadingProps) -> Html {
    html! { <h3 class="teach-step"><span>{ number }</span>{ label }</h3> }
}

#[derive(Properties, PartialEq)]
pub struct TileProps {
    /// Its `data-tile`.
    pub name: &'static str,
    pub icon: Icon,
    pub label: &'static str,
    pub purpose: &'static str,
    #[prop_or_default]
    pub is_pressed: Option<bool>,
    pub on_click: Callback<MouseEvent>,
}

/// A large button with a line on what it is for.
#[component]
pub fn Tile(props: &TileProps) -> Html {
    html! {
        <button type="button" class="button" data-tile={props.name} onclick={&props.on_click}
            aria-pressed={props.is_pressed.map(|it| it.to_string())}>
            { props.icon.view() }<b>{ props.label }</b>{ " " }<span class="note">{ props.purpose }</span>
        </button>
    }
}

pub fn name(lang: Lang, who: Who) -> String {
    match who {
        Who::Named(name) => name,
        Who::Numbered(number) => text::Pupil { number }.text(lang),
    }
}
