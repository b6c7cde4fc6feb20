//! Cuts a text into records, each of which may hold one move, and groups those that look alike.

use std::collections::BTreeMap;

use super::text::{Atom, Text};
use crate::hanoi::list::words::Token;
use crate::work::Pace;

/// A longer stretch is no single move.
const MAX_ATOMS: usize = 200;
/// Kinds of record that are told apart, and the records kept of each to learn its template from.
const MAX_GROUPS: usize = 200;
const MAX_ROWS: usize = 128;
/// Units of work for one atom.
pub const ATOM_COST: u64 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cut {
    Lines,
    /// At brackets: `[[1, 0, 2], [2, 0, 1]]`.
    Brackets,
    /// At commas and the like.
    Gaps,
    /// Before a word that begins each move, which then takes so many lines.
    Before(Atom, usize),
}

impl Cut {
    /// The ways to cut `atoms`, the likeliest first.
    pub fn candidates(text: &Text, atoms: &[Atom]) -> Vec<Self> {
        let mut cuts = vec![Self::Lines, Self::Brackets, Self::Gaps];
        let start = &atoms[..atoms.len().min(MAX_ATOMS)];
        for (at, &atom) in start.iter().enumerate() {
            let is_new = text.word(atom).is_some() && !start[..at].contains(&atom);
            if let Some(length) = start[at + 1..].iter().position(|&next| next == atom)
                && is_new
                && !text.is_peg_word(atom)
                && cuts.len() < 7
            {
                let lines = start[at..=at + length].split(|&atom| atom == Atom::Break);
                let is_full = |line: &&[Atom]| line.iter().any(|&atom| text.word(atom).is_some());
                let lines = lines.filter(is_full).count();
                let mut earlier = start[..at].iter().rev().take_while(|&&atom| atom != Atom::Break);
                if lines == 1 || earlier.all(|&atom| text.word(atom).is_none()) {
                    cuts.push(Self::Before(atom, lines));
                }
            }
        }
        cuts
    }

    /// The number of atoms in the record that `atoms` begin with, unless it is too long.
    fn length(self, atoms: &[Atom]) -> Option<usize> {
        let mut lines = match self {
            Self::Brackets if atoms[0] == Atom::Open => usize::MAX,
            Self::Before(first, lines) if atoms[0] == first => lines,
            _ => 1,
        };
        for (at, &atom) in atoms.iter().enumerate().take(MAX_ATOMS) {
            lines -= usize::from(atom == Atom::Break);
            match (self, atom) {
                _ if lines == 0 => return Some(at + 1),
                (Self::Brackets, Atom::Close) | (Self::Gaps, Atom::Gap) => return Some(at + 1),
                (Self::Brackets, Atom::Open) if at > 0 => return Some(at),
                (Self::Before(first, _), _) if at > 0 && atom == first => return Some(at),
                _ => {}
            }
        }
        (atoms.len() <= MAX_ATOMS).then_some(atoms.len())
    }
}

/// What records of one template share: the kinds of their values.
pub type Key = (u64, usize);

pub fn key(text: &Text, values: &[Atom]) -> Key {
    let kind = |&atom: &Atom| match (atom, text.token(atom)) {
        (Atom::Number(_), _) => 1,
        (Atom::Arrow(end), _) => 2 + end as u64,
        (_, Some(Token::Marker(end))) => 4 + end as u64,
        // In a planner's output, `d1` may stand where `peg1` does.
        (_, Some(Token::Disk)) if text.spell(atom).len() > 1 => 6,
        (_, Some(Token::Disks)) => 7,
        _ => 8,
    };
    let mix = |hash: u64, kind: u64| (hash ^ kind).wrapping_mul(0x0100_0000_01b3);
    (values.iter().map(kind).fold(1, mix), values.len())
}

/// Steps through the records of a text.
pub struct Records<'a> {
    rest: &'a [Atom],
    cut: Cut,
    next_line: u32,
    pub atoms: &'a [Atom],
    pub values: Vec<Atom>,
    /// The lines of the first value and of the last.
    pub lines: (u32, u32),
    /// This is a piece of something too long to be a move.
    pub is_piece: bool,
    is_cut_off: bool,
}

impl<'a> Records<'a> {
    pub fn new(atoms: &'a [Atom], cut: Cut) -> Self {
        Self {
            rest: atoms,
            cut,
            next_line: 1,
            atoms: &[],
            values: Vec::new(),
            lines: (1, 1),
            is_piece: false,
            is_cut_off: false,
        }
    }

    /// Goes to the next record, if there is one.
    pub async fn advance(&mut self, pace: &Pace) -> bool {
        if self.rest.is_empty() {
            return false;
        }
        let length = self.cut.length(self.rest);
        self.is_piece =
            std::mem::replace(&mut self.is_cut_off, length.is_none()) || length.is_none();
        (self.atoms, self.rest) = self.rest.split_at(length.unwrap_or(MAX_ATOMS));
        self.values.clear();
        self.lines = (self.next_line, self.next_line);
        for &atom in self.atoms {
            self.next_line += u32::from(atom == Atom::Break);
            if atom.is_value() {
                let first = if self.values.is_empty() { self.next_line } else { self.lines.0 };
                self.lines = (first, self.next_line);
                self.values.push(atom);
            }
        }
        pace.spend(ATOM_COST * (2 + self.atoms.len() as u64)).await;
        true
    }
}

/// Records with the same key.
#[derive(Default)]
pub struct Group {
    pub count: usize,
    /// The values of the first of them.
    pub rows: Vec<Vec<Atom>>,
}

pub type Groups = BTreeMap<Key, Group>;

pub async fn groups(text: &Text, atoms: &[Atom], cut: Cut, pace: &Pace) -> Groups {
    let (mut groups, mut records) = (Groups::new(), Records::new(atoms, cut));
    while records.advance(pace).await {
        let key = key(text, &records.values);
        let has_room = groups.len() < MAX_GROUPS || groups.contains_key(&key);
        if has_room && !records.is_piece && !records.values.is_empty() {
            let group = groups.entry(key).or_default();
            group.count += 1;
            if group.rows.len() < MAX_ROWS {
                group.rows.push(records.values.clone());
            }
        }
    }
    groups
}
