//! How a list is read, in a form that can be shown and changed.

use crate::hanoi::{Move, Peg};

/// What the slots of a list's lines hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ListForm {
    /// The source, and then the target.
    #[default]
    FromTo,
    /// The target, and then the source.
    ToFrom,
    /// Three numbers, with the disk last.
    FromToDisk,
    /// A disk and its target.
    DiskTo,
    /// The position after each move.
    Positions,
}

impl ListForm {
    /// Every form.
    pub const ALL: &[Self] =
        &[Self::FromTo, Self::ToFrom, Self::FromToDisk, Self::DiskTo, Self::Positions];

    /// A keyword for saves.
    pub const fn name(self) -> &'static str {
        match self {
            Self::FromTo => "from-to",
            Self::ToFrom => "to-from",
            Self::FromToDisk => "from-to-disk",
            Self::DiskTo => "disk-to",
            Self::Positions => "positions",
        }
    }

    pub(super) fn reversed(self) -> Option<Self> {
        match self {
            Self::FromTo => Some(Self::ToFrom),
            Self::ToFrom => Some(Self::FromTo),
            _ => None,
        }
    }
}

/// One way to read a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Interpretation {
    /// What the slots hold.
    pub form: ListForm,
    /// Each name in the list with the peg that it means, in the order of the pegs.
    pub pegs: Vec<(String, Peg)>,
    /// Whether the list's numbers for its disks are passed on to be checked.
    pub checks_disks: bool,
}

impl Interpretation {
    /// The same, with `name` meaning `peg`. A name that meant `peg` takes the other's place.
    pub fn with_peg(&self, name: &str, peg: Peg) -> Self {
        let mut changed = self.clone();
        if let Some(former) = self.peg_of(name) {
            for (other, meant) in &mut changed.pegs {
                if other == name {
                    *meant = peg;
                } else if *meant == peg {
                    *meant = former;
                }
            }
        }
        changed.in_order()
    }

    /// The same with source and target exchanged, if the list names both.
    pub fn reversed(&self) -> Option<Self> {
        let form = self.form.reversed()?;
        Some(Self { form, ..self.clone() })
    }

    /// Whether every peg goes by its own letter.
    pub fn is_plain(&self) -> bool {
        self.pegs.iter().all(|(name, peg)| name.parse() == Ok(*peg))
    }

    pub(super) fn peg_of(&self, name: &str) -> Option<Peg> {
        let found = self.pegs.iter().find(|(other, _)| other == name);
        found.map(|&(_, peg)| peg)
    }

    pub(super) fn in_order(self) -> Self {
        let names_of = |peg| self.pegs.iter().filter(move |&&(_, meant)| meant == peg);
        let pegs = Peg::ALL.into_iter().flat_map(names_of).cloned().collect();
        Self { pegs, ..self }
    }
}

/// A list has several readings, and only its author knows which is meant.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Question {
    /// The line of the first move, from 1.
    pub line: u32,
    /// Its beginning.
    pub excerpt: String,
    /// Two to eight readings. Their order says nothing about which would solve the puzzle.
    pub proposals: Vec<Proposal>,
}

/// One answer to a [`Question`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proposal {
    /// What to pass to [`Reading::of`](super::Reading::of).
    pub interpretation: Interpretation,
    /// The first move, if the list is read that way.
    pub first: Move,
}
