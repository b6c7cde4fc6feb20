//! The nimber tables.

mod controls;
mod definition;
mod explanation;
mod grid;
mod input;
mod legend;
mod picture;
mod progress;
mod quiz;
mod view;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use nimtower_model::options::Options;
use nimtower_model::table::{Action, OPTIONS, State};
use yew::{Callback, Html};

use self::progress::Progress;
use crate::browser::task::Task;
use crate::frame::{EventKind, Kind, Widget, Wire};
use crate::i18n::{Lang, table as text};
use crate::ui::handler;

pub const KINDS: &[Kind] = &[Kind {
    page: "table",
    item: None,
    element: Some("nimtower-table"),
    options: OPTIONS,
    title: text::title,
    height: 660,
    calls: &[],
    open: Tables::open,
}];

struct Tables {
    wire: Wire,
    state: RefCell<State>,
    progress: Progress,
    /// A selector for what gets the focus after the next drawing.
    focus: Cell<Option<&'static str>>,
    /// The selection has moved, and may have to be scrolled into view.
    has_moved: Cell<bool>,
    is_answer_unreadable: Cell<bool>,
    /// Whether files and prints hold the values.
    exports_values: Cell<bool>,
    export: RefCell<Option<Task>>,
}

impl Tables {
    fn open(options: &Options, wire: Wire) -> Rc<dyn Widget> {
        let mut state = State::open(options.clone());
        let progress = Progress::resume(&mut state, &wire);
        Rc::new(Self {
            wire,
            state: RefCell::new(state),
            progress,
            focus: Cell::default(),
            has_moved: Cell::new(true),
            is_answer_unreadable: Cell::default(),
            exports_values: Cell::new(true),
            export: RefCell::default(),
        })
    }

    fn act(&self, action: Action) {
        self.apply(action);
        self.relink();
    }

    /// Carries out an action and its effects, but leaves the link as it was.
    fn apply(&self, action: Action) {
        let mut state = self.state.borrow_mut();
        let (selection, quiz) = ((state.setup.table, state.setup.cell), state.quiz.clone());
        state.apply(action);
        let has_moved = selection != (state.setup.table, state.setup.cell);
        let selects = has_moved && state.setup.cell.is_some();
        let answered = state.quiz.clone().filter(|_| state.quiz != quiz);
        if answered.is_some() {
            self.progress.save(&state);
        }
        drop(state);

        self.has_moved.set(self.has_moved.get() || has_moved);
        self.is_answer_unreadable.set(false);
        self.wire.changed();
        if selects {
            self.wire.emit(EventKind::Select);
        }
        if let Some(quiz) = answered.filter(|quiz| quiz.is_complete()) {
            self.wire.complete(quiz.score());
        }
    }

    fn relink(&self) {
        let link = self.state.borrow().link.clone();
        if link != self.wire.options() {
            self.wire.relink(link);
        }
    }

    /// A button's callback.
    fn on(self: &Rc<Self>, action: Action) -> Callback<()> {
        handler(self, move |this, ()| this.act(action.clone()))
    }

    /// Sets an option that only changes how the tables are shown.
    fn on_show(self: &Rc<Self>, option: &'static str) -> Callback<String> {
        handler(self, move |this, value| {
            this.act(Action::Show(option, value));
        })
    }

    /// Sets an option that opens other tables or another quiz.
    fn on_set_up(self: &Rc<Self>, option: &'static str) -> Callback<String> {
        handler(self, move |this, value: String| {
            let state = this.state.borrow().clone();
            if state.link.get(option) != Some(&value) {
                this.wire.set_up(state.link_with(option, &value));
            }
        })
    }
}

impl Widget for Tables {
    fn view(self: Rc<Self>, lang: Lang) -> Html {
        view::view(&self, &self.state.borrow(), lang)
    }

    fn state(&self) -> String {
        miniserde::json::to_string(&self.state.borrow().snapshot())
    }

    fn work(&self) -> Options {
        self.state.borrow().work()
    }

    fn rendered(self: Rc<Self>) {
        view::measure(&self.wire, &self.state.borrow().setup);
        picture::paint(&self.wire, &self.state.borrow());
        self.follow_selection();
    }

    fn close(&self) {
        self.export.take();
    }
}
