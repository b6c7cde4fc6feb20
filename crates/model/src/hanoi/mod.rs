//! The Tower of Hanoi as a game.
//!
//! A [`Setup`] says what is asked, and [`Work`] what has been done. A [`Match`] plays one set-up in
//! any mode. It has a [`Game`] for each board, whose attempt keeps its moves in a [`History`].

pub mod blind;
mod clock;
pub mod coach;
pub mod drawings;
mod game;
mod hand;
mod history;
pub mod legend;
mod log;
mod notation;
mod play;
mod records;
mod replay;
pub mod review;
mod save;
mod setup;
pub mod solvers;
pub mod views;
mod work;

pub use clock::Clock;
pub use game::{Ending, Game, Refused};
pub use hand::Gesture;
pub use history::{History, MOST_MOVES, MOST_RUNS};
pub use log::Actor;
pub use notation::{BadMoves, MOST_DUEL_MOVES};
pub use play::*;
pub use records::{Best, Sound};
pub use replay::Replay;
pub use save::Save;
pub use setup::{
    BadEntry, Change, Field, First, Mode, OPTIONS, Opponent, Setup, View, Why, puzzle_options,
    spell, spell_goal,
};
pub use work::{Help, Work};
