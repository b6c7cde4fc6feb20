//! Solvers for all boards of a page. The latest search is kept, and only that: it can take 32 MB.

use std::cell::RefCell;

use nimtower_core::hanoi::{Position, Puzzle, Solver};
use nimtower_core::work::{Job, Pace};

thread_local! {
    static SEARCHED: RefCell<Option<Solver>> = const { RefCell::new(None) };
    static MINIMA: RefCell<Vec<(Puzzle, u128)>> = const { RefCell::new(Vec::new()) };
}

/// A solver whose answers for `position` are final, unless that takes a search.
pub fn at_hand(puzzle: &Puzzle, position: Position) -> Option<Solver> {
    let searched = SEARCHED.with_borrow(|solver| solver.clone());
    let searched = searched.filter(|solver| solver.serves(puzzle));
    searched.or_else(|| Solver::instant(puzzle).filter(|solver| solver.knows(position)))
}

/// Keeps the result of a [`Solver::search`] for later.
pub fn keep(solver: &Solver) {
    SEARCHED.set(Some(solver.clone()));
}

/// A solver that knows the puzzle's start, after a search if need be.
pub fn for_start(puzzle: Puzzle) -> Job<Solver> {
    Job::new(|pace| async move {
        if let Some(solver) = at_hand(&puzzle, puzzle.start()) {
            return solver;
        }
        let solver = pace.run(Solver::search(&puzzle)).await;
        keep(&solver);
        solver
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
