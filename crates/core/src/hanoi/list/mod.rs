//! Lists of moves, as people and programs write them.
//!
//! Two readers turn a text into a `draft`: `shape` finds the template behind a program's lines,
//! and `phrases` reads typed lines one by one. `reading` chooses between them, and `names` says
//! which peg each name means.

mod check;
mod decode;
mod draft;
mod interpretation;
mod names;
mod peg_words;
mod phrases;
mod reading;
mod shape;
mod words;
mod write;

use super::Move;
use crate::work::Job;
pub use check::{Fault, Grade, Verdict};
pub use interpretation::{Interpretation, ListForm, Proposal, Question};
pub use reading::{ReadError, Reading};
pub use write::ListFormat;

/// The most moves of a list: the solution for 20 disks.
pub const MAX_LIST_MOVES: usize = (1 << 20) - 1;
/// The most bytes of a list.
pub const MAX_LIST_BYTES: usize = 64 << 20;

/// A move, with what its list says about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listed {
    /// The move, which may be illegal.
    pub step: Move,
    /// The disk, if the list names it.
    pub disk: Option<u8>,
    /// The line, from 1.
    pub line: u32,
}

/// The moves of a text.
///
/// ```
/// use nimtower_core::hanoi::MoveList;
///
/// let list = MoveList::read("Two disks:\n1. A -> B\n2. Move disk 2 from A to C").finish()?;
/// let moves: Vec<_> = list.steps().map(|step| step.to_string()).collect();
/// assert_eq!(moves, ["AB", "AC"]);
/// assert_eq!((list.moves[1].disk, list.moves[1].line), (Some(2), 3));
/// assert_eq!(list.skipped.first, [1]);
/// # Ok::<(), nimtower_core::hanoi::ListError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveList {
    /// The moves, in order.
    pub moves: Vec<Listed>,
    /// The lines that say something other than a move, such as a title.
    pub skipped: Skipped,
}

/// Lines without a move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Skipped {
    /// How many there are.
    pub count: u32,
    /// The numbers of the first few.
    pub first: Vec<u32>,
}

impl Skipped {
    /// Lines that are kept by number.
    const SHOWN: usize = 5;

    fn add(&mut self, line: u32) {
        self.count += 1;
        if self.first.len() < Self::SHOWN {
            self.first.push(line);
        }
    }
}

impl MoveList {
    /// Reads text in UTF-8, UTF-16 or Latin-1, in time linear in its length.
    ///
    /// Numbered pegs and disks count from 1, unless a 0 appears. A blank text has no moves.
    /// [`Reading`] also reads what only a puzzle explains, and says how it has read it.
    pub fn read(text: impl Into<Vec<u8>>) -> Job<Result<Self, ListError>> {
        let reading = Reading::of(text, None, None);
        Job::new(|pace| async move { Ok(pace.run(reading).await?.list) })
    }

    /// The moves alone.
    pub fn steps(&self) -> impl ExactSizeIterator<Item = Move> {
        self.moves.iter().map(|listed| listed.step)
    }
}

/// The text in which [`MoveList::read`] counts lines.
pub fn decode_list(bytes: &[u8]) -> String {
    let chars = decode::Chars::new(bytes);
    chars.filter(|&sign| sign != '\u{feff}').collect()
}

/// Why a text is not a list of moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListError {
    /// More than [`MAX_LIST_BYTES`].
    TooLarge,
    /// More than [`MAX_LIST_MOVES`].
    TooManyMoves,
    /// There is text, but no move in it.
    NoMoves,
    /// A line looks like a move, but is none for certain.
    Line {
        /// Its number, from 1.
        line: u32,
        /// Its beginning.
        excerpt: String,
        /// What is wrong with it.
        flaw: Flaw,
    },
}

/// What is wrong with a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// Something other than a peg stands where a peg belongs.
    UnknownPeg,
    /// A move has only one peg.
    Incomplete,
    /// It can be read in more than one way.
    Ambiguous,
    /// Some pegs are letters and others numbers.
    MixedPegs,
    /// It moves several disks at once.
    SeveralDisks,
}

error_by_name!(ListError);
