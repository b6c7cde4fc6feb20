//! The classic solution for a tower, seen as a recursion, as a count in binary, and as a rhythm.

use super::position::smallest;
use super::{Move, Peg, Position, Puzzle, Variant};

/// The one shortest way to move a tower on three pegs under classic rules.
///
/// It is also the call of the recursive solution that does so. Moves count from 1.
///
/// ```
/// use nimtower_core::hanoi::{Peg, TowerPath};
///
/// let legend = TowerPath::LEGEND;
/// assert_eq!(legend.length(), u64::MAX);
/// assert_eq!(legend.position(1 << 63).peg_of(64), Peg::C);
/// assert_eq!(legend.call_stack(1 << 62).count(), 2);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TowerPath {
    disks: u8,
    trip: Move,
}

impl TowerPath {
    /// The 64 golden disks, from `A` to `C`.
    pub const LEGEND: Self = Self { disks: 64, trip: Move::new(Peg::A, Peg::C) };

    /// The puzzle's shortest solutions if it is of this kind: none, one, or two for any goal peg.
    pub fn all(puzzle: &Puzzle) -> impl Iterator<Item = Self> + use<> {
        let (disks, start) = (puzzle.disks(), puzzle.start().tower_peg());
        let from = start.filter(|_| puzzle.variant() == Variant::CLASSIC);
        puzzle.ends().filter_map(move |end| {
            let trip = Move::new(from?, end.tower_peg()?);
            (trip.from != trip.to).then_some(Self { disks, trip })
        })
    }

    /// The puzzle's solution that leads through `position`, and the moves made by then.
    pub fn through(puzzle: &Puzzle, position: Position) -> Option<(Self, u64)> {
        Self::all(puzzle).find_map(|path| Some((path, path.count_at(position)?)))
    }

    /// The height of the tower.
    pub fn disks(self) -> u8 {
        self.disks
    }

    /// Where the tower starts and ends, which is also the move of its largest disk.
    pub fn trip(self) -> Move {
        self.trip
    }

    /// The third peg.
    pub fn spare(self) -> Peg {
        self.trip.from.third(self.trip.to)
    }

    /// The number of moves.
    pub fn length(self) -> u64 {
        smallest(self.disks)
    }

    /// The calls before and after the largest disk's move, unless there are no smaller disks.
    pub fn calls(self) -> Option<[Self; 2]> {
        let (Move { from, to }, spare) = (self.trip, self.spare());
        let disks = self.disks - 1;
        let trips = [Move::new(from, spare), Move::new(spare, to)];
        (disks > 0).then(|| trips.map(|trip| Self { disks, trip }))
    }

    /// The calls that are running during move `number`, from this one to the one that makes it.
    /// Before the first move, that is this call alone.
    pub fn call_stack(self, number: u64) -> impl Iterator<Item = Self> {
        self.descent(number)
            .take_while(move |call| call.disks == self.disks || call.disks >= disk_of_move(number))
    }

    /// The disk of move `number` and its way, if the path has such a move.
    pub fn step(self, number: u64) -> Option<(u8, Move)> {
        let call = self.call_stack(number).last()?;
        let exists = (1..=self.length()).contains(&number);
        exists.then_some((call.disks, call.trip))
    }

    /// The position after `count` moves, or after all if there are fewer.
    pub fn position(self, count: u64) -> Position {
        let count = count.min(self.length());
        self.descent(count).fold(Position::on_first_peg(self.disks), |position, call| {
            let pegs = [call.trip.from, call.trip.to];
            position.with(call.disks, pegs[call.half(count)])
        })
    }

    /// The number of moves that lead to `position`, if it lies on the path.
    pub fn count_at(self, position: Position) -> Option<u64> {
        let (mut count, mut next) = (0, Some(self));
        while let Some(call) = next {
            let has_moved = position.peg_of(call.disks) == call.trip.to;
            count = count << 1 | u64::from(has_moved);
            next = call.calls().map(|calls| calls[usize::from(has_moved)]);
        }
        (self.position(count) == position).then_some(count)
    }

    /// The three pegs in the order in which disk 1 visits them, round and round.
    pub fn round_of_smallest(self) -> [Peg; 3] {
        let Move { from, to } = self.trip;
        match self.disks % 2 {
            1 => [from, to, self.spare()],
            _ => [from, self.spare(), to],
        }
    }

    /// For each disk from the largest, the call that is concerned with it after `count` moves.
    fn descent(self, count: u64) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), move |call| Some(call.calls()?[call.half(count)]))
    }

    /// The largest disk's bit of `count`: 1 once it has moved.
    fn half(self, count: u64) -> usize {
        (count >> (self.disks - 1) & 1) as usize
    }
}

/// The disk that move `number` of a [`TowerPath`] moves: the place of its lowest set bit.
pub const fn disk_of_move(number: u64) -> u8 {
    number.trailing_zeros() as u8 + 1
}

/// The Gray code of `count`, in which each move flips the bit of its disk and no other.
pub const fn gray_code(count: u64) -> u64 {
    count ^ count >> 1
}

/// A number of seconds in larger units. A year has 365¼ days.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct TimeSpan {
    pub years: u64,
    pub days: u64,
    pub hours: u64,
    pub minutes: u64,
    pub seconds: u64,
}

impl TimeSpan {
    /// The seconds of a year.
    pub const YEAR: u64 = 31_557_600;

    /// Splits `seconds` up.
    pub const fn new(seconds: u64) -> Self {
        let rest = seconds % Self::YEAR;
        Self {
            years: seconds / Self::YEAR,
            days: rest / 86_400,
            hours: rest / 3600 % 24,
            minutes: rest / 60 % 60,
            seconds: rest % 60,
        }
    }
}
