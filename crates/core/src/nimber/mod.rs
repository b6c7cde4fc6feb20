//! Nimbers: the ordinals with the sum and product of impartial games.

pub mod explain;
mod logarithms;
mod mex;
mod operators;
pub mod table;
mod word;

pub use logarithms::TABLE_BYTES;
pub use mex::mex;
pub use word::Nimber;
