//! Impartial games, checked against their definitions.

mod boards;
mod notation;
mod play;
mod sequences;

use nimtower_core::impartial::{Coins, Game, HeapGame, Heaps, Position};

fn position(game: &str, board: &str) -> Position {
    match game.parse().unwrap() {
        Game::Heaps(game) => Position::Heaps(Heaps::parse(board, &game).unwrap()),
        Game::Coins(game) => Position::Coins(Coins::parse(board, game).unwrap()),
        Game::Misere => {
            let heaps = Heaps::parse(board, &HeapGame::Nim).unwrap();
            Position::Heaps(heaps.into_misere().unwrap())
        }
    }
}
