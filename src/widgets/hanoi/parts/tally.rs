//! Moves against the minimum and the personal best, and the clock.

use nimtower_core::hanoi::Distance;
use nimtower_model::hanoi::{Match, Seat};
use nimtower_model::lang::clock;
use nimtower_model::options::Feature;
use yew::prelude::*;

use crate::frame::Env;
use crate::i18n::hanoi as text;

pub fn tally(play: &Match, seat: Seat, env: &Env) -> Html {
    let (game, setup) = (play.game_at(seat), play.setup());
    html! {
        <Tally env={env.clone()} moves={game.history().cursor()} max_moves={setup.max_moves}
            minimum={play.minimum()} seconds={game.elapsed(play.now()) / 1000}
            max_seconds={setup.max_seconds} best={play.best_to_show().map(|best| best.moves)} />
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    env: Env,
    moves: u128,
    max_moves: Option<u64>,
    minimum: Option<Distance>,
    seconds: u64,
    max_seconds: Option<u64>,
    best: Option<u64>,
}

#[component]
fn Tally(props: &Props) -> Html {
    let (env, lang) = (&props.env, props.env.lang);
    let of = |value: String, limit: Option<String>| match limit {
        Some(limit) => format!("{value} / {limit}"),
        None => value,
    };
    let moves = of(lang.count(props.moves), props.max_moves.map(|most| lang.count(most.into())));
    let time = of(clock(props.seconds * 1000), props.max_seconds.map(|most| clock(most * 1000)));
    let label = match props.minimum {
        Some(minimum) if !minimum.exact => text::best_known(lang),
        _ => text::minimum(lang),
    };
    let minimum = props.minimum.map_or("?".into(), |it| lang.count(it.moves));
    html! {
        <dl class="tally" part="tally">
            { figure("moves", text::moves(lang), moves) }
            if env.shows(Feature::Minimum) { { figure("minimum", label, minimum) } }
            if let Some(best) = props.best { { figure("best", text::best(lang), lang.count(best.into())) } }
            if env.shows(Feature::Timer) { { figure("time", text::time(lang), time) } }
        </dl>
    }
}

/// Its size comes from as many zeros, so that counting up doesn't lay out the page anew.
fn figure(name: &'static str, label: &'static str, value: String) -> Html {
    let zeros = value.replace(|it: char| it.is_ascii_digit(), "0");
    html! {
        <div data-figure={name}><dt>{ label }</dt><dd data-zeros={zeros}><span>{ value }</span></dd></div>
    }
}
