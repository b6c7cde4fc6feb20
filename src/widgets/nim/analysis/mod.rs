//! The analysis: each part's value with the moves behind it, the nim-sum in binary columns, and
//! the winning moves. The desk takes the input on the moves.

mod moves;
mod table;

use moves::{MexMoves, WinningMoves};
use nimtower_core::impartial::CoinGame;
use nimtower_model::nim::{Action, Board, FormAction, Place};
use table::ValueTable;
use yew::prelude::*;

use crate::i18n::{Lang, nim as text};
use crate::ui::Button;

#[derive(Properties, PartialEq)]
pub struct AnalysisProps {
    pub lang: Lang,
    pub send: Callback<Action>,
    pub board: Board,
    pub can_play: bool,
    pub can_change: bool,
}

#[component]
pub fn Analysis(props: &AnalysisProps) -> Html {
    let (lang, board, can_play) = (props.lang, &props.board, props.can_play);
    let analysis = use_memo(board.clone(), Board::analysis);
    let is_small = use_memo(board.clone(), |board| board.unfold().is_some());
    let chosen = use_state(|| 0);
    let shown = (*chosen).min(analysis.parts.len().saturating_sub(1));
    let on_choose = use_callback(chosen.setter(), |index, chosen| chosen.set(index));
    let is_whole = analysis.parts.iter().any(|part| part.place == Place::Whole);
    let sum = analysis.nim_sum;
    let verdict = match (board.is_misere(), is_whole, analysis.mover_wins) {
        (true, _, true) => text::verdict_misere_wins(lang).into(),
        (true, _, false) => text::verdict_misere_loses(lang).into(),
        (_, true, true) => text::VerdictWholeWins { value: sum }.text(lang),
        (_, true, false) => text::verdict_whole_loses(lang).into(),
        (_, _, true) => text::VerdictWins { sum }.text(lang),
        (_, _, false) => text::verdict_loses(lang).into(),
    };
    let unfold = Button::new(text::unfold(lang)).action("unfold-analysed");
    html! {
        <div class="card nim-analysis" part="analysis" data-analysis="" role="group"
            aria-label={text::analysis(lang)}>
            if !is_whole {
                <ValueTable {lang} board={board.clone()} analysis={&analysis} {shown} {on_choose} />
            }
            if let Some(part) = analysis.parts.get(shown) {
                <MexMoves {lang} board={board.clone()} part={part.clone()} {can_play} />
            }
            if let Some(note) = note(board, lang) { <p class="note">{ note }</p> }
            if !board.is_over() { <p>{ verdict }</p> }
            if !analysis.winning_moves.is_empty() {
                <WinningMoves {lang} board={board.clone()} moves={analysis.winning_moves.clone()} {can_play} />
            }
            if props.can_change && *is_small && !board.is_over() {
                <div>{ unfold.on_click(props.send.reform(|()| Action::Form(FormAction::Unfold))) }</div>
            }
        </div>
    }
}

fn note(board: &Board, lang: Lang) -> Option<&'static str> {
    match board {
        _ if board.is_misere() => Some(text::misere_rule(lang)),
        Board::Tray(tray) => tray.coin_game().map(|game| match game {
            CoinGame::Ruler => text::ruler_values(lang),
            CoinGame::Corners => text::corners_values(lang),
        }),
        Board::Wythoff(_) => Some(text::wythoff_values(lang)),
        Board::Chomp(_) => Some(text::chomp_values(lang)),
        Board::Graph(_) => None,
    }
}
