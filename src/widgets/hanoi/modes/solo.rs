//! One player and the tower.

use std::rc::Rc;

use nimtower_model::hanoi::{Ending, Help, next_challenge};
use nimtower_model::lang::clock as clock_face;
use nimtower_model::options::Feature;
use yew::{Html, html};

use super::beside_views;
use crate::browser::clock;
use crate::i18n::{Lang, hanoi as text};
use crate::ui::{Button, Icon, handler};
use crate::widgets::hanoi::session::Part;
use crate::widgets::hanoi::words::{self, Said};
use crate::widgets::hanoi::{Session, Stage};

pub struct Solo;

impl Stage for Solo {
    fn view(self: Rc<Self>, session: &Rc<Session>, lang: Lang) -> Html {
        let play = html! {
            <>
                { session.briefing(lang) }
                { session.board(0, lang, |_| ()) }
                { session.part(Part::Controls, || controls(session, lang)) }
            </>
        };
        beside_views(session, lang, play)
    }
}

fn controls(session: &Rc<Session>, lang: Lang) -> Html {
    let (game, ending) = (session.game(), session.ending());
    let solve = Button::new(text::solve(lang)).action("solve");
    let on_solve = handler(session, |session, ()| session.solve());
    let solve = || session.play_button(lang, solve.disabled(ending.is_some()), on_solve);
    let is_solving = session.autoplay.is_open.get();
    let remark = match ending {
        Some(Ending::Won) => victory(session, lang),
        _ => match session.narration(lang).or_else(|| remark(session, lang)) {
            Some(remark) => html! { <p>{ remark }</p> },
            None => {
                html! { <p class="errand">{ words::task(lang, session.setup.puzzle.goal()) }</p> }
            }
        },
    };
    html! {
        <>
            { session.tally(&game, lang) }
            <div class="row centred actions" part="controls">
                { session.undo_button(lang, game.can_undo()) }
                { session.redo_button(lang) }
                { session.reset_button(lang) }
                { session.hint_button(lang, ending.is_some()) }
                { session.wire.if_shown(Feature::Solve, solve) }
            </div>
            { session.news(lang, session.hint_text(lang), remark) }
            if is_solving { { session.solver_controls(lang) } }
            if is_solving || !session.views.borrow().is_empty() { { session.timeline(lang) } }
        </>
    }
}

/// What there is to say in place of the task.
fn remark(session: &Session, lang: Lang) -> Option<String> {
    let game = session.game();
    let minimum = session.coach.minimum.get().filter(|minimum| minimum.exact);
    let limit = session.setup.max_moves.map(u128::from);
    let remark = if game.history().cursor() > 0 {
        ""
    } else if session.said.get() == Said::Reset && game.can_undo() && session.may_seek() {
        text::reset_done(lang)
    } else if game.history().is_solved() {
        text::start_is_goal(lang)
    } else if minimum
        .zip(limit)
        .is_some_and(|(minimum, limit)| limit < minimum.moves)
    {
        text::limit_too_low(lang)
    } else {
        return None;
    };
    Some(remark.into())
}

fn victory(session: &Rc<Session>, lang: Lang) -> Html {
    let next = next_challenge(&session.setup).filter(|_| session.wire.shows(Feature::Setup));
    let offer = next.map(|next| {
        let button = Button::new(text::next_challenge(lang))
            .icon(Icon::NEXT)
            .class("primary");
        let take = handler(session, move |session, ()| session.take_on(&next));
        button.action("next").on_click(take)
    });
    html! {
        <div class="success victory" part="result">
            <p><strong>{ verdict(session, lang) }</strong>{ " " }{ standing(session, lang) }</p>
            { offer.unwrap_or_default() }
        </div>
    }
}

/// How the win compares with the minimum.
fn verdict(session: &Session, lang: Lang) -> String {
    let moves = session.game().history().cursor();
    match session.coach.minimum.get().map(|it| (it.exact, it.moves)) {
        Some((true, least)) if moves == least => text::WonPerfectly { moves }.text(lang),
        Some((true, least)) => text::WonOverMinimum {
            moves,
            extra: moves - least,
            least,
        }
        .text(lang),
        Some((false, known)) => text::WonAgainstKnown { moves, known }.text(lang),
        None => text::Won { moves }.text(lang),
    }
}

/// How it stands among the player's own games.
fn standing(session: &Session, lang: Lang) -> String {
    let game = session.game();
    match (game.help(), session.saving.best.get()) {
        (Help::Solver, _) => text::no_record_solver(lang).into(),
        (Help::Hints, _) => text::no_record_hints(lang).into(),
        _ if !game.counts_for_records() && !session.wire.is_on_site() => String::new(),
        _ if !game.counts_for_records() => text::no_record_given(lang).into(),
        _ if session.saving.is_record.get() => text::new_record(lang).into(),
        (_, Some(best)) if session.wire.shows(Feature::Timer) => {
            let is_this_game = best.millis == game.elapsed(clock::now());
            match clock_face(best.millis) {
                time if is_this_game => text::YourTime { time }.text(lang),
                time => text::YourBest {
                    moves: best.moves,
                    time,
                }
                .text(lang),
            }
        }
        _ => String::new(),
    }
}
