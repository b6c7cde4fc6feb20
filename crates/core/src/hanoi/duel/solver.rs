//! Perfect play, by working backwards from the goal. What that never reaches is a draw.

use std::rc::Rc;

use super::{Duel, DuelEnd, DuelError, Situation};
use crate::hanoi::{MIN_PEGS, Move, Peg, Position, Puzzle, Variant};
use crate::work::{Job, Pace};

/// Units of work for trying one move.
const MOVE_COST: u64 = 4;

/// What the player to move can force. The counts include both players' moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    /// A win within this many moves.
    WinsIn(u16),
    /// Neither side can force a win.
    Draw,
    /// No more than a loss after this many moves.
    LosesIn(u16),
}

impl Prospect {
    /// The prospect of the player who moves into this one.
    fn before(self) -> Self {
        match self {
            Self::WinsIn(moves) => Self::LosesIn(moves + 1),
            Self::Draw => Self::Draw,
            Self::LosesIn(moves) => Self::WinsIn(moves + 1),
        }
    }

    /// Lower for quicker wins and slower losses.
    fn rank(self) -> (u8, u16) {
        match self {
            Self::WinsIn(moves) => (0, moves),
            Self::Draw => (1, 0),
            Self::LosesIn(moves) => (2, !moves),
        }
    }
}

/// The prospect of every situation on the way to one puzzle's goal. Cheap to clone.
#[derive(Clone, Debug)]
pub struct DuelSolver {
    puzzle: Puzzle,
    prospects: Rc<Vec<Prospect>>,
}

impl DuelSolver {
    /// The most disks that the computer plays.
    pub fn max_disks(variant: Variant) -> u8 {
        [8, 6, 5, 5, 4, 4][usize::from(variant.peg_count() - MIN_PEGS)]
    }

    /// Solves every duel with this puzzle's board and goal.
    pub fn search(puzzle: &Puzzle) -> Result<Job<Self>, DuelError> {
        let (puzzle, limit) = (Duel::new(*puzzle)?.puzzle, Self::max_disks(puzzle.variant()));
        if puzzle.disks() > limit {
            return Err(DuelError::DiskCount { limit });
        }
        Ok(Job::new(|pace| async move {
            let prospects = Rc::new(work_backwards(&puzzle, &pace).await);
            Self { puzzle, prospects }
        }))
    }

    /// What the player to move can force, leaving aside the repetitions still to come.
    pub fn prospect(&self, duel: &Duel) -> Prospect {
        match duel.end() {
            Some(DuelEnd::Won(_)) => Prospect::LosesIn(0),
            Some(DuelEnd::Draw) => Prospect::Draw,
            None => self.best(duel).map_or(Prospect::Draw, |(_, best)| best),
        }
    }

    /// The quickest win, or else a draw, or else the slowest loss; nothing once the duel is over.
    pub fn best_move(&self, duel: &Duel) -> Option<Move> {
        let (step, _) = self.best(duel).filter(|_| duel.end().is_none())?;
        Some(step)
    }

    fn best(&self, duel: &Duel) -> Option<(Move, Prospect)> {
        let prospect = |next| self.prospects.get(index(self.puzzle.variant(), next));
        duel.situation()
            .successors(&self.puzzle)
            .filter_map(|(step, next)| Some((step, prospect(next)?.before())))
            .min_by_key(|(_, prospect)| prospect.rank())
    }
}

fn index(variant: Variant, situation: Situation) -> usize {
    let frozen = situation.frozen.map_or(0, Peg::index);
    situation.position.index(variant.peg_count()) * usize::from(variant.peg_count()) + frozen
}

/// Every situation that a move into `position` can leave.
fn situations(variant: Variant, position: Position) -> impl Iterator<Item = Situation> {
    let used = variant.pegs().filter(move |&peg| position.height(peg) > 0);
    used.map(move |peg| Situation { position, frozen: Some(peg) })
}

async fn work_backwards(puzzle: &Puzzle, pace: &Pace) -> Vec<Prospect> {
    let (variant, pegs) = (puzzle.variant(), puzzle.variant().peg_count());
    let count = usize::from(pegs).pow(u32::from(puzzle.disks()) + 1);
    let mut prospects = vec![Prospect::Draw; count];
    // For each situation, how many of its moves are known to let the opponent win.
    let mut losing_moves = vec![0u8; count];
    let ends = puzzle.ends().flat_map(|end| situations(variant, end));
    let mut settled: Vec<_> = ends.collect();
    for &end in &settled {
        prospects[index(variant, end)] = Prospect::LosesIn(0);
    }
    let mut done = 0;
    while let Some(&later) = settled.get(done) {
        let prospect = prospects[index(variant, later)].before();
        let ways_back = variant.successors(later.position);
        for (back, position) in ways_back.filter(|(back, _)| later.frozen == Some(back.from)) {
            for earlier in situations(variant, position) {
                let at = index(variant, earlier);
                let is_open = prospects[at] == Prospect::Draw;
                if !is_open || earlier.after(back.reversed(), puzzle).is_err() {
                    continue;
                }
                let is_win = matches!(prospect, Prospect::WinsIn(_));
                losing_moves[at] += u8::from(!is_win);
                if is_win || earlier.successors(puzzle).count() == losing_moves[at].into() {
                    prospects[at] = prospect;
                    settled.push(earlier);
                }
            }
            pace.spend(MOVE_COST * u64::from(pegs).pow(3)).await;
        }
        done += 1;
        pace.report(done as u64, count as u64);
    }
    prospects
}
