//! Where every disk is.

use std::fmt;
use std::str::FromStr;

use super::{Move, Peg};
use crate::random::Random;

/// The most disks of a position.
pub const MAX_DISKS: u8 = 64;

/// A set of disks, with disk 1 in the lowest bit.
pub(super) type DiskSet = u64;

/// The disks 1 to `count`.
pub(super) fn smallest(count: u8) -> DiskSet {
    DiskSet::MAX.unbounded_shr(MAX_DISKS.saturating_sub(count).into())
}

/// The largest disk of a set, or 0 if it is empty.
pub(super) fn largest(disks: DiskSet) -> u8 {
    MAX_DISKS - disks.leading_zeros() as u8
}

/// The set of `disk` alone.
fn only(disk: u8) -> DiskSet {
    DiskSet::unbounded_shl(1, disk.wrapping_sub(1).into())
}

/// The peg of each of 1 to 64 disks, written as one letter per disk, smallest first.
///
/// ```
/// use nimtower_core::hanoi::{Peg, Position};
///
/// let position: Position = "BBA".parse()?;
/// assert_eq!(position.top(Peg::B), Some(1));
/// assert_eq!(position.stack(Peg::B).collect::<Vec<_>>(), [2, 1]);
/// # Ok::<(), nimtower_core::hanoi::PositionError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    /// Plane `i` holds the disks whose peg index has bit `i` set.
    planes: [DiskSet; 3],
    disks: u8,
}

impl Position {
    /// All `disks` on one peg.
    pub fn tower(peg: Peg, disks: u8) -> Result<Self, PositionError> {
        match disks {
            1..=MAX_DISKS => Ok(Self::on_first_peg(disks).gathered_on(peg)),
            _ => Err(PositionError::DiskCount),
        }
    }

    /// Each disk on any of the first `pegs` pegs, so that all positions are equally likely.
    pub fn random(pegs: u8, disks: u8, random: &mut Random) -> Result<Self, PositionError> {
        let pegs = Peg::ALL.get(..pegs.into()).unwrap_or(&Peg::ALL);
        let place =
            |position: Self, disk| position.with(disk, *random.pick(pegs).unwrap_or(&Peg::A));
        Ok((1..=disks).fold(Self::tower(Peg::A, disks)?, place))
    }

    /// This position for a game of `disks` disks: a single letter stands for a whole tower.
    pub fn for_disks(self, disks: u8) -> Result<Self, PositionError> {
        match self.disks {
            1 => Self::tower(self.peg_of(1), disks),
            spelled if spelled == disks => Ok(self),
            _ => Err(PositionError::DiskCount),
        }
    }

    /// The number of disks.
    pub fn disks(self) -> u8 {
        self.disks
    }

    /// The peg of `disk`; `A` for a disk that the position doesn't have.
    pub fn peg_of(self, disk: u8) -> Peg {
        let bit = |plane: usize| usize::from(self.planes[plane] & only(disk) != 0) << plane;
        Peg::ALL[bit(0) | bit(1) | bit(2)]
    }

    /// The peg of each disk, smallest first.
    pub fn pegs(self) -> impl DoubleEndedIterator<Item = Peg> {
        (1..=self.disks).map(move |disk| self.peg_of(disk))
    }

    /// The top disk of `peg`, unless it is empty.
    pub fn top(self, peg: Peg) -> Option<u8> {
        let disks = self.on(peg);
        (disks != 0).then(|| disks.trailing_zeros() as u8 + 1)
    }

    /// The disks on `peg`, from the bottom up.
    pub fn stack(self, peg: Peg) -> impl DoubleEndedIterator<Item = u8> {
        let disks = self.on(peg);
        (1..=self.disks).rev().filter(move |&disk| disks & only(disk) != 0)
    }

    /// The number of disks on `peg`.
    pub fn height(self, peg: Peg) -> u8 {
        self.on(peg).count_ones() as u8
    }

    /// The number of disks under `disk`.
    pub fn level(self, disk: u8) -> u8 {
        (self.on(self.peg_of(disk)) & !smallest(disk)).count_ones() as u8
    }

    /// The peg that holds every disk, if one does.
    pub fn tower_peg(self) -> Option<Peg> {
        self.common_peg(smallest(self.disks))
    }

    /// The same disks as a tower on `peg`.
    pub fn gathered_on(self, peg: Peg) -> Self {
        self.with_all(DiskSet::MAX, peg)
    }

    /// This position with `disk` on `peg`, whatever the rules say.
    pub fn with(self, disk: u8, peg: Peg) -> Self {
        self.with_all(only(disk), peg)
    }

    /// The largest disk that is elsewhere in `other`, and the way there. For two positions that
    /// are one move apart, that is the move.
    pub fn move_to(self, other: Self) -> Option<(u8, Move)> {
        let disk = largest(self.differences(other));
        (disk > 0).then(|| (disk, Move::new(self.peg_of(disk), other.peg_of(disk))))
    }

    pub(super) fn on_first_peg(disks: u8) -> Self {
        let planes = [0; 3];
        Self { planes, disks }
    }

    /// The pegs as the digits of a number in base `pegs`, with disk 1 lowest.
    pub(super) fn index(self, pegs: u8) -> usize {
        let push = |index: usize, peg: Peg| index * usize::from(pegs) + peg.index();
        self.pegs().rev().fold(0, push)
    }

    pub(super) fn with_all(mut self, disks: DiskSet, peg: Peg) -> Self {
        let disks = disks & smallest(self.disks);
        for (bit, plane) in self.planes.iter_mut().enumerate() {
            *plane = *plane & !disks | disks & plane_of(peg, bit);
        }
        self
    }

    pub(super) fn on(self, peg: Peg) -> DiskSet {
        let agrees = |bit: usize| !(self.planes[bit] ^ plane_of(peg, bit));
        agrees(0) & agrees(1) & agrees(2) & smallest(self.disks)
    }

    /// The peg that holds all of `disks`, if one does.
    pub(super) fn common_peg(self, disks: DiskSet) -> Option<Peg> {
        let peg = self.peg_of(largest(disks));
        (disks & !self.on(peg) == 0).then_some(peg)
    }

    /// The disks that are elsewhere in `other`.
    pub(super) fn differences(self, other: Self) -> DiskSet {
        (0..3).fold(0, |disks, bit| disks | self.planes[bit] ^ other.planes[bit])
    }
}

/// One plane of a full tower on `peg`.
fn plane_of(peg: Peg, bit: usize) -> DiskSet {
    (peg as DiskSet >> bit & 1).wrapping_neg()
}

impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.pegs().try_for_each(|peg| peg.fmt(out))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        let letters = text.trim().chars();
        let disks = u8::try_from(letters.clone().count()).unwrap_or(u8::MAX);
        let mut position = Self::tower(Peg::A, disks)?;
        for (disk, letter) in (1..=disks).zip(letters) {
            let peg = Peg::from_letter(letter).ok_or(PositionError::NotAPeg(letter))?;
            position = position.with(disk, peg);
        }
        Ok(position)
    }
}

/// Why there is no such position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PositionError {
    /// No disks, more than [`MAX_DISKS`], or not as many as asked for.
    DiskCount,
    /// A character other than `A` to `H`.
    NotAPeg(char),
}

error_by_name!(PositionError);
