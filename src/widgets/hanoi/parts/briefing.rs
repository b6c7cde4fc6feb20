//! What the board alone doesn't tell: a goal that is no tower, and rules about directions.

use nimtower_core::hanoi::{Goal, Puzzle};
use yew::prelude::*;

use crate::i18n::{Lang, hanoi as text};
use crate::widgets::hanoi::words;
use crate::widgets::tower::{Thumbnail, describe_position};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub puzzle: Puzzle,
}

#[component]
pub fn Briefing(&Props { lang, puzzle }: &Props) -> Html {
    let (variant, rules) = (puzzle.variant(), words::rules(lang, puzzle.variant()));
    let picture = match puzzle.goal() {
        Goal::Position(position) if position.tower_peg().is_none() => {
            let label = text::GoalPicture {
                pegs: describe_position(lang, variant, position),
            }
            .text(lang);
            Some(html! { <Thumbnail {variant} {position} {label} is_labelled=true /> })
        }
        _ => None,
    };
    html! {
        if picture.is_some() || rules.is_some() {
            <div class="briefing">
                if let Some(rules) = rules { <p>{ rules }</p> }
                if let Some(picture) = picture { <div class="row">{ text::goal(lang) }{ picture }</div> }
            </div>
        }
    }
}
