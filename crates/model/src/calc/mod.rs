//! The calculator: its line of input, what came of it, and the history.

mod action;
mod draft;
mod excerpt;
mod history;
mod keypad;
mod model;
mod offer;
mod setup;
mod snapshot;
pub mod typeset;
mod update;

pub use action::{Action, Cue, Keyboard, Panel};
pub use draft::Draft;
pub use excerpt::{Excerpt, position};
pub use history::{Entry, History};
pub use keypad::{Key, Line};
pub use model::{Calculator, Origin, Status};
pub use offer::{Correction, OtherMeaning, corrections};
pub use setup::{EXPRESSION, Layout, Setup, Work, quick_value};
