//! The widgets. Each draws a model from `nimtower-model` and turns input into its actions.

#[cfg(feature = "calc")]
pub mod calc;
#[cfg(feature = "hanoi")]
pub mod career;
#[cfg(feature = "code")]
pub mod code;
pub mod drawing;
#[cfg(feature = "lessons")]
pub mod exercise;
#[cfg(feature = "hanoi")]
pub mod hanoi;
#[cfg(feature = "nim")]
pub mod nim;
#[cfg(feature = "table")]
pub mod table;
#[cfg(feature = "hanoi")]
pub mod tower;
#[cfg(any(feature = "table", feature = "nim", feature = "calc"))]
pub mod working;
