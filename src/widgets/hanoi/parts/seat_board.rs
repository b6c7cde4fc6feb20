//! One seat's board.

use nimtower_core::hanoi::Move;
use nimtower_model::hanoi::{Action, Hint, Keymap, Match, Mode, Seat};
use yew::prelude::*;

use crate::i18n::{Lang, hanoi as text};
use crate::widgets::tower::{Board, BoardProps, Confetti};

const HAND_FLIGHT_MILLIS: u32 = 320;
const SLOWEST_FLIGHT_MILLIS: u32 = 600;
/// In a run, a disk lands this far into its time: in thousandths.
const FLIGHT_SHARE: u32 = 850;

/// The board, with room for confetti.
pub fn arena(play: &Match, seat: Seat, send: &Callback<Action>, lang: Lang) -> Html {
    html! {
        <div class="arena">
            { board(play, seat, send, lang) }
            if play.is_celebrating(seat) { <Confetti /> }
        </div>
    }
}

fn board(play: &Match, seat: Seat, send: &Callback<Action>, lang: Lang) -> Html {
    let (mode, puzzle) = (play.setup().mode, play.setup().puzzle);
    let is_race = mode == Mode::Race;
    let hint: Option<Move> = match play.hint() {
        Some((_, Hint::Move { step, .. })) => Some(step),
        _ => None,
    };
    let flight = FLIGHT_SHARE.checked_div(play.autoplay().pace());
    let board = BoardProps {
        lang,
        variant: puzzle.variant(),
        position: play.game_at(seat).position(),
        name: is_race.then(|| text::Player { number: seat.number() }.text(lang).into()),
        goal: Some(puzzle.goal()),
        held: play.held(seat),
        targets: play.targets(seat),
        hint,
        frozen: play.frozen_disk(),
        keys: is_race.then(|| Keymap::race_keys(puzzle.variant(), seat)),
        demo: play.demo_move(),
        flight_millis: flight.map_or(HAND_FLIGHT_MILLIS, |it| it.min(SLOWEST_FLIGHT_MILLIS)),
        is_won: play.is_won(seat),
        is_golden: mode == Mode::Legend,
        is_loose: false,
        on_gesture: None,
    };
    match mode {
        Mode::Blind | Mode::Legend => html! { <Board ..board /> },
        Mode::Solo | Mode::Race | Mode::Duel => html! { <SeatBoard {board} {seat} {send} /> },
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    board: BoardProps,
    seat: Seat,
    send: Callback<Action>,
}

/// Keeps one callback from drawing to drawing, so that the board can skip what hasn't changed.
#[component]
fn SeatBoard(props: &Props) -> Html {
    let on_gesture = use_callback((props.seat, props.send.clone()), |it, (seat, send)| {
        send.emit(Action::Gesture(*seat, it));
    });
    html! { <Board {on_gesture} ..props.board.clone() /> }
}
