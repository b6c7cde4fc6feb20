//! The Hanoi model, from options to saves.

mod coach;
mod game;
mod saves;
mod setup;

use nimtower_core::hanoi::Solver;
use nimtower_model::hanoi::{Action, Game, Setup};
use nimtower_model::options::Options;

fn setup(query: &str) -> Setup {
    let (setup, problems) = Setup::read(&Options::from_query(query));
    assert_eq!(problems, [], "{query}");
    setup
}

fn game(query: &str) -> Game {
    Game::new(&setup(query), 0)
}

fn solver(game: &Game) -> Solver {
    Solver::search(game.history().puzzle()).finish()
}

/// Plays legal moves, all at the time `now`.
fn play(game: &mut Game, moves: &str, now: u64) {
    for step in moves.split(',') {
        game.apply(Action::Play(step.parse().unwrap()), now)
            .unwrap();
    }
}
