//! A lesson as others get to see it: storage, scripts and assignments.

use miniserde::{Deserialize, Serialize, json};

use super::{Lesson, Progress, Setup, State};
use crate::options::Options;
use crate::stored::Stored;

/// The progress on one lesson.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Saved {
    step: String,
    furthest: String,
    answers: String,
    draft: String,
}

impl Stored for Saved {
    const VERSION: u32 = 1;
}

impl Saved {
    pub fn progress(&self, lesson: &'static Lesson) -> Option<Progress> {
        Progress::read(lesson, &self.answers)
    }

    /// This save, with each answer in which `other` got further.
    pub fn merged(mut self, other: &Self, lesson: &'static Lesson) -> Option<Self> {
        let mut progress = self.progress(lesson)?;
        progress.merge(other.progress(lesson)?);
        self.answers = progress.spell();
        Some(self)
    }
}

#[derive(Serialize)]
struct Snapshot {
    /// The lesson's ID.
    name: &'static str,
    /// The name of the step on show, or `summary`.
    step: &'static str,
    /// The number of steps that have a task.
    tasks: usize,
    /// How many of those are met, or have had their answer shown.
    done: usize,
    complete: bool,
}

impl State {
    pub fn save(&self) -> Saved {
        let furthest = self.lesson().page_names().nth(self.furthest);
        Saved {
            step: self.page_name().into(),
            furthest: furthest.unwrap_or_default().into(),
            answers: self.progress.spell(),
            draft: self.draft.clone(),
        }
    }

    /// The saved lesson, at the step that the link names, if it names one.
    pub fn restore(setup: &Setup, saved: Saved) -> Option<Self> {
        let lesson = setup.progress.lesson;
        let place = |name: &str| lesson.page_names().position(|known| known == name);
        let mut state = Self::new(Setup {
            page: setup.page.or(place(&saved.step)),
            view: setup.view,
            progress: saved.progress(lesson)?,
        });
        state.furthest = state.furthest.max(place(&saved.furthest).unwrap_or(0));
        if state.page_name() == saved.step {
            state.draft = saved.draft;
        }
        Some(state)
    }

    /// The state that scripts see, as JSON.
    pub fn snapshot(&self) -> String {
        let (done, tasks) = self.progress.count();
        json::to_string(&Snapshot {
            name: self.lesson().id,
            step: self.page_name(),
            tasks,
            done,
            complete: done == tasks,
        })
    }

    /// The options that open the lesson as it is now.
    pub fn work(&self) -> Options {
        let step = Options::default().with("step", self.page_name());
        step.with("answers", self.progress.spell())
    }
}
