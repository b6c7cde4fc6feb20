//! Judging work: live, in a lesson, and on the teacher's page.

use nimtower_core::hanoi::{DuelEnd, Move, Position};
use nimtower_core::work::Job;

use super::{Help, Mode, Setup, Work, solvers};
use crate::outcome::Outcome;

const DRAW_SCORE: u8 = 50;

/// Where some work has led. Finding that never takes a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Replay {
    pub position: Position,
    pub moves: u128,
    pub last_move: Option<Move>,
    /// The goal is reached within the limits; in a duel, not by the computer.
    pub solved: bool,
    pub is_drawn: bool,
    /// The game is won, lost, drawn, or at a limit.
    pub is_over: bool,
    pub help: Help,
    mode: Mode,
}

impl Replay {
    pub fn of(setup: &Setup, work: &Work) -> Self {
        let history = &work.history;
        let (moves, most) = (history.cursor(), setup.max_moves.map(u128::from));
        let duel = (setup.mode == Mode::Duel).then(|| history.duel().ok()?.end());
        let end = duel.flatten();
        let is_lost = end.is_some() && end == setup.computer().map(DuelEnd::Won);
        let is_late = (setup.max_seconds).is_some_and(|most| work.clock.banked() >= most * 1000);
        let is_within_limits = !is_late && most.is_none_or(|most| moves <= most);
        Self {
            position: history.position(),
            moves,
            last_move: history.last_move().map(|(_, step)| step),
            solved: history.is_solved() && is_within_limits && !is_lost,
            is_drawn: end == Some(DuelEnd::Draw) && is_within_limits,
            is_over: history.is_solved()
                || end.is_some()
                || !is_within_limits
                || most == Some(moves),
            help: work.help,
            mode: setup.mode,
        }
    }

    /// The outcome, unless it depends on a `minimum` that isn't known.
    pub fn outcome(&self, minimum: Option<u128>) -> Option<Outcome> {
        let score = match self.mode {
            _ if self.is_drawn => DRAW_SCORE,
            _ if !self.solved => 0,
            Mode::Duel | Mode::Legend => 100,
            _ if self.help == Help::Solver => 0,
            Mode::Solo | Mode::Blind | Mode::Race => match minimum? {
                minimum if self.moves <= minimum => 100,
                minimum => (minimum * 100 / self.moves) as u8,
            },
        };
        Some(Outcome {
            complete: self.solved || self.is_drawn,
            score,
            moves: self.moves,
            assisted: self.help != Help::None,
        })
    }
}

pub fn outcome(setup: &Setup, work: &Work) -> Job<Outcome> {
    let (setup, work) = (setup.clone(), work.clone());
    Job::new(|pace| async move {
        let replay = Replay::of(&setup, &work);
        match replay.outcome(None) {
            Some(outcome) => outcome,
            None => {
                let minimum = solvers::minimum(setup.puzzle, &pace).await;
                replay.outcome(Some(minimum)).unwrap_or_default()
            }
        }
    })
}
