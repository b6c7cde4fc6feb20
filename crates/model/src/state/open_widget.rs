//! A model with its link and its saves: all of a running widget that needs no browser.

use nimtower_core::random::Random;

use super::{Effect, Effects, Leaving, Millis, Model, Opening, Reading};
use crate::options::{Common, Options, PRESENT, Problem};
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
    /// The user's own work and its link, while a presentation is on.
    set_aside: Option<(M, Options)>,
    generation: usize,
}

impl<M: Model> OpenWidget<M> {
    /// Opens what a link asks for, as far as it was saved.
    pub fn from_link(mut link: Options, saves: Saves, opening: Opening) -> (Self, Effects<M>) {
        let relink = pin::<M>(&mut link, &opening).then(|| Effect::Link(link.clone()));
        let (widget, effects) = Self::new(M::read(&link), link, saves, opening);
        (widget, relink.into_iter().chain(effects).collect())
    }

    pub fn new(
        reading: Reading<M>,
        link: Options,
        saves: Saves,
        mut opening: Opening,
    ) -> (Self, Effects<M>) {
        opening.link = link.clone();
        let mut widget = Self {
            model: M::open(reading.setup, reading.work, &opening),
            problems: reading.problems,
            link,
            saves,
            opening,
            set_aside: None,
            generation: 0,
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

    /// The link to the set-up alone, without any work that it was opened with.
    pub fn link_without_work(&self) -> Options {
        let setup = M::write_setup(&M::read(&self.link).setup);
        let is_work = |name: &&str| setup.get(name).is_none();
        let work: Vec<_> = M::WORK_OPTIONS.iter().copied().filter(is_work).collect();
        self.link.clone().without(&work)
    }

    /// The link with the work done so far.
    pub fn link_with_work(&self) -> Options {
        let work = M::write_work(&self.model.work());
        self.link_without_work().merged(&work)
    }

    pub fn problems(&self) -> &[Problem<M::Why>] {
        &self.problems
    }

    pub fn saves(&self) -> &Saves {
        &self.saves
    }

    /// Whether the work outlasts the page. A presentation leaves the presenter's own alone.
    pub fn is_saved(&self) -> bool {
        self.saves.shelves().is_some() && !self.is_presenting()
    }

    pub fn is_presenting(&self) -> bool {
        self.opening.is_presenting
    }

    /// Rises when the model is replaced from outside, so that nothing drawn for the old one stays.
    pub fn generation(&self) -> usize {
        self.generation
    }

    /// The link to newer, unfinished work on another set-up, for one who has asked for none.
    pub fn link_to_resume(&self, asked_for: &Options) -> Option<Options> {
        let is_plain = asked_for.clone().only(M::OPTIONS).is_empty();
        let is_wanted = is_plain && self.opening.is_site && self.is_saved();
        is_wanted.then(|| self.saves.latest_unfinished(M::ID))?
    }

    /// Takes the options `lang` and `theme` from `options`. They are nothing to the model.
    pub fn take_look(&mut self, options: &Options) {
        let look = options.clone().only(Common::LOOK);
        self.link = self.link.clone().without(Common::LOOK).merged(&look);
    }

    /// Call [`OpenWidget::sync`] soon afterwards.
    pub fn apply(&mut self, action: M::Action, now: Millis) -> Effects<M> {
        let effects = self.model.apply(action, now);
        self.carry_out(effects, now)
    }

    /// Saves what has changed, and takes in what other tabs have. Gives effects only if the model
    /// has changed by that.
    pub fn sync(&mut self, now: Millis) -> Option<Effects<M>> {
        match self.sync_model(now) {
            Synced::Alone => None,
            Synced::Joined => Some(self.resume(now)),
            Synced::Deleted => {
                self.generation += 1;
                Some(self.open_anew(now))
            }
        }
    }

    /// Tells the model, and saves.
    pub fn leave(&mut self, leaving: Leaving, now: Millis) -> Effects<M> {
        let action = self.model.on_leaving(leaving);
        let mut effects = action.map(|action| self.apply(action, now)).unwrap_or_default();
        self.saves.is_unwatched = true;
        effects.extend(self.sync(now).unwrap_or_default());
        self.saves.is_unwatched = false;
        effects
    }

    /// Begins a presentation with a clean model, or ends it and brings the user's own back.
    pub fn present(&mut self, is_on: bool, now: Millis) -> Effects<M> {
        if is_on == self.is_presenting() {
            return Vec::new();
        }
        self.sync_model(now);
        self.generation += 1;
        self.opening.is_presenting = is_on;
        let own_link = self.link.clone();
        self.link.set(PRESENT, if is_on { "1" } else { "" });
        match self.set_aside.take() {
            Some(own) => (self.model, self.link) = own,
            None if is_on => self.set_aside = Some((self.replace_model(now), own_link)),
            None => drop(self.replace_model(now)),
        }
        self.begin_again(now)
    }

    fn sync_model(&mut self, now: Millis) -> Synced {
        match self.is_saved() {
            true => self.saves.round(now, |saves| self.model.sync(saves)),
            false => Synced::Alone,
        }
    }

    fn begin(&mut self) -> Effects<M> {
        let now = self.opening.now;
        self.sync(now).unwrap_or_else(|| self.resume(now))
    }

    fn begin_again(&mut self, now: Millis) -> Effects<M> {
        self.opening.now = now;
        let mut effects = vec![Effect::CancelAll, Effect::Link(self.link.clone())];
        effects.extend(self.begin());
        effects
    }

    fn resume(&mut self, now: Millis) -> Effects<M> {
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
                    self.sync_model(now);
                    self.relink(&M::write_setup(&setup));
                    remaining.extend(self.open_anew(now));
                }
                other => remaining.push(other),
            }
        }
        remaining
    }

    fn relink(&mut self, own: &Options) {
        self.link = own.clone().merged(&self.link.clone().without(M::OPTIONS));
    }

    fn open_anew(&mut self, now: Millis) -> Effects<M> {
        let earlier = self.replace_model(now);
        self.model.inherit(&earlier);
        if !self.is_presenting() {
            self.saves.forget();
        }
        self.begin_again(now)
    }

    /// Goes by the link, so that a reload opens just the same.
    fn replace_model(&mut self, now: Millis) -> M {
        self.opening.now = now;
        self.opening.entropy = Random::new(self.opening.entropy).below(u32::MAX).into();
        pin::<M>(&mut self.link, &self.opening);
        self.opening.link = self.link.clone();
        let reading = M::read(&self.link);
        self.problems = reading.problems;
        let fresh = M::open(reading.setup, reading.work, &self.opening);
        std::mem::replace(&mut self.model, fresh)
    }
}

/// Writes out what the link leaves to chance or to the moment, and says whether there was any.
fn pin<M: Model>(link: &mut Options, opening: &Opening) -> bool {
    let mut pinned = M::pinned_options(link, opening);
    if link.get("seed").is_none() && M::needs_seed(link) {
        pinned.set("seed", &(opening.entropy % SEEDS).to_string());
    }
    pinned.iter().for_each(|(name, value)| link.set(name, value));
    !pinned.is_empty()
}
