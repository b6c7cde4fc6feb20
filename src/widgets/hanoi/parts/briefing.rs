//! What the board alone doesn't tell: a level's idea, the moves to beat, the rules, and a goal that is no tower.

use nimtower_core::hanoi::{Goal, Puzzle};
use nimtower_model::hanoi::{Match, Mode};
use yew::prelude::*;

use crate::i18n::{Lang, hanoi as text};
use crate::widgets::career::{beat_in_words, stop_idea};
use crate::widgets::hanoi::words;
use crate::widgets::tower::{Thumbnail, describe_position};

pub fn briefing(play: &Match, lang: Lang) -> Html {
    let setup = play.setup();
    let minimum = play.minimum().filter(|it| it.exact).map(|it| it.moves);
    let lines = [
        setup.stop.map(|stop| stop_idea(lang, stop)),
        (setup.mode == Mode::Duel).then(|| text::duel_rules(lang).into()),
        words::rules(lang, setup.puzzle.variant()),
    ];
    let to_beat = setup.beat.filter(|_| setup.mode == Mode::Solo);
    html! {
        <Briefing {lang} puzzle={setup.puzzle} lines={Vec::from_iter(lines.into_iter().flatten())}
            challenge={to_beat.map(|moves| beat_in_words(lang, moves, minimum, None))} />
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    lang: Lang,
    puzzle: Puzzle,
    lines: Vec<String>,
    challenge: Option<String>,
}

#[component]
fn Briefing(&Props { lang, puzzle, ref lines, ref challenge }: &Props) -> Html {
    let variant = puzzle.variant();
    let picture = match puzzle.goal() {
        Goal::Position(position) if position.tower_peg().is_none() => {
            let label =
                text::GoalPicture { pegs: describe_position(lang, variant, position) }.text(lang);
            Some(html! { <Thumbnail {variant} {position} {label} is_labelled=true /> })
        }
        _ => None,
    };
    html! {
        if picture.is_some() || challenge.is_some() || !lines.is_empty() {
            <div class="briefing">
                <div>
                    if let Some(challenge) = challenge { <p class="to-beat">{ challenge }</p> }
                    { for lines.iter().map(|line| html! { <p>{ line }</p> }) }
                </div>
                if let Some(picture) = picture {
                    <figure>{ picture }<figcaption aria-hidden="true">{ text::goal(lang) }</figcaption></figure>
                }
            </div>
        }
    }
}
