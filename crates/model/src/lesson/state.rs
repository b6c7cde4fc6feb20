//! A lesson in progress, and the actions that change it.

use super::{Entry, Goal, Lesson, Miss, Progress, Setup, Status, Step, Verdict, View};
use crate::options::Options;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Turns to the page with this index, if it is within reach.
    Go(usize),
    Back,
    Next,
    /// The answer field or the widget now holds this answer.
    Draft(String),
    /// Has the draft judged.
    Check,
    /// Drafts the choice with this number, and has it judged.
    Choose(usize),
    Hint,
    ShowAnswer,
    /// Forgets the draft, to play the step's game again.
    Retry,
    /// Forgets all answers.
    Restart,
    Switch(View),
}

/// What the player says about the last action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Feedback {
    Missed(Miss),
    /// The pupil asked for the general hint.
    Hint,
    /// The draft is no answer of the kind asked for.
    Unreadable,
    /// The way on is barred until the task is done.
    TaskFirst,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub progress: Progress,
    pub view: View,
    page: usize,
    /// The furthest page seen. All up to it stay within reach.
    pub(super) furthest: usize,
    pub(super) draft: String,
    /// The draft that each page was left with, so that a look back loses no game.
    set_aside: Vec<String>,
    feedback: Option<Feedback>,
}

impl State {
    pub fn new(setup: Setup) -> Self {
        let mut state = Self {
            set_aside: vec![String::new(); setup.progress.lesson.steps.len() + 1],
            progress: setup.progress,
            view: setup.view,
            page: 0,
            furthest: 0,
            draft: String::new(),
            feedback: None,
        };
        state.turn_to(setup.page.unwrap_or(0));
        state
    }

    pub fn lesson(&self) -> &'static Lesson {
        self.progress.lesson
    }

    /// The index of the step on show. One past the last is the summary.
    pub fn page(&self) -> usize {
        self.page
    }

    pub fn page_name(&self) -> &'static str {
        self.step().map_or(Lesson::SUMMARY, |step| step.name)
    }

    pub fn step(&self) -> Option<&'static Step> {
        self.lesson().steps.get(self.page)
    }

    pub fn entry(&self) -> Option<&Entry> {
        self.progress.entries.get(self.page)
    }

    pub fn draft(&self) -> &str {
        &self.draft
    }

    pub fn feedback(&self) -> Option<&Feedback> {
        self.feedback.as_ref()
    }

    /// The options that open the step's widget: with the pupil's work in it, or with the answer
    /// that was shown. A game starts afresh then, so that the moves can be followed.
    pub fn widget_options(&self) -> Options {
        let is_shown = self.progress.status(self.page) == Some(Status::Shown);
        match self.goal() {
            Some((step, goal)) if is_shown && goal.is_played() => step.options(),
            Some((step, _)) if is_shown => step.options_with(&step.solution().unwrap_or_default()),
            Some((step, _)) => step.options_with(&self.draft),
            None => self.step().map(Step::options).unwrap_or_default(),
        }
    }

    /// A page is within reach if no task stands open before it, counting from the furthest seen.
    pub fn can_go(&self, page: usize) -> bool {
        let is_passable = |index| self.progress.status(index) != Some(Status::Open);
        page <= self.lesson().steps.len()
            && (self.view == View::Presentation || (self.furthest..page).all(is_passable))
    }

    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Go(page) => self.go(page),
            Action::Back => self.go(self.page.saturating_sub(1)),
            Action::Next => self.go(self.page + 1),
            Action::Draft(draft) => self.redraft(draft),
            Action::Check => self.check(),
            Action::Choose(number) => {
                self.redraft(number.to_string());
                self.check();
            }
            Action::Hint => {
                if let Some(entry) = self.open_entry() {
                    entry.count_mistake();
                    self.feedback = Some(Feedback::Hint);
                }
            }
            Action::ShowAnswer => {
                if let Some(entry) = self.open_entry() {
                    entry.status = Status::Shown;
                    self.feedback = None;
                }
            }
            Action::Retry => (self.draft, self.feedback) = (String::new(), None),
            Action::Restart => {
                *self = Self::new(Setup {
                    page: None,
                    view: self.view,
                    progress: Progress::new(self.lesson()),
                });
            }
            Action::Switch(view) => self.view = view,
        }
    }

    fn go(&mut self, page: usize) {
        if page == self.page || page > self.lesson().steps.len() {
            return;
        }
        if self.can_go(page) {
            self.turn_to(page);
        } else {
            self.feedback = Some(Feedback::TaskFirst);
        }
    }

    fn turn_to(&mut self, page: usize) {
        self.set_aside[self.page] = std::mem::take(&mut self.draft);
        (self.page, self.furthest) = (page, self.furthest.max(page));
        let met = self.entry().filter(|entry| entry.status == Status::Met);
        self.draft = met.map_or(&self.set_aside[page], |it| &it.answer).clone();
        self.feedback = None;
    }

    fn open_entry(&mut self) -> Option<&mut Entry> {
        let is_open = self.progress.status(self.page) == Some(Status::Open);
        is_open.then(|| &mut self.progress.entries[self.page])
    }

    fn goal(&self) -> Option<(&'static Step, Goal)> {
        let step = self.step()?;
        Some((step, step.task.as_ref()?.goal))
    }

    fn redraft(&mut self, draft: String) {
        let Some((step, goal)) = self.goal().filter(|_| draft != self.draft) else {
            return;
        };
        self.draft = draft;
        if goal.is_played() {
            return self.check();
        }
        // The calculator is for trying things out, so a wrong value is no mistake until checked.
        if matches!(goal, Goal::Evaluate(..)) && step.judge(&self.draft) == Verdict::Met {
            self.check();
        }
    }

    fn check(&mut self) {
        let Some((step, goal)) = self.goal() else {
            return;
        };
        let was_missed = matches!(self.feedback, Some(Feedback::Missed(_)));
        let (verdict, answer) = (step.judge(&self.draft), step.condense(&self.draft));
        let Some(entry) = self.open_entry() else {
            return;
        };
        self.feedback = match verdict {
            Verdict::Met => {
                (entry.status, entry.answer) = (Status::Met, answer);
                None
            }
            Verdict::Missed(miss) => {
                if goal.is_played() && !was_missed {
                    entry.count_mistake();
                } else if !goal.is_played() && entry.answer != answer {
                    entry.count_mistake();
                    entry.answer = answer;
                }
                Some(Feedback::Missed(miss))
            }
            // A hint that was asked for stays while the game goes on.
            Verdict::Open if goal.is_played() => self.feedback.take_if(|it| *it == Feedback::Hint),
            Verdict::Open => Some(Feedback::Unreadable),
        };
    }
}
