//! Two boards on one device. The first at the goal wins.

use std::rc::Rc;

use miniserde::json;
use nimtower_core::hanoi::{Move, Peg};
use nimtower_model::hanoi::{Action, Ending, Refused, Snapshot};
use nimtower_model::lang::clock as clock_face;
use yew::{Html, html};

use crate::browser::clock;
use crate::i18n::{Lang, hanoi as text};
use crate::ui::{Button, Icon, handler};
use crate::widgets::hanoi::board::peg_of_key;
use crate::widgets::hanoi::{Session, Stage};

const DIGITS: &str = "12345678";
/// The right player has the end of this row, which German and English keyboards share.
const HOME_ROW: &str = "SDFGHJKL";

pub struct Race;

fn keys(session: &Session, seat: usize) -> &'static str {
    let pegs = usize::from(session.setup.puzzle.variant().peg_count());
    [&DIGITS[..pegs], &HOME_ROW[HOME_ROW.len() - pegs..]][seat]
}

fn winner(session: &Session) -> Option<usize> {
    let mut endings = session
        .seats
        .iter()
        .map(|it| it.game.borrow().ending(clock::now()));
    endings.position(|ending| ending == Some(Ending::Won))
}

fn for_both(session: &Rc<Session>, action: fn() -> Action) {
    for seat in [1, 0] {
        session.active.set(seat);
        _ = session.act(action());
    }
}

impl Stage for Race {
    fn view(self: Rc<Self>, session: &Rc<Session>, lang: Lang) -> Html {
        let remark = match winner(session) {
            Some(seat) => {
                let game = session.seats[seat].game.borrow();
                let (moves, time) = (game.history().cursor(), game.elapsed(clock::now()));
                let result = text::RaceWon {
                    player: seat + 1,
                    moves,
                    time: clock_face(time),
                }
                .text(lang);
                html! { <p class="success" part="result"><strong>{ result }</strong></p> }
            }
            None => html! { <p>{ text::race_task(lang) }</p> },
        };
        html! {
            <div class="play race">
                { session.briefing(lang) }
                <div class="pair">{ lane(session, 0, lang) }{ lane(session, 1, lang) }</div>
                { session.news(lang, None, remark) }
                <div class="row centred" part="controls">{ session.reset_button(lang) }</div>
            </div>
        }
    }

    /// Letters that are nobody's own act on the board that was used last.
    fn peg_key(&self, session: &Session, key: &str) -> Option<(usize, Peg)> {
        let own = |seat| {
            let mut keys = keys(session, seat).matches(|_| true);
            Some((
                seat,
                Peg::new(keys.position(|own| own.eq_ignore_ascii_case(key))?)?,
            ))
        };
        own(0)
            .or(own(1))
            .or(peg_of_key(key).map(|peg| (session.active.get(), peg)))
    }

    fn check(&self, session: &Session, _: Move) -> Result<(), Refused> {
        winner(session).map_or(Ok(()), |_| Err(Refused::Over(Ending::Won)))
    }

    fn reset(&self, session: &Rc<Session>) {
        for_both(session, || Action::Reset);
    }

    fn score(&self, session: &Session) -> Option<u8> {
        let game = session.seats[winner(session)?].game.borrow();
        let minimum = session.coach.minimum.get()?.moves;
        Some(nimtower_model::hanoi::score(
            game.history().cursor(),
            minimum,
            game.help(),
        ))
    }

    fn state(&self, session: &Session) -> String {
        let snapshot = Snapshot::new(session.game().history(), session.coach.distance.get());
        let fields = json::to_string(&snapshot);
        format!("{{\"player\":{},{}", session.active.get() + 1, &fields[1..])
    }

    fn work(&self, session: &Session) -> nimtower_model::options::Options {
        let seat = winner(session).unwrap_or(session.active.get());
        session.seats[seat].game.borrow().work()
    }
}

fn lane(session: &Rc<Session>, seat: usize, lang: Lang) -> Html {
    let game = session.seats[seat].game.borrow();
    let name = [text::player_one, text::player_two][seat](lang);
    let undo = Button::new(text::UndoFor { player: name }.text(lang))
        .icon_only(Icon::UNDO)
        .action("undo");
    let is_beaten = winner(session).is_some_and(|winner| winner != seat);
    let on_undo = handler(session, move |session, ()| {
        session.active.set(seat);
        session.stage.undo(session);
    });
    html! {
        <div class="play" data-player={(seat + 1).to_string()}>
            { session.board(seat, lang, |scene| (scene.name, scene.keys) = (name, Some(keys(session, seat)))) }
            <div class="row centred">
                <strong>{ name }</strong>
                { session.tally(&game, lang) }
                if session.may_seek() { { undo.disabled(!game.can_undo() || is_beaten).on_click(on_undo) } }
            </div>
        </div>
    }
}
