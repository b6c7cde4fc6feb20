//! Two boards on one device.

use nimtower_model::hanoi::{Action, Match, Seat};
use nimtower_model::lang::clock;
use yew::{Callback, Html, html};

use crate::frame::Env;
use crate::i18n::hanoi as text;
use crate::ui::{Button, Icon};
use crate::widgets::hanoi::parts::{arena, briefing, controls_and_message, tally};

pub fn view(play: &Match, send: &Callback<Action>, env: &Env) -> Html {
    let lang = env.lang;
    let status = match play.winner() {
        Some(seat) => {
            let (game, player) = (play.game_at(seat), seat.number());
            let (moves, time) = (game.history().cursor(), clock(game.elapsed(play.now())));
            let result = text::RaceWon { player, moves, time }.text(lang);
            html! { <p class="success" part="result"><strong>{ result }</strong></p> }
        }
        None => html! { <p>{ text::race_task(lang) }</p> },
    };
    html! {
        <>
            { briefing(play, lang) }
            <div class="pair race">{ for Seat::BOTH.map(|seat| lane(play, seat, send, env)) }</div>
            { controls_and_message(play, send, env, status) }
        </>
    }
}

fn lane(play: &Match, seat: Seat, send: &Callback<Action>, env: &Env) -> Html {
    let (lang, name) = (env.lang, text::Player { number: seat.number() }.text(env.lang));
    let undo = Button::new(text::UndoFor { player: &name }.text(lang)).icon_only(Icon::UNDO);
    let undo = undo.action("undo").disabled(!play.can_undo(seat));
    html! {
        <div class="lane" data-player={seat.number().to_string()}>
            { arena(play, seat, send, lang) }
            <div class="row centred">
                <strong>{ name }</strong>
                { tally(play, seat, env) }
                if play.may_seek() { { undo.on_click(send.reform(move |()| Action::Undo(seat))) } }
            </div>
        </div>
    }
}
