//! Playing the history forward by itself. Solving is that, after the solver has laid out its way.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::render::request_animation_frame;
use gloo::timers::callback::Timeout;
use nimtower_model::hanoi::Action;

use super::Session;
use super::parts::Turn;
use crate::browser::clock;
use crate::ui::handler;

/// Moves a second.
pub const SPEEDS: [u32; 7] = [1, 2, 4, 8, 20, 60, 240];
const USUAL_SPEED: usize = 1;
const FRAMES_A_SECOND: u32 = 60;
/// After a longer gap, as in a hidden tab, the run goes on from where it was.
const LONGEST_FRAME_MILLIS: u64 = 100;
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
    /// Dropping it cancels the next move.
    timer: RefCell<Option<Box<dyn Any>>>,
    /// What the next drawing renews.
    pub(super) turn: Cell<Turn>,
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
            turn: Cell::default(),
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
        self.turn.take();
        self.wish.take();
    }

    pub fn moves_a_second(&self) -> u32 {
        SPEEDS[self.speed.get().min(SPEEDS.len() - 1)]
    }

    /// Whether there is a move, and so a drawing, in every frame.
    pub fn is_at_speed(&self) -> bool {
        self.timer.borrow().is_some() && self.moves_a_second() >= FRAMES_A_SECOND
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
        self.advance(1, None);
    }

    /// Does so after a move's time.
    pub fn run_history_soon(self: &Rc<Self>) {
        self.wait(0);
        self.wire.redraw();
    }

    /// Makes `count` moves. `frame` numbers the frames of a run that moves in every one.
    fn advance(self: &Rc<Self>, count: u32, frame: Option<usize>) {
        // This comes first, so that a listener to the move can stop it.
        self.wait(frame.map_or(0, |frame| frame + 1));
        let turn = frame.map_or(Turn::All, |frame| self.turn_in(frame));
        self.autoplay.turn.set(turn);
        let next = self.game().history().cursor() + u128::from(count);
        _ = self.apply(Action::Seek(next));
        if !self.game().can_redo(clock::now()) {
            self.pause();
        }
    }

    fn wait(self: &Rc<Self>, frame: usize) {
        let (speed, since) = (self.autoplay.moves_a_second(), clock::now());
        let timer: Box<dyn Any> = if speed < FRAMES_A_SECOND {
            let go_on = handler(self, |session, ()| session.run_history());
            Box::new(Timeout::new(1000 / speed, move || go_on.emit(())))
        } else {
            let go_on = handler(self, move |session, ()| {
                let millis = clock::now().abs_diff(since).min(LONGEST_FRAME_MILLIS) as u32;
                session.advance(((speed * millis + 500) / 1000).max(1), Some(frame));
            });
            Box::new(request_animation_frame(move |_| go_on.emit(())))
        };
        self.autoplay.timer.replace(Some(timer));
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
