//! What a model asks the world to do.

use nimtower_core::work::Job;

use super::Model;
use crate::options::Options;

pub type Effects<M> = Vec<Effect<M>>;

pub enum Effect<M: Model> {
    /// Tells the embedding page, with the snapshot as the detail.
    Emit(Event),
    /// Runs a job in slices, in place of any other with this name, and applies its result.
    Start {
        name: &'static str,
        job: Job<M::Action>,
        /// The action that reports a share from 0 to 1, about ten times a second.
        on_progress: Option<fn(f32) -> M::Action>,
    },
    Cancel(&'static str),
    CancelAll,
    /// Has the view do something, once the page shows the new state.
    Cue(M::Cue),
    /// Replaces the widget's own options in its link, and leaves the model as it is.
    Link(Options),
    /// Saves the model, and opens another in its place.
    SetUp(M::Setup),
}

impl<M: Model> Effect<M> {
    /// [`Effect::Start`] without reports, for a job whose result becomes an action.
    pub fn start<T: 'static>(
        name: &'static str,
        job: Job<T>,
        into_action: impl FnOnce(T) -> M::Action + 'static,
    ) -> Self {
        Self::Start {
            name,
            job: Job::new(|pace| async move { into_action(pace.run(job).await) }),
            on_progress: None,
        }
    }

    /// Adds reports of progress to an [`Effect::Start`].
    #[must_use]
    pub fn reporting(mut self, report: fn(f32) -> M::Action) -> Self {
        if let Self::Start { on_progress, .. } = &mut self {
            *on_progress = Some(report);
        }
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Move,
    Select,
    /// With a score from 0 to 100.
    Complete(u8),
}

impl Event {
    pub fn name(self) -> &'static str {
        match self {
            Self::Move => "move",
            Self::Select => "select",
            Self::Complete(_) => "complete",
        }
    }
}
