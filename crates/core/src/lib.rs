#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

pub mod hanoi;
pub mod impartial;
pub mod nimber;
pub mod random;
pub mod work;
