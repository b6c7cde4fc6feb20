//! A game of Nim or a relative, written as the moves of both sides.

use nimtower_core::work::Pace;

use super::{Finding, MOST_LISTED, Ruling, begins_with};
use crate::lesson::{Goal, Key, Mistake};
use crate::nim::{Game, Playthrough, Setup, Side, Work, spell_moves};
use crate::state::Scored;

/// What it costs to choose a move on a large board, in the units of a [`Pace`].
const MOVE_COST: u64 = 20_000;

pub(super) fn rule<'a>(goal: &Goal, setup: &Setup, answer: &'a str) -> Ruling<'a> {
    let Ok(moves) = setup.read_moves(answer) else {
        return Ruling::Open;
    };
    let game = Playthrough::new(setup, &moves);
    let fits = Box::new(
        |it: &Mistake| matches!(it, Mistake::Opening(moves) if begins_with(answer, moves)),
    );
    // For each of the pupil's moves, whether the opponent can win after it.
    let mut board = setup.start.clone();
    let mut leaves_win = moves.iter().enumerate().filter_map(|(index, &step)| {
        _ = board.play(step);
        (game.mover(index) == Side::You).then(|| board.mover_wins())
    });
    if *goal == Goal::WinningMove {
        return match leaves_win.next() {
            None => Ruling::Open,
            Some(true) => Ruling::Missed(Finding::LeavesWin, fits),
            Some(false) => Ruling::Met,
        };
    }
    let work = Work { moves: moves.clone(), ..Work::default() };
    // A mistake is named only once the game is over, so that the pupil sees what it leads to.
    match game.winner() {
        None => Ruling::Open,
        Some(Side::You) if Game::outcome(setup, &work).finish().complete => Ruling::Met,
        Some(_) => {
            let slip = leaves_win.position(|it| it);
            Ruling::Missed(slip.map_or(Finding::Lost, |it| Finding::GaveAway(it + 1)), fits)
        }
    }
}

pub(super) async fn solve(goal: &Goal, setup: &Setup, pace: &Pace) -> Key {
    let mut game = Playthrough::new(setup, &[]);
    if game.turn() != Side::You && game.reply().is_none() {
        game.best_move().map(|best| game.play(best));
    }
    let (opening, best) = (game.moves().to_vec(), game.best_move());
    let others = game.board().analysis().winning_moves.into_iter().filter(|it| Some(*it) != best);
    let others = others.take(MOST_LISTED).map(|it| spell_moves(&[&opening[..], &[it]].concat()));
    let others = Vec::from_iter(others);
    while let Some(best) = game.best_move() {
        if game.reply().is_none() && game.play(best).is_err() || *goal == Goal::WinningMove {
            break;
        }
        pace.spend(MOVE_COST).await;
    }
    Key::of([spell_moves(game.moves())].into_iter().chain(others))
}
