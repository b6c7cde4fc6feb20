//! A list as it is written, before its names mean pegs.

use super::{Flaw, Interpretation, ListForm, Listed, Skipped};
use crate::hanoi::{MAX_DISKS, MAX_PEGS, Move, Peg, Position, Puzzle};
use crate::work::Pace;

/// Names that are told apart. More than a board has pegs are an error anyway.
const MAX_NAMES: usize = 2 * MAX_PEGS as usize;
/// Units of work for one move.
const MOVE_COST: u64 = 3;

/// A line's number, and what is wrong with it.
pub type Flawed = (u32, Flaw);

#[derive(Clone, Copy)]
pub enum Place {
    /// An index into [`Draft::names`].
    Named(u8),
    /// Wherever this disk is.
    OfDisk(u8),
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub from: Place,
    pub to: Place,
    pub disk: Option<u8>,
    pub line: u32,
}

impl Entry {
    /// For a list whose smallest disk is 0.
    pub fn count_disks_from_one(&mut self) {
        for place in [&mut self.from, &mut self.to] {
            if let Place::OfDisk(disk) = place {
                *disk = disk.saturating_add(1);
            }
        }
        self.disk = self.disk.map(|disk| disk.saturating_add(1));
    }
}

pub struct Name {
    pub text: String,
    /// Where it first appears.
    pub line: u32,
    pub uses: u32,
}

/// The first of a list of positions.
pub struct Opening {
    /// Where each disk is, smallest first, as indices into [`Draft::names`].
    pub places: Vec<u8>,
    pub line: u32,
}

#[derive(Default)]
pub struct Draft {
    pub form: ListForm,
    pub entries: Vec<Entry>,
    pub names: Vec<Name>,
    pub opening: Option<Opening>,
    pub skipped: Skipped,
    /// The names come in the order of the pegs, as on a printed board.
    pub is_in_order: bool,
    /// The name that a title gives as the goal.
    pub goal: Option<String>,
    /// A table's header has said what the columns hold.
    pub has_header: bool,
}

impl Draft {
    /// The index of a name, which may be new.
    pub fn name(&mut self, text: &str, line: u32) -> u8 {
        let is_same = |name: &Name| name.text.eq_ignore_ascii_case(text);
        let known = self.names.iter().position(is_same);
        if known.is_none() && self.names.len() < MAX_NAMES {
            let text = text.into();
            self.names.push(Name { text, line, uses: 0 });
        }
        let index = known.unwrap_or(self.names.len() - 1);
        self.names[index].uses += 1;
        index as u8
    }

    /// Adds the move between two positions, each given as the name's index for every disk.
    pub fn step(&mut self, before: &[u8], after: &[u8], line: u32) -> Result<(), Flawed> {
        let places = || after.to_vec();
        self.opening.get_or_insert_with(|| Opening { places: places(), line });
        let pairs = (1..).zip(before.iter().zip(after));
        let mut changes = pairs.filter(|(_, (from, to))| from != to);
        self.entries.extend(changes.next().map(|(disk, (&from, &to))| Entry {
            from: Place::Named(from),
            to: Place::Named(to),
            disk: Some(disk),
            line,
        }));
        changes.next().map_or(Ok(()), |_| Err((line, Flaw::SeveralDisks)))
    }

    /// The moves under an interpretation that has a peg for each name.
    pub async fn moves(
        &self,
        meaning: &Interpretation,
        puzzle: Option<&Puzzle>,
        pace: &Pace,
    ) -> Result<Vec<Listed>, Flawed> {
        let peg_of = |name: &Name| meaning.peg_of(&name.text).ok_or((name.line, Flaw::UnknownPeg));
        let pegs: Vec<_> = self.names.iter().map(peg_of).collect::<Result<_, _>>()?;
        let is_reversed = self.form.reversed() == Some(meaning.form);
        let mut position = puzzle.map(|puzzle| with_every_disk(puzzle.start()));
        let mut moves = Vec::with_capacity(self.entries.len() + 1);
        if let Some((opening, start)) = self.opening.as_ref().zip(position) {
            moves.extend(opening.move_from(start, &pegs)?);
        }
        for &Entry { from, to, disk, line } in &self.entries {
            let [from, to] = [from, to].map(|place| match place {
                Place::Named(name) => Some(pegs[usize::from(name)]),
                Place::OfDisk(disk) => position.map(|position| position.peg_of(disk)),
            });
            let (from, to) = from.zip(to).ok_or((line, Flaw::Incomplete))?;
            if let Some((position, disk)) = position.as_mut().zip(disk) {
                *position = position.with(disk, to);
            }
            let step = Move { from, to };
            moves.push(Listed {
                step: if is_reversed { step.reversed() } else { step },
                disk: disk.filter(|_| meaning.checks_disks),
                line,
            });
            pace.spend(MOVE_COST).await;
        }
        Ok(moves)
    }
}

impl Opening {
    /// The move that leads here, unless the list begins with the start itself.
    fn move_from(&self, start: Position, pegs: &[Peg]) -> Result<Option<Listed>, Flawed> {
        let mut moves = (1..).zip(&self.places).filter_map(|(disk, &name)| {
            let step = Move::new(start.peg_of(disk), pegs[usize::from(name)]);
            (step.from != step.to).then_some(Listed { step, disk: Some(disk), line: self.line })
        });
        match (moves.next(), moves.next()) {
            (first, None) => Ok(first),
            _ => Err((self.line, Flaw::SeveralDisks)),
        }
    }
}

/// `start` with further disks under its largest, since a list may be written for more.
fn with_every_disk(start: Position) -> Position {
    let tower = Position::tower(start.peg_of(start.disks()), MAX_DISKS).unwrap_or(start);
    let place = |position: Position, (disk, peg)| position.with(disk, peg);
    (1..).zip(start.pegs()).fold(tower, place)
}
