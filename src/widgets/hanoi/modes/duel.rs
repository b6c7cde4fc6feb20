//! Two players take turns at one board.

use nimtower_model::hanoi::{Action, DuelStatus, Match, Seat, Side};
use nimtower_model::options::Keyword;
use yew::{Callback, Html, html};

use crate::frame::Env;
use crate::i18n::{Lang, hanoi as text};
use crate::widgets::hanoi::parts::{arena, briefing, controls_and_message, tally};

pub fn view(play: &Match, send: &Callback<Action>, env: &Env) -> Html {
    let (lang, setup) = (env.lang, play.setup());
    let status = play.duel_status().map(|it| status(lang, it));
    html! {
        <>
            { briefing(play, lang) }
            { arena(play, Seat::First, send, lang) }
            if setup.max_moves.or(setup.max_seconds).is_some() { { tally(play, Seat::First, env) } }
            { controls_and_message(play, send, env, status.unwrap_or_default()) }
        </>
    }
}

fn status(lang: Lang, status: DuelStatus) -> Html {
    let (class, words) = match status {
        DuelStatus::ToMove(side) => (None, text::DuelTurn { side: side.keyword() }.text(lang)),
        DuelStatus::Won(side) => {
            let class = if side == Side::Computer { "hint" } else { "success" };
            (Some(class), text::DuelWon { side: side.keyword() }.text(lang))
        }
        DuelStatus::Drawn => (Some("hint"), text::duel_drawn(lang).into()),
    };
    html! { <p {class} part={class.and(Some("result"))}><strong>{ words }</strong></p> }
}
