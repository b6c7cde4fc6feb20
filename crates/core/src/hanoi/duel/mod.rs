//! The game for two: players move in turn, and whoever reaches the goal wins.
//!
//! Nobody may move the disk that has just moved, or complete a tower that is not the goal. The
//! rules follow Chappelon, Larsson and Matsuura (arXiv:1503.03345), with a fixed goal.

mod solver;

use std::collections::HashMap;

use super::{IllegalMove, Move, Peg, Position, Puzzle, Rules};
pub use solver::{DuelSolver, Prospect};

/// How often the same player must face the same situation for a draw.
const REPETITIONS: u8 = 3;

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Makes the first move.
    First,
    /// Answers it.
    Second,
}

impl Player {
    /// The opponent.
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// How a duel ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DuelEnd {
    /// This player reached the goal.
    Won(Player),
    /// A player faced the same position, with the same disk frozen, for the third time.
    Draw,
}

/// What a player faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Situation {
    position: Position,
    /// The peg whose top disk has just moved.
    frozen: Option<Peg>,
}

impl Situation {
    fn after(self, step: Move, puzzle: &Puzzle) -> Result<Self, IllegalDuelMove> {
        if self.frozen == Some(step.from)
            && let Some(disk) = self.position.top(step.from)
        {
            return Err(IllegalDuelMove::SameDisk(disk));
        }
        let moved = puzzle.variant().apply(self.position, step);
        let position = moved.map_err(IllegalDuelMove::Rules)?;
        match position.tower_peg() {
            Some(peg) if !puzzle.goal().is_reached(position) => {
                Err(IllegalDuelMove::WrongTower(peg))
            }
            _ => Ok(Self { position, frozen: Some(step.to) }),
        }
    }

    fn successors(self, puzzle: &Puzzle) -> impl Iterator<Item = (Move, Self)> {
        let steps = puzzle.variant().directions();
        steps.filter_map(move |step| Some((step, self.after(step, puzzle).ok()?)))
    }
}

/// A duel and its history. Until it ends, the player to move always has a legal move.
///
/// ```
/// use nimtower_core::hanoi::{Duel, DuelEnd, DuelSolver, Player, Puzzle, Variant};
///
/// let mut duel = Duel::new(Puzzle::tower(Variant::CLASSIC, 3)?)?;
/// let solver = DuelSolver::search(duel.puzzle())?.finish();
/// while let Some(step) = solver.best_move(&duel) {
///     duel.play(step)?;
/// }
/// assert_eq!((duel.end(), duel.moves().len()), (Some(DuelEnd::Won(Player::First)), 7));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Duel {
    puzzle: Puzzle,
    position: Position,
    moves: Vec<Move>,
    visits: HashMap<(Situation, Player), u8>,
}

impl Duel {
    /// A duel from the puzzle's start. Other rules than the classic ones leave players stuck.
    pub fn new(puzzle: Puzzle) -> Result<Self, DuelError> {
        if puzzle.variant().rules() != Rules::Classic {
            Err(DuelError::NeedsClassicRules)
        } else if puzzle.goal().is_reached(puzzle.start()) {
            Err(DuelError::AlreadySolved)
        } else {
            Ok(Self { puzzle, position: puzzle.start(), moves: Vec::new(), visits: HashMap::new() })
        }
    }

    /// The board, the start and the goal.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Where the disks are now.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Whose turn it is.
    pub fn to_move(&self) -> Player {
        [Player::First, Player::Second][self.moves.len() % 2]
    }

    /// The disk that has just moved, and so must stay.
    pub fn frozen_disk(&self) -> Option<u8> {
        self.position.top(self.moves.last()?.to)
    }

    /// The result, once there is one.
    pub fn end(&self) -> Option<DuelEnd> {
        if self.puzzle.goal().is_reached(self.position) {
            return Some(DuelEnd::Won(self.to_move().other()));
        }
        let visits = self.visits.get(&(self.situation(), self.to_move()));
        (visits == Some(&REPETITIONS)).then_some(DuelEnd::Draw)
    }

    /// The position after `step`, if it is legal.
    pub fn check(&self, step: Move) -> Result<Position, IllegalDuelMove> {
        match self.end() {
            Some(_) => Err(IllegalDuelMove::GameOver),
            None => Ok(self.situation().after(step, &self.puzzle)?.position),
        }
    }

    /// Every legal move, in alphabetical order.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> {
        let steps = self.puzzle.variant().directions();
        steps.filter(|&step| self.check(step).is_ok())
    }

    /// Makes a move, if it is legal.
    pub fn play(&mut self, step: Move) -> Result<(), IllegalDuelMove> {
        self.position = self.check(step)?;
        self.moves.push(step);
        *self.visits_here() += 1;
        Ok(())
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Option<Move> {
        let disk = self.frozen_disk()?;
        *self.visits_here() -= 1;
        let step = self.moves.pop()?;
        self.position = self.position.with(disk, step.from);
        Some(step)
    }

    fn visits_here(&mut self) -> &mut u8 {
        let key = (self.situation(), self.to_move());
        self.visits.entry(key).or_default()
    }

    fn situation(&self) -> Situation {
        Situation { position: self.position, frozen: self.moves.last().map(|step| step.to) }
    }
}

/// Why there is no such duel, or no computer for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DuelError {
    /// The rules are not the classic ones.
    NeedsClassicRules,
    /// The start is the goal.
    AlreadySolved,
    /// More disks than the computer plays on this many pegs.
    DiskCount {
        /// [`DuelSolver::max_disks`].
        limit: u8,
    },
}

/// Why a move in a duel is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalDuelMove {
    /// It is illegal for a single player too.
    Rules(IllegalMove),
    /// This disk has just moved.
    SameDisk(u8),
    /// It would complete a tower on this peg, which is not the goal.
    WrongTower(Peg),
    /// The duel has ended.
    GameOver,
}

error_by_name!(DuelError, IllegalDuelMove);
