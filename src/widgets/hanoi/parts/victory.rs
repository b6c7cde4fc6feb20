//! A solo win.

use nimtower_core::hanoi::Distance;
use nimtower_model::career::Stop;
use nimtower_model::hanoi::{Action, Match, Standing};
use nimtower_model::lang::clock;
use yew::prelude::*;

use crate::i18n::{Lang, hanoi as text};
use crate::ui::{Button, Icon};
use crate::widgets::career::next_label;

pub fn victory(play: &Match, send: &Callback<Action>, lang: Lang) -> Html {
    html! {
        <Victory {lang} {send} moves={play.game().history().cursor()} minimum={play.minimum()}
            standing={play.standing()} next={play.next_stop()} />
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    lang: Lang,
    moves: u128,
    minimum: Option<Distance>,
    standing: Option<Standing>,
    next: Option<Stop>,
    send: Callback<Action>,
}

#[component]
fn Victory(props: &Props) -> Html {
    let lang = props.lang;
    let offer = props.next.map(|next| {
        let button = Button::new(next_label(lang, next))
            .icon(Icon::NEXT)
            .class("primary");
        button
            .action("next")
            .on_click(props.send.reform(move |()| Action::GoTo(next)))
    });
    let standing = props
        .standing
        .map(|it| standing(lang, it))
        .unwrap_or_default();
    html! {
        <div class="success victory" part="result">
            <p><strong>{ verdict(lang, props.moves, props.minimum) }</strong>{ " " }{ standing }</p>
            { offer.unwrap_or_default() }
        </div>
    }
}

/// How the win compares with the minimum.
fn verdict(lang: Lang, moves: u128, minimum: Option<Distance>) -> String {
    match minimum.map(|it| (it.exact, it.moves)) {
        Some((true, least)) if moves <= least => text::WonPerfectly { moves }.text(lang),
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

fn standing(lang: Lang, standing: Standing) -> String {
    match standing {
        Standing::SolverHelped => text::no_record_solver(lang).into(),
        Standing::HadHints => text::no_record_hints(lang).into(),
        Standing::MovesWereGiven => text::no_record_given(lang).into(),
        Standing::NewBest => text::new_record(lang).into(),
        Standing::Time(millis) => text::YourTime {
            time: clock(millis),
        }
        .text(lang),
        Standing::Behind(best) => text::YourBest {
            moves: best.moves,
            time: clock(best.millis),
        }
        .text(lang),
    }
}
