//! Playing the history forward by itself. Solving is that, after the solver has laid out its way.

use nimtower_core::hanoi::{Move, Peg, Solver, TowerPath};

use super::{Match, ModeState};
use crate::hanoi::{Actor, Help, coach};
use crate::options::keywords;
use crate::state::Millis;

/// Moves a second.
pub const SPEEDS: [u32; 7] = [1, 2, 4, 8, 20, 60, 240];
const USUAL_SPEED: usize = 1;
/// No eye follows single moves at a shorter interval, so several are then made at once.
const SHORTEST_INTERVAL: Millis = 33;
/// After a longer gap, as in a hidden tab, the run goes on from where it was.
const LONGEST_GAP: Millis = 100;

keywords! {
    /// The strategy by which the solver's moves are explained.
    pub enum Narration {
        Off = "off",
        Recursive = "recursive",
        Iterative = "iterative",
    }
}

/// Why the solver makes its next move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Commentary {
    /// It is the turn of disk 1, which goes round these pegs.
    Round {
        pegs: [Peg; 3],
        step: Move,
    },
    OnlyOtherMove {
        disk: u8,
        step: Move,
    },
    /// Each aim serves the one before it.
    Aims {
        aims: Vec<(u8, Peg)>,
        disk: u8,
        step: Move,
        cannot_alternate: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Request {
    Run,
    Step,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Stopped,
    /// For the end of a search.
    Waiting(Request),
    Running {
        moved_at: Millis,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Autoplay {
    state: State,
    speed: usize,
    pub narration: Narration,
    /// The solver has been used, so its controls are on show.
    pub is_open: bool,
}

impl Default for Autoplay {
    fn default() -> Self {
        Self {
            state: State::Stopped,
            speed: USUAL_SPEED,
            narration: Narration::Off,
            is_open: false,
        }
    }
}

impl Autoplay {
    pub fn is_running(&self) -> bool {
        matches!(self.state, State::Running { .. } | State::Waiting(Request::Run))
    }

    /// An index into [`SPEEDS`].
    pub fn speed(&self) -> usize {
        self.speed
    }

    pub fn moves_a_second(&self) -> u32 {
        SPEEDS[self.speed]
    }

    /// The moves a second while it runs, and otherwise 0.
    pub fn pace(&self) -> u32 {
        if self.is_running() { self.moves_a_second() } else { 0 }
    }

    pub(super) fn set_speed(&mut self, speed: usize) {
        self.speed = speed.min(SPEEDS.len() - 1);
    }

    pub(super) fn stop(&mut self) {
        self.state = State::Stopped;
    }

    pub(super) fn next_move_at(&self) -> Option<Millis> {
        let State::Running { moved_at } = self.state else {
            return None;
        };
        Some(moved_at + (1000 / Millis::from(self.moves_a_second())).max(SHORTEST_INTERVAL))
    }
}

impl Match {
    pub fn autoplay(&self) -> Autoplay {
        self.autoplay
    }

    pub fn commentary(&self) -> Option<Commentary> {
        let (puzzle, position, Autoplay { narration, is_open, .. }) =
            (&self.setup.puzzle, self.position(), self.autoplay);
        let is_wanted =
            is_open && narration != Narration::Off && self.game().help() == Help::Solver;
        let (solver, step) = is_wanted.then(|| self.solver().zip(self.best_move()))??;
        let disk = position.top(step.from)?;
        let is_iterative = narration == Narration::Iterative;
        Some(match TowerPath::through(puzzle, position).filter(|_| is_iterative) {
            Some((path, _)) if disk == 1 => {
                Commentary::Round { pegs: path.round_of_smallest(), step }
            }
            Some(_) => Commentary::OnlyOtherMove { disk, step },
            None => {
                let mut aims = coach::reasons(puzzle, &solver, position);
                aims.pop();
                Commentary::Aims { aims, disk, step, cannot_alternate: is_iterative }
            }
        })
    }

    /// Solves from the position on the board.
    pub(super) fn solve(&mut self, request: Request) {
        self.stop_and_release();
        (self.autoplay.state, self.autoplay.is_open) = (State::Waiting(request), true);
        self.ask_coach();
        if let Some(solver) = self.solver() {
            self.grant_request(&solver);
        }
    }

    pub(super) fn grant_request(&mut self, solver: &Solver) {
        let State::Waiting(request) = self.autoplay.state else {
            return;
        };
        self.autoplay.stop();
        if self.try_update(&|game, now| game.plan(solver, now)).is_none() {
            if request == Request::Run {
                self.autoplay.state = State::Running { moved_at: self.now };
            }
            self.move_on(1);
        }
    }

    /// Plays a list on, from its start if it is at its end; or the legend, in its own time.
    pub(super) fn watch(&mut self) {
        if let ModeState::Legend { .. } = self.mode {
            self.jump(self.game().history().cursor().try_into().ok());
            self.autoplay.set_speed(0);
        } else if !self.game().has_moves_ahead(self.now) {
            self.update(&|game, now| game.seek(0, Actor::Person, now));
        }
        self.autoplay.state = State::Running { moved_at: self.now };
    }

    pub(super) fn advance(&mut self) {
        if let State::Running { moved_at } = &mut self.autoplay.state {
            let gap = self.now.saturating_sub(std::mem::replace(moved_at, self.now));
            let due = Millis::from(self.autoplay.moves_a_second()) * gap.min(LONGEST_GAP);
            self.move_on(((due + 400) / 1000).max(1).into());
        }
    }

    fn move_on(&mut self, count: u128) {
        let actor = if self.blind().is_some() { Actor::Person } else { Actor::Solver };
        self.update(&|game, now| game.seek(game.history().cursor() + count, actor, now));
        if !self.game().has_moves_ahead(self.now) {
            self.autoplay.stop();
        }
    }
}
