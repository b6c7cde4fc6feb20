//! Runs a widget as the app's store does, but gives up on long jobs.

use std::rc::Rc;

use miniserde::json;
use nimtower_model::options::{Common, Options};
use nimtower_model::saving::{MemoryStorage, Saves, Shelves, Storage};
use nimtower_model::state::{Effect, Effects, Leaving, Millis, Model, OpenWidget, Opening};

use crate::briefly;

/// Alarms that may ring after one action. A clock would go on for ever.
const ALARMS: usize = 3;

pub struct Tab<M: Model> {
    widget: OpenWidget<M>,
    now: Millis,
}

impl<M: Model> Tab<M> {
    pub fn open(link: &Options) -> Self {
        Self::open_on(Rc::new(MemoryStorage::default()), link)
    }

    pub fn open_on(device: Rc<dyn Storage>, link: &Options) -> Self {
        let tab = Rc::new(MemoryStorage::default());
        Self::open_with(Shelves { device, tab, kinds: M::RECORDS.into() }, link)
    }

    pub fn open_with(shelves: Shelves, link: &Options) -> Self {
        let (now, hidden) = (1_800_000_000_000, Common::read(link).0.hide);
        let opening = Opening { now, hidden, is_site: true, ..Opening::default() };
        let (widget, effects) =
            OpenWidget::from_link(link.clone(), Saves::new(shelves, ""), opening);
        let mut tab = Self { widget, now };
        tab.carry_out(effects);
        tab
    }

    pub fn model(&self) -> &M {
        self.widget.model()
    }

    pub fn act(&mut self, actions: impl IntoIterator<Item = M::Action>) -> &mut Self {
        for action in actions {
            self.apply(action);
            for _ in 0..ALARMS {
                let Some((at, action)) = self.model().alarm(self.now) else { break };
                self.now = at.clamp(self.now, self.now + 60_000);
                self.apply(action);
            }
        }
        self
    }

    /// Writes all that a widget writes: its state for scripts, its link and its saves.
    pub fn close(&mut self) {
        json::to_string(&self.model().snapshot());
        M::read(&self.widget.link_with_work());
        self.widget.leave(Leaving::Closed, self.now);
    }

    fn apply(&mut self, action: M::Action) {
        let mut effects = self.widget.apply(action, self.now);
        effects.extend(self.widget.sync(self.now).unwrap_or_default());
        self.carry_out(effects);
    }

    fn carry_out(&mut self, effects: Effects<M>) {
        for effect in effects {
            if let Effect::Start { job, .. } = effect
                && let Some(action) = briefly(job)
            {
                self.apply(action);
            }
        }
    }
}
