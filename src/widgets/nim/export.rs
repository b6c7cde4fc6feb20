//! The buttons that save the board, the strip and the plot as pictures.

use nimtower_model::drawing::Drawing;
use nimtower_model::nim::{Game, PlotState, Strip};
use nimtower_model::options::Feature;
use yew::prelude::*;

use crate::i18n::{Lang, nim as text};
use crate::widgets::drawing::DrawingExport;

/// The board, or the strip that is filled in.
pub fn desk(game: &Game, lang: Lang) -> Html {
    let (label, buttons) = match game.sheet() {
        Some(sheet) => (
            text::export_sheet(lang),
            values(game, lang, sheet.strip().clone(), sheet.found().len()),
        ),
        None => (text::export_board(lang), board(game, lang)),
    };
    html! { <div class="field"><span class="label">{ label }</span>{ buttons }</div> }
}

pub fn strip(game: &Game, lang: Lang) -> Html {
    let all = |strip: Strip| values(game, lang, strip.clone(), strip.values().len());
    game.strip().map(all).unwrap_or_default()
}

pub fn plot(game: &Game, lang: Lang) -> Html {
    let (PlotState::Done(plot), Some(rules)) = (game.plotter().state.clone(), game.sequence_game())
    else {
        return Html::default();
    };
    let name = format!("{rules} {} {}", text::plot(lang), plot.count);
    buttons(game, lang, name, move || plot.drawing())
}

fn board(game: &Game, lang: Lang) -> Html {
    let (board, shows_values, solved) =
        (game.board().clone(), game.shows_analysis(), game.solved_nodes());
    let edges = board.graph().map(|graph| graph.spell_edges()).unwrap_or_default();
    let name = format!("{} {} {edges}", game.setup().rules, game.setup().spell(&board));
    buttons(game, lang, name, move || board.drawing(shows_values, &solved))
}

fn values(game: &Game, lang: Lang, strip: Strip, known: usize) -> Html {
    let name = format!("{} {} {}", strip.game(), text::strip(lang), strip.values().len() - 1);
    buttons(game, lang, name, move || strip.drawing(known))
}

fn buttons(game: &Game, lang: Lang, name: String, draw: impl Fn() -> Drawing + 'static) -> Html {
    html! {
        if game.shows(Feature::Share) {
            <DrawingExport {lang} {name} draw={Callback::from(move |()| draw())} />
        }
    }
}
