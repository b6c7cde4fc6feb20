//! How long a class's games were, and where they first went wrong.

use nimtower_core::work::Pace;

use super::{Finding, MOST_MISTAKES, WHOLE_SLICE, commonest, spread};
use crate::exercise::{Setup, Work};
use crate::hanoi::review::Review;
use crate::hanoi::{self, Mode, solvers};
use crate::nim::{self, Playthrough, Side};

/// Each game comes with whether it is finished.
pub(super) async fn findings(setup: &Setup, games: &[(Work, bool)], pace: &Pace) -> Vec<Finding> {
    match setup {
        Setup::Hanoi(setup) => about_towers(setup, games, true, pace).await,
        Setup::Nim(setup) => about_nim(setup, games, pace).await,
        Setup::Table(_) | Setup::Calc(_) | Setup::Code(_) => Vec::new(),
    }
}

/// Moves are wasted only on the way to the puzzle's own goal, and never in a duel.
pub(super) async fn about_towers(
    setup: &hanoi::Setup,
    games: &[(Work, bool)],
    seeks_goal: bool,
    pace: &Pace,
) -> Vec<Finding> {
    let histories = games.iter().filter_map(|(work, is_done)| match work {
        Work::Hanoi(work) => Some((&work.history, *is_done)),
        _ => None,
    });
    let finished = histories.clone().filter(|(_, is_done)| *is_done);
    let counts = finished.filter_map(|(history, _)| history.cursor().try_into().ok()).collect();
    match setup.mode {
        Mode::Legend => return Vec::new(),
        Mode::Solo | Mode::Blind | Mode::Race if seeks_goal => {}
        _ => return vec![Finding::MoveCounts(spread(counts, None))],
    }
    let (puzzle, mut wasted) = (setup.puzzle, Vec::new());
    let solver = pace.run(solvers::search(puzzle)).await;
    for (history, _) in histories {
        if let Some(slip) = Review::of(history, &solver).slips.first() {
            let step = history.move_after(slip.after).map(|(_, step)| step);
            wasted.extend(step.map(|step| (history.position_at(slip.after), step)));
        }
        pace.spend(WHOLE_SLICE).await;
    }
    let minimum = Some(solver.distance(puzzle.start())).filter(|it| it.exact);
    vec![
        Finding::MoveCounts(spread(counts, minimum.and_then(|it| it.moves.try_into().ok()))),
        Finding::WastedMoves(puzzle, commonest(wasted, MOST_MISTAKES)),
    ]
}

async fn about_nim(setup: &nim::Setup, games: &[(Work, bool)], pace: &Pace) -> Vec<Finding> {
    let (mut counts, mut losing) = (Vec::new(), Vec::new());
    for (work, is_done) in games {
        let Work::Nim(work) = work else { continue };
        let mut game = Playthrough::new(setup, &[]);
        let mut first_losing = None;
        for &step in &work.moves {
            let before =
                (game.turn() == Side::You && first_losing.is_none()).then(|| game.board().clone());
            if game.play(step).is_err() {
                break;
            }
            if let Some(before) = before.filter(|it| it.mover_wins() && game.board().mover_wins()) {
                first_losing = Some((before, step));
            }
            pace.spend(WHOLE_SLICE).await;
        }
        losing.extend(first_losing);
        counts.extend((*is_done && !work.moves.is_empty()).then(|| game.own_moves() as u64));
    }
    vec![
        Finding::MoveCounts(spread(counts, None)),
        Finding::LosingMoves(commonest(losing, MOST_MISTAKES)),
    ]
}
