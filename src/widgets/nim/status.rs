//! The status line: whose turn it is, and the one thing most worth saying beside that.

use nimtower_core::impartial::CoinGame;
use nimtower_model::nim::{Editor, Feedback, Game, Hint, Pen, Rules, Sheet, Verdict};
use yew::prelude::*;

use super::{refusals, words};
use crate::i18n::{Lang, nim as text};

#[derive(Properties, PartialEq)]
pub struct Report {
    headline: String,
    detail: String,
    is_won: bool,
    is_refused: bool,
}

#[component]
pub fn Status(report: &Report) -> Html {
    html! {
        <p class="nim-status" part="status" role="status">
            <strong class={report.is_won.then_some("won")}>{ &report.headline }</strong>{ " " }
            <span class={report.is_refused.then_some("refused")}>{ &report.detail }</span>
        </p>
    }
}

impl Report {
    pub fn of(game: &Game, lang: Lang) -> Self {
        let (headline, detail) = match (game.sheet(), game.editor()) {
            (Some(sheet), _) => (sheet_headline(sheet, lang), sheet_detail(game, sheet, lang)),
            (_, Some(editor)) => (text::drawing(lang).into(), pen_prompt(editor, lang).into()),
            _ if game.setup().start.is_over() => {
                let advice = stranded_note(game, lang).unwrap_or(text::no_move_why(lang));
                (text::no_move(lang).into(), advice.into())
            }
            _ => (headline(game, lang), detail(game, lang)),
        };
        let refusal = game.refusal().map(|it| refusals::action(lang, it));
        let is_wrong = game.feedback().is_some_and(|it| it.verdict != Verdict::Right);
        Self {
            headline,
            is_won: game.is_won(),
            is_refused: refusal.is_some() || is_wrong,
            detail: refusal.unwrap_or(detail),
        }
    }
}

fn headline(game: &Game, lang: Lang) -> String {
    let (play, who) = (game.playthrough(), |side| words::who(game.setup(), side));
    match play.winner() {
        Some(winner) => text::Won { who: who(winner) }.text(lang),
        None => text::Turn { who: who(play.turn()) }.text(lang),
    }
}

fn detail(game: &Game, lang: Lang) -> String {
    let (play, board) = (game.playthrough(), game.board());
    if let Some(anchor) = game.picker().anchor {
        let prompt = match game.setup().rules {
            Rules::Coins(CoinGame::Corners) => text::pick_corner,
            Rules::Graph => text::pick_node,
            _ if game.picker().preview(board, anchor).is_some() => text::pick_again,
            _ => text::pick_other_end,
        };
        return prompt(lang).into();
    }
    if let Some((graph, node)) = board.graph().zip(game.node_in_hand()) {
        return words::node_value(lang, graph, node);
    }
    match (game.hint(), play.last_move()) {
        (Some(Hint::Nudge { can_win: true }), _) => text::hint_can_win(lang).into(),
        (Some(Hint::Nudge { can_win: false }), _) => text::hint_cannot_win(lang).into(),
        (Some(Hint::Move(step)), _) => {
            text::HintMove { step: words::step(lang, board, step) }.text(lang)
        }
        (_, Some((step, before))) => {
            let who = words::who(game.setup(), play.turn().other());
            let moved = text::Moved { who, step: words::step(lang, before, step) }.text(lang);
            match stranded_note(game, lang) {
                Some(note) => format!("{moved} {note}"),
                None => moved,
            }
        }
        (_, None) if game.undo_brings_back() => text::undo_brings_back(lang).into(),
        (_, None) => String::new(),
    }
}

/// Why Turning Corners is over although heads are left.
fn stranded_note(game: &Game, lang: Lang) -> Option<&'static str> {
    let tray = game.board().tray().filter(|_| game.is_over())?;
    tray.spots().any(|it| tray.is_stranded(it)).then(|| text::stranded(lang))
}

fn pen_prompt(editor: Editor, lang: Lang) -> &'static str {
    match (editor.pen, editor.anchor) {
        (Pen::Draw, None) => text::pen_draw_first(lang),
        (Pen::Draw, Some(_)) => text::pen_draw_second(lang),
        (Pen::Move, None) => text::pen_move_first(lang),
        (Pen::Move, Some(_)) => text::pen_move_second(lang),
        (Pen::Token, _) => text::pen_token_first(lang),
        (Pen::Erase, _) => text::pen_erase_first(lang),
    }
}

fn sheet_headline(sheet: &Sheet, lang: Lang) -> String {
    let (right, all) = (sheet.right_at_once(), sheet.found().len());
    match sheet.blank() {
        Some(heap) => text::FillAsk { heap }.text(lang),
        None => text::FillDone { right, all }.text(lang),
    }
}

fn sheet_detail(game: &Game, sheet: &Sheet, lang: Lang) -> String {
    let mex = |heap| words::mex(&sheet.strip().options(heap));
    if let Some(Feedback { heap, answer, verdict }) = game.feedback() {
        return match verdict {
            Verdict::Right => {
                text::FillRight { equation: format!("G({heap}) = {} = {answer}", mex(heap)) }
                    .text(lang)
            }
            Verdict::Reached(rest) => {
                text::FillReached { answer, rest: words::remainder(rest.left, rest.right) }
                    .text(lang)
            }
            Verdict::NotLeast => text::FillNotLeast { answer }.text(lang),
        };
    }
    let step = match (game.hint(), sheet.blank()) {
        (Some(Hint::Options), Some(heap)) => format!("G({heap}) = {}", mex(heap)),
        (Some(Hint::Value(value)), Some(heap)) => format!("G({heap}) = {} = {value}", mex(heap)),
        _ => return String::new(),
    };
    text::HintMove { step }.text(lang)
}
