//! Each part's mex, and the nim-sum in binary columns.

use std::rc::Rc;

use nimtower_model::nim::{Analysis, Board, HeapName, Part, Place};
use yew::prelude::*;

use crate::i18n::{Lang, nim as text};
use crate::widgets::nim::words;

#[derive(Properties, PartialEq)]
pub struct ValueTableProps {
    pub lang: Lang,
    pub board: Board,
    pub analysis: Rc<Analysis>,
    /// The part whose moves are listed.
    pub shown: usize,
    pub on_choose: Callback<usize>,
}

#[component]
pub fn ValueTable(props: &ValueTableProps) -> Html {
    let (lang, board, analysis) = (props.lang, &props.board, &props.analysis);
    let largest = analysis.parts.iter().map(|part| part.value).fold(1, u64::max);
    let weights: Vec<u64> = (0..=largest.ilog2()).rev().map(|place| 1 << place).collect();
    let digits = |value: u64| -> Html {
        let digit = |weight: &u64| {
            let (is_set, is_odd) = (value & weight != 0, analysis.nim_sum & weight != 0);
            let class = classes!("bit", is_set.then_some("set"), is_odd.then_some("odd"));
            html! { <td {class}>{ u8::from(is_set) }</td> }
        };
        weights.iter().map(digit).collect()
    };
    let row = |(index, part): (usize, &Part)| {
        let (place, detail) = whereabouts(board, index, part.place, lang);
        html! {
            <tr>
                <th scope="row">{ place }</th>
                <td>{ detail }</td>
                <td class="mex">
                    <button type="button" title={text::show_moves(lang)}
                        aria-pressed={(index == props.shown).to_string()}
                        onclick={props.on_choose.reform(move |_| index)}>
                        { words::mex(&part.options) + "\u{a0}=\u{a0}" }<b>{ part.value }</b>
                    </button>
                </td>
                { digits(part.value) }
            </tr>
        }
    };
    let names = match board {
        Board::Graph(_) => [text::head_token, text::head_node, text::head_value],
        _ if board.heaps().is_empty() => [text::head_row, text::head_column, text::head_value],
        _ => [text::head_row, text::head_size, text::head_value],
    };
    html! {
        <div class="nim-values" role="group" aria-label={text::values(lang)} tabindex="0">
            <table>
                <thead><tr>
                    { names.iter().map(|name| html! { <th scope="col">{ name(lang) }</th> }).collect::<Html>() }
                    { weights.iter().map(|weight| html! { <th scope="col" class="bit">{ weight }</th> }).collect::<Html>() }
                </tr></thead>
                <tbody>{ for analysis.parts.iter().enumerate().map(row) }</tbody>
                <tfoot><tr>
                    <th scope="row" colspan="2">{ text::nim_sum(lang) }</th>
                    <td class="mex"><b>{ analysis.nim_sum }</b></td>
                    { digits(analysis.nim_sum) }
                </tr></tfoot>
            </table>
        </div>
    }
}

/// A part's row with its size or its column, or a token's number with its node.
fn whereabouts(board: &Board, index: usize, place: Place, lang: Lang) -> (Html, String) {
    match (board, place) {
        (Board::Tray(tray), Place::Coin(coin)) => {
            (html! { tray.number(coin.row) }, tray.number(coin.column).to_string())
        }
        (Board::Tray(tray), Place::Heap(heap)) => {
            let HeapName { row, part } = tray.name_of(heap);
            let part =
                part.map(|part| html! { <small>{ text::HeapInRow { part }.text(lang) }</small> });
            let size = tray.heaps()[heap as usize].size;
            (html! { <>{ row }{ part.unwrap_or_default() }</> }, size.to_string())
        }
        (Board::Graph(graph), Place::Token(node)) => {
            (html! { index + 1 }, graph.name(node).to_string())
        }
        _ => Default::default(),
    }
}
