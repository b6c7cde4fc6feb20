//! Distances and hints, and the search that they may have to wait for.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use nimtower_core::hanoi::{Distance, Solver};
use nimtower_model::hanoi::{Action, solvers};

use super::Session;
use crate::browser::task::{self, Task};
use crate::ui::handler;

const LAST_HINT: u8 = 3;

#[derive(Default)]
pub struct Coach {
    solver: RefCell<Option<Solver>>,
    /// From the start to the goal.
    pub minimum: Cell<Option<Distance>>,
    /// From the position on the board, unless that waits for a search.
    pub distance: Cell<Option<Distance>>,
    /// The game has come to a position that only a search can judge.
    is_lacking: Cell<bool>,
    search: RefCell<Option<Task>>,
    pub progress: Cell<f32>,
    /// The user has cancelled the search, so only their request starts it again.
    is_cancelled: Cell<bool>,
    /// The step of the hint on show, from 1 to 3, or 0.
    pub hint: Cell<u8>,
}

impl Coach {
    /// A solver that knows the position on the board.
    pub fn solver(&self) -> Option<Solver> {
        self.distance.get().and(self.solver.borrow().clone())
    }

    pub fn is_searching(&self) -> bool {
        self.search.borrow().is_some()
    }

    pub fn cancel(&self) {
        self.is_cancelled.set(true);
        self.hint.set(0);
        self.search.take();
    }
}

impl Session {
    /// Shows the next step of the hint.
    pub fn hint(self: &Rc<Self>) {
        if self.act(Action::Hint).is_ok() {
            self.coach
                .hint
                .set((self.coach.hint.get() + 1).min(LAST_HINT));
            self.ask_coach();
            self.wire.redraw();
        }
    }

    /// Like [`Session::consult`], but also after the user has cancelled a search.
    pub fn ask_coach(self: &Rc<Self>) {
        self.coach.is_cancelled.set(false);
        self.consult();
    }

    /// Looks up the distances, and starts a search if they need one.
    pub(super) fn consult(self: &Rc<Self>) {
        let (coach, puzzle, position) = (&self.coach, &self.setup.puzzle, self.position());
        let knowing = |position| {
            let own = coach.solver.borrow().clone();
            (own.filter(|it| it.knows(position))).or_else(|| solvers::at_hand(puzzle, position))
        };
        if coach.minimum.get().is_none() {
            (coach.minimum).set(knowing(puzzle.start()).map(|it| it.distance(puzzle.start())));
            coach.is_lacking.set(coach.minimum.get().is_none());
        }
        let solver = knowing(position);
        coach
            .distance
            .set(solver.as_ref().map(|it| it.distance(position)));
        coach
            .is_lacking
            .update(|is_lacking| is_lacking || solver.is_none());
        if solver.is_some() {
            coach.solver.replace(solver);
        }
        // The score and the review need what was cancelled during the game.
        let is_wanted = !coach.is_cancelled.get() || self.ending().is_some();
        if coach.is_lacking.get() && is_wanted && !coach.is_searching() {
            self.search();
        }
    }

    fn search(self: &Rc<Self>) {
        let on_progress = handler(self, |session, share| {
            session.coach.progress.set(share);
            session.wire.redraw();
        });
        let on_found = handler(self, |session, solver: Solver| {
            solvers::keep(&solver);
            session.coach.solver.replace(Some(solver));
            session.coach.is_lacking.set(false);
            session.coach.search.take();
            session.consult();
            session.report();
            session.resume_solving();
        });
        let job = Solver::search(&self.setup.puzzle);
        self.coach.progress.set(0.0);
        self.coach.search.replace(Some(Task::spawn(async move {
            // Whatever led to the search is painted first.
            task::next_turn().await;
            on_found.emit(task::run(job, |share| on_progress.emit(share)).await);
        })));
    }
}
