//! One run of a program, as steps to go through in both directions.

use nimtower_core::hanoi::{Move, Position, Puzzle};

use super::Fault;

/// A tree with more calls shows only the children of those that are open.
const WHOLE_TREE: usize = 64;
/// The most rows of a tree.
const MAX_BRANCHES: usize = 150;

/// The state after a line of the program.
#[derive(Clone, Copy, Default)]
pub(super) struct Step {
    pub line: Option<u32>,
    /// The innermost open call.
    pub call: Option<usize>,
    /// How many calls, moves and bytes of output there have been.
    pub calls: usize,
    pub moves: usize,
    pub output: usize,
}

pub(super) struct Call {
    /// `hanoi(k=2, a='A')`, and `hanoi(2, 'A')`.
    pub label: String,
    pub short_label: String,
    pub parent: Option<usize>,
    pub depth: usize,
}

/// A call, as a row of the tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    pub label: String,
    pub depth: usize,
    pub is_open: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Solved,
    Unfinished,
    NoMoves,
    Uncalled { function: String, line: u32 },
    Stopped,
    Failed(Fault),
}

pub struct Trace {
    pub puzzle: Puzzle,
    /// The legal moves.
    pub moves: Vec<Move>,
    pub verdict: Verdict,
    /// Its printed moves are evidently for this number of disks.
    pub other_disks: Option<u8>,
    /// Its later lines and calls were not recorded.
    pub is_abridged: bool,
    /// The first is the start.
    pub(super) steps: Vec<Step>,
    pub(super) calls: Vec<Call>,
    /// The start, and the position after each move.
    pub(super) positions: Vec<Position>,
    pub(super) output: String,
}

impl Trace {
    pub(super) fn new(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            moves: Vec::new(),
            verdict: Verdict::NoMoves,
            other_disks: None,
            is_abridged: false,
            steps: vec![Step::default()],
            calls: Vec::new(),
            positions: vec![puzzle.start()],
            output: String::new(),
        }
    }

    pub fn fault(&self) -> Option<&Fault> {
        match &self.verdict {
            Verdict::Failed(fault) => Some(fault),
            _ => None,
        }
    }

    pub fn has_calls(&self) -> bool {
        !self.calls.is_empty()
    }

    pub fn has_output(&self) -> bool {
        !self.output.is_empty()
    }

    pub(super) fn end(&self) -> Position {
        self.positions[self.moves.len()]
    }

    /// The open calls, from `call` outwards.
    pub(super) fn path(&self, call: Option<usize>) -> impl Iterator<Item = usize> {
        std::iter::successors(call, |&index| self.calls[index].parent)
    }

    pub(super) fn tree(&self, step: Step) -> Vec<Branch> {
        let open: Vec<_> = self.path(step.call).collect();
        let is_open = |index| open.binary_search_by(|other| usize::cmp(&index, other)).is_ok();
        let is_shown = |&index: &usize| {
            self.calls.len() <= WHOLE_TREE || self.calls[index].parent.is_none_or(is_open)
        };
        let latest: Vec<_> = (0..step.calls).rev().filter(is_shown).take(MAX_BRANCHES).collect();
        let branch = |index: usize| Branch {
            label: self.calls[index].short_label.clone(),
            depth: self.calls[index].depth,
            is_open: is_open(index),
        };
        latest.into_iter().rev().map(branch).collect()
    }
}
