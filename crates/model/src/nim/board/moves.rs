//! Moves of all games, their notation, and what there is to say about each.

use std::fmt::{self, Display, Formatter};

use nimtower_core::impartial::{IllegalMove, Move as TrayMove, whole_number};

use super::{Board, HeapName};
use crate::nim::graph::NodeName;
use crate::nim::spot::Spot;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// A move with heaps or coins.
    Tray(TrayMove),
    /// `3/5`: Wythoff's queen goes to row 3, column 5, which leaves heaps of 3 and 5.
    Queen(Spot),
    /// `2.3`: Chomp's bite at the third square of the second row.
    Bite(Spot),
    /// `a-b`: a token slides along an edge.
    Slide(NodeName, NodeName),
}

/// Why the rules forbid a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    Tray(IllegalMove),
    OffLine,
    Poisoned,
    NoSuchSquare,
    NoToken(NodeName),
    NoEdge(NodeName, NodeName),
}

/// All that a sentence about a move needs, with numbers as the board shows them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveInWords {
    /// Leaves `left` and `right` of `size`.
    Heap {
        heap: HeapName,
        size: u32,
        left: u32,
        right: u32,
    },
    /// The row is named where there are several.
    Run {
        row: Option<u32>,
        first: u32,
        last: u32,
    },
    Corners(Spot, Spot),
    Queen(Spot),
    Bite {
        row: u32,
        column: u32,
    },
    Slide(NodeName, NodeName),
}

impl Board {
    /// Reads a move, legal or not, in the notation of this board's game.
    pub fn read_move(&self, text: &str) -> Option<Move> {
        let numbers = |separator: char, first: u32| {
            let (row, column) = text.split_once(separator)?;
            let row = whole_number(row)?.checked_sub(first)?;
            let column = whole_number(column)?.checked_sub(first)?;
            Some(Spot { row, column })
        };
        match self {
            Self::Tray(_) => text.parse().ok().map(Move::Tray),
            Self::Wythoff(_) => numbers('/', 0).map(Move::Queen),
            Self::Chomp(_) => numbers('.', 1).map(Move::Bite),
            Self::Graph(graph) => {
                let (from, to) = text.split_once('-')?;
                Some(Move::Slide(graph.spelling(from)?, graph.spelling(to)?))
            }
        }
    }

    /// None for a move that isn't legal here.
    pub fn put_in_words(&self, step: Move) -> Option<MoveInWords> {
        self.check(step).ok()?;
        Some(match step {
            Move::Tray(TrayMove::Heap { heap, left, right }) => MoveInWords::Heap {
                size: self.tray()?.heaps()[heap as usize].size,
                heap: self.tray()?.name_of(heap),
                left,
                right,
            },
            Move::Tray(TrayMove::Run { row, first, last }) => MoveInWords::Run {
                row: (self.tray()?.widths().len() > 1).then_some(row + 1),
                first: first + 1,
                last: last + 1,
            },
            Move::Tray(TrayMove::Corners { near, far }) => MoveInWords::Corners(near, far),
            Move::Queen(to) => MoveInWords::Queen(to),
            Move::Bite(Spot { row, column }) => {
                MoveInWords::Bite { row: row + 1, column: column + 1 }
            }
            Move::Slide(from, to) => MoveInWords::Slide(from, to),
        })
    }
}

impl Display for Move {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let number = |index: u32| u64::from(index) + 1;
        match self {
            Self::Tray(step) => step.fmt(out),
            Self::Queen(to) => write!(out, "{}/{}", to.row, to.column),
            Self::Bite(at) => write!(out, "{}.{}", number(at.row), number(at.column)),
            Self::Slide(from, to) => write!(out, "{from}-{to}"),
        }
    }
}
