//! A game of Nim or a relative, written as the moves of both sides.

use super::{Finding, Ruling, begins_with};
use crate::lesson::{Goal, Mistake};
use crate::nim::{Action, Setup, Side, State, outcome};
use crate::options::Options;

pub(super) fn rule(goal: Goal, options: Options, answer: &str) -> Ruling<'_> {
    let options = options.with("moves", answer);
    let game = State::new(Setup::read(&options).0);
    let fits = Box::new(|it| matches!(it, Mistake::Opening(moves) if begins_with(answer, moves)));
    let mut own = (0..game.moves().len()).filter(|&index| game.mover(index) == Side::You);
    let leaves_win = |index: usize| game.position_before(index + 1).analysis().mover_wins;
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
        Some(Side::You) if outcome(&options).complete => Ruling::Met,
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
    let mut game = State::new(Setup::read(&options).0);
    while let Some(best) = game.best_move() {
        let is_own = game.turn() == Side::You;
        game.apply(match game.awaits_reply() {
            true => Action::Reply,
            false => Action::Play(best),
        });
        if is_own && goal == Goal::WinningMove {
            break;
        }
    }
    game.work().get("moves").map(String::from)
}
