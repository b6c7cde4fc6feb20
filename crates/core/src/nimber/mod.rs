//! Nimbers: the ordinals with the sum and product of impartial games.
//!
//! | Type | Range | Operations |
//! | --- | --- | --- |
//! | [`Nimber`] | below 2⁶⁴; `Copy` | those of a field, powers, square root, order |
//! | [`BigNimber`] | finite | the same, with the order up to 128 bits |
//! | [`Ordinal`] | below ω^(ω^105) | those of a field, powers, square root |
//!
//! [`expression`] evaluates text such as `inv(5) * [w^2+1]` in slices. [`table`] and [`explain`]
//! hold the small tables and the reasons behind each of their cells, and [`field`] shows them
//! as fields of polynomials.

mod big;
mod effort;
mod error;
pub mod explain;
pub mod expression;
pub mod field;
pub mod limits;
mod logarithms;
mod mex;
mod operators;
mod ordinal;
mod radix;
pub mod table;
mod word;

pub use big::{BigNimber, ParseNimberError};
pub use error::ArithmeticError;
pub use logarithms::TABLE_BYTES;
pub use mex::mex;
pub use num_bigint::{BigInt, BigUint};
pub use ordinal::{Exponent, Ordinal, Term};
pub use word::Nimber;
