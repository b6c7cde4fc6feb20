//! Shortest paths on three pegs, for every rule set, in time linear in the number of disks.
//!
//! The largest disk that is out of place takes the direct hop, or two hops by way of the third
//! peg. At each hop all smaller disks stand on the remaining peg, so the only costs needed are
//! those of gathering disks into a tower, moving a tower, and scattering one.
//!
//! Ties go to the direct hop and to the first goal. A move brings the chosen route one closer
//! and no other route more than one, so the choice holds along the whole path.

use crate::hanoi::position::smallest;
use crate::hanoi::{Move, Peg, Position, Puzzle, Variant};

const PEGS: [Peg; 3] = [Peg::A, Peg::B, Peg::C];

/// Moves to or from a tower on each peg.
type Costs = [u128; 3];

pub struct ThreePegs {
    puzzle: Puzzle,
    variant: Variant,
    /// By number of disks, then by the peg where the tower starts.
    towers: Vec<[Costs; 3]>,
}

/// The better way for one disk.
struct Route {
    moves: u128,
    hop: Move,
}

impl ThreePegs {
    pub fn new(puzzle: &Puzzle) -> Self {
        let towers = vec![[[0; 3]; 3]];
        let mut solver = Self { puzzle: *puzzle, variant: puzzle.variant(), towers };
        for disk in 1..=puzzle.disks() {
            let cost = |from, to| {
                let (gather, scatter) =
                    (solver.leaving(disk - 1, from), solver.entering(disk - 1, to));
                solver.cost(disk, Move { from, to }, gather, scatter)
            };
            let costs = PEGS.map(|from| PEGS.map(|to| cost(from, to)));
            solver.towers.push(costs);
        }
        solver
    }

    pub fn distance(&self, position: Position) -> u128 {
        self.nearest_end(position).0
    }

    /// The first move of `disk`, the largest that differs between `position` and `end`.
    pub fn first_hop(&self, position: Position, end: Position, disk: u8) -> Move {
        let (gather, scatter) = (self.gathering(position), self.scattering(end));
        let smaller = usize::from(disk - 1);
        let trip = Move::new(position.peg_of(disk), end.peg_of(disk));
        self.route(disk, trip, gather[smaller], scatter[smaller]).hop
    }

    /// Descends from the largest disk, skipping each part of the path that `count` covers.
    pub fn advance(&self, mut position: Position, mut count: u128) -> Position {
        let mut end = self.nearest_end(position).1;
        let (gathering, scattering) = (self.gathering(position), self.scattering(end));
        // Once the smaller disks start or end as a tower, the tables above no longer apply to them.
        let (mut from_tower, mut to_tower) = (None, None);
        while let Some((disk, trip)) = position.move_to(end).filter(|_| count > 0) {
            let smaller = disk - 1;
            let gather = from_tower
                .map_or(gathering[usize::from(smaller)], |peg| self.leaving(smaller, peg));
            let scatter = to_tower
                .map_or(scattering[usize::from(smaller)], |peg| self.entering(smaller, peg));
            let hop = self.route(disk, trip, gather, scatter).hop;
            let spare = hop.from.third(hop.to);
            let cleared = position.with_all(smallest(smaller), spare);
            if let Some(rest) = count.checked_sub(gather[spare.index()] + 1) {
                (position, count, from_tower) = (cleared.with(disk, hop.to), rest, Some(spare));
            } else {
                (end, to_tower) = (cleared, Some(spare));
            }
        }
        position
    }

    fn nearest_end(&self, position: Position) -> (u128, Position) {
        let gathering = self.gathering(position);
        let distance = |end: Position| {
            position.move_to(end).map_or(0, |(disk, trip)| {
                let smaller = usize::from(disk - 1);
                self.route(disk, trip, gathering[smaller], self.scattering(end)[smaller]).moves
            })
        };
        let ends = self.puzzle.ends().map(|end| (distance(end), end));
        ends.min_by_key(|&(moves, _)| moves).unwrap_or((0, position))
    }

    /// For each count of smallest disks, the costs of taking them from `position` into a tower.
    fn gathering(&self, position: Position) -> Vec<Costs> {
        by_disk(position, |disk, from, gather, to| {
            self.cost(disk, Move { from, to }, gather, self.entering(disk - 1, to))
        })
    }

    /// For each count of smallest disks, the costs of taking them from a tower to `end`.
    fn scattering(&self, end: Position) -> Vec<Costs> {
        by_disk(end, |disk, to, scatter, from| {
            self.cost(disk, Move { from, to }, self.leaving(disk - 1, from), scatter)
        })
    }

    /// The cost of a trip for `disk`, where the smaller disks start or end as a tower on top of it.
    fn cost(&self, disk: u8, trip: Move, gather: Costs, scatter: Costs) -> u128 {
        if trip.from == trip.to {
            gather[trip.to.index()] + scatter[trip.to.index()]
        } else {
            self.route(disk, trip, gather, scatter).moves
        }
    }

    fn route(&self, disk: u8, trip: Move, gather: Costs, scatter: Costs) -> Route {
        let third = trip.from.third(trip.to);
        let (first, second) = (Move::new(trip.from, third), Move::new(third, trip.to));
        let direct = gather[third.index()] + 1 + scatter[third.index()];
        let between = self.leaving(disk - 1, trip.to)[trip.from.index()];
        let detour = gather[trip.to.index()] + 1 + between + 1 + scatter[trip.from.index()];
        let allows = |hop| self.variant.allows(disk, hop);
        if !allows(trip) || (detour < direct && allows(first) && allows(second)) {
            Route { moves: detour, hop: first }
        } else {
            Route { moves: direct, hop: trip }
        }
    }

    fn leaving(&self, disks: u8, from: Peg) -> Costs {
        self.towers[usize::from(disks)][from.index()]
    }

    fn entering(&self, disks: u8, to: Peg) -> Costs {
        self.towers[usize::from(disks)].map(|costs| costs[to.index()])
    }
}

/// Builds costs upwards, from a disk, its peg, the costs without it, and the tower's peg.
fn by_disk(position: Position, cost: impl Fn(u8, Peg, Costs, Peg) -> u128) -> Vec<Costs> {
    let mut table = Vec::with_capacity(usize::from(position.disks()) + 1);
    let mut costs = [0; 3];
    table.push(costs);
    for (disk, peg) in (1..).zip(position.pegs()) {
        costs = PEGS.map(|tower| cost(disk, peg, costs, tower));
        table.push(costs);
    }
    table
}
