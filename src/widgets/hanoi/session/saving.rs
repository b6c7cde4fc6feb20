//! What outlasts the page: the game, personal bests and the choice of sound.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use nimtower_core::hanoi::Puzzle;
use nimtower_model::hanoi::{Action, Best, Ending, Game, Mode, Save, Setup, Sound};
use nimtower_model::options::Options;

use super::Session;
use crate::browser::clock;
use crate::frame::{Slot, Wire};
use crate::ui::handler;

/// Changes that come faster than this are saved together.
const REST_MILLIS: u32 = 400;
const SOUND: &str = "sound";

pub struct Saving {
    slot: Option<Slot>,
    is_stale: Cell<bool>,
    rest: RefCell<Option<Timeout>>,
    pub best: Cell<Option<Best>>,
    /// The game on the board has bettered an earlier best.
    pub is_record: Cell<bool>,
    is_sound_on: Cell<bool>,
}

impl Saving {
    /// Also gives the saved games, if there are any.
    pub(super) fn open(wire: &Wire, setup: &Setup) -> (Self, Option<Vec<Game>>) {
        let (slot, games) = load(wire, setup, &wire.options());
        let sound = wire.slot(SOUND).and_then(|slot| slot.load(Some::<Sound>));
        let saving = Self {
            slot,
            is_stale: Cell::default(),
            rest: RefCell::default(),
            best: Cell::new(Self::best_for(wire, &setup.puzzle)),
            is_record: Cell::default(),
            is_sound_on: Cell::new(sound.is_some_and(|sound| sound.on)),
        };
        (saving, games)
    }

    pub fn best_for(wire: &Wire, puzzle: &Puzzle) -> Option<Best> {
        wire.slot(&Best::name(puzzle))?.load(Some)
    }

    pub fn is_sound_on(&self) -> bool {
        self.is_sound_on.get()
    }
}

fn load(wire: &Wire, setup: &Setup, options: &Options) -> (Option<Slot>, Option<Vec<Game>>) {
    let slot = wire.slot(&Save::name(setup, options));
    let restore = |save: Save| save.restore(setup, clock::now());
    let games = slot.as_ref().and_then(|slot| slot.load(restore));
    (slot, games)
}

impl Session {
    /// Opens another set-up. A game that was finished there starts over, which Undo can take back.
    pub fn switch_to(&self, options: Options) {
        self.save_now();
        let now = clock::now();
        if let (Some(slot), Some(mut games)) = load(&self.wire, &Setup::read(&options).0, &options)
            && games.iter().any(|game| game.ending(now).is_some())
        {
            games
                .iter_mut()
                .for_each(|game| _ = game.apply(Action::Reset, now));
            slot.save(&Save::of(games.iter(), now));
        }
        self.wire.set_up(options);
    }

    pub fn set_sound(&self, on: bool) {
        self.saving.is_sound_on.set(on);
        if let Some(slot) = self.wire.slot(SOUND) {
            slot.load(Some::<Sound>);
            slot.save(&Sound { on });
        }
        self.wire.redraw();
    }

    pub(super) fn save_soon(self: &Rc<Self>) {
        self.saving.is_stale.set(true);
        if self.saving.slot.is_none() || self.saving.rest.borrow().is_some() {
            return;
        }
        self.save_now();
        let after_rest = handler(self, |session, ()| {
            session.saving.rest.take();
            if session.saving.is_stale.get() {
                session.save_soon();
            }
        });
        let rest = Timeout::new(REST_MILLIS, move || after_rest.emit(()));
        self.saving.rest.replace(Some(rest));
    }

    pub(super) fn save_now(&self) {
        if let Some(slot) = self
            .saving
            .slot
            .as_ref()
            .filter(|_| self.saving.is_stale.take())
        {
            let games: Vec<_> = self.seats.iter().map(|seat| seat.game.borrow()).collect();
            slot.save(&Save::of(games.iter().map(|game| &**game), clock::now()));
        }
    }

    /// Phones may end a hidden page without a `pagehide`.
    pub(super) fn save_on_leaving(self: &Rc<Self>) -> [EventListener; 2] {
        let save = handler(self, |session, ()| session.save_now());
        let save = move |_: &_| save.emit(());
        [
            EventListener::new(&window(), "pagehide", save.clone()),
            EventListener::new(&document(), "visibilitychange", save),
        ]
    }

    /// Call when the position has changed.
    pub(super) fn keep_record(&self, is_own_move: bool) {
        self.saving.is_record.set(false);
        let is_own_win = is_own_move && self.ending() == Some(Ending::Won);
        if !(is_own_win && self.setup.mode == Mode::Solo && self.game().counts_for_records()) {
            return;
        }
        let result = Best {
            moves: self.game().history().cursor() as u64,
            millis: self.game().elapsed(clock::now()),
        };
        // Read afresh: another tab may have done better meanwhile.
        let slot = self.wire.slot(&Best::name(&self.setup.puzzle));
        let earlier = slot.as_ref().and_then(|slot| slot.load(Some::<Best>));
        let earlier = earlier.or(self.saving.best.get());
        let best = earlier.map_or(result, |earlier| earlier.merge(result));
        self.saving
            .is_record
            .set(earlier.is_some_and(|earlier| earlier != best));
        self.saving.best.set(Some(best));
        slot.inspect(|slot| slot.save(&best));
    }
}
