//! The ways to play. Each lays out the components that its mode needs.

pub mod blind;
mod duel;
mod legend;
mod race;
mod solo;

use nimtower_model::hanoi::{Action, Match, Mode};
use yew::{Callback, Html, html};

use super::parts::{ResumeOffer, heading};
use super::views::linked_views;
use crate::frame::{AwaitingApp, Env, IS_FIRST_STAGE};

/// A board with its controls, and beside or under it the open views.
pub fn view(play: &Match, send: &Callback<Action>, env: &Env) -> Html {
    let awaiting = || html! { <AwaitingApp env={env.clone()} /> };
    let mode = play.setup().mode;
    let board = match mode {
        Mode::Solo => solo::view(play, send, env),
        _ if IS_FIRST_STAGE => return awaiting(),
        Mode::Blind => blind::view(play, send, env),
        Mode::Race => race::view(play, send, env),
        Mode::Duel => duel::view(play, send, env),
        Mode::Legend => legend::view(play, send, env),
    };
    let has_offer = play.offers_resume() && mode != Mode::Solo;
    html! {
        <div class="desk">
            <div class="play">
                if play.has_heading() && mode != Mode::Solo { { heading(play, send, env, Html::default()) } }
                { board }
                if has_offer { <ResumeOffer lang={env.lang} {send} /> }
            </div>
            if play.shows_views() { { linked_views(play, send, env) } }
        </div>
    }
}
