//! Which moves are allowed.

use super::{MAX_DISKS, MAX_PEGS, MIN_PEGS, Move, Peg, Position};

/// The directions in which disks may travel. Clockwise is `A`, `B`, `C` and round to `A`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rules {
    /// From any peg to any other.
    #[default]
    Classic,
    /// Only to the next peg clockwise.
    Cyclic,
    /// Only to a neighbour in the row.
    Linear,
    /// Disk 1 only clockwise, all others only anticlockwise.
    Triangle,
}

impl Rules {
    /// Every rule set.
    pub const ALL: [Self; 4] = [Self::Classic, Self::Cyclic, Self::Linear, Self::Triangle];

    /// The keyword in links and scripts.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Cyclic => "cyclic",
            Self::Linear => "linear",
            Self::Triangle => "triangle",
        }
    }
}

/// Rules, and a number of pegs that suits them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    rules: Rules,
    pegs: u8,
}

impl Variant {
    /// Lucas's puzzle: classic rules on three pegs.
    pub const CLASSIC: Self = Self { rules: Rules::Classic, pegs: 3 };

    /// Checks that `rules` can be played on `pegs` pegs.
    pub fn new(rules: Rules, pegs: u8) -> Result<Self, VariantError> {
        if !(MIN_PEGS..=MAX_PEGS).contains(&pegs) {
            Err(VariantError::PegCount)
        } else if rules == Rules::Triangle && pegs != 3 {
            Err(VariantError::TriangleNeedsThreePegs)
        } else {
            Ok(Self { rules, pegs })
        }
    }

    /// The rules.
    pub fn rules(self) -> Rules {
        self.rules
    }

    /// The number of pegs.
    pub fn peg_count(self) -> u8 {
        self.pegs
    }

    /// The pegs, from `A`.
    pub fn pegs(self) -> impl DoubleEndedIterator<Item = Peg> + Clone {
        Peg::ALL.into_iter().take(self.pegs.into())
    }

    /// The usual goal.
    pub fn last_peg(self) -> Peg {
        Peg::ALL[usize::from(self.pegs) - 1]
    }

    /// Whether the board has `peg`.
    pub fn has(self, peg: Peg) -> bool {
        peg <= self.last_peg()
    }

    /// The most disks for which every distance is exact.
    pub fn exact_disks(self) -> u8 {
        [MAX_DISKS, 12, 10, 9, 8, 7][usize::from(self.pegs - MIN_PEGS)]
    }

    /// The most disks of a [`Puzzle`](super::Puzzle).
    pub fn max_disks(self) -> u8 {
        match self.rules {
            Rules::Classic => MAX_DISKS,
            _ => self.exact_disks(),
        }
    }

    /// Whether `disk` may travel in the direction of `step`, wherever the other disks are.
    pub fn allows(self, disk: u8, step: Move) -> bool {
        let clockwise = |step: Move| (step.from as u8 + 1) % self.pegs == step.to as u8;
        match self.rules {
            Rules::Classic => step.from != step.to,
            Rules::Linear => step.from.index().abs_diff(step.to.index()) == 1,
            Rules::Triangle if disk > 1 => clockwise(step.reversed()),
            Rules::Cyclic | Rules::Triangle => clockwise(step),
        }
    }

    /// The disk that `step` moves, if it is legal.
    pub fn check(self, position: Position, step: Move) -> Result<u8, IllegalMove> {
        if let Some(peg) = [step.from, step.to].into_iter().find(|&peg| !self.has(peg)) {
            return Err(IllegalMove::NoSuchPeg(peg));
        }
        let disk = position.top(step.from).ok_or(IllegalMove::EmptyPeg(step.from))?;
        match position.top(step.to) {
            _ if step.from == step.to => Err(IllegalMove::SamePeg(step.from)),
            _ if !self.allows(disk, step) => Err(IllegalMove::Direction { disk, step }),
            Some(onto) if onto < disk => Err(IllegalMove::LargerOnSmaller { disk, onto }),
            _ => Ok(disk),
        }
    }

    /// The position after `step`, if it is legal.
    pub fn apply(self, position: Position, step: Move) -> Result<Position, IllegalMove> {
        self.check(position, step).map(|disk| position.with(disk, step.to))
    }

    /// Every legal move, in alphabetical order.
    pub fn legal_moves(self, position: Position) -> impl Iterator<Item = Move> {
        self.successors(position).map(|(step, _)| step)
    }

    /// Every legal move, in alphabetical order, with the position after it.
    pub fn successors(self, position: Position) -> impl Iterator<Item = (Move, Position)> {
        self.directions().filter_map(move |step| Some((step, self.apply(position, step).ok()?)))
    }

    /// Every pair of different pegs, allowed or not.
    pub(super) fn directions(self) -> impl Iterator<Item = Move> {
        self.pegs()
            .flat_map(move |from| self.pegs().map(move |to| Move { from, to }))
            .filter(|step| step.from != step.to)
    }
}

/// Why there is no such variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VariantError {
    /// Fewer than [`MIN_PEGS`] or more than [`MAX_PEGS`].
    PegCount,
    /// Triangle rules with more than three pegs.
    TriangleNeedsThreePegs,
}

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    /// The board has fewer pegs.
    NoSuchPeg(Peg),
    /// There is no disk to lift.
    EmptyPeg(Peg),
    /// The disk would stay where it is.
    SamePeg(Peg),
    /// The rules don't let this disk travel this way.
    Direction {
        /// The lifted disk.
        disk: u8,
        /// The refused move.
        step: Move,
    },
    /// The disk would land on a smaller one.
    LargerOnSmaller {
        /// The lifted disk.
        disk: u8,
        /// The smaller disk.
        onto: u8,
    },
}

error_by_name!(VariantError, IllegalMove);
