//! What scripts see.

use miniserde::Serialize;

use super::Match;
use crate::hanoi::Mode;

#[derive(Serialize)]
struct Board {
    position: String,
    #[serde(rename = "moveCount")]
    move_count: String,
    distance: Option<String>,
    exact: bool,
    solved: bool,
}

/// The board of a race that was used last.
#[derive(Serialize)]
struct Lane {
    player: u8,
    position: String,
    #[serde(rename = "moveCount")]
    move_count: String,
    distance: Option<String>,
    exact: bool,
    solved: bool,
}

pub fn of(play: &Match) -> Box<dyn Serialize> {
    let (history, distance) = (play.game().history(), play.distance());
    let (position, move_count) = (history.position().to_string(), history.cursor().to_string());
    let (exact, solved) = (distance.is_some_and(|it| it.exact), history.is_solved());
    let (distance, player) = (distance.map(|it| it.moves.to_string()), play.active.number());
    match play.setup.mode {
        Mode::Race => Box::new(Lane { player, position, move_count, distance, exact, solved }),
        _ => Box::new(Board { position, move_count, distance, exact, solved }),
    }
}
