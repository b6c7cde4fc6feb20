//! The calculator: `#/calc`, `<nimtower-calc>` and `Nimtower.evaluate`.

mod display;
mod keypad;
mod line;
mod lists;
mod refusal;
mod steps;
mod tools;
mod typeset;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use js_sys::Array;
use nimtower_core::nimber::expression::{Error, Evaluation, evaluate};
use nimtower_model::calc::{
    Action, Calculator, EXPRESSION, History, Line, OPTIONS, Origin, Snapshot, Status,
};
use nimtower_model::options::{Feature, Options};
use yew::{Html, html};

use crate::browser::task::{self, Task};
use crate::frame::{Kind, Refusal, Reply, Slot, Widget, Wire};
use crate::i18n::{Lang, calc as text};

pub const KINDS: &[Kind] = &[Kind {
    page: "calc",
    item: None,
    element: Some("nimtower-calc"),
    options: OPTIONS,
    title: text::title,
    height: 640,
    calls: &[("evaluate", evaluate_for_script)],
    open,
}];

struct Calc {
    wire: Wire,
    model: RefCell<Calculator>,
    slot: Option<Slot>,
    task: Cell<Option<Task>>,
    /// None until a calculation has taken long enough to show a bar.
    progress: Cell<Option<f32>>,
    open_step: Cell<Option<usize>>,
    /// The keypad's one stop for the Tab key.
    current_key: Cell<usize>,
}

fn open(options: &Options, wire: Wire) -> Rc<dyn Widget> {
    let calc = Rc::new(Calc {
        slot: wire.slot("history"),
        wire,
        model: RefCell::default(),
        task: Cell::default(),
        progress: Cell::default(),
        open_step: Cell::default(),
        current_key: Cell::default(),
    });
    calc.load_history();
    if let Some(expression) = options.get(EXPRESSION) {
        calc.apply(Action::Edit(Line::new(expression)));
        calc.start(Origin::Option);
    }
    calc
}

fn evaluate_for_script(arguments: Array, lang: Lang) -> Reply {
    Box::pin(async move {
        let not_text = || Refusal::new("not-text", text::not_text(lang));
        let expression = arguments.get(0).as_string().ok_or_else(not_text)?;
        match task::run(evaluate(&expression), |_| ()).await {
            Ok(evaluation) => Ok(evaluation.text.into()),
            Err(error) => Err(refusal::for_script(lang, &expression, &error)),
        }
    })
}

impl Calc {
    fn apply(&self, action: Action) {
        self.model.borrow_mut().apply(action);
    }

    /// Calculates the line, in place of any calculation that is running.
    fn start(self: &Rc<Self>, origin: Origin) {
        self.apply(Action::Start(origin));
        self.progress.set(None);
        let job = evaluate(self.model.borrow().expression());
        let calc = self.clone();
        self.task.set(Some(Task::spawn(async move {
            let report = |share| {
                calc.progress.set(Some(share));
                calc.wire.redraw();
            };
            calc.finish(task::run(job, report).await, origin);
        })));
    }

    fn submit(self: &Rc<Self>) {
        self.start(Origin::User);
        self.wire.changed();
    }

    fn finish(&self, result: Result<Evaluation, Error>, origin: Origin) {
        let is_work = result.is_ok() && origin == Origin::User;
        let first_worked = result.as_ref().ok().and_then(steps::first_worked);
        self.open_step.set(first_worked);
        // Another tab may have added to the history.
        self.load_history();
        self.apply(Action::Finish(result));
        if is_work {
            self.save_history();
            self.wire.relink(self.wire.options().merged(&self.work()));
        }
        self.wire.changed();
        if is_work {
            self.wire.complete(100);
        }
    }

    fn cancel(&self) {
        self.close();
        self.apply(Action::Cancel);
        self.wire.changed();
    }

    fn is_busy(&self) -> bool {
        matches!(self.model.borrow().status(), Status::Busy)
    }

    fn load_history(&self) {
        let saved = self
            .slot
            .as_ref()
            .and_then(|slot| slot.load(Some::<History>));
        if let Some(history) = saved {
            self.model.borrow_mut().history = history;
        }
    }

    fn save_history(&self) {
        if let Some(slot) = &self.slot {
            let history = self.model.borrow().history.clone();
            slot.save(&history);
        }
    }
}

impl Widget for Calc {
    fn view(self: Rc<Self>, lang: Lang) -> Html {
        let wire = &self.wire;
        html! {
            <div class="calc">
                <div class="calc-machine card">
                    { line::view(&self, lang) }
                    { display::view(&self, lang) }
                    { keypad::view(&self, lang) }
                </div>
                { tools::view(&self, lang) }
                <div class="calc-notes">
                    { wire.if_shown(Feature::Explain, || steps::view(&self, lang)) }
                    { wire.if_shown(Feature::Views, || lists::history(&self, lang)) }
                    { wire.if_shown(Feature::Setup, || lists::examples(&self, lang)) }
                </div>
            </div>
        }
    }

    fn state(&self) -> String {
        miniserde::json::to_string(&Snapshot::new(&self.model.borrow()))
    }

    fn work(&self) -> Options {
        self.model.borrow().work().clone()
    }

    fn close(&self) {
        self.task.take();
    }
}
