//! The one way in which state changes.
//!
//! ```text
//! pointer, key, script, alarm → Action → Model::apply → [Effect] → the app's Store → views
//! ```
//!
//! A [`Model`] holds every rule of a widget. An [`OpenWidget`] joins it to its link and its saves.
//! Neither knows the browser, so both are tested natively.

mod effect;
mod open_widget;

use std::fmt::Debug;

pub use effect::{Effect, Effects, Event};
use miniserde::Serialize;
use nimtower_core::work::Job;
pub use open_widget::OpenWidget;

use crate::options::{Feature, Options, Problem};
use crate::outcome::Outcome;
use crate::saving::{RecordKind, Saves};
pub use crate::time::Millis;
use crate::widget_id::WidgetId;

/// A widget apart from how it looks.
pub trait Model: Sized + 'static {
    const ID: WidgetId;
    /// Its own options, in the order in which they are read.
    const OPTIONS: &[&str];
    /// Those among them that hold work.
    const WORK_OPTIONS: &[&str] = &[];
    /// Those among them that mean nothing to anybody else, and so stay out of Share.
    const UNSHARED_OPTIONS: &[&str] = &[];
    /// Every sort of record that it saves.
    const RECORDS: &[RecordKind] = &[];

    /// What is asked of the user.
    type Setup: Clone + Debug + PartialEq;
    /// What the user has done: enough to go on from, and to judge.
    type Work: Clone + Debug + PartialEq;
    type Action;
    /// What only the view can do: move the focus, play a sound, offer a file.
    type Cue;
    /// The causes of a bad option that only this widget knows.
    type Why;

    /// Whether these options leave something to chance. Their link then gets a `seed`.
    fn needs_seed(_options: &Options) -> bool {
        false
    }

    /// Values that depend on the moment, such as today's date, written out. They go into the link.
    fn pinned_options(_link: &Options, _opening: &Opening) -> Options {
        Options::default()
    }

    /// Reads a link or an element's attributes. A bad value gives a problem and the default.
    fn read(options: &Options) -> Reading<Self>;

    /// The options that [`Model::read`] takes for this set-up.
    fn write_setup(setup: &Self::Setup) -> Options;

    /// The options that [`Model::read`] takes for this work.
    fn write_work(_work: &Self::Work) -> Options {
        Options::default()
    }

    fn open(setup: Self::Setup, work: Self::Work, opening: &Opening) -> Self;

    /// Takes over what outlasts an [`Effect::SetUp`], such as the open panel.
    fn inherit(&mut self, _earlier: &Self) {}

    /// Passes each part that is saved to [`Saves::sync`]. Runs on opening, soon after every action,
    /// and when another tab has written.
    fn sync(&mut self, _saves: &mut Saves) {}

    /// Starts what the state calls for, on opening and after taking in another tab's work.
    fn resume(&mut self, _now: Millis) -> Effects<Self> {
        Vec::new()
    }

    fn apply(&mut self, action: Self::Action, now: Millis) -> Effects<Self>;

    /// The next action that comes by itself, and when. It is asked for anew after every change,
    /// so no timer outlives its reason.
    fn alarm(&self, _now: Millis) -> Option<(Millis, Self::Action)> {
        None
    }

    /// The action for when the page is hidden, or the widget is left.
    fn on_leaving(&self, _leaving: Leaving) -> Option<Self::Action> {
        None
    }

    fn work(&self) -> Self::Work;

    /// The `state` that scripts see.
    fn snapshot(&self) -> impl Serialize {
        miniserde::json::Object::new()
    }
}

/// A widget whose work can be judged.
pub trait Scored: Model {
    /// The only source of a score: live, in a lesson, and in a teacher's replay.
    fn outcome(setup: &Self::Setup, work: &Self::Work) -> Job<Outcome>;
}

/// What a link says.
pub struct Reading<M: Model> {
    pub setup: M::Setup,
    pub work: M::Work,
    pub problems: Vec<Problem<M::Why>>,
}

/// Where and when a widget is opened.
#[derive(Clone, Debug, Default)]
pub struct Opening {
    pub now: Millis,
    /// How far the device's time zone is ahead of UTC.
    pub zone_minutes: i32,
    /// Random, and different at each opening.
    pub entropy: u64,
    /// The length of the tab's history, which grows when it goes to another page, but not on a reload.
    pub history_length: u32,
    /// All options as they were spelled, which some saves are named after.
    pub link: Options,
    pub hidden: Vec<Feature>,
    /// A page of the site itself, not an element, an iframe or a part of another widget.
    pub is_site: bool,
    /// A custom element. Only its author, and no link, may have a widget fetch something.
    pub is_element: bool,
    /// It fills a projector, and nothing is loaded or saved.
    pub is_presenting: bool,
    /// A teacher is composing a task with it, so its set-up panel is open from the start.
    pub starts_in_setup: bool,
}

impl Opening {
    pub fn shows(&self, feature: Feature) -> bool {
        !self.hidden.contains(&feature)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaving {
    /// The page is out of sight, and a phone may end it without another word.
    Hidden,
    Closed,
}
