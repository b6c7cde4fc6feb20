//! The graph of all positions on three pegs, laid out as a Sierpiński triangle.

use super::{Peg, Position, Variant};

/// The most disks of a graph: 2,187 positions.
pub const MAX_GRAPH_DISKS: u8 = 7;

/// A place in the triangle. The tower on `A` is at the top, `B` at the left and `C` at the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spot {
    /// Half edges to the right of the top corner.
    pub across: i16,
    /// Rows below the top corner.
    pub down: i16,
}

/// The positions of up to [`MAX_GRAPH_DISKS`] disks. Every move joins two neighbouring spots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Graph {
    variant: Variant,
    disks: u8,
}

impl Graph {
    /// The graph, if the variant has three pegs and the disks are few enough.
    pub fn new(variant: Variant, disks: u8) -> Option<Self> {
        let fits = variant.peg_count() == 3 && (1..=MAX_GRAPH_DISKS).contains(&disks);
        fits.then_some(Self { variant, disks })
    }

    /// The edges along one side.
    pub fn side(self) -> i16 {
        (1 << self.disks) - 1
    }

    /// Every position.
    pub fn positions(self) -> impl Iterator<Item = Position> {
        (0..3usize.pow(self.disks.into())).map(move |index| {
            (1..=self.disks).fold(Position::on_first_peg(self.disks), |position, disk| {
                position.with(disk, Peg::ALL[index / 3usize.pow(u32::from(disk) - 1) % 3])
            })
        })
    }

    /// Every pair of positions that a legal move joins in either direction, once.
    pub fn edges(self) -> impl Iterator<Item = [Position; 2]> {
        self.positions().flat_map(move |from| {
            let moves = self.variant.successors(from).filter(move |&(step, to)| {
                step.from < step.to || self.variant.check(to, step.reversed()).is_err()
            });
            moves.map(move |(_, to)| [from, to])
        })
    }

    /// Where `position` is drawn. Each disk, from the largest, picks a third of what is left.
    pub fn spot(self, position: Position) -> Spot {
        let mut corners = [(0, 0), (-1, 1), (1, 1)];
        let mut spot = Spot { across: 0, down: 0 };
        for disk in (1..=self.disks).rev() {
            let peg = position.peg_of(disk).index() % 3;
            let (across, down) = corners[peg];
            (spot.across, spot.down) = (2 * spot.across + across, 2 * spot.down + down);
            // Each third is a mirror image, so that its corners meet those of its neighbours.
            corners.swap((peg + 1) % 3, (peg + 2) % 3);
        }
        spot
    }
}
