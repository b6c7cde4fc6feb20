//! The tray with its tokens, pins and coins. Each is one button, which the styles dress.

use std::rc::Rc;

use nimtower_core::impartial::{CoinGame, HeapGame, Move, Position};
use nimtower_model::nim::{Hint, Spot, State};
use yew::{Classes, Html, classes, html};

use super::game::Game;
use super::{input, words};
use crate::browser::dom;
use crate::i18n::{Lang, nim as text};
use crate::ui::handler;

/// What one drawing of the board needs to know.
struct Scene<'a> {
    lang: Lang,
    state: &'a State,
    cursor: Option<Spot>,
    shows_values: bool,
    /// The spots that the move under the pointer, the hint and the last move touch.
    aimed: Vec<Spot>,
    hinted: Vec<Spot>,
    changed: Vec<Spot>,
}

pub fn view(game: &Rc<Game>, lang: Lang) -> Html {
    let state = &*game.state.borrow();
    let touched = |step: Option<Move>| step.map(|step| state.board().touched_by(step));
    let hinted = match state.hint() {
        Some(Hint::Move(step)) => Some(step),
        _ => None,
    };
    let changed = state.last_move().map(|(step, old)| old.touched_by(step));
    let scene = Scene {
        lang,
        state,
        cursor: game.pointer.cursor(state.board()),
        shows_values: game.shows_analysis(),
        aimed: touched(game.pointer.preview(state)).unwrap_or_default(),
        hinted: touched(hinted).unwrap_or_default(),
        changed: changed.unwrap_or_default(),
    };
    let is_won = state.score().is_some_and(|score| score > 0);
    let class = classes!(
        "nim-board",
        scene.coin_game().map(|_| "coins"),
        is_won.then_some("won")
    );
    let rows = (0..).zip(state.board().widths());
    html! {
        <div {class} part="board" role="group" aria-label={text::board(lang)} tabindex="-1"
            onclick={handler(game, input::click)} onkeydown={handler(game, input::key)}
            onpointerover={handler(game, input::hover)} onpointerleave={handler(game, input::leave)}
            onfocusin={handler(game, input::focus)} onfocusout={handler(game, input::leave)}>
            <div class="nim-rows">
                { scene.column_numbers() }
                { rows.map(|(row, &width)| scene.row(row, width)).collect::<Html>() }
            </div>
        </div>
    }
}

/// Tells the styles how many pieces have to fit.
pub fn fit(game: &Game) {
    let state = game.state.borrow();
    let widths = state.board().widths();
    if let Some(board) = game.wire.find(".nim-board") {
        dom::set_style(&board, "--columns", &widest(widths).to_string());
        dom::set_style(&board, "--rows", &widths.len().to_string());
    }
}

fn widest(widths: &[u32]) -> u32 {
    widths.iter().copied().fold(1, u32::max)
}

impl Scene<'_> {
    fn coin_game(&self) -> Option<CoinGame> {
        match self.state.position() {
            Position::Coins(coins) => Some(coins.game()),
            Position::Heaps(_) => None,
        }
    }

    fn number(&self, index: u32) -> u32 {
        words::number(self.state.position(), index)
    }

    fn column_numbers(&self) -> Html {
        if self.coin_game().is_none() {
            return Html::default();
        }
        let columns = 0..widest(self.state.board().widths());
        html! {
            <div class="nim-columns" aria-hidden="true">
                { for columns.map(|column| html! { <span>{ self.number(column) }</span> }) }
            </div>
        }
    }

    fn row(&self, row: u32, width: u32) -> Html {
        let rule = match &self.state.setup().start {
            Position::Heaps(start) => Some(&start.heaps()[row as usize].game),
            Position::Coins(_) => None,
        };
        let pieces = (0..width).map(|column| self.piece(Spot { row, column }, rule));
        html! {
            <div class="nim-row">
                <span class="nim-number" aria-hidden="true">{ self.number(row) }</span>
                <div class="nim-pieces" data-piece={rule.map_or("coin", words::piece)}>
                    { for pieces }
                </div>
            </div>
        }
    }

    fn piece(&self, spot: Spot, rule: Option<&HeapGame>) -> Html {
        let (lang, board) = (self.lang, self.state.board());
        let (row, column) = (self.number(spot.row), self.number(spot.column));
        let (mut class, token) = (self.marks(spot, rule), board.token(spot));
        let side = board
            .coin(spot)
            .map(|up| if up { "heads" } else { "tails" });
        let (mut label, mut badge) = (None, None);
        if let Some(token) = token {
            let size = token.before + 1 + token.after;
            label = Some(
                text::Token {
                    row,
                    place: token.before + 1,
                    size,
                }
                .text(lang),
            );
            badge = (token.after == 0).then_some(size.into());
            let left = spot.column.checked_sub(1);
            let touches = left.is_some_and(|column| board.is_occupied(Spot { column, ..spot }));
            class.push((token.before == 0 && touches).then_some("cut"));
        } else if let Some((side, game)) = side.zip(self.coin_game()) {
            let name = text::Coin { row, column, side }.text(lang);
            badge = self.shows_values.then(|| game.value(spot).0);
            label = Some(badge.map_or(name.clone(), |value| {
                text::Worth { coin: name, value }.text(lang)
            }));
        }
        let is_gone = label.is_none();
        let is_anchor = self.state.anchor() == Some(spot);
        html! {
            <button type="button" {class} data-spot={format!("{},{}", spot.row, spot.column)}
                data-heap={token.map(|token| (token.heap + 1).to_string())} data-side={side}
                disabled={is_gone} aria-hidden={is_gone.then_some("true")} aria-label={label}
                aria-pressed={is_anchor.then_some("true")}
                tabindex={if self.cursor == Some(spot) { "0" } else { "-1" }}>
                if let Some(badge) = badge { <span aria-hidden="true">{ badge }</span> }
            </button>
        }
    }

    fn marks(&self, spot: Spot, rule: Option<&HeapGame>) -> Classes {
        // Where nearly every pick is a move, a mark would say nothing.
        let is_choosy = matches!(rule, Some(HeapGame::Subtraction(_)));
        let is_target = (is_choosy || self.state.anchor().is_some())
            && !self.state.awaits_reply()
            && self.state.preview(spot).is_some();
        classes!(
            "nim-piece",
            is_target.then_some("target"),
            self.aimed.contains(&spot).then_some("aimed"),
            self.hinted.contains(&spot).then_some("hinted"),
            self.changed.contains(&spot).then_some("changed"),
        )
    }
}
