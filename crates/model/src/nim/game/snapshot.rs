//! The `state` that scripts see.

use miniserde::Serialize;

use super::Game;
use crate::nim::setup::Side;
use crate::options::Keyword;

#[derive(Serialize)]
struct OfGame {
    /// As the option `game` spells it.
    game: String,
    /// As the option `heaps`, `coins` or `tokens` spells it.
    position: String,
    /// Those of both sides.
    moves: Vec<String>,
    /// `you` or `opponent`, until the game is over.
    turn: Option<&'static str>,
    /// `you` or `opponent`, once the game is over.
    winner: Option<&'static str>,
    #[serde(rename = "nimSum")]
    nim_sum: u64,
    /// The first of two picks, as its `data-spot` spells it.
    selected: Option<String>,
    assisted: bool,
}

#[derive(Serialize)]
struct OfSheet {
    game: String,
    /// Those that have been found, from heap 0 on.
    values: Vec<u32>,
    /// The heaps whose first answer was wrong.
    missed: Vec<u32>,
    /// The heap that is asked for, until the strip is full.
    blank: Option<u32>,
    assisted: bool,
}

pub(super) fn of(widget: &Game) -> Box<dyn Serialize> {
    let (setup, play) = (widget.setup(), widget.playthrough());
    let (game, assisted) = (setup.rules.to_string(), widget.progress.is_assisted);
    if let Some(sheet) = widget.sheet() {
        return Box::new(OfSheet {
            game,
            values: sheet.found().to_vec(),
            missed: sheet.missed().to_vec(),
            blank: sheet.blank(),
            assisted,
        });
    }
    let (winner, anchor) = (play.winner(), widget.picker.anchor);
    Box::new(OfGame {
        game,
        position: setup.spell(play.board()),
        moves: play.moves().iter().map(ToString::to_string).collect(),
        turn: winner.is_none().then(|| play.turn().keyword()),
        winner: winner.map(Side::keyword),
        nim_sum: play.board().nim_sum(),
        selected: anchor.map(|at| format!("{},{}", at.row, at.column)),
        assisted,
    })
}
