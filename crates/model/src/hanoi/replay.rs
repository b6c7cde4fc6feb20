//! Judging a set-up with its work, for lessons and teachers.

use nimtower_core::hanoi::{DuelEnd, Move, Position};
use nimtower_core::work::Job;

use super::{Help, Mode, Setup, solvers};
use crate::options::Options;
use crate::outcome::Outcome;

/// Where the moves of the options lead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Replay {
    pub position: Position,
    pub moves: u128,
    pub last_move: Option<Move>,
    /// The goal is reached within the move limit; in a duel, not by the computer.
    pub solved: bool,
    /// The game is won, lost, drawn or out of moves.
    pub is_over: bool,
    pub help: Help,
}

pub fn replay(options: &Options) -> Replay {
    Replay::of(&Setup::read(options).0)
}

impl Replay {
    fn of(setup: &Setup) -> Self {
        let history = &setup.history;
        let (moves, most) = (history.cursor(), setup.max_moves.map(u128::from));
        let duel = (setup.mode == Mode::Duel).then(|| history.duel().ok()?.end());
        let is_lost = duel
            .flatten()
            .is_some_and(|end| Some(end) == setup.computer().map(DuelEnd::Won));
        Self {
            position: history.position(),
            moves,
            last_move: history.last_move().map(|(_, step)| step),
            solved: history.is_solved() && most.is_none_or(|most| moves <= most) && !is_lost,
            is_over: history.is_solved()
                || duel.flatten().is_some()
                || most.is_some_and(|most| moves >= most),
            help: setup.help,
        }
    }
}

/// The minimum as a percentage of the moves made. What the solver helped with scores nothing.
pub fn score(moves: u128, minimum: u128, help: Help) -> u8 {
    match help {
        Help::Solver => 0,
        _ if moves <= minimum => 100,
        _ => (minimum * 100 / moves) as u8,
    }
}

/// Blocks during a search. Prefer [`outcome_job`] for options that a user wrote.
pub fn outcome(options: &Options) -> Outcome {
    outcome_job(options).finish()
}

pub fn outcome_job(options: &Options) -> Job<Outcome> {
    let (setup, _) = Setup::read(options);
    let Replay {
        moves,
        solved,
        help,
        ..
    } = Replay::of(&setup);
    Job::new(|pace| async move {
        let score = match setup.mode {
            _ if !solved => 0,
            Mode::Duel | Mode::Legend => 100,
            _ => score(moves, solvers::minimum(setup.puzzle, &pace).await, help),
        };
        Outcome {
            complete: solved,
            score,
            moves,
            assisted: help != Help::None,
        }
    })
}
