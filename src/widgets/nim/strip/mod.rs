//! The strip of n and G(n): as a panel to explore, and as a sheet to fill in.

mod picture;
mod sheet;

use nimtower_core::impartial::HeapGame;
use nimtower_model::nim::{Action, FormAction, Strip};
use picture::StripPicture;
pub use sheet::SheetView;
use yew::prelude::*;

use super::words;
use crate::i18n::{Lang, nim as text};
use crate::ui::Button;

#[derive(Properties, PartialEq)]
pub struct StripPanelProps {
    pub lang: Lang,
    pub send: Callback<Action>,
    pub strip: Strip,
    pub selected: u32,
    pub can_fill: bool,
    pub children: Html,
}

#[component]
pub fn StripPanel(props: &StripPanelProps) -> Html {
    let (lang, send, strip) = (props.lang, &props.send, &props.strip);
    let game = strip.game().clone();
    let on_fill = send.reform(move |()| Action::Form(FormAction::Fill(Some(game.clone()))));
    html! {
        <>
            <div class="row fields">
                { props.children.clone() }
                <p class="note nim-lead">{ text::strip_lead(lang) }</p>
                if props.can_fill { { Button::new(text::fill_in(lang)).action("fill").on_click(on_fill) } }
            </div>
            <StripPicture {lang} {send} strip={strip.clone()} selected={props.selected}
                known={strip.values().len()} />
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct GameChoiceProps {
    pub lang: Lang,
    pub send: Callback<Action>,
    pub games: Vec<HeapGame>,
    pub chosen: Option<HeapGame>,
}

/// The games of a sum, if it has several.
#[component]
pub fn GameChoice(props: &GameChoiceProps) -> Html {
    let label = text::game(props.lang);
    let buttons = props.games.iter().enumerate().map(|(index, game)| {
        let button = Button::new(words::name(props.lang, game));
        let button = button.pressed(props.chosen.as_ref() == Some(game));
        button.on_click(props.send.reform(move |()| Action::ShowGame(index)))
    });
    html! {
        if props.games.len() > 1 {
            <div class="field" role="group" aria-label={label}>
                <span class="label" aria-hidden="true">{ label }</span>
                <div class="row">{ for buttons }</div>
            </div>
        }
    }
}
