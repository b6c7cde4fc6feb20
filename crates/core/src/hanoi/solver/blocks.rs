//! The Frame–Stewart method for classic rules, extended to any start and any goal.
//!
//! The disks split into a small block and a large one, always where Frame and Stewart split a
//! tower of that many. The small block parks on a peg that the large block doesn't need, the large
//! block finishes on the other pegs, and the small block follows. While the large block is spread
//! so widely that it needs every peg, the small block dodges its moves.
//!
//! A block parks where its largest disk already is, if it can, and that disk only ever goes
//! straight to its target. So every choice comes out the same again from each later position.

use super::Distance;
use crate::hanoi::position::{DiskSet, largest, smallest};
use crate::hanoi::{Goal, MAX_DISKS, MAX_PEGS, MIN_PEGS, Move, Peg, Position, Puzzle};

/// The moves that the Frame–Stewart method takes for a tower, within the limits of pegs and disks.
///
/// ```
/// assert_eq!(nimtower_core::hanoi::frame_stewart(4, 8), Some(33));
/// ```
pub fn frame_stewart(pegs: u8, disks: u8) -> Option<u64> {
    let is_known = (MIN_PEGS..=MAX_PEGS).contains(&pegs) && disks <= MAX_DISKS;
    is_known.then(|| Towers::new(pegs, disks).best(pegs.into(), disks.into()).moves)
}

/// The best way to move a tower.
#[derive(Clone, Copy)]
struct Split {
    moves: u64,
    /// The size of the small block.
    parked: u8,
}

/// Splits by pegs, from two, and disks.
struct Towers(Vec<Vec<Split>>);

impl Towers {
    fn new(pegs: u8, disks: u8) -> Self {
        let unsplit = |moves| Split { moves, parked: 0 };
        let mut rows = vec![vec![unsplit(0), unsplit(1)]];
        for fewer in 0..usize::from(pegs - 2) {
            let mut row = rows[0].clone();
            for count in 2..=disks {
                let splits = (1..count).rev().filter_map(|parked| {
                    let large = rows[fewer].get(usize::from(count - parked))?.moves;
                    let moves =
                        row[usize::from(parked)].moves.checked_mul(2)?.checked_add(large)?;
                    Some(Split { moves, parked })
                });
                let best = splits.min_by_key(|split| split.moves);
                row.extend(best);
            }
            rows.push(row);
        }
        Self(rows)
    }

    fn best(&self, pegs: u32, disks: u32) -> Split {
        self.0[pegs as usize - 2][disks as usize]
    }
}

pub struct Blocks {
    puzzle: Puzzle,
    towers: Towers,
}

impl Blocks {
    pub fn new(puzzle: &Puzzle) -> Self {
        let towers = Towers::new(puzzle.variant().peg_count(), puzzle.disks());
        Self { puzzle: *puzzle, towers }
    }

    pub fn distance(&self, position: Position) -> Distance {
        let moves = self.length(position);
        let misplaced = |end| u64::from(position.differences(end).count_ones());
        let exact = self.puzzle.ends().all(|end| moves <= misplaced(end))
            || self.is_on_proved_path(position, moves);
        Distance { moves: moves.into(), exact }
    }

    pub fn advance(&self, position: Position, count: u128) -> Position {
        self.walk(position, count.try_into().unwrap_or(u64::MAX)).position
    }

    fn length(&self, position: Position) -> u64 {
        u64::MAX - self.walk(position, u64::MAX).budget
    }

    /// Whether `position` lies `moves` before the end of a tower's path that is known to be shortest:
    /// on four pegs by Bousch's theorem, on more by search.
    fn is_on_proved_path(&self, position: Position, moves: u64) -> bool {
        let (variant, end) = (self.puzzle.variant(), self.end(position));
        let proved = if variant.peg_count() == 4 { MAX_DISKS } else { variant.exact_disks() };
        let heights = largest(position.differences(end))..=position.disks().min(proved);
        let is_on_path = |height: u8, peg: Peg| {
            let start = end.with_all(smallest(height), peg);
            let least = self.towers.best(variant.peg_count().into(), height.into()).moves;
            let is_whole_task = match self.puzzle.goal() {
                Goal::Position(_) => end.common_peg(smallest(height)).is_some(),
                Goal::AnyTowerExcept(_) => height == position.disks(),
            };
            is_whole_task
                && least >= moves
                && self.length(start) == least
                && self.walk(start, least - moves).position == position
        };
        heights.rev().any(|height| variant.pegs().any(|peg| is_on_path(height, peg)))
    }

    /// Of several goals, the one that needs no move of the largest disk, or else the last.
    fn end(&self, position: Position) -> Position {
        let base = |position: Position| position.peg_of(position.disks());
        let ends = self.puzzle.ends();
        ends.max_by_key(|&end| base(end) == base(position)).unwrap_or(position)
    }

    fn walk(&self, position: Position, budget: u64) -> Walk<'_> {
        let mut walk = Walk { towers: &self.towers, position, budget, log: None };
        let pegs = PegSet(u8::MAX >> (MAX_PEGS - self.puzzle.variant().peg_count()));
        walk.carry(smallest(position.disks()), pegs, self.end(position));
        walk
    }
}

#[derive(Clone, Copy)]
struct PegSet(u8);

impl PegSet {
    fn has(self, peg: Peg) -> bool {
        self.0 >> peg.index() & 1 == 1
    }

    fn without(self, peg: Peg) -> Self {
        Self(self.0 & !(1 << peg.index()))
    }

    fn iter(self) -> impl Iterator<Item = Peg> {
        Peg::ALL.into_iter().filter(move |&peg| self.has(peg))
    }
}

/// A run along the path, which stops when its budget of moves is spent.
struct Walk<'a> {
    towers: &'a Towers,
    position: Position,
    budget: u64,
    /// Where every move is wanted. Otherwise whole towers jump.
    log: Option<Vec<Move>>,
}

impl Walk<'_> {
    /// Takes a block of consecutive disks to their places in `end`, using only `pegs`.
    fn carry(&mut self, block: DiskSet, pegs: PegSet, end: Position) {
        if self.budget == 0 || self.position.differences(end) & block == 0 {
            return;
        }
        let split = self.towers.best(pegs.0.count_ones(), block.count_ones());
        if let (Some(from), Some(to)) = (self.position.common_peg(block), end.common_peg(block))
            && split.moves <= self.budget
            && (self.log.is_none() || split.moves == 1)
        {
            self.position = self.position.with_all(block, to);
            self.budget -= split.moves;
            self.log.iter_mut().for_each(|log| log.push(Move { from, to }));
            return;
        }
        let small = block & smallest(block.trailing_zeros() as u8 + split.parked);
        let large = block & !small;
        if self.spare_peg(small, large, pegs, end).is_none() {
            self.dodge(small, large, pegs, end);
        }
        if self.position.differences(end) & large != 0
            && let Some(spare) = self.spare_peg(small, large, pegs, end)
        {
            self.carry(small, pegs, end.gathered_on(spare));
            self.carry(large, pegs.without(spare), end);
        }
        self.carry(small, pegs, end);
    }

    /// A peg for the small block that the large block can finish without.
    fn spare_peg(
        &self,
        small: DiskSet,
        large: DiskSet,
        pegs: PegSet,
        end: Position,
    ) -> Option<Peg> {
        let unsettled = large & smallest(largest(self.position.differences(end) & large));
        let is_spare = |&peg: &Peg| (self.position.on(peg) | end.on(peg)) & unsettled == 0;
        let base = self.position.peg_of(largest(small));
        Some(base).into_iter().filter(|&peg| pegs.has(peg)).chain(pegs.iter()).find(is_spare)
    }

    /// Moves the large block as if it were alone until it can spare a peg. Whenever the small
    /// block is in the way, it goes to the peg that stays untouched for longest.
    fn dodge(&mut self, small: DiskSet, large: DiskSet, pegs: PegSet, end: Position) {
        let mut alone = Walk { budget: u64::MAX, log: Some(Vec::new()), ..*self };
        alone.carry(large, pegs, end);
        let plan = alone.log.unwrap_or_default();
        for (done, step) in plan.iter().enumerate() {
            let mut refuge = self.position.peg_of(largest(small));
            if step.touches(refuge) {
                let peace =
                    |&peg: &Peg| plan[done..].iter().take_while(|step| !step.touches(peg)).count();
                refuge = pegs.iter().max_by_key(peace).unwrap_or(refuge);
            }
            self.carry(small, pegs, end.gathered_on(refuge));
            let on_top = self.position.on(step.from) & large;
            self.carry(on_top & on_top.wrapping_neg(), pegs, end.gathered_on(step.to));
            if self.budget == 0 || self.spare_peg(small, large, pegs, end).is_some() {
                return;
            }
        }
    }
}
