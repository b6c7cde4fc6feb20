//! The ways to play. Each lays out the components that its mode needs.

pub mod blind;
pub mod duel;
pub mod legend;
pub mod race;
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
        Mode::Blind => more::draw(|it| it.blind, play, send, env),
        Mode::Race => more::draw(|it| it.race, play, send, env),
        Mode::Duel => more::draw(|it| it.duel, play, send, env),
        Mode::Legend => more::draw(|it| it.legend, play, send, env),
    };
    let has_offer = play.offers_resume() && mode != Mode::Solo;
    html! {
        <div class="desk" data-views={play.shows_views().then(|| play.setup().views.len().to_string())}>
            <div class="play">
                if play.has_heading() && mode != Mode::Solo { { heading(play, send, env, Html::default()) } }
                { board }
                if has_offer { <ResumeOffer lang={env.lang} {send} /> }
            </div>
            if play.shows_views() { { more::draw(|it| it.linked_views, play, send, env) } }
        </div>
    }
}
