//! The moves of an attempt, with a cursor between those made and those that can be redone.

use nimtower_core::hanoi::{IllegalMove, Move, Position, Puzzle, Solver};

use super::solvers;

/// The most moves that a history lists one by one.
pub const MOST_MOVES: usize = (1 << 20) - 1;
/// Listed moves between two remembered positions.
const STRIDE: usize = 64;

#[derive(Clone)]
pub struct History {
    puzzle: Puzzle,
    /// The solver that runs refer to, if the puzzle has one that needs no search.
    runner: Option<Solver>,
    stretches: Vec<Stretch>,
    listed: usize,
    cursor: u128,
    position: Position,
}

#[derive(Clone)]
struct Stretch {
    /// The number of moves before it.
    first: u128,
    from: Position,
    steps: Steps,
}

#[derive(Clone)]
pub(super) enum Steps {
    Listed(Vec<Move>),
    /// So many moves of the solver. However many, they take no memory.
    Run(u128),
}

impl Steps {
    fn len(&self) -> u128 {
        match self {
            Self::Listed(moves) => moves.len() as u128,
            Self::Run(count) => *count,
        }
    }
}

impl History {
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            runner: solvers::without_search(&puzzle),
            stretches: Vec::new(),
            listed: 0,
            cursor: 0,
            position: puzzle.start(),
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The position at the cursor.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The number of moves made.
    pub fn cursor(&self) -> u128 {
        self.cursor
    }

    /// The number of moves, made or still to be redone.
    pub fn len(&self) -> u128 {
        let last = self.stretches.last();
        last.map_or(0, |last| last.first + last.steps.len())
    }

    pub fn is_empty(&self) -> bool {
        self.stretches.is_empty()
    }

    /// The number of moves that are kept one by one.
    pub(super) fn listed(&self) -> usize {
        self.listed
    }

    /// Whether no more moves can be listed.
    pub fn is_full(&self) -> bool {
        self.listed >= MOST_MOVES && self.cursor == self.len()
    }

    pub fn is_solved(&self) -> bool {
        self.puzzle.goal().is_reached(self.position)
    }

    /// The position after `count` moves, or after the last.
    pub fn position_at(&self, count: u128) -> Position {
        let begun = self.stretches.partition_point(|it| it.first < count);
        let Some(stretch) = self.stretches[..begun].last() else {
            return self.puzzle.start();
        };
        let count = (count - stretch.first).min(stretch.steps.len());
        match (&stretch.steps, &self.runner) {
            (Steps::Listed(moves), _) => moves[..count as usize].iter().fold(stretch.from, moved),
            (Steps::Run(_), Some(runner)) => runner.position_after(stretch.from, count),
            (Steps::Run(_), None) => stretch.from,
        }
    }

    /// The move that follows the first `count`, with its disk.
    pub fn move_after(&self, count: u128) -> Option<(u8, Move)> {
        self.position_at(count).move_to(self.position_at(count + 1))
    }

    /// The move that led to the cursor, with its disk.
    pub fn last_move(&self) -> Option<(u8, Move)> {
        self.move_after(self.cursor.checked_sub(1)?)
    }

    /// All moves from the start, past the cursor too, found one at a time.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.stretches.iter().flat_map(|stretch| {
            let (listed, run) = match (&stretch.steps, &self.runner) {
                (Steps::Listed(moves), _) => (moves.as_slice(), None),
                (Steps::Run(count), runner) => (&[][..], runner.as_ref().map(|it| (it, *count))),
            };
            let run = run.map(|(runner, count)| runner.moves(stretch.from).zip(0..count));
            let run = run.into_iter().flatten().map(|(step, _)| step);
            listed.iter().copied().chain(run)
        })
    }

    pub fn seek(&mut self, count: u128) {
        self.cursor = count.min(self.len());
        self.position = self.position_at(self.cursor);
    }

    /// Makes a move in place of whatever could be redone, and gives its disk.
    pub fn push(&mut self, step: Move) -> Result<u8, IllegalMove> {
        let disk = self.puzzle.variant().check(self.position, step)?;
        self.truncate();
        match self.stretches.last_mut().map(|last| &mut last.steps) {
            Some(Steps::Listed(moves)) if moves.len() < STRIDE => moves.push(step),
            _ => self.begin(Steps::Listed(vec![step])),
        }
        self.listed += 1;
        self.cursor += 1;
        self.position = self.position.with(disk, step.to);
        Ok(disk)
    }

    /// Puts the solver's way to the goal after the cursor, to be redone.
    pub fn plan(&mut self, solver: &Solver) {
        let cursor = self.cursor;
        self.truncate();
        if self.runner.is_some() {
            self.run(solver.distance(self.position).moves);
        } else {
            // A searched path is short, and listing it spares a search when the game is resumed.
            let mut moves = solver.moves(self.position);
            _ = moves.try_for_each(|step| self.push(step).map(drop));
        }
        self.seek(cursor);
    }

    /// Makes `count` moves of the solver, if it has that many to make.
    pub(super) fn run(&mut self, count: u128) -> bool {
        let left = self.runner.as_ref().map(|it| it.distance(self.position));
        let fits = left.is_some_and(|left| (1..=left.moves).contains(&count));
        if fits {
            self.truncate();
            self.begin(Steps::Run(count));
            self.seek(u128::MAX);
        }
        fits
    }

    /// Forgets the moves after the cursor.
    pub fn truncate(&mut self) {
        while let Some(last) = self.stretches.last_mut() {
            let kept = self.cursor.saturating_sub(last.first);
            match &mut last.steps {
                Steps::Listed(moves) => {
                    self.listed -= moves.len() - kept as usize;
                    moves.truncate(kept as usize);
                }
                Steps::Run(count) => *count = kept,
            }
            if kept > 0 {
                break;
            }
            self.stretches.pop();
        }
    }

    pub(super) fn steps(&self) -> impl Iterator<Item = &Steps> {
        self.stretches.iter().map(|stretch| &stretch.steps)
    }

    fn begin(&mut self, steps: Steps) {
        let (first, from) = (self.cursor, self.position);
        self.stretches.push(Stretch { first, from, steps });
    }
}

fn moved(position: Position, step: &Move) -> Position {
    position.with(position.top(step.from).unwrap_or(0), step.to)
}
