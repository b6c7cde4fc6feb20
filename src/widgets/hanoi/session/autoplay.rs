//! Playing the history forward by itself. Solving is that, after the solver has laid out its way.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use nimtower_model::hanoi::Action;

use super::Session;
use crate::browser::clock;
use crate::ui::handler;

/// Moves a second.
pub const SPEEDS: [u32; 7] = [1, 2, 4, 8, 20, 60, 240];
const USUAL_SPEED: usize = 1;
const FRAME_MILLIS: u32 = 16;
const HAND_FLIGHT_MILLIS: u32 = 320;
const SLOWEST_FLIGHT_MILLIS: u32 = 600;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Narration {
    #[default]
    Off,
    Recursive,
    Iterative,
}

/// What was asked for while the search was still running.
#[derive(Clone, Copy)]
enum Wish {
    Run,
    Step,
}

pub struct Autoplay {
    timer: RefCell<Option<Timeout>>,
    wish: Cell<Option<Wish>>,
    /// An index into [`SPEEDS`].
    pub speed: Cell<usize>,
    pub narration: Cell<Narration>,
    /// Its controls are on show.
    pub is_open: Cell<bool>,
}

impl Default for Autoplay {
    fn default() -> Self {
        Self {
            timer: RefCell::default(),
            wish: Cell::default(),
            speed: Cell::new(USUAL_SPEED),
            narration: Cell::default(),
            is_open: Cell::default(),
        }
    }
}

impl Autoplay {
    pub fn is_running(&self) -> bool {
        self.timer.borrow().is_some() || matches!(self.wish.get(), Some(Wish::Run))
    }

    pub fn stop(&self) {
        self.timer.take();
        self.wish.take();
    }

    pub fn moves_a_second(&self) -> u32 {
        SPEEDS[self.speed.get().min(SPEEDS.len() - 1)]
    }

    /// The time that a disk may take to fly.
    pub fn flight_millis(&self) -> u32 {
        if self.is_running() {
            (850 / self.moves_a_second()).min(SLOWEST_FLIGHT_MILLIS)
        } else {
            HAND_FLIGHT_MILLIS
        }
    }
}

impl Session {
    /// Solves from the position on the board.
    pub fn solve(self: &Rc<Self>) {
        self.wish_for(Wish::Run);
    }

    /// Makes one move of the solver.
    pub fn solve_one(self: &Rc<Self>) {
        self.wish_for(Wish::Step);
    }

    /// Plays the moves after the cursor, one after another.
    pub fn run_history(self: &Rc<Self>) {
        // The timer is set first, so that a listener to the move can stop it.
        let stride = self.run_history_soon();
        let next = self.game().history().cursor() + u128::from(stride);
        _ = self.apply(Action::Seek(next));
        if !self.game().can_redo(clock::now()) {
            self.pause();
        }
    }

    /// Does so after a move's time, and gives the number of moves that are made at once.
    pub fn run_history_soon(self: &Rc<Self>) -> u32 {
        let speed = self.autoplay.moves_a_second();
        let stride = (speed * FRAME_MILLIS).div_ceil(1000);
        let again = handler(self, |session, ()| session.run_history());
        let timer = Timeout::new(stride * 1000 / speed, move || again.emit(()));
        self.autoplay.timer.replace(Some(timer));
        self.wire.redraw();
        stride
    }

    pub fn pause(&self) {
        self.autoplay.stop();
        self.wire.redraw();
    }

    fn wish_for(self: &Rc<Self>, wish: Wish) {
        self.autoplay.stop();
        self.autoplay.wish.set(Some(wish));
        self.autoplay.is_open.set(true);
        self.seats[self.active.get()].board.release();
        self.ask_coach();
        self.resume_solving();
        self.wire.redraw();
    }

    /// Grants the wish, if there is one and the solver is ready.
    pub(super) fn resume_solving(self: &Rc<Self>) {
        if let Some(solver) = self.coach.solver()
            && let Some(wish) = self.autoplay.wish.take()
            && self.apply(Action::Solve(solver)).is_ok()
        {
            match wish {
                Wish::Run => self.run_history(),
                Wish::Step => _ = self.apply(Action::Redo),
            }
        }
    }
}
