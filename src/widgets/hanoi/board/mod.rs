//! Pegs and disks to drag, tap and key. The board knows no rules: it reports what the hand does,
//! and draws the scene that it is given.

mod colour;
mod draw;
mod input;
mod layout;
mod motion;
mod slide;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use nimtower_core::hanoi::{Goal, Move, Peg, Position, Variant};
use nimtower_model::hanoi::{Hand, Tap};
use yew::{Callback, NodeRef};

pub use draw::diagram;
use input::Press;
pub use input::peg_of_key;
use layout::Layout;
use motion::Drawn;

pub struct Board {
    layout: Layout,
    /// Asked at every input, since the drawing may lag behind.
    position: Callback<(), Position>,
    on_tap: Callback<Tap>,
    /// Any disk can be taken, as in the editor, and not only a top one.
    is_loose: bool,
    root: NodeRef,
    hand: Cell<Hand>,
    press: Cell<Option<Press>>,
    /// When a pointer last went up, to tell its click from a screen reader's.
    released_at: Cell<u64>,
    /// The position in the latest markup.
    written: Cell<Option<Position>>,
    drawn: Cell<Option<Drawn>>,
    scroll_guard: RefCell<Option<EventListener>>,
}

/// What a board shows beside the position.
pub struct Scene<'a> {
    pub name: &'static str,
    pub goal: Option<Goal>,
    /// Whether the lifted disk may make a move.
    pub allows: &'a dyn Fn(Move) -> bool,
    pub hint: Option<Move>,
    /// A disk that must stay where it is.
    pub frozen: Option<u8>,
    /// A key for each peg, to be shown under it.
    pub keys: Option<&'static str>,
    pub is_won: bool,
    pub is_golden: bool,
    /// It is only to be looked at, and takes no input.
    pub is_still: bool,
}

impl Scene<'_> {
    pub fn plain(name: &'static str) -> Self {
        Self {
            name,
            goal: None,
            allows: &|_| true,
            hint: None,
            frozen: None,
            keys: None,
            is_won: false,
            is_golden: false,
            is_still: false,
        }
    }
}

impl Board {
    pub fn new(
        (variant, disks): (Variant, u8),
        is_loose: bool,
        position: Callback<(), Position>,
        on_tap: Callback<Tap>,
    ) -> Rc<Self> {
        Rc::new(Self {
            layout: Layout::new(variant, disks),
            position,
            on_tap,
            is_loose,
            root: NodeRef::default(),
            hand: Cell::default(),
            press: Cell::default(),
            released_at: Cell::default(),
            written: Cell::default(),
            drawn: Cell::default(),
            scroll_guard: RefCell::default(),
        })
    }

    /// Lifts from a peg or drops on it, as a tap or a key does.
    pub fn tap(&self, peg: Peg) {
        self.press.take();
        self.use_hand(|hand, position| hand.tap(peg, position));
    }

    /// Ends any hold, so that letting go makes no move. Gives whether there was one.
    pub fn release(&self) -> bool {
        self.press.take();
        self.hand.take().held.is_some()
    }

    /// Ends any hold, and reports it.
    pub fn put_back(&self) -> bool {
        let was_held = self.release();
        if was_held {
            self.on_tap.emit(Tap::PutBack);
        }
        was_held
    }

    pub fn is_drawn(&self) -> bool {
        self.root.get().is_some()
    }

    fn use_hand(&self, act: impl FnOnce(&mut Hand, Position) -> Tap) {
        let mut hand = self.hand.get();
        let tap = act(&mut hand, self.position.emit(()));
        self.hand.set(hand);
        self.on_tap.emit(tap);
    }

    /// The disk that hovers over its peg. One that is being pressed stays under the finger.
    fn raised(&self) -> Option<u8> {
        let is_pressed = self.press.get().is_some_and(|press| press.has_lifted);
        self.hand.get().held.filter(|_| !is_pressed)
    }
}
