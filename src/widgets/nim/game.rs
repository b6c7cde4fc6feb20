//! An open game: its state, and the effects that follow each action.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use nimtower_core::impartial::{Analysis, Strength};
use nimtower_model::nim::{Action, Opponent, Refusal, Saved, Setup, State, Why};
use nimtower_model::options::{Feature, Options, Problem};
use yew::{Callback, Html};

use super::input::Pointer;
use super::plot::{self, Plotter};
use super::setup::Drafts;
use super::{board, script, view};
use crate::browser::clock;
use crate::frame::{Command, EventKind, Reply, Slot, Widget, Wire};
use crate::i18n::Lang;
use crate::ui::handler;

/// Long enough to see one's own move before the computer's.
const THINKING_MILLIS: u32 = 800;

pub struct Game {
    pub wire: Wire,
    pub problems: Vec<Problem<Why>>,
    pub state: RefCell<State>,
    pub pointer: Pointer,
    pub plotter: Plotter,
    pub drafts: Drafts,
    wants_analysis: Cell<bool>,
    /// The current position's, once something has asked for it.
    analysis: RefCell<Option<Rc<Analysis>>>,
    slot: Option<Slot>,
    thinking: Cell<Option<Timeout>>,
    is_closed: Cell<bool>,
}

impl Game {
    pub fn open(options: &Options, wire: Wire) -> Rc<dyn Widget> {
        let (mut setup, problems) = Setup::read(options);
        if setup.opponent == Opponent::Computer(Strength::Easy) && options.get("seed").is_none() {
            setup.seed = clock::fresh_seed();
            wire.relink(options.clone().with("seed", setup.seed));
        }
        if setup.plot {
            wire.open_tool(Some(plot::TOOL));
        }
        let slot = wire.slot(&setup.to_options().to_query());
        let restore = |saved: Saved| State::restore(&setup, &saved);
        let restored = slot.as_ref().and_then(|slot| slot.load(restore));
        let game = Rc::new(Self {
            wire,
            problems,
            pointer: Pointer::default(),
            plotter: Plotter::default(),
            drafts: Drafts::new(&setup),
            wants_analysis: Cell::new(setup.analysis),
            analysis: RefCell::default(),
            state: RefCell::new(restored.unwrap_or_else(|| State::new(setup))),
            slot,
            thinking: Cell::default(),
            is_closed: Cell::default(),
        });
        game.think();
        game
    }

    /// A refusal is also shown in the status line.
    pub fn act(self: &Rc<Self>, action: Action) -> Result<(), Refusal> {
        // A listener may have set the widget up anew, in the middle of a script's move.
        if self.is_closed.get() {
            return Ok(());
        }
        let mut state = self.state.borrow_mut();
        let (saved, moves) = (state.save(), state.moves().len());
        let was_over = state.winner().is_some();
        state.apply(action);
        let has_moved = state.moves().len() != moves;
        if self.shows_analysis() && !was_over {
            state.note_assistance();
        }
        let (to_save, score, anchor) = (state.save(), state.score(), state.anchor());
        let refusal = state.refusal();
        drop(state);

        if let Some(slot) = self.slot.as_ref().filter(|_| to_save != saved) {
            slot.save(&to_save);
        }
        if has_moved {
            self.analysis.take();
            self.pointer.follow_move(&self.wire);
            self.think();
        }
        self.wire.changed();
        if has_moved {
            self.wire.emit(EventKind::Move);
        } else if anchor.is_some() {
            self.wire.emit(EventKind::Select);
        }
        if let Some(score) = score.filter(|_| has_moved) {
            self.wire.complete(score);
        }
        refusal.map_or(Ok(()), Err)
    }

    pub fn on(self: &Rc<Self>, action: Action) -> Callback<()> {
        handler(self, move |game, ()| _ = game.act(action))
    }

    /// Starts the computer's pause if it is to move, and ends any earlier one.
    fn think(self: &Rc<Self>) {
        let reply = self.on(Action::Reply);
        let is_due = self.state.borrow().awaits_reply();
        let pause = is_due.then(|| Timeout::new(THINKING_MILLIS, move || reply.emit(())));
        self.thinking.set(pause);
    }

    pub fn shows_analysis(&self) -> bool {
        self.wants_analysis.get() && self.wire.shows(Feature::Explain)
    }

    /// The link holds the choice, so that it outlasts a change of set-up.
    pub fn toggle_analysis(self: &Rc<Self>) {
        let is_wanted = !self.wants_analysis.get();
        self.wants_analysis.set(is_wanted);
        let value = if is_wanted { "1" } else { "" };
        self.wire
            .relink(self.wire.options().with("analysis", value));
        // Any action draws the widget, and notes an open analysis as assistance.
        _ = self.act(Action::Cancel);
    }

    pub fn analysis(&self) -> Rc<Analysis> {
        let analyse = || Rc::new(self.state.borrow().position().analysis());
        let mut known = self.analysis.borrow_mut();
        known.get_or_insert_with(analyse).clone()
    }
}

impl Widget for Game {
    fn view(self: Rc<Self>, lang: Lang) -> Html {
        view::view(&self, lang)
    }

    fn state(&self) -> String {
        self.state.borrow().snapshot()
    }

    fn work(&self) -> Options {
        self.state.borrow().work()
    }

    fn command(self: Rc<Self>, command: Command, lang: Lang) -> Reply {
        script::obey(&self, command, lang)
    }

    fn rendered(self: Rc<Self>) {
        board::fit(&self);
        self.pointer.restore_focus(&self);
        plot::follow_panel(&self);
    }

    fn close(&self) {
        self.is_closed.set(true);
        self.thinking.take();
        self.plotter.stop();
    }
}
