//! A solo win: its stars, how it compares, and what comes next.

use nimtower_core::hanoi::Distance;
use nimtower_model::career::Stars;
use nimtower_model::hanoi::{Action, Challenge, Match, Sequel, Standing};
use nimtower_model::lang::clock;
use yew::prelude::*;

use crate::frame::Env;
use crate::i18n::{Lang, hanoi as text};
use crate::ui::{Button, Icon};
use crate::widgets::career::{ChallengeFriend, beat_in_words, next_label};
use crate::widgets::hanoi::words;
use crate::widgets::tower::StarRow;

pub fn victory(play: &Match, send: &Callback<Action>, env: &Env) -> Html {
    let (lang, setup) = (env.lang, play.setup());
    let rivalry = setup.beat.zip(play.against_beat());
    html! {
        <Victory env={env.clone()} {send} title={words::puzzle_name(lang, setup)}
            moves={play.game().history().cursor()} minimum={play.minimum()}
            stars={play.stars().filter(|_| play.has_heading())}
            rivalry={rivalry.map(|(moves, result)| beat_in_words(lang, moves, None, Some(result)))}
            standing={play.standing()} sequels={play.sequels()} challenge={play.challenge()} />
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    env: Env,
    title: String,
    moves: u128,
    minimum: Option<Distance>,
    stars: Option<Stars>,
    /// How it compares with a challenger's moves.
    rivalry: Option<String>,
    standing: Option<Standing>,
    sequels: Vec<Sequel>,
    challenge: Option<Challenge>,
    send: Callback<Action>,
}

#[component]
fn Victory(props: &Props) -> Html {
    let lang = props.env.lang;
    let offer = |(index, sequel): (usize, &Sequel)| {
        let (name, label, icon) = match sequel {
            Sequel::Stop(stop) => ("next", next_label(lang, *stop), Icon::NEXT),
            Sequel::OneMoreDisk(_) => {
                ("one-more-disk", text::one_more_disk(lang).into(), Icon::PLUS)
            }
            Sequel::Again => ("again", text::again(lang).into(), Icon::RESET),
        };
        let button = Button::new(label).icon(icon).action(name);
        let button = if index == 0 { button.class("primary") } else { button };
        let sequel = sequel.clone();
        button.on_click(props.send.reform(move |()| Action::GoOn(sequel.clone())))
    };
    let challenge = props.challenge.clone().map(|Challenge { link, stars, moves }| {
        html! { <ChallengeFriend env={props.env.clone()} title={props.title.clone()} {link} {stars} {moves} /> }
    });
    let standing = props.standing.map(|it| standing(lang, it));
    let remarks: Vec<_> = props.rivalry.clone().into_iter().chain(standing).collect();
    html! {
        <div class="victory" part="result">
            if let Some(stars) = props.stars { <StarRow {lang} count={stars.count()} /> }
            <p><strong>{ verdict(lang, props.moves, props.minimum) }</strong>{ " " }{ remarks.join(" ") }</p>
            <div class="sequels screen-only">
                { for props.sequels.iter().enumerate().map(offer) }
                { challenge.unwrap_or_default() }
            </div>
        </div>
    }
}

/// How the win compares with the minimum.
fn verdict(lang: Lang, moves: u128, minimum: Option<Distance>) -> String {
    match minimum.map(|it| (it.exact, it.moves)) {
        Some((true, least)) if moves <= least => text::WonPerfectly { moves }.text(lang),
        Some((true, least)) => {
            text::WonOverMinimum { moves, extra: moves - least, least }.text(lang)
        }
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
        Standing::Time(millis) => text::YourTime { time: clock(millis) }.text(lang),
        Standing::Behind(best) => {
            text::YourBest { moves: best.moves, time: clock(best.millis) }.text(lang)
        }
    }
}
