//! The teacher's page, and the player for the assignments that are made on it.

mod compose;
mod draft;
mod gradebook;
mod handout;
mod page;
mod platform;
mod player;
mod player_view;
mod results;
mod tasks;

use nimtower_model::assignment;

use crate::frame::Kind;
use crate::i18n::{assignment as assignment_text, teach as text};

const ASSIGNMENT: Kind = Kind {
    page: "assignment",
    item: None,
    element: Some(assignment::ELEMENT),
    options: assignment::OPTIONS,
    title: assignment_text::title,
    height: 860,
    calls: &[],
    open: player::open,
};

const TEACH: Kind = Kind {
    page: "teach",
    element: None,
    options: &["tasks"],
    title: text::title,
    open: page::open,
    ..ASSIGNMENT
};

pub const KINDS: &[Kind] = &[TEACH, ASSIGNMENT];
