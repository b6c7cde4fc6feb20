//! A game of Nim or a relative, written as the moves of both sides.

use super::{Finding, Ruling, begins_with};
use crate::lesson::{Goal, Mistake};
use crate::nim::{Game, Playthrough, Side, spell_moves};
use crate::options::Options;
use crate::state::{Model, Reading, Scored};

pub(super) fn rule(goal: Goal, options: Options, answer: &str) -> Ruling<'_> {
    let options = options.with("moves", answer);
    let Reading { setup, work, .. } = Game::read(&options);
    let game = Playthrough::new(&setup, &work.moves);
    let fits = Box::new(|it| matches!(it, Mistake::Opening(moves) if begins_with(answer, moves)));
    let mut own = (0..game.moves().len()).filter(|&index| game.mover(index) == Side::You);
    let leaves_win = |index: usize| game.board_before(index + 1).mover_wins();
    if goal == Goal::WinningMove {
        return match own.next().map(leaves_win) {
            None => Ruling::Open,
            Some(true) => Ruling::Missed(Finding::LeavesWin, fits),
            Some(false) => Ruling::Met,
        };
    }
    // A mistake is named only once the game is over, so that the pupil sees what it leads to.
    match game.winner() {
        None => Ruling::Open,
        Some(Side::You) if Game::outcome(&setup, &work).finish().complete => Ruling::Met,
        Some(_) => {
            let slip = own.position(leaves_win);
            Ruling::Missed(
                slip.map_or(Finding::Lost, |it| Finding::GaveAway(it + 1)),
                fits,
            )
        }
    }
}

pub(super) fn solve(goal: Goal, options: Options) -> Option<String> {
    let Reading { setup, work, .. } = Game::read(&options);
    let mut game = Playthrough::new(&setup, &work.moves);
    while let Some(best) = game.best_move() {
        let is_own = game.turn() == Side::You;
        if game.reply().is_none() {
            game.play(best).ok()?;
        }
        if is_own && goal == Goal::WinningMove {
            break;
        }
    }
    Some(spell_moves(game.moves())).filter(|moves| !moves.is_empty())
}
