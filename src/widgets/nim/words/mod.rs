//! Games, moves and values in words.

mod games;
mod moves;

pub use games::*;
pub use moves::*;
