//! The wooden puzzle: pegs and disks to drag, tap and key. It knows no rules. [`Board`] draws the
//! position that it is handed, and reports what the player does as a
//! [`Gesture`](nimtower_model::hanoi::Gesture).

mod base;
mod board;
mod colour;
mod demo;
mod disk;
mod input;
mod layout;
mod motion;
mod names;
mod paints;
mod peg;
mod pictures;
mod press;
mod props;
mod rush;
mod size_watch;
mod stars;
mod thumbnail;

pub use board::Board;
pub use input::peg_of_key;
pub use names::describe_position;
pub use pictures::{ModePicture, RulesPicture};
pub use props::BoardProps;
pub use stars::{Confetti, STAR, StarRow};
pub use thumbnail::Thumbnail;
