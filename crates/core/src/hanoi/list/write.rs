//! Writes lists that read back.

use std::fmt::Write;

use crate::hanoi::{Move, Position};
use crate::work::Job;

/// Units of work for one line, whose move a solver may have to find first.
const LINE_COST: u64 = 200;

/// A way to write a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListFormat {
    /// Lines such as `1. A -> C`.
    Text,
    /// Rows of move number, disk, from and to.
    Csv {
        /// The titles of those columns. If it has a semicolon, so do the rows.
        header: String,
    },
}

impl ListFormat {
    /// Writes legal moves from `start`.
    pub fn write(
        self,
        start: Position,
        moves: impl Iterator<Item = Move> + 'static,
    ) -> Job<String> {
        Job::new(|pace| async move {
            let (mut text, separator) = match self {
                Self::Text => (String::new(), None),
                Self::Csv { header } => {
                    let separator = if header.contains(';') { ';' } else { ',' };
                    (header + "\r\n", Some(separator))
                }
            };
            let mut position = start;
            for (number, Move { from, to }) in (1u32..).zip(moves) {
                let disk = position.top(from).unwrap_or(0);
                position = position.with(disk, to);
                // Writing to a string cannot fail.
                let _ = match separator {
                    Some(gap) => write!(text, "{number}{gap}{disk}{gap}{from}{gap}{to}\r\n"),
                    None => writeln!(text, "{number}. {from} -> {to}"),
                };
                pace.spend(LINE_COST).await;
            }
            text
        })
    }
}
