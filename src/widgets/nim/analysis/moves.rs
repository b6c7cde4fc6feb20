//! Lists of moves, as buttons that show them on the board and make them.

use nimtower_model::nim::{Board, Move, Part, Place};
use yew::prelude::*;

use crate::i18n::{Lang, nim as text};
use crate::widgets::nim::words;

/// Of the moves that lead to one value, the others are only counted.
const LISTED_MOVES: usize = 6;

#[derive(Properties, PartialEq)]
pub struct MexMovesProps {
    pub lang: Lang,
    pub board: Board,
    pub part: Part,
    pub can_play: bool,
}

/// Each value with the moves that lead to it, and the first value that none leads to.
#[component]
pub fn MexMoves(props: &MexMovesProps) -> Html {
    let (lang, board, part) = (props.lang, &props.board, &props.part);
    let mut by_value = board.moves_by_value(part.place);
    by_value.insert(part.value, Vec::new());
    let button = |&step: &Move| {
        let (short, long) = (words::short_step(board, step), words::step(lang, board, step));
        html! {
            <button type="button" data-option={step.to_string()} title={long}
                aria-disabled={(!props.can_play).then_some("true")}>{ short }</button>
        }
    };
    let entry = |(value, moves): (u64, Vec<Move>)| {
        let count = moves.len().saturating_sub(LISTED_MOVES);
        html! {
            <div class={moves.is_empty().then_some("missing")}>
                <dt>{ value }</dt>
                <dd>
                    { moves.iter().take(LISTED_MOVES).map(button).collect::<Html>() }
                    if count > 0 { <span>{ text::MoreMoves { count }.text(lang) }</span> }
                    if moves.is_empty() { <span>{ text::mex_here(lang) }</span> }
                </dd>
            </div>
        }
    };
    let title = text::MexMoves { part: words::part(lang, board, part.place) }.text(lang);
    html! {
        <div class="field" role="group" aria-label={title.clone()}>
            if part.place == Place::Whole {
                <p class="nim-equation">{ format!("G = {} = {}", words::mex(&part.options), part.value) }</p>
            }
            <span class="label" aria-hidden="true">{ title }</span>
            <dl class="nim-mex">{ for by_value.into_iter().map(entry) }</dl>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct WinningMovesProps {
    pub lang: Lang,
    pub board: Board,
    pub moves: Vec<Move>,
    pub can_play: bool,
}

#[component]
pub fn WinningMoves(props: &WinningMovesProps) -> Html {
    let title = text::WinningMoves { count: props.moves.len() }.text(props.lang);
    let buttons = props.moves.iter().map(|&step| {
        html! {
            <button type="button" class="button" data-move={step.to_string()}
                aria-disabled={(!props.can_play).then_some("true")}>
                { words::step(props.lang, &props.board, step) }
            </button>
        }
    });
    html! {
        <div class="field" role="group" aria-label={title.clone()}>
            <span class="label" aria-hidden="true">{ title }</span>
            <div class="row nim-winning">{ for buttons }</div>
        </div>
    }
}
