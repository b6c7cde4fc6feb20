//! The analysis: each component's value, the nim-sum in binary columns, and the winning moves.

use std::rc::Rc;

use nimtower_core::impartial::{Analysis, CoinGame, Component, Game as Rules, Place, Rule};
use nimtower_core::nimber::Nimber;
use nimtower_model::nim::{Board, State};
use yew::{Html, classes, html};

use super::game::Game;
use super::{input, words};
use crate::i18n::{Lang, nim as text};
use crate::ui::handler;

/// A run of values this long is written with dots.
const LONG_RUN: usize = 4;

pub fn view(game: &Rc<Game>, lang: Lang) -> Html {
    let (state, analysis) = (&*game.state.borrow(), &*game.analysis());
    let verdict = match (analysis.rule, analysis.mover_wins) {
        (Rule::Normal, true) => text::VerdictWins {
            sum: analysis.nim_sum,
        }
        .text(lang),
        (Rule::Normal, false) => text::verdict_loses(lang).into(),
        (_, true) => text::verdict_misere_wins(lang).into(),
        (_, false) => text::verdict_misere_loses(lang).into(),
    };
    let note = match state.setup().game {
        Rules::Heaps(_) => None,
        Rules::Misere => Some(text::misere_rule(lang)),
        Rules::Coins(CoinGame::Ruler) => Some(text::ruler_values(lang)),
        Rules::Coins(CoinGame::Corners) => Some(text::corners_values(lang)),
    };
    html! {
        <div class="card nim-analysis" part="analysis" data-analysis="" role="group"
            aria-label={text::analysis(lang)}>
            <div class="nim-values" role="group" aria-label={text::values(lang)} tabindex="0">
                { table(state.board(), analysis, lang) }
            </div>
            if let Some(note) = note { <p class="note">{ note }</p> }
            if state.winner().is_none() { <p>{ verdict }</p> }
            if !analysis.winning_moves.is_empty() { { winning_moves(game, state, analysis, lang) } }
        </div>
    }
}

fn table(board: &Board, analysis: &Analysis, lang: Lang) -> Html {
    let values = analysis.components.iter().map(|part| part.value.0);
    let places = (0..=values.fold(1, u64::max).ilog2()).rev();
    let weights: Vec<u64> = places.map(|place| 1 << place).collect();
    let digits = |value: Nimber| -> Html {
        let digit = |weight: &u64| {
            let (is_set, is_odd) = (value.0 & weight != 0, analysis.nim_sum.0 & weight != 0);
            let class = classes!("bit", is_set.then_some("set"), is_odd.then_some("odd"));
            html! { <td {class}>{ u8::from(is_set) }</td> }
        };
        weights.iter().map(digit).collect()
    };
    let row = |part: &Component| {
        let (place, detail) = whereabouts(board, part.place)?;
        Some(html! {
            <tr>
                <th scope="row">{ place }</th>
                <td>{ detail }</td>
                <td class="mex">{ mex_of(&part.options) }<b>{ part.value.0 }</b></td>
                { digits(part.value) }
            </tr>
        })
    };
    let detail = match board.heaps() {
        [] => text::head_column(lang),
        _ => text::head_size(lang),
    };
    let names = [text::head_row(lang), detail, text::head_value(lang)];
    html! {
        <table>
            <thead><tr>
                { names.map(|name| html! { <th scope="col">{ name }</th> }).into_iter().collect::<Html>() }
                { weights.iter().map(|weight| html! { <th scope="col" class="bit">{ weight }</th> }).collect::<Html>() }
            </tr></thead>
            <tbody>{ for analysis.components.iter().filter_map(row) }</tbody>
            <tfoot><tr>
                <th scope="row" colspan="2">{ text::nim_sum(lang) }</th>
                <td class="mex"><b>{ analysis.nim_sum.0 }</b></td>
                { digits(analysis.nim_sum) }
            </tr></tfoot>
        </table>
    }
}

/// A component's row, and its size or its column. An emptied heap is left out.
fn whereabouts(board: &Board, place: Place) -> Option<(u32, u32)> {
    let number = |index| words::number(board.position(), index);
    match place {
        Place::Coin(coin) => Some((number(coin.row), number(coin.column))),
        Place::Heap(heap) => {
            let size = board.heaps()[heap as usize].size;
            (size > 0).then(|| (number(board.row_of(heap)), size))
        }
    }
}

/// Such as `mex{0, …, 4, 7} = `.
fn mex_of(options: &[Nimber]) -> String {
    let mut parts = Vec::new();
    for run in options.chunk_by(|low, high| low.0 + 1 == high.0) {
        match run {
            [first, .., last] if run.len() >= LONG_RUN => parts.push(format!("{first}, …, {last}")),
            _ => parts.extend(run.iter().map(Nimber::to_string)),
        }
    }
    format!("mex{{{}}}\u{a0}=\u{a0}", parts.join(", "))
}

fn winning_moves(game: &Rc<Game>, state: &State, analysis: &Analysis, lang: Lang) -> Html {
    let title = text::WinningMoves {
        count: analysis.winning_moves.len(),
    }
    .text(lang);
    let waits = state.awaits_reply().then_some("true");
    let buttons = analysis.winning_moves.iter().map(|&step| {
        html! {
            <button type="button" class="button" data-move={step.to_string()} aria-disabled={waits}>
                { words::step(lang, state.board(), step) }
            </button>
        }
    });
    html! {
        <div class="field" role="group" aria-label={title.clone()}>
            <span class="label" aria-hidden="true">{ title }</span>
            <div class="row nim-winning" onclick={handler(game, input::click)}
                onpointerover={handler(game, input::hover)} onpointerleave={handler(game, input::leave)}
                onfocusin={handler(game, input::focus)} onfocusout={handler(game, input::leave)}>
                { for buttons }
            </div>
        </div>
    }
}
