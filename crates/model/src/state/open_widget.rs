//! A model with its link and its saves: all of a running widget that needs no browser.

use nimtower_core::random::Random;

use super::{Effect, Effects, Millis, Model, Opening, Reading};
use crate::options::{Options, Problem};
use crate::saving::{Saves, Synced};

/// Seeds are short enough to read out.
const SEEDS: u64 = 1_000_000;

/// Its effects hold no [`Effect::SetUp`], and each [`Effect::Link`] holds the whole link.
pub struct OpenWidget<M: Model> {
    model: M,
    link: Options,
    problems: Vec<Problem<M::Why>>,
    saves: Saves,
    opening: Opening,
}

impl<M: Model> OpenWidget<M> {
    /// Opens what a link asks for, as far as it was saved.
    pub fn from_link(mut link: Options, saves: Saves, opening: Opening) -> (Self, Effects<M>) {
        let relink = sow::<M>(&mut link, &opening).then(|| Effect::Link(link.clone()));
        let (widget, effects) = Self::new(M::read(&link), link, saves, opening);
        (widget, relink.into_iter().chain(effects).collect())
    }

    pub fn new(
        reading: Reading<M>,
        link: Options,
        saves: Saves,
        opening: Opening,
    ) -> (Self, Effects<M>) {
        let mut widget = Self {
            model: M::open(reading.setup, reading.work, &opening),
            problems: reading.problems,
            link,
            saves,
            opening,
        };
        let effects = widget.begin();
        (widget, effects)
    }

    pub fn model(&self) -> &M {
        &self.model
    }

    /// All options, the common ones too.
    pub fn link(&self) -> &Options {
        &self.link
    }

    /// The link with the work done so far.
    pub fn link_with_work(&self) -> Options {
        let work = M::write_work(&self.model.work());
        self.link.clone().without(M::WORK_OPTIONS).merged(&work)
    }

    pub fn problems(&self) -> &[Problem<M::Why>] {
        &self.problems
    }

    pub fn saves(&self) -> &Saves {
        &self.saves
    }

    /// Call [`OpenWidget::sync`] soon afterwards.
    pub fn apply(&mut self, action: M::Action, now: Millis) -> Effects<M> {
        let effects = self.model.apply(action, now);
        self.carry_out(effects, now)
    }

    /// Saves what has changed, and takes in what other tabs have. Gives effects only if the model
    /// has changed by that.
    pub fn sync(&mut self, now: Millis) -> Option<Effects<M>> {
        match self.saves.round(now, |saves| self.model.sync(saves)) {
            Synced::Alone => None,
            Synced::Joined => {
                let effects = self.model.resume(now);
                Some(self.carry_out(effects, now))
            }
            Synced::Deleted => Some(self.reopen(now)),
        }
    }

    fn begin(&mut self) -> Effects<M> {
        let now = self.opening.now;
        self.saves.round(now, |saves| self.model.sync(saves));
        let effects = self.model.resume(now);
        self.carry_out(effects, now)
    }

    fn carry_out(&mut self, effects: Effects<M>, now: Millis) -> Effects<M> {
        let mut remaining = Vec::new();
        for effect in effects {
            match effect {
                Effect::Link(own) => {
                    self.relink(&own);
                    remaining.push(Effect::Link(self.link.clone()));
                }
                Effect::SetUp(setup) => {
                    self.saves.round(now, |saves| self.model.sync(saves));
                    self.relink(&M::write_setup(&setup));
                    remaining.extend(self.reopen(now));
                }
                other => remaining.push(other),
            }
        }
        remaining
    }

    fn relink(&mut self, own: &Options) {
        self.link = own.clone().merged(&self.link.clone().without(M::OPTIONS));
    }

    /// Goes by the link, so that a reload opens just the same.
    fn reopen(&mut self, now: Millis) -> Effects<M> {
        self.opening.now = now;
        self.opening.entropy = Random::new(self.opening.entropy).below(u32::MAX).into();
        sow::<M>(&mut self.link, &self.opening);
        let reading = M::read(&self.link);
        let mut model = M::open(reading.setup, reading.work, &self.opening);
        model.inherit(&self.model);
        (self.model, self.problems) = (model, reading.problems);
        self.saves.forget();
        let mut effects = vec![Effect::CancelAll, Effect::Link(self.link.clone())];
        effects.extend(self.begin());
        effects
    }
}

/// Gives the link a seed if it needs one, and says whether it did.
fn sow<M: Model>(link: &mut Options, opening: &Opening) -> bool {
    let is_lacking = link.get("seed").is_none() && M::needs_seed(link);
    if is_lacking {
        link.set("seed", &(opening.entropy % SEEDS).to_string());
    }
    is_lacking
}
