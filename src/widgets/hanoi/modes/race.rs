//! Two boards on one device.

use nimtower_model::hanoi::{Action, Match, Seat};
use nimtower_model::lang::clock;
use yew::{Callback, Html, html};

use crate::frame::Env;
use crate::i18n::hanoi as text;
use crate::ui::{Button, Icon};
use crate::widgets::hanoi::parts::{Briefing, controls, message, seat_board, tally};

pub fn view(play: &Match, send: &Callback<Action>, env: &Env) -> Html {
    let lang = env.lang;
    let status = match play.winner() {
        Some(seat) => {
            let (game, player) = (play.game_at(seat), seat.number());
            let (moves, time) = (game.history().cursor(), clock(game.elapsed(play.now())));
            let result = text::RaceWon {
                player,
                moves,
                time,
            }
            .text(lang);
            html! { <p class="success" part="result"><strong>{ result }</strong></p> }
        }
        None => html! { <p>{ text::race_task(lang) }</p> },
    };
    html! {
        <>
            <Briefing {lang} puzzle={play.setup().puzzle} />
            <div class="pair race">{ for Seat::BOTH.map(|seat| lane(play, seat, send, env)) }</div>
            { controls(play, send, lang) }
            { message(play, send, lang, status) }
        </>
    }
}

fn lane(play: &Match, seat: Seat, send: &Callback<Action>, env: &Env) -> Html {
    let (lang, name) = (
        env.lang,
        text::Player {
            number: seat.number(),
        }
        .text(env.lang),
    );
    let undo = Button::new(text::UndoFor { player: &name }.text(lang)).icon_only(Icon::UNDO);
    let undo = undo.action("undo").disabled(!play.can_undo(seat));
    html! {
        <div class="lane" data-player={seat.number().to_string()}>
            { seat_board(play, seat, send, lang) }
            <div class="row centred">
                <strong>{ name }</strong>
                { tally(play, seat, env) }
                if play.may_seek() { { undo.on_click(send.reform(move |()| Action::Undo(seat))) } }
            </div>
        </div>
    }
}
