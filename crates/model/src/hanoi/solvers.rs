//! The solvers of all boards on a page. A search's table can take 32 MB, so the tables are kept
//! here and nowhere else, and only one search runs at a time.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use nimtower_core::hanoi::{Position, Puzzle, Solver};
use nimtower_core::work::{Job, Pace};

/// For all tables, with the one that is being filled.
pub const MOST_BYTES: usize = 64 << 20;
/// Enough units of work to end a slice.
const WHOLE_SLICE: u64 = u64::MAX;

thread_local! {
    /// Each with its size, the oldest first.
    static TABLES: RefCell<Vec<(Solver, usize)>> = const { RefCell::new(Vec::new()) };
    /// Owned by those who wait for its result, so that it ends when they all give up.
    static RUNNING: RefCell<Weak<Search>> = const { RefCell::new(Weak::new()) };
    static MINIMA: RefCell<Vec<(Puzzle, u128)>> = const { RefCell::new(Vec::new()) };
}

struct Search {
    puzzle: Puzzle,
    state: RefCell<Result<Solver, Job<Solver>>>,
}

impl Search {
    fn begin(puzzle: Puzzle) -> Rc<Self> {
        while bytes_kept() + table_bytes(&puzzle) > MOST_BYTES {
            TABLES.with_borrow_mut(|tables| tables.remove(0));
        }
        let state = RefCell::new(Err(Solver::search(&puzzle)));
        let search = Rc::new(Self { puzzle, state });
        RUNNING.set(Rc::downgrade(&search));
        search
    }

    /// Runs one slice, and gives the solver or the share that is done.
    fn step(&self) -> Result<Solver, f32> {
        let mut state = self.state.borrow_mut();
        let solver = match &mut *state {
            Ok(solver) => return Ok(solver.clone()),
            Err(job) => job.step().ok_or_else(|| job.progress())?,
        };
        *state = Ok(solver.clone());
        RUNNING.take();
        TABLES.with_borrow_mut(|tables| tables.push((solver.clone(), table_bytes(&self.puzzle))));
        Ok(solver)
    }
}

/// The memory that the finished tables take.
pub fn bytes_kept() -> usize {
    TABLES.with_borrow(|tables| tables.iter().map(|(_, bytes)| bytes).sum())
}

/// The result of an earlier search, if it is still kept. Don't hold on to it.
pub fn searched(puzzle: &Puzzle) -> Option<Solver> {
    TABLES.with_borrow(|tables| {
        let mut solvers = tables.iter().map(|(solver, _)| solver);
        solvers.find(|solver| solver.serves(puzzle)).cloned()
    })
}

/// A solver whose answers for `position` are final, unless that takes a search.
pub fn at_hand(puzzle: &Puzzle, position: Position) -> Option<Solver> {
    searched(puzzle).or_else(|| Solver::instant(puzzle).filter(|solver| solver.knows(position)))
}

/// A solver that knows every position. While another search runs, this job helps that one along.
pub fn search(puzzle: Puzzle) -> Job<Solver> {
    Job::new(|pace| async move {
        if let Some(solver) = without_search(&puzzle) {
            return solver;
        }
        let own = loop {
            if let Some(solver) = searched(&puzzle) {
                return solver;
            }
            match RUNNING.with_borrow(Weak::upgrade) {
                Some(running) if running.puzzle == puzzle => break running,
                Some(running) => _ = running.step(),
                None => break Search::begin(puzzle),
            }
            pace.spend(WHOLE_SLICE).await;
        };
        loop {
            match own.step() {
                Ok(solver) => return solver,
                Err(share) => pace.report((share * 1000.0) as u64, 1000),
            }
            pace.spend(WHOLE_SLICE).await;
        }
    })
}

/// A solver that knows the puzzle's start, after a search if need be.
pub fn for_start(puzzle: Puzzle) -> Job<Solver> {
    Job::new(|pace| async move {
        match at_hand(&puzzle, puzzle.start()) {
            Some(solver) => solver,
            None => pace.run(search(puzzle)).await,
        }
    })
}

/// The fewest moves. Each puzzle's are kept, since a class's results ask for several by turns.
pub(super) async fn minimum(puzzle: Puzzle, pace: &Pace) -> u128 {
    let known = MINIMA.with_borrow(|minima| minima.iter().find(|it| it.0 == puzzle).copied());
    if let Some((_, moves)) = known {
        return moves;
    }
    let solver = pace.run(for_start(puzzle)).await;
    let moves = solver.distance(puzzle.start()).moves;
    MINIMA.with_borrow_mut(|minima| minima.push((puzzle, moves)));
    moves
}

/// The solver of a puzzle for which no position needs a search.
pub(super) fn without_search(puzzle: &Puzzle) -> Option<Solver> {
    let variant = puzzle.variant();
    let never_searched = variant.peg_count() == 3 || puzzle.disks() > variant.exact_disks();
    never_searched.then(|| Solver::instant(puzzle))?
}

/// A table has a distance of two bytes for each position.
fn table_bytes(puzzle: &Puzzle) -> usize {
    2 * usize::from(puzzle.variant().peg_count()).pow(puzzle.disks().into())
}
