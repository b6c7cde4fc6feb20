//! Why the solver makes its next move.

use nimtower_core::hanoi::{Goal, Peg, Position, Puzzle, Solver, SubGoal};

/// The goals behind the next move, from the largest disk's down to that move itself. Each serves
/// the one before it. With more than three pegs the chain has only its two ends.
pub fn reasons(puzzle: &Puzzle, solver: &Solver, position: Position) -> Vec<(u8, Peg)> {
    let mut chain = Vec::new();
    let mut aim = solver.sub_goal(position);
    while let Some(SubGoal { disk, step, smaller_on }) = aim {
        chain.push((disk, step.to));
        aim = smaller_on.and_then(|peg| {
            let freed = (1..disk).fold(position, |freed, smaller| freed.with(smaller, peg));
            let task = Puzzle::new(puzzle.variant(), position, Goal::Position(freed)).ok()?;
            Solver::instant(&task)?.sub_goal(position)
        });
    }
    let next = position.move_to(solver.position_after(position, 1));
    let next = next.map(|(disk, step)| (disk, step.to));
    chain.extend(next.filter(|next| chain.last() != Some(next)));
    chain
}
