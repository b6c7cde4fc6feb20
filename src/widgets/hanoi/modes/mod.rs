//! The ways to play. Each lays out the components that its mode needs.

pub mod blind;
mod duel;
mod legend;
mod race;
mod solo;

use nimtower_model::hanoi::{Action, Match, Mode};
use yew::{Callback, Html, html};

use super::more;
use super::parts::{ResumeOffer, heading};
use crate::frame::Env;

/// A board with its controls, and beside or under it the open views.
pub fn view(play: &Match, send: &Callback<Action>, env: &Env) -> Html {
    let mode = play.setup().mode;
    let board = match mode {
        Mode::Solo => solo::view(play, send, env),
        _ => more::draw(|it| it.other_mode, play, send, env),
    };
    let has_offer = play.offers_resume() && mode != Mode::Solo;
    html! {
        <div class="desk">
            <div class="play">
                if play.has_heading() && mode != Mode::Solo { { heading(play, send, env, Html::default()) } }
                { board }
                if has_offer { <ResumeOffer lang={env.lang} {send} /> }
            </div>
            if play.shows_views() { { more::draw(|it| it.linked_views, play, send, env) } }
        </div>
    }
}

pub fn other_mode(play: &Match, send: &Callback<Action>, env: &Env) -> Html {
    match play.setup().mode {
        Mode::Solo => solo::view(play, send, env),
        Mode::Blind => blind::view(play, send, env),
        Mode::Race => race::view(play, send, env),
        Mode::Duel => duel::view(play, send, env),
        Mode::Legend => legend::view(play, send, env),
    }
}
