//! Holds the hand for a session, and hands the scene to the [`tower::Board`].

use std::cell::Cell;
use std::rc::Rc;

use nimtower_core::hanoi::{Goal, Move, Peg, Position, Variant};
use nimtower_model::hanoi::{Hand, Tap};
use yew::{AttrValue, Callback, Html, html};

use crate::i18n::{Lang, hanoi as text};
use crate::ui::handler;
pub use crate::widgets::tower::peg_of_key;
use crate::widgets::tower::{self, Gesture, Thumbnail, describe_position};

pub struct Board {
    variant: Variant,
    position: Callback<(), Position>,
    on_tap: Callback<Tap>,
    is_loose: bool,
    hand: Cell<Hand>,
    flight_millis: Cell<u32>,
    is_drawn: Cell<bool>,
}

/// What a board shows beside the position.
pub struct Scene<'a> {
    pub name: &'static str,
    pub goal: Option<Goal>,
    pub allows: &'a dyn Fn(Move) -> bool,
    pub hint: Option<Move>,
    pub frozen: Option<u8>,
    pub keys: Option<&'static str>,
    pub is_won: bool,
    pub is_golden: bool,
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
        (variant, _): (Variant, u8),
        is_loose: bool,
        position: Callback<(), Position>,
        on_tap: Callback<Tap>,
    ) -> Rc<Self> {
        Rc::new(Self {
            variant,
            position,
            on_tap,
            is_loose,
            hand: Cell::default(),
            flight_millis: Cell::default(),
            is_drawn: Cell::default(),
        })
    }

    pub fn view(self: &Rc<Self>, lang: Lang, scene: &Scene) -> Html {
        let (position, held) = (self.position.emit(()), self.hand.get().held);
        let from = held.map(|disk| position.peg_of(disk));
        let is_target =
            |&to: &Peg| from.is_some_and(|from| from != to && (scene.allows)(Move::new(from, to)));
        self.is_drawn.set(true);
        html! {
            <tower::Board {lang} variant={self.variant} {position} {held} goal={scene.goal}
                name={Some(AttrValue::from(scene.name))} hint={scene.hint} frozen={scene.frozen}
                targets={self.variant.pegs().filter(is_target).collect::<Vec<_>>()}
                keys={scene.keys} is_won={scene.is_won} is_golden={scene.is_golden}
                is_loose={self.is_loose} flight_millis={self.flight_millis.get()}
                on_gesture={(!scene.is_still).then(|| handler(self, Self::gesture))} />
        }
    }

    fn gesture(self: &Rc<Self>, gesture: Gesture) {
        match gesture {
            Gesture::Tap(peg) => self.tap(peg),
            Gesture::Lift(disk) => self.use_hand(|hand, position| hand.lift(disk, position)),
            Gesture::Drop { disk, on } if self.hand.get().held == Some(disk) => self.tap(on),
            Gesture::Drop { .. } => {}
            Gesture::PutBack => _ = self.put_back(),
        }
    }

    pub fn rendered(&self, millis: u32) {
        self.flight_millis.set(millis);
    }

    pub fn tap(&self, peg: Peg) {
        self.use_hand(|hand, position| hand.tap(peg, position));
    }

    /// Ends any hold, so that letting go makes no move. Gives whether there was one.
    pub fn release(&self) -> bool {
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
        self.is_drawn.get()
    }

    fn use_hand(&self, act: impl FnOnce(&mut Hand, Position) -> Tap) {
        let mut hand = self.hand.get();
        let tap = act(&mut hand, self.position.emit(()));
        self.hand.set(hand);
        self.on_tap.emit(tap);
    }
}

/// A small picture of the goal.
pub fn diagram(lang: Lang, variant: Variant, position: Position) -> Html {
    let pegs = describe_position(lang, variant, position);
    let label = Some(AttrValue::from(text::GoalPicture { pegs }.text(lang)));
    html! { <Thumbnail {variant} {position} {label} is_labelled=true /> }
}
