//! Holds a model outside Yew, so that fast input and scripts always meet the current state. It
//! applies an action, releases the model, carries out the effects, saves and redraws.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::rc::{Rc, Weak};
use std::task::{Poll, Waker};

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use nimtower_model::options::Options;
use nimtower_model::saving::{Notice, Saves};
use nimtower_model::state::{Effect, Effects, Event, Leaving, OpenWidget, Opening, Reading};
use nimtower_model::stored::Unreadable;
use wasm_bindgen::JsCast;
use yew::{Callback, Html, html};

use super::{Command, EventKind, Reply, Surface, View, Widget, Wire, describe};
use crate::browser::task::{self, Task};
use crate::browser::{clock, dom, storage};
use crate::i18n::{Lang, frame as text};
use crate::ui::alert;

/// Changes that come faster than this are saved together.
const SAVE_MILLIS: u32 = 400;

pub struct Store<M: View>(Rc<Inner<M>>);

struct Inner<M: View> {
    widget: RefCell<OpenWidget<M>>,
    wire: Wire,
    send: Callback<M::Action>,
    alarm: Cell<Option<Timeout>>,
    jobs: RefCell<Vec<(&'static str, Task)>>,
    save_pause: RefCell<Option<Timeout>>,
    is_unsaved: Cell<bool>,
    waiting: RefCell<Vec<Waker>>,
    listeners: RefCell<Vec<EventListener>>,
    is_closed: Cell<bool>,
}

impl<M: View> Clone for Store<M> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<M: View> Store<M> {
    pub(super) fn open(
        options: &Options,
        wire: Wire,
        reading: Option<Reading<M>>,
        starts_in_setup: bool,
    ) -> Self {
        let opening = Opening {
            now: clock::now(),
            zone_minutes: clock::zone_minutes(),
            entropy: clock::entropy(),
            hidden: wire.0.common.hide.clone(),
            is_site: wire.is_on_site(),
            is_element: reading.is_none() && !wire.is_on_site() && wire.0.host.site.is_none(),
            history_length: crate::browser::location::history_length(),
            link: options.clone(),
            starts_in_setup,
            is_presenting: wire.0.common.present,
        };
        let is_privacy = M::ID == nimtower_model::widget_id::WidgetId::Privacy;
        let name = wire.0.common.save.as_deref();
        let name = name.or((wire.is_on_site() || is_privacy).then_some(""));
        let saves = name.map(|name| Saves::new(storage::shelves(M::RECORDS.into()), name));
        let saves = saves.unwrap_or_default();
        let (widget, effects) = match reading {
            Some(reading) => OpenWidget::new(reading, options.clone(), saves, opening),
            None => OpenWidget::from_link(options.clone(), saves, opening),
        };
        let store = Self(Rc::new_cyclic(|inner| Inner {
            widget: RefCell::new(widget),
            wire,
            send: Self::callback(inner, Self::dispatch),
            alarm: Cell::default(),
            jobs: RefCell::default(),
            save_pause: RefCell::default(),
            is_unsaved: Cell::default(),
            waiting: RefCell::default(),
            listeners: RefCell::default(),
            is_closed: Cell::default(),
        }));
        store.listen();
        store.carry_out(effects);
        store.set_alarm();
        store
    }

    pub fn dispatch(&self, action: M::Action) {
        if self.0.is_closed.get() {
            return;
        }
        let effects = self.0.widget.borrow_mut().apply(action, clock::now());
        self.save_soon();
        self.follow(effects);
    }

    /// Dispatches, without keeping the store alive.
    pub fn sender(&self) -> Callback<M::Action> {
        self.0.send.clone()
    }

    pub fn read<T>(&self, look: impl FnOnce(&M) -> T) -> T {
        look(self.0.widget.borrow().model())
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

    fn follow(&self, effects: Effects<M>) {
        self.set_alarm();
        self.0.wire.changed();
        self.carry_out(effects);
        self.0.waiting.take().into_iter().for_each(Waker::wake);
    }

    fn carry_out(&self, effects: Effects<M>) {
        let wire = &self.0.wire;
        for effect in effects {
            match effect {
                Effect::Emit(Event::Move) => wire.emit(EventKind::Move),
                Effect::Emit(Event::Select) => wire.emit(EventKind::Select),
                Effect::Emit(Event::Complete(score)) => wire.complete(score),
                Effect::Start {
                    name,
                    job,
                    on_progress,
                } => {
                    let send = self.sender();
                    let task = Task::spawn(async move {
                        let report = |share| _ = on_progress.map(|report| send.emit(report(share)));
                        send.emit(task::run(job, report).await);
                    });
                    self.cancel(name);
                    self.0.jobs.borrow_mut().push((name, task));
                }
                Effect::Cancel(name) => self.cancel(name),
                Effect::CancelAll => drop(self.0.jobs.take()),
                Effect::Cue(cue) => {
                    let cue = Cell::new(Some(cue));
                    wire.after_drawing(self.handler(move |store, ()| {
                        if let Some((cue, root)) = cue.take().zip(store.0.wire.0.root.cast()) {
                            let env = store.0.wire.env();
                            M::perform(cue, &Surface { env, root }, store);
                        }
                    }));
                }
                Effect::Link(link) => wire.relink(link),
                Effect::SetUp(_) => {}
            }
        }
    }

    fn cancel(&self, name: &str) {
        self.0.jobs.borrow_mut().retain(|(it, _)| *it != name);
    }

    fn set_alarm(&self) {
        let now = clock::now();
        let alarm = self.read(|model| model.alarm(now)).map(|(at, action)| {
            let (send, wait) = (self.sender(), at.saturating_sub(now).min(i32::MAX as u64));
            Timeout::new(wait as u32, move || send.emit(action))
        });
        self.0.alarm.set(alarm);
    }

    fn save_soon(&self) {
        self.0.is_unsaved.set(true);
        if self.0.save_pause.borrow().is_some()
            || self.0.widget.borrow().saves().shelves().is_none()
        {
            return;
        }
        let go_on = self.handler(|store, ()| {
            store.0.save_pause.take();
            if store.0.is_unsaved.get() {
                store.save_soon();
            }
        });
        let pause = Timeout::new(SAVE_MILLIS, move || go_on.emit(()));
        self.0.save_pause.replace(Some(pause));
        self.sync();
    }

    fn sync(&self) {
        self.0.is_unsaved.set(false);
        let notice = self.0.widget.borrow().saves().notice();
        let effects = self.0.widget.borrow_mut().sync(clock::now());
        if effects.is_some() || notice != self.0.widget.borrow().saves().notice() {
            self.follow(effects.unwrap_or_default());
        }
    }

    fn leave(&self, leaving: Leaving) {
        if let Some(action) = self.read(|model| model.on_leaving(leaving)) {
            self.dispatch(action);
        }
        self.sync();
    }

    fn listen(&self) {
        let on = |target: &web_sys::EventTarget, name, handle: fn(&Self, web_sys::Event)| {
            let (handle, options) = (
                self.handler(handle),
                EventListenerOptions::enable_prevent_default(),
            );
            EventListener::new_with_options(target, name, options, move |it| {
                handle.emit(it.clone())
            })
        };
        let mut listeners = vec![
            on(&window(), "storage", |store, _| store.sync()),
            on(&window(), "pagehide", |store, _| {
                store.leave(Leaving::Closed)
            }),
            on(
                &document(),
                "visibilitychange",
                |store, _| match document().hidden() {
                    true => store.leave(Leaving::Hidden),
                    false => store.sync(),
                },
            ),
        ];
        if self.0.wire.is_on_site() || self.0.wire.0.common.embed {
            listeners.push(on(&document(), "keydown", Self::page_key));
        }
        self.0.listeners.replace(listeners);
    }

    fn page_key(&self, event: web_sys::Event) {
        let is_inside = dom::attribute_at(&event, "data-widget").is_some();
        if !is_inside
            && !dom::is_typing(&event)
            && let Some(action) = self.read(|model| model.page_key(event.unchecked_ref()))
        {
            event.prevent_default();
            self.dispatch(action);
        }
    }

    fn handler<In>(&self, handle: impl Fn(&Self, In) + 'static) -> Callback<In> {
        Self::callback(&Rc::downgrade(&self.0), handle)
    }

    fn callback<In>(inner: &Weak<Inner<M>>, handle: impl Fn(&Self, In) + 'static) -> Callback<In> {
        let inner = inner.clone();
        Callback::from(move |input| _ = inner.upgrade().map(|inner| handle(&Self(inner), input)))
    }
}

impl<M: View> Widget for Store<M> {
    fn view(self: Rc<Self>, lang: Lang) -> Html {
        let widget = self.0.widget.borrow();
        let problems = widget.problems().iter();
        let problems = problems.map(|it| alert(describe(lang, it, |why| M::explain(why, lang))));
        let notice = widget.saves().notice().map(|notice| match notice {
            Notice::NotSaved => text::not_saved(lang),
            Notice::MadeRoom => text::made_room(lang),
            Notice::OtherTab => text::other_tab(lang),
            Notice::Deleted => text::save_deleted(lang),
            Notice::Unreadable(Unreadable::Damaged) => text::save_damaged(lang),
            Notice::Unreadable(Unreadable::Newer) => text::save_newer(lang),
        });
        html! {
            <>
                { problems.collect::<Html>() }
                { widget.model().view(&self.0.send, &self.0.wire.env()) }
                { notice.map(alert).unwrap_or_default() }
            </>
        }
    }

    fn title(&self, lang: Lang) -> Option<String> {
        self.read(|model| model.title(lang))
    }

    fn state(&self) -> String {
        self.read(|model| miniserde::json::to_string(&model.snapshot()))
    }

    fn work(&self) -> Options {
        self.read(|model| M::write_work(&model.work()))
    }

    fn command(self: Rc<Self>, command: Command, lang: Lang) -> Reply {
        M::command(&self, command, lang)
    }

    fn flush(&self) {
        self.sync();
    }

    fn close(&self) {
        if !self.0.is_closed.get() {
            self.leave(Leaving::Closed);
        }
        self.0.is_closed.set(true);
        drop((
            self.0.alarm.take(),
            self.0.jobs.take(),
            self.0.listeners.take(),
        ));
    }
}
