//! The moves of an attempt, with a cursor between those made and those that can be redone.

use std::rc::Rc;

use nimtower_core::hanoi::{IllegalMove, Move, Position, Puzzle, Solver};

use super::solvers;

/// The most moves that a history lists one by one.
pub const MOST_MOVES: usize = (1 << 20) - 1;
/// The most runs of the solver with other moves between them. Each takes time to follow.
pub const MOST_RUNS: usize = 250;
/// Listed moves between two remembered positions.
const STRIDE: usize = 64;

/// Cheap to clone and to compare.
#[derive(Clone, Debug)]
pub struct History {
    puzzle: Puzzle,
    /// The solver that runs refer to, if the puzzle has one that needs no search.
    runner: Option<Solver>,
    stretches: Rc<Vec<Stretch>>,
    listed: usize,
    runs: usize,
    cursor: u128,
    position: Position,
}

impl PartialEq for History {
    fn eq(&self, other: &Self) -> bool {
        (self.puzzle, self.cursor) == (other.puzzle, other.cursor) && self.has_moves_of(other)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Stretch {
    /// The number of moves before it.
    first: u128,
    from: Position,
    steps: Steps,
}

#[derive(Clone, Debug, PartialEq, Eq)]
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
            stretches: Rc::default(),
            listed: 0,
            runs: 0,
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

    /// The limit, if no more moves can be listed.
    pub fn move_limit_reached(&self) -> Option<usize> {
        (self.listed >= MOST_MOVES && self.cursor == self.len()).then_some(MOST_MOVES)
    }

    /// Whether both hold the same moves, wherever their cursors are.
    pub fn has_moves_of(&self, other: &Self) -> bool {
        self.stretches == other.stretches
    }

    /// Whether the last move, made or not, reaches the goal.
    pub fn ends_at_goal(&self) -> bool {
        self.puzzle.goal().is_reached(self.position_at(u128::MAX))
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
        match self.last_steps() {
            Some(Steps::Listed(moves)) if moves.len() < STRIDE => moves.push(step),
            _ => self.begin(Steps::Listed(vec![step])),
        }
        self.listed += 1;
        self.cursor += 1;
        self.position = self.position.with(disk, step.to);
        Ok(disk)
    }

    /// Puts the solver's way to the goal after the cursor, to be redone. Past [`MOST_RUNS`] it
    /// changes nothing, and says so.
    pub fn plan(&mut self, solver: &Solver) -> bool {
        let mut planned = self.made();
        if self.runner.is_some() {
            planned.run(solver.distance(self.position).moves);
        } else {
            // A searched path is short, and listing it spares a search when the game is resumed.
            let mut moves = solver.moves(self.position);
            _ = moves.try_for_each(|step| planned.push(step).map(drop));
        }
        let fits = !planned.has_too_many_runs();
        if fits {
            planned.seek(self.cursor);
            *self = planned;
        }
        fits
    }

    /// Makes `count` moves of the solver, if it has that many to make.
    pub(super) fn run(&mut self, count: u128) -> bool {
        let left = self.runner.as_ref().map(|it| it.distance(self.position));
        let fits = left.is_some_and(|left| (1..=left.moves).contains(&count));
        if fits {
            self.truncate();
            // The solver's move depends on the position alone, so two runs in a row are one.
            match self.last_steps() {
                Some(Steps::Run(earlier)) => *earlier += count,
                _ => {
                    self.runs += 1;
                    self.begin(Steps::Run(count));
                }
            }
            self.seek(u128::MAX);
        }
        fits
    }

    pub(super) fn has_too_many_runs(&self) -> bool {
        self.runs > MOST_RUNS
    }

    /// The history without the moves after the cursor.
    #[must_use]
    pub fn made(&self) -> Self {
        let mut made = self.clone();
        made.truncate();
        made
    }

    fn truncate(&mut self) {
        while self.cursor < self.len()
            && let Some(mut last) = Rc::make_mut(&mut self.stretches).pop()
        {
            let kept = self.cursor.saturating_sub(last.first);
            match &mut last.steps {
                Steps::Listed(moves) => {
                    self.listed -= moves.len() - kept as usize;
                    moves.truncate(kept as usize);
                }
                Steps::Run(count) => {
                    self.runs -= usize::from(kept == 0);
                    *count = kept;
                }
            }
            Rc::make_mut(&mut self.stretches).extend((kept > 0).then_some(last));
        }
    }

    fn last_steps(&mut self) -> Option<&mut Steps> {
        Some(&mut Rc::make_mut(&mut self.stretches).last_mut()?.steps)
    }

    pub(super) fn steps(&self) -> impl Iterator<Item = &Steps> {
        self.stretches.iter().map(|stretch| &stretch.steps)
    }

    fn begin(&mut self, steps: Steps) {
        let (first, from) = (self.cursor, self.position);
        Rc::make_mut(&mut self.stretches).push(Stretch { first, from, steps });
    }
}

fn moved(position: Position, step: &Move) -> Position {
    position.with(position.top(step.from).unwrap_or(0), step.to)
}
