//! All that a first game doesn't need: the other modes, the views and the panels.

use nimtower_deferred::{Part, deferred};
use nimtower_model::hanoi::{Action, Match, Mode, OTHER_MODES, Setup};
use yew::{Callback, Html};

use super::{modes, panels, views};
use crate::frame::{Env, fetch_missing, waiting};

type Draw = fn(&Match, &Callback<Action>, &Env) -> Html;

pub struct More {
    pub blind: Draw,
    pub race: Draw,
    pub duel: Draw,
    pub legend: Draw,
    pub linked_views: Draw,
    pub panel: Draw,
    pub arranger: Draw,
}

deferred! {
    static MORE in hanoi_more: More = More {
        blind: modes::blind::view,
        race: modes::race::view,
        duel: modes::duel::view,
        legend: modes::legend::view,
        linked_views: views::linked_views,
        panel: panels::panel,
        arranger: panels::arranger,
    };
}

static PARTS: [&dyn Part; 2] = [&MORE, &OTHER_MODES];

/// What must be fetched before a game with this set-up opens.
pub fn parts_for(setup: &Setup) -> &'static [&'static dyn Part] {
    if setup.mode == Mode::Solo && setup.views.is_empty() { &[] } else { &PARTS }
}

pub fn draw(which: fn(&More) -> Draw, play: &Match, send: &Callback<Action>, env: &Env) -> Html {
    let is_fetched = fetch_missing(&PARTS);
    let more = MORE.get().filter(|_| is_fetched);
    more.map_or_else(|| waiting(env.lang), |more| which(more)(play, send, env))
}
