//! What an action has changed, and what the page should do about it.

use nimtower_model::lesson::{Action, Feedback, Finding, State, Status};

pub struct Change {
    pub action: Action,
    pub before: State,
    pub after: State,
}

#[derive(Clone, Copy)]
pub enum Cue {
    FocusHeading,
    /// For when the control that was used has gone.
    FocusFeedback,
    /// Scrolls the feedback into view, and leaves the focus where it is.
    ShowFeedback,
}

impl Change {
    pub fn has_turned(&self) -> bool {
        (self.after.page(), self.after.view) != (self.before.page(), self.before.view)
    }

    fn starts_over(&self) -> bool {
        matches!(self.action, Action::Retry | Action::Restart)
    }

    /// How the task on show stands now, if that is new.
    fn new_status(&self) -> Option<Status> {
        let status = |state: &State| state.progress.status(self.after.page());
        status(&self.after).filter(|now| Some(*now) != status(&self.before))
    }

    /// A game goes on when the type gets larger, and when an answer beside it is shown.
    pub fn needs_new_widgets(&self) -> bool {
        let Self { before, after, .. } = self;
        let holds_answer = after.step().is_some_and(|it| it.answer_option().is_some());
        after.page() != before.page()
            || (self.has_turned() && (after.view.is_paper() || before.view.is_paper()))
            || self.starts_over()
            || (holds_answer && self.new_status() == Some(Status::Shown))
    }

    pub fn cue(&self) -> Option<Cue> {
        let (is_done, feedback) = (self.new_status().is_some(), self.after.feedback());
        match self.action {
            _ if self.has_turned() || self.starts_over() => Some(Cue::FocusHeading),
            // While a game goes on, the page must not move under the pupil's finger.
            Action::Draft(_) => (is_done || self.has_just_lost()).then_some(Cue::ShowFeedback),
            _ if is_done || feedback == Some(&Feedback::Hint) => Some(Cue::FocusFeedback),
            _ => Some(Cue::ShowFeedback),
        }
    }

    fn has_just_lost(&self) -> bool {
        match self.after.feedback() {
            same if same == self.before.feedback() => false,
            Some(Feedback::Missed(miss)) => miss.finding != Finding::Astray,
            _ => false,
        }
    }

    /// The lesson's score, if this action has completed it.
    pub fn final_score(&self) -> Option<u8> {
        let outcome = self.after.progress.outcome();
        (outcome.complete && !self.before.progress.outcome().complete).then_some(outcome.score)
    }
}
