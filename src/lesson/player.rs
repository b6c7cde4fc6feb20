//! One lesson being worked through: its state, its step's widget, and what follows from an action.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use nimtower_model::lesson::{Action, Setup, State, View, Why};
use nimtower_model::options::{Feature, Keyword, Options, Problem};
use yew::{Callback, Html, html};

use super::change::{Change, Cue};
use super::{alerts, keys, open_widget, page, paper};
use crate::browser::dom;
use crate::frame::{Instance, Signal, Slot, Widget, Wire};
use crate::i18n::Lang;
use crate::ui::handler;

pub struct Player {
    pub wire: Wire,
    pub state: RefCell<State>,
    /// The widget of the step on show; on the worksheet, one for each step.
    pub widgets: RefCell<Vec<Option<Instance>>>,
    /// Starting again has been asked for once, and waits to be confirmed.
    pub is_confirming: Cell<bool>,
    problems: Vec<Problem<Why>>,
    slot: Option<Slot>,
    /// What the next drawing should bring to the pupil's attention.
    cue: Cell<Option<Cue>>,
    page_keys: Cell<Option<EventListener>>,
}

const HEADING: &str = "[data-heading]";
const FEEDBACK: &str = ".lesson-feedback";

impl Player {
    pub fn open(setup: Setup, problems: Vec<Problem<Why>>, wire: Wire) -> Rc<Self> {
        let slot = wire.slot(&setup.slot_name());
        let restore = |slot: &Slot| slot.load(|saved| State::restore(&setup, saved));
        let mut state = slot.as_ref().and_then(restore).unwrap_or(State::new(setup));
        if state.view == View::Key && !wire.shows(Feature::Solve) {
            state.view = View::Worksheet;
        }
        let player = Rc::new(Self {
            wire,
            state: RefCell::new(state),
            widgets: RefCell::default(),
            is_confirming: Cell::default(),
            problems,
            slot,
            cue: Cell::default(),
            page_keys: Cell::default(),
        });
        player.page_keys.set(keys::listen_to_page(&player));
        player.open_widgets();
        player
    }

    pub fn on(self: &Rc<Self>, action: Action) -> Callback<()> {
        handler(self, move |player, ()| player.act(action.clone()))
    }

    pub fn act(self: &Rc<Self>, action: Action) {
        let before = self.state.borrow().clone();
        self.state.borrow_mut().apply(action.clone());
        let after = self.state.borrow().clone();
        let change = Change {
            action,
            before,
            after,
        };
        let state = &change.after;

        self.is_confirming.set(false);
        if change.needs_new_widgets() {
            self.open_widgets();
        }
        self.cue.set(change.cue().or(self.cue.get()));
        if let Some(slot) = &self.slot
            && state.save() != change.before.save()
        {
            slot.save(&state.save());
        }
        if change.has_turned() {
            let view = Some(state.view).filter(|view| *view != View::Steps);
            let link = self.wire.options().with("step", state.page_name());
            self.wire
                .relink(link.with("view", view.map_or("", View::keyword)));
        }
        self.wire.changed();
        if let Some(score) = change.final_score() {
            self.wire.complete(score);
        }
    }

    fn open_widgets(self: &Rc<Self>) {
        self.close_widgets();
        let state = self.state.borrow().clone();
        let widgets = match (state.view, state.step()) {
            (View::Worksheet, _) => paper::widgets(&state, &self.wire),
            (View::Key, _) | (_, None) => Vec::new(),
            (_, Some(step)) => {
                let on_signal = handler(self, |player, signal| {
                    if matches!(signal, Signal::Changed) {
                        player.take_work();
                    }
                });
                vec![open_widget(
                    step,
                    state.widget_options(),
                    &self.wire,
                    on_signal,
                )]
            }
        };
        self.widgets.replace(widgets);
    }

    /// Makes the work in the step's widget the draft of an answer.
    fn take_work(self: &Rc<Self>) {
        let widget = self.widgets.borrow().first().cloned().flatten();
        let step = self.state.borrow().step();
        if let Some(answer) = widget.and_then(|widget| step?.answer_in(&widget.work()))
            && answer != self.state.borrow().draft()
        {
            self.act(Action::Draft(answer));
        }
    }

    fn close_widgets(&self) {
        self.widgets
            .take()
            .iter()
            .flatten()
            .for_each(Instance::close);
    }

    /// The widget with this index, as [`Player::widgets`] counts them.
    pub fn widget(&self, index: usize) -> Option<Html> {
        let widget = self.widgets.borrow().get(index)?.clone()?;
        Some(widget.view(self.wire.lang(), self.wire.theme()))
    }
}

impl Widget for Player {
    fn title(&self, lang: Lang) -> Option<String> {
        Some(self.state.borrow().lesson().title.get(lang).into())
    }

    fn view(self: Rc<Self>, lang: Lang) -> Html {
        let state = self.state.borrow().clone();
        let body = match state.view.is_paper() {
            true => paper::view(&self, &state, lang),
            false => page::view(&self, &state, lang),
        };
        html! {
            <div class="lesson-root stack" tabindex="-1" data-view={state.view.keyword()}
                onkeydown={handler(&self, |player, event| keys::turn_page(player, &event))}>
                { alerts(lang, &self.problems) }
                { body }
            </div>
        }
    }

    fn state(&self) -> String {
        self.state.borrow().snapshot()
    }

    fn work(&self) -> Options {
        let work = self.state.borrow().work();
        // No value would count as none, and let the set-up's own answers through.
        match (work.get("answers"), self.wire.options().get("answers")) {
            (None, Some(_)) => work.with("answers", "~"),
            _ => work,
        }
    }

    fn rendered(self: Rc<Self>) {
        let reveal = |selector| self.wire.find(selector).inspect(dom::reveal);
        match self.cue.take() {
            Some(Cue::FocusHeading) => _ = reveal(HEADING).inspect(dom::focus),
            Some(Cue::FocusFeedback) => _ = reveal(FEEDBACK).inspect(dom::focus),
            // A move in a game is no invitation to scroll somebody else's page.
            Some(Cue::ShowFeedback) if self.wire.is_on_site() => _ = reveal(FEEDBACK),
            _ => {}
        }
    }

    fn close(&self) {
        self.page_keys.take();
        self.close_widgets();
    }
}
