//! The mathematics of Nimtower: no DOM, no clock, no prose.

#![warn(missing_docs)]

pub mod hanoi;
pub mod impartial;
pub mod nimber;
pub mod random;
pub mod work;
