//! Nim and its relatives: `#/nim`, `<nimtower-nim>` and `Nimtower.grundy`.

mod analysis;
mod board;
mod game;
mod input;
mod plot;
mod refusals;
mod script;
mod setup;
mod view;
mod words;

use nimtower_model::nim::OPTIONS;
pub use words::step as move_in_words;

use crate::frame::Kind;
use crate::i18n::nim as text;

pub const KINDS: &[Kind] = &[Kind {
    page: "nim",
    item: None,
    element: Some("nimtower-nim"),
    options: OPTIONS,
    title: text::title,
    height: 600,
    calls: &[("grundy", script::grundy)],
    open: game::Game::open,
}];
