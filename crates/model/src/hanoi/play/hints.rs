//! Distances and hints, and the search that they may have to wait for.

use nimtower_core::hanoi::{Distance, Graph, Move, Position, Prospect, Puzzle, Solver, SubGoal};

use super::{Action, Match, ModeState};
use crate::hanoi::{Mode, View, solvers};
use crate::options::Feature;
use crate::state::Effect;

const SEARCH: &str = "search";
const LAST_HINT: u8 = 3;

/// Each press of Hint gives more away: the distance, the sub-goal, the move. In a duel the first two
/// are the prospect and the disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Distance(Distance),
    Prospect(Prospect),
    SubGoal(SubGoal),
    Disk(u8),
    Move { disk: u8, step: Move },
}

#[derive(Default)]
pub(super) struct Coach {
    /// A solver without a table. Those with one belong to the page.
    instant: Option<Solver>,
    /// From the start to the goal.
    minimum: Option<Distance>,
    /// From the position on the board, unless that waits for a search.
    distance: Option<Distance>,
    next_move: Option<Move>,
    /// The share that is done, while a search runs.
    search: Option<f32>,
    /// The user has cancelled the search, so only their request starts it again.
    is_cancelled: bool,
    /// The step of the hint on show, from 1, or 0.
    pub hint: u8,
}

impl Coach {
    pub fn new(puzzle: &Puzzle) -> Self {
        let instant = Solver::instant(puzzle);
        Self { instant, ..Self::default() }
    }

    pub fn report(&mut self, share: f32) {
        self.search = self.search.and(Some(share));
    }

    fn look_up(&mut self, solver: Option<&Solver>, position: Position) {
        self.distance = solver.map(|solver| solver.distance(position));
        self.next_move = solver.and_then(|solver| solver.next_move(position));
    }
}

impl Match {
    pub fn minimum(&self) -> Option<Distance> {
        self.coach.minimum
    }

    pub fn distance(&self) -> Option<Distance> {
        self.coach.distance
    }

    /// How far the search for distances is, from 0 to 1, while it runs.
    pub fn search_progress(&self) -> Option<f32> {
        self.coach.search
    }

    /// A solver that knows the position on the board. It may hold a large table, so don't keep it.
    pub fn solver(&self) -> Option<Solver> {
        self.solver_for(self.position())
    }

    /// Whether what [`Match::best_move`] needs is still being worked out.
    pub fn is_thinking(&self) -> bool {
        match &self.mode {
            ModeState::Duel(duel) => duel.is_searching,
            _ => self.coach.search.is_some(),
        }
    }

    pub fn best_move(&self) -> Option<Move> {
        match &self.mode {
            ModeState::Duel(duel) => duel.best_move(),
            _ => self.coach.next_move,
        }
    }

    /// The hint on show, and its step from 1 to 3.
    pub fn hint(&self) -> Option<(u8, Hint)> {
        let step = self.best_move().filter(|_| self.coach.hint > 0)?;
        let disk = self.position().top(step.from)?;
        let hint = match (self.coach.hint, &self.mode) {
            (1, ModeState::Duel(duel)) => Hint::Prospect(duel.prospect()?),
            (2, ModeState::Duel(_)) => Hint::Disk(disk),
            (1, _) => Hint::Distance(self.coach.distance?),
            (2, _) => Hint::SubGoal(self.solver()?.sub_goal(self.position())?),
            _ => Hint::Move { disk, step },
        };
        Some((self.coach.hint, hint))
    }

    /// Whether there is a button for hints. A duel past the computer's limit has none.
    pub fn has_hints(&self) -> bool {
        let has_coach = match &self.mode {
            ModeState::Solo => true,
            ModeState::Duel(duel) => duel.is_searching || duel.solver.is_some(),
            _ => false,
        };
        has_coach && self.shows(Feature::Hint)
    }

    pub fn can_hint(&self) -> bool {
        !self.is_over() && !self.is_computers_turn()
    }

    /// Whether the graph is open and shows the way to the goal. That is as good as a hint.
    pub fn shows_shortest_path(&self) -> bool {
        let puzzle = &self.setup.puzzle;
        self.setup.views.contains(&View::Graph)
            && Graph::new(puzzle.variant(), puzzle.disks()).is_some()
            && !matches!(self.setup.mode, Mode::Duel | Mode::Race)
            && self.shows(Feature::Hint)
    }

    pub(super) fn show_hint(&mut self) {
        self.autoplay.stop();
        if self.has_hints() && self.try_update(&|game, now| game.take_hint(now)).is_none() {
            self.coach.hint = (self.coach.hint + 1).min(LAST_HINT);
            self.ask_coach();
        }
    }

    pub(super) fn ask_for_move(&mut self) {
        self.autoplay.stop();
        self.reply();
        if self.request(&|game, now| game.take_hint(now)) {
            self.ask_coach();
        }
    }

    /// Like [`Match::consult`], but also after the user has cancelled a search.
    pub(super) fn ask_coach(&mut self) {
        self.coach.is_cancelled = false;
        self.consult();
    }

    /// Looks up the distances, and starts a search if they need one.
    pub(super) fn consult(&mut self) {
        let (puzzle, position) = (self.setup.puzzle, self.position());
        if self.coach.minimum.is_none() {
            self.coach.minimum =
                self.solver_for(puzzle.start()).map(|it| it.distance(puzzle.start()));
        }
        self.coach.look_up(self.solver().as_ref(), position);
        let is_lacking = self.coach.minimum.is_none() || self.coach.distance.is_none();
        // The score and the review need what was cancelled during the game.
        let is_wanted = !self.coach.is_cancelled || self.ending().is_some();
        if is_lacking && is_wanted && self.coach.search.is_none() {
            self.coach.search = Some(0.0);
            let search = Effect::start(SEARCH, solvers::search(puzzle), Action::Searched);
            self.effects.push(search.reporting(Action::Searching));
        }
    }

    pub(super) fn take_search(&mut self, solver: &Solver) {
        self.coach.search = None;
        self.coach.minimum = Some(solver.distance(self.setup.puzzle.start()));
        self.coach.look_up(Some(solver), self.position());
        self.grant_request(solver);
    }

    pub(super) fn cancel_search(&mut self) {
        (self.coach.is_cancelled, self.coach.hint, self.coach.search) = (true, 0, None);
        self.autoplay.stop();
        self.effects.push(Effect::Cancel(SEARCH));
    }

    fn solver_for(&self, position: Position) -> Option<Solver> {
        let instant = || self.coach.instant.clone().filter(|it| it.knows(position));
        solvers::searched(&self.setup.puzzle).or_else(instant)
    }
}
