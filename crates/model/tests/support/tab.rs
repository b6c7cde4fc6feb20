//! Runs a model as the app's store does, with a clock and a storage of the test's own.

#![allow(dead_code, reason = "each suite uses only some of this")]

use std::cell::Cell;
use std::rc::Rc;

use nimtower_core::work::Job;
use nimtower_model::options::{Common, Options};
use nimtower_model::saving::{MemoryStorage, Notice, RecordKind, Saves, Shelves, Storage};
use nimtower_model::state::{Effect, Effects, Event, Leaving, Millis, Model, OpenWidget, Opening};

/// One browser, which its tabs share.
#[derive(Clone)]
pub struct Device {
    pub storage: Rc<MemoryStorage>,
    pub clock: Rc<Cell<Millis>>,
    openings: Rc<Cell<u64>>,
    other_kinds: &'static [RecordKind],
}

impl Default for Device {
    fn default() -> Self {
        Self {
            storage: Rc::default(),
            clock: Rc::new(Cell::new(1_800_000_000_000)),
            openings: Rc::default(),
            other_kinds: &[],
        }
    }
}

impl Device {
    /// Lets its tabs read other widgets' records too.
    pub fn knowing(self, other_kinds: &'static [RecordKind]) -> Self {
        Self { other_kinds, ..self }
    }

    /// Opens a link's query in a new tab of the site.
    pub fn open<M: Model>(&self, query: &str) -> Tab<M> {
        self.open_in(Rc::default(), 1, Options::from_query(query))
    }

    pub fn delete_everything(&self) {
        for key in self.storage.keys() {
            self.storage.remove(&key);
        }
        self.clock.update(|now| now + 1);
    }

    fn open_in<M: Model>(
        &self,
        tab_storage: Rc<MemoryStorage>,
        history_length: u32,
        link: Options,
    ) -> Tab<M> {
        let shelves = Shelves {
            device: self.storage.clone(),
            tab: tab_storage.clone(),
            kinds: [M::RECORDS, self.other_kinds].concat().into(),
        };
        self.openings.update(|count| count + 1);
        let opening = Opening {
            now: self.clock.get(),
            entropy: self.openings.get().wrapping_mul(0x9e37_79b9_7f4a_7c15),
            hidden: Common::read(&link).0.hide,
            history_length,
            is_site: true,
            is_presenting: Common::read(&link).0.present,
            ..Opening::default()
        };
        let (widget, effects) = OpenWidget::from_link(link, Saves::new(shelves, ""), opening);
        let mut tab = Tab {
            widget,
            device: self.clone(),
            tab_storage,
            history_length,
            jobs: Vec::new(),
            events: Vec::new(),
            cues: Vec::new(),
        };
        tab.carry_out(effects);
        tab.finish_jobs();
        tab
    }
}

pub struct Tab<M: Model> {
    pub widget: OpenWidget<M>,
    pub device: Device,
    pub events: Vec<Event>,
    pub cues: Vec<M::Cue>,
    tab_storage: Rc<MemoryStorage>,
    history_length: u32,
    jobs: Vec<(&'static str, Job<M::Action>)>,
}

impl<M: Model> Tab<M> {
    /// The only tab on a new device.
    pub fn open(query: &str) -> Self {
        Device::default().open(query)
    }

    pub fn model(&self) -> &M {
        self.widget.model()
    }

    pub fn now(&self) -> Millis {
        self.device.clock.get()
    }

    pub fn notice(&self) -> Option<Notice> {
        self.widget.saves().notice()
    }

    /// The score of the last `complete` event.
    pub fn score(&self) -> Option<u8> {
        self.events.iter().rev().find_map(|event| match event {
            Event::Complete(score) => Some(*score),
            _ => None,
        })
    }

    /// Applies an action, saves, and finishes the jobs that it starts.
    pub fn act(&mut self, action: M::Action) {
        self.begin(action);
        self.finish_jobs();
    }

    /// Like [`Tab::act`], but the jobs are left running.
    pub fn begin(&mut self, action: M::Action) {
        let effects = self.widget.apply(action, self.now());
        self.carry_out(effects);
        self.sync();
    }

    pub fn finish_jobs(&mut self) {
        while !self.jobs.is_empty() {
            let (_, job) = self.jobs.remove(0);
            self.begin(job.finish());
        }
    }

    /// Notices what other tabs have written. A tab that is never told is a stale one.
    pub fn sync(&mut self) {
        let effects = self.widget.sync(self.now());
        self.carry_out(effects.unwrap_or_default());
    }

    /// Lets time pass, and the alarms ring.
    pub fn wait(&mut self, millis: Millis) {
        let end = self.now() + millis;
        while let Some((at, action)) = self.model().alarm(self.now()).filter(|it| it.0 <= end) {
            self.device.clock.update(|now| now.max(at));
            self.act(action);
        }
        self.device.clock.set(end);
    }

    pub fn present(&mut self, is_on: bool) {
        let effects = self.widget.present(is_on, self.now());
        self.carry_out(effects);
    }

    pub fn close(mut self) {
        self.leave();
    }

    pub fn reload(self) -> Self {
        self.come_back(0, 0)
    }

    /// Opens the link again in this tab, after some time on some other pages.
    pub fn come_back(mut self, away: Millis, pages: u32) -> Self {
        self.leave();
        self.device.clock.update(|now| now + away);
        let link = self.widget.link().clone();
        self.device.open_in(self.tab_storage, self.history_length + pages, link)
    }

    fn leave(&mut self) {
        for leaving in [Leaving::Hidden, Leaving::Closed] {
            let effects = self.widget.leave(leaving, self.now());
            self.carry_out(effects);
        }
    }

    fn carry_out(&mut self, effects: Effects<M>) {
        for effect in effects {
            match effect {
                Effect::Emit(event) => self.events.push(event),
                Effect::Cue(cue) => self.cues.push(cue),
                Effect::Start { name, job, .. } => {
                    self.jobs.retain(|(running, _)| *running != name);
                    self.jobs.push((name, job));
                }
                Effect::Cancel(name) => self.jobs.retain(|(running, _)| *running != name),
                Effect::CancelAll => self.jobs.clear(),
                Effect::Link(_) | Effect::SetUp(_) => {}
            }
        }
    }
}
