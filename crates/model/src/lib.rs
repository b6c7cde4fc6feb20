//! What Nimtower's widgets are, apart from how they look: their options, their state with the
//! actions that change it, and the formats in which they are stored. No browser, no prose.

pub mod assignment;
pub mod authoring;
pub mod calc;
pub mod career;
pub mod code;
pub mod drawing;
pub mod exercise;
pub mod file;
pub mod guide;
pub mod hanoi;
pub mod lang;
pub mod lesson;
pub mod link;
pub mod nim;
pub mod operator;
pub mod options;
pub mod outcome;
pub mod preferences;
pub mod privacy;
pub mod prose;
pub mod qr;
pub mod saving;
pub mod state;
pub mod stored;
pub mod table;
pub mod teaching;
mod time;
pub mod widget_id;

/// Runs the examples in the core's manual, which lies outside the core's own package.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/core.md")]
struct CoreManual;
