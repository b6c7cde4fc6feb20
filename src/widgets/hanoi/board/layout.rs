//! Where things stand. Each peg has a column of its own, and lengths are shares of the board or of
//! a column, so that the drawing fits any size without being measured.

use std::fmt::{self, Display};

use nimtower_core::hanoi::{Peg, Position, Rules, Variant};

/// A length in hundredths of a percent.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Share(pub u32);

pub const WHOLE: u32 = 10_000;
const FLOOR: u32 = 8_400;
/// In a ring, the pegs at the back stand this much higher.
const DEPTH: u32 = 1_100;
const HEADROOM: u32 = 1_400;
const THICKEST: u32 = 1_000;
const NARROWEST: u32 = 3_000;
const WIDEST: u32 = 9_400;

impl Display for Share {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}.{:02}%", self.0 / 100, self.0 % 100)
    }
}

#[derive(Clone, Copy)]
pub struct Layout {
    pub variant: Variant,
    pub disks: u8,
}

/// The place of a disk: its peg, and its upper edge.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Spot {
    pub peg: Peg,
    pub top: u32,
}

impl Layout {
    pub fn new(variant: Variant, disks: u8) -> Self {
        Self { variant, disks }
    }

    pub fn is_ring(self) -> bool {
        matches!(self.variant.rules(), Rules::Cyclic | Rules::Triangle)
    }

    pub fn columns(self) -> u32 {
        self.variant.peg_count().into()
    }

    /// A ring runs from A along the back, in the odd columns, and returns along the front.
    pub fn column(self, peg: Peg) -> u32 {
        match peg.index() as u32 {
            index if !self.is_ring() || index == 0 => index,
            index if index <= self.columns() / 2 => 2 * index - 1,
            index => 2 * (self.columns() - index),
        }
    }

    pub fn left_to_right(self) -> impl Iterator<Item = Peg> {
        let pegs = self.variant.pegs();
        (0..self.columns()).filter_map(move |at| pegs.clone().find(|&peg| self.column(peg) == at))
    }

    /// The middle of a peg, across the board.
    pub fn centre(self, peg: Peg) -> u32 {
        (2 * self.column(peg) + 1) * WHOLE / (2 * self.columns())
    }

    pub fn floor(self, peg: Peg) -> u32 {
        let is_at_back = self.is_ring() && self.column(peg) % 2 == 1;
        FLOOR - u32::from(is_at_back) * DEPTH
    }

    pub fn rod_top(self, peg: Peg) -> u32 {
        self.floor(peg) - self.rod_length()
    }

    pub fn thickness(self) -> u32 {
        ((self.rod_length() - 400) / u32::from(self.disks)).min(THICKEST * 6 / (3 + self.columns()))
    }

    /// A disk's share of its column.
    pub fn width(self, disk: u8) -> u32 {
        let smaller_by = u32::from(self.disks - disk);
        WIDEST - (WIDEST - NARROWEST) * smaller_by / u32::from(self.disks - 1).max(4)
    }

    /// The upper edge of a disk that hovers over `peg`.
    pub fn hover(self, peg: Peg) -> u32 {
        self.rod_top(peg) - self.thickness() - 200
    }

    pub fn spot(self, position: Position, disk: u8, raised: Option<u8>) -> Spot {
        let (peg, height) = (position.peg_of(disk), u32::from(position.level(disk)) + 1);
        let top = if raised == Some(disk) {
            self.hover(peg)
        } else {
            self.floor(peg) - height * self.thickness()
        };
        Spot { peg, top }
    }

    fn rod_length(self) -> u32 {
        FLOOR - HEADROOM - u32::from(self.is_ring()) * DEPTH
    }
}
