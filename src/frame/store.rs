//! Holds a model outside Yew, so that fast input and scripts always meet the current state. It
//! applies an action, releases the model, carries out the effects, saves and redraws.

use std::cell::{Cell, Ref, RefCell};
use std::future::poll_fn;
use std::rc::{Rc, Weak};
use std::task::{Poll, Waker};

use gloo::timers::callback::Timeout;
use js_sys::{JSON, Object, Reflect};
use nimtower_core::work::Job;
use nimtower_model::state::{Effect, Effects, Event, Leaving, Millis, Model, OpenWidget};
use yew::Callback;

use super::surface::Drawing;
use super::{Host, Surface};
use crate::browser::clock;
use crate::browser::running::{self, Running};

/// Changes that come faster than this are saved together.
const SAVE_MILLIS: u32 = 400;

type Perform<M> = fn(<M as Model>::Cue, &Surface, &Store<M>);

pub struct Store<M: Model>(Rc<Inner<M>>);

struct Inner<M: Model> {
    widget: RefCell<OpenWidget<M>>,
    host: Host,
    drawing: Drawing,
    perform: Perform<M>,
    send: Callback<M::Action>,
    alarm: Cell<Option<Timeout>>,
    jobs: RefCell<Vec<(&'static str, Running)>>,
    save_pause: RefCell<Option<Timeout>>,
    is_unsaved: Cell<bool>,
    waiting: RefCell<Vec<Waker>>,
    is_closed: Cell<bool>,
}

impl<M: Model> Clone for Store<M> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<M: Model> Store<M> {
    pub(super) fn new(
        (widget, effects): (OpenWidget<M>, Effects<M>),
        host: Host,
        perform: Perform<M>,
    ) -> Self {
        let store = Self(Rc::new_cyclic(|inner| Inner {
            widget: RefCell::new(widget),
            host,
            drawing: Drawing::default(),
            perform,
            send: Self::weak_callback(inner, Self::dispatch),
            alarm: Cell::default(),
            jobs: RefCell::default(),
            save_pause: RefCell::default(),
            is_unsaved: Cell::default(),
            waiting: RefCell::default(),
            is_closed: Cell::default(),
        }));
        store.follow(effects);
        store
    }

    pub fn dispatch(&self, action: M::Action) {
        self.change(|widget, now| widget.apply(action, now));
    }

    /// Dispatches, without keeping the store alive.
    pub fn sender(&self) -> Callback<M::Action> {
        self.0.send.clone()
    }

    pub fn read<T>(&self, look: impl FnOnce(&M) -> T) -> T {
        look(self.widget().model())
    }

    /// Waits until the model has an answer.
    pub async fn until<T>(&self, look: impl Fn(&M) -> Option<T>) -> T {
        poll_fn(|context| {
            let answer = self.read(&look);
            if answer.is_none() {
                self.0.waiting.borrow_mut().push(context.waker().clone());
            }
            answer.map_or(Poll::Pending, Poll::Ready)
        })
        .await
    }

    pub(super) fn widget(&self) -> Ref<'_, OpenWidget<M>> {
        self.0.widget.borrow()
    }

    pub(super) fn host(&self) -> &Host {
        &self.0.host
    }

    pub(super) fn drawing(&self) -> &Drawing {
        &self.0.drawing
    }

    /// The state that scripts see, as JSON.
    pub(super) fn snapshot(&self) -> String {
        self.read(|model| miniserde::json::to_string(&model.snapshot()))
    }

    pub(super) fn change(&self, change: impl FnOnce(&mut OpenWidget<M>, Millis) -> Effects<M>) {
        if !self.0.is_closed.get() {
            let effects = change(&mut self.0.widget.borrow_mut(), clock::now());
            self.follow(effects);
            self.save_soon();
        }
    }

    /// Saves now, and takes in what other tabs have saved.
    pub(super) fn sync(&self) {
        if self.0.is_closed.get() {
            return;
        }
        self.0.is_unsaved.set(false);
        let notice = self.widget().saves().notice();
        let effects = self.0.widget.borrow_mut().sync(clock::now());
        if effects.is_some() || notice != self.widget().saves().notice() {
            self.follow(effects.unwrap_or_default());
        }
    }

    pub(super) fn leave(&self, leaving: Leaving) {
        if !self.0.is_closed.get() {
            let effects = self.0.widget.borrow_mut().leave(leaving, clock::now());
            self.0.is_unsaved.set(false);
            self.follow(effects);
        }
    }

    pub(super) fn close(&self) {
        self.leave(Leaving::Closed);
        self.0.is_closed.set(true);
        self.0.alarm.take();
        self.0.jobs.take();
    }

    fn follow(&self, effects: Effects<M>) {
        self.set_alarm();
        effects.into_iter().for_each(|it| self.carry_out(it));
        self.0.drawing.request();
        self.0.host.on_change.emit(());
        self.0.waiting.take().into_iter().for_each(Waker::wake);
    }

    fn carry_out(&self, effect: Effect<M>) {
        match effect {
            Effect::Emit(event) => emit(&self.0.host, event, &self.snapshot()),
            Effect::Start { name, job, on_progress } => self.start(name, job, on_progress),
            Effect::Cancel(name) => self.cancel(name),
            Effect::CancelAll => drop(self.0.jobs.take()),
            Effect::Cue(cue) => {
                let inner = Rc::downgrade(&self.0);
                self.0.drawing.then(move |surface| {
                    if let Some(store) = inner.upgrade().map(Self) {
                        (store.0.perform)(cue, surface, &store);
                    }
                });
            }
            Effect::Link(link) => self.0.host.on_link.emit(link),
            // The open widget has carried that out itself.
            Effect::SetUp(_) => {}
        }
    }

    fn start(&self, name: &'static str, job: Job<M::Action>, report: Option<fn(f32) -> M::Action>) {
        let send = self.sender();
        let running = Running::spawn(async move {
            let on_progress = |share| report.into_iter().for_each(|it| send.emit(it(share)));
            send.emit(running::in_turns(job, on_progress).await);
        });
        self.cancel(name);
        self.0.jobs.borrow_mut().push((name, running));
    }

    fn cancel(&self, name: &str) {
        self.0.jobs.borrow_mut().retain(|(it, _)| *it != name);
    }

    fn set_alarm(&self) {
        let now = clock::now();
        let alarm = self.read(|model| model.alarm(now)).map(|(at, action)| {
            // Browsers take a longer wait for none.
            let wait = at.saturating_sub(now).min(i32::MAX as Millis);
            let send = self.sender();
            Timeout::new(wait as u32, move || send.emit(action))
        });
        self.0.alarm.set(alarm);
    }

    fn save_soon(&self) {
        self.0.is_unsaved.set(true);
        if self.0.save_pause.borrow().is_some() || !self.widget().is_saved() {
            return;
        }
        let writes = self.widget().saves().writes();
        self.sync();
        // Lifting a disk writes nothing, and must not delay saving the move.
        if self.widget().saves().writes() == writes {
            return;
        }
        let go_on = Self::weak_callback(&Rc::downgrade(&self.0), |store, ()| {
            store.0.save_pause.take();
            if store.0.is_unsaved.get() {
                store.save_soon();
            }
        });
        let pause = Timeout::new(SAVE_MILLIS, move || go_on.emit(()));
        self.0.save_pause.replace(Some(pause));
    }

    fn weak_callback<In: 'static>(inner: &Weak<Inner<M>>, handle: fn(&Self, In)) -> Callback<In> {
        let inner = inner.clone();
        Callback::from(move |input| {
            if let Some(inner) = inner.upgrade() {
                handle(&Self(inner), input);
            }
        })
    }
}

fn emit(host: &Host, event: Event, snapshot: &str) {
    let detail = Object::new();
    if let Event::Complete(score) = event {
        _ = Reflect::set(&detail, &"score".into(), &score.into());
    }
    Object::assign(&detail, &JSON::parse(snapshot).unwrap_or_default().into());
    host.on_event.emit((event.name(), detail.into()));
}
