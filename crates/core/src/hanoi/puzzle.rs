//! A start and a goal that fit their variant.

use super::{Peg, Position, Variant};

/// What counts as solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// This very position.
    Position(Position),
    /// A tower on any peg but this one.
    AnyTowerExcept(Peg),
}

impl Goal {
    /// A tower on any peg but the one where the largest disk of `start` is.
    pub fn any(start: Position) -> Self {
        Self::AnyTowerExcept(start.peg_of(start.disks()))
    }

    /// Whether `position` is solved.
    pub fn is_reached(self, position: Position) -> bool {
        match self {
            Self::Position(goal) => position == goal,
            Self::AnyTowerExcept(peg) => position.tower_peg().is_some_and(|tower| tower != peg),
        }
    }
}

/// A task within the solvers' limits. Its goal can be reached from every position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    variant: Variant,
    start: Position,
    goal: Goal,
}

impl Puzzle {
    /// Checks that the three parts fit together.
    pub fn new(variant: Variant, start: Position, goal: Goal) -> Result<Self, PuzzleError> {
        let end = match goal {
            Goal::Position(end) => end,
            Goal::AnyTowerExcept(peg) => start.gathered_on(peg),
        };
        if let Some(peg) = start.pegs().chain(end.pegs()).find(|&peg| !variant.has(peg)) {
            Err(PuzzleError::NoSuchPeg(peg))
        } else if start.disks() != end.disks() {
            Err(PuzzleError::DiskCountsDiffer)
        } else if start.disks() > variant.max_disks() {
            Err(PuzzleError::DiskCount { limit: variant.max_disks() })
        } else {
            Ok(Self { variant, start, goal })
        }
    }

    /// The usual task: a tower from `A` to the last peg.
    pub fn tower(variant: Variant, disks: u8) -> Result<Self, PuzzleError> {
        let limit = variant.max_disks();
        let start = Position::tower(Peg::A, disks).map_err(|_| PuzzleError::DiskCount { limit })?;
        Self::new(variant, start, Goal::Position(start.gathered_on(variant.last_peg())))
    }

    /// The rules and pegs.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        self.start
    }

    /// What counts as solved.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// The number of disks.
    pub fn disks(&self) -> u8 {
        self.start.disks()
    }

    /// Every position that counts as solved.
    pub fn ends(&self) -> impl Iterator<Item = Position> + use<> {
        let Self { variant, start, goal } = *self;
        let (position, towers) = match goal {
            Goal::Position(end) => (Some(end), 0),
            Goal::AnyTowerExcept(_) => (None, usize::MAX),
        };
        let towers = variant.pegs().take(towers).map(move |peg| start.gathered_on(peg));
        position.into_iter().chain(towers.filter(move |&tower| goal.is_reached(tower)))
    }

    /// Whether `position` has this puzzle's disks, on its pegs.
    pub fn fits(&self, position: Position) -> bool {
        let placed: u8 = self.variant.pegs().map(|peg| position.height(peg)).sum();
        position.disks() == self.disks() && placed == self.disks()
    }
}

/// Why there is no such puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleError {
    /// The start or the goal uses a peg that the board lacks.
    NoSuchPeg(Peg),
    /// The start and the goal have different numbers of disks.
    DiskCountsDiffer,
    /// No disks, or more than this variant can be solved for.
    DiskCount {
        /// [`Variant::max_disks`].
        limit: u8,
    },
}

error_by_name!(PuzzleError);
