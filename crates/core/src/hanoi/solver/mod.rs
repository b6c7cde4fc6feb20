//! One way to ask for distances and hints, over three methods of finding them.

mod blocks;
mod search;
mod three_pegs;

use std::iter;
use std::rc::Rc;

use super::position::largest;
use super::{Move, Peg, Position, Puzzle, Rules};
use crate::work::Job;
use blocks::Blocks;
pub use blocks::frame_stewart;
use search::Table;
use three_pegs::ThreePegs;

/// How far the goal is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Distance {
    /// The length of the solver's path.
    pub moves: u128,
    /// Whether it is proved that no path is shorter.
    pub exact: bool,
}

/// The next thing to achieve: the largest disk that has to move, and its next move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SubGoal {
    /// The disk. All smaller ones must first get off both pegs of its move.
    pub disk: u8,
    /// Its next move, which need not take it all the way.
    pub step: Move,
    /// Where all smaller disks belong, if there are any and only one peg is left for them.
    pub smaller_on: Option<Peg>,
}

/// Distances and paths to a puzzle's goal, from any position. Cheap to clone.
///
/// The next move depends on the position alone, so a run of the solver can be stored as a count,
/// and each move lowers the distance by exactly one. An [instant](Self::instant) solver and a
/// [searched](Self::search) one take the same path from every position that both
/// [know](Self::knows). A position that doesn't [fit](Puzzle::fits) the puzzle has no path.
#[derive(Clone)]
pub struct Solver(Rc<Inner>);

struct Inner {
    puzzle: Puzzle,
    method: Method,
}

enum Method {
    ThreePegs(ThreePegs),
    Blocks(Blocks),
    /// Under classic rules, ties go to the move that [`Blocks`] would make.
    Table(Table, Option<Blocks>),
}

impl Solver {
    /// A solver that is ready at once, unless the puzzle's start needs a [search](Self::search).
    pub fn instant(puzzle: &Puzzle) -> Option<Self> {
        let method = match puzzle.variant().peg_count() {
            3 => Method::ThreePegs(ThreePegs::new(puzzle)),
            _ => Method::Blocks(blocks_for(puzzle)?),
        };
        Some(Self::new(puzzle, method)).filter(|solver| solver.knows(puzzle.start()))
    }

    /// A solver that knows every position. The job ends in its first step if no search is needed.
    pub fn search(puzzle: &Puzzle) -> Job<Self> {
        let puzzle = *puzzle;
        Job::new(|pace| async move {
            if !is_searchable(&puzzle)
                && let Some(solver) = Self::instant(&puzzle)
            {
                return solver;
            }
            let table = Table::search(&puzzle, &pace).await;
            Self::new(&puzzle, Method::Table(table, blocks_for(&puzzle)))
        })
    }

    fn new(puzzle: &Puzzle, method: Method) -> Self {
        Self(Rc::new(Inner { puzzle: *puzzle, method }))
    }

    /// Whether this solver also serves `puzzle`, which may have another start.
    pub fn serves(&self, puzzle: &Puzzle) -> bool {
        let key = |puzzle: &Puzzle| (puzzle.variant(), puzzle.disks(), puzzle.goal());
        key(&self.0.puzzle) == key(puzzle)
    }

    /// Whether the answers for `position` are final. If not, a [search](Self::search) betters them.
    pub fn knows(&self, position: Position) -> bool {
        !is_searchable(&self.0.puzzle) || self.distance(position).exact
    }

    /// The number of moves from `position` to the goal.
    pub fn distance(&self, position: Position) -> Distance {
        let exactly = |moves| Distance { moves, exact: true };
        match self.method_for(position) {
            Some(Method::ThreePegs(solver)) => exactly(solver.distance(position)),
            Some(Method::Table(table, _)) => exactly(table.distance(position).into()),
            Some(Method::Blocks(blocks)) => blocks.distance(position),
            None => Distance { moves: 0, exact: false },
        }
    }

    /// The position `count` moves along the path from `position`, or the path's end.
    pub fn position_after(&self, position: Position, count: u128) -> Position {
        match self.method_for(position) {
            Some(Method::ThreePegs(solver)) => solver.advance(position, count),
            Some(Method::Blocks(blocks)) => blocks.advance(position, count),
            Some(Method::Table(table, blocks)) => (0..count)
                .scan(position, |at, _| {
                    let preferred = blocks.as_ref().map(|blocks| blocks.advance(*at, 1));
                    *at = table.closer(*at, preferred)?;
                    Some(*at)
                })
                .last()
                .unwrap_or(position),
            None => position,
        }
    }

    /// The move to make, unless `position` is solved.
    pub fn next_move(&self, position: Position) -> Option<Move> {
        self.path(position).next().map(|(step, _)| step)
    }

    /// The move that follows the first `count` moves of the path from `position`.
    pub fn move_after(&self, position: Position, count: u128) -> Option<Move> {
        self.next_move(self.position_after(position, count))
    }

    /// The moves from `position` to the goal, found one at a time.
    pub fn moves(&self, position: Position) -> impl Iterator<Item = Move> + use<> {
        self.path(position).map(|(step, _)| step)
    }

    /// The moves from `position` to the goal, each with the position after it.
    pub fn path(&self, mut position: Position) -> impl Iterator<Item = (Move, Position)> + use<> {
        let solver = self.clone();
        iter::from_fn(move || {
            let next = solver.position_after(position, 1);
            let (_, step) = position.move_to(next)?;
            position = next;
            Some((step, next))
        })
    }

    /// What to aim for from `position`, unless it is solved.
    pub fn sub_goal(&self, position: Position) -> Option<SubGoal> {
        let end = self.position_after(position, u128::MAX);
        let (disk, direct) = position.move_to(end)?;
        let step = match self.method_for(position)? {
            Method::ThreePegs(solver) => solver.first_hop(position, end, disk),
            Method::Blocks(_) => direct,
            Method::Table(..) => {
                let has_moved = |at: Position| largest(at.differences(position)) == disk;
                self.path(position).find(|&(_, at)| has_moved(at))?.0
            }
        };
        let is_forced = disk > 1 && self.0.puzzle.variant().peg_count() == 3;
        let smaller_on = is_forced.then(|| step.from.third(step.to));
        Some(SubGoal { disk, step, smaller_on })
    }

    fn method_for(&self, position: Position) -> Option<&Method> {
        self.0.puzzle.fits(position).then_some(&self.0.method)
    }
}

/// Solvers are equal if one is a clone of the other.
impl PartialEq for Solver {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl std::fmt::Debug for Solver {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.debug_tuple("Solver").field(&self.0.puzzle).finish()
    }
}

fn is_searchable(puzzle: &Puzzle) -> bool {
    let variant = puzzle.variant();
    variant.peg_count() > 3 && puzzle.disks() <= variant.exact_disks()
}

fn blocks_for(puzzle: &Puzzle) -> Option<Blocks> {
    (puzzle.variant().rules() == Rules::Classic).then(|| Blocks::new(puzzle))
}
