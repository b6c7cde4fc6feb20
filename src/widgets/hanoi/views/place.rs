//! The two views of the classic solution, at the place where the game is or has left it.

use nimtower_core::hanoi::Move;
use nimtower_model::hanoi::views::{Approach, Place};
use nimtower_model::hanoi::{Action, History, View};
use nimtower_model::options::Feature;
use yew::prelude::*;

use super::binary::Counter;
use super::drawing::{absent, caption};
use super::recursion::Tree;
use crate::frame::Env;
use crate::i18n::{Lang, hanoi_views as text};
use crate::ui::{Button, Icon};

/// A longer way back is cut short.
const LISTED_MOVES: usize = 4;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub env: Env,
    pub view: View,
    pub history: History,
    pub send: Callback<Action>,
}

#[component]
pub fn OnPath(Props { env, view, history, send }: &Props) -> Html {
    let (lang, is_tree) = (env.lang, *view == View::Recursion);
    let Some(Place { path, count, approach }) = Place::of(history) else {
        return absent(text::needs_tower(lang));
    };
    let is_away = matches!(approach, Approach::Astray { .. } | Approach::Lost);
    let has_moved = approach == Approach::Along;
    let words = match (approach, path.step(count)) {
        (Approach::Astray { left_after, way_back }, _) => {
            let back = Button::new(text::go_back(lang)).icon_only(Icon::UNDO).action("back");
            html! {
                <div class="way-back">
                    { caption(text::WayBack { moves: spell(&way_back) }.text(lang)) }
                    if env.shows(Feature::Undo) { { back.on_click(send.reform(move |()| Action::Seek(left_after))) } }
                </div>
            }
        }
        (Approach::Lost, _) => caption(text::off_path(lang)),
        _ if !is_tree && !env.shows(Feature::Explain) => Html::default(),
        (Approach::FromAside, _) => caption(text::Rejoined { count }.text(lang)),
        (Approach::Along, step) => caption(last_move(lang, is_tree, count, step)),
    };
    html! {
        <>
            if is_tree { <Tree {lang} {path} {count} {is_away} /> } else { <Counter {lang} {path} {count} {has_moved} {is_away} /> }
            { words }
        </>
    }
}

fn last_move(lang: Lang, is_tree: bool, count: u64, step: Option<(u8, Move)>) -> String {
    match (is_tree, step) {
        (true, Some((disk, Move { from, to }))) => text::Innermost { disk, from, to }.text(lang),
        (true, None) => text::outermost(lang).into(),
        (false, Some((disk, _))) => text::Counted { count, disk }.text(lang),
        (false, None) => text::not_counted(lang).into(),
    }
}

fn spell(moves: &[Move]) -> String {
    let spell = |Move { from, to }: &Move| format!("{from}\u{a0}→\u{a0}{to}");
    let rest = (moves.len() > LISTED_MOVES).then(|| "…".to_owned());
    let words: Vec<_> = moves.iter().take(LISTED_MOVES).map(spell).chain(rest).collect();
    words.join(", ")
}
