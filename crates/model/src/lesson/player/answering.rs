//! The question on show: drafts, verdicts and help.

use super::{Cue, Player};
use crate::exercise;
use crate::lesson::{Draft, Entry, Finding, GoalKind, LONGEST_TEXT, Layout, Miss, Status, Verdict};
use crate::options::{Feature, Options};

/// A field keeps more than an answer may have, so that a long text can be cut down.
const LONGEST_DRAFT: usize = 5 * LONGEST_TEXT;

/// What the player says about the draft. It goes when the draft changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Feedback {
    Missed(Miss),
    /// The pupil asked for the general hint.
    Hint,
    /// The draft is no answer of the kind asked for.
    Unreadable,
    /// The way on is barred until the question is done.
    QuestionFirst,
}

/// The help that a pupil can have now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Offers {
    pub retry: bool,
    pub hint: bool,
    pub answer: bool,
}

impl Player {
    pub fn feedback(&self) -> Option<&Feedback> {
        self.feedback.as_ref()
    }

    pub fn offers(&self) -> Offers {
        let Some((question, goal)) =
            self.step().and_then(|it| it.question.as_ref()).zip(self.open_goal())
        else {
            return Offers::default();
        };
        let has_missed = matches!(self.feedback, Some(Feedback::Missed(_)));
        let has_hints = self.shows(Feature::Hint) && question.general_hint().is_some();
        // With no hint to ask for, a game that never ends in a mistake would leave no way on.
        let is_stuck = !has_hints && goal.is_played();
        let has_tried = self.entry().is_some_and(|entry| entry.mistakes > 0);
        Offers {
            retry: has_missed && goal.is_played(),
            hint: has_hints && !has_missed && self.feedback != Some(Feedback::Hint),
            answer: self.shows(Feature::Solve)
                && goal != GoalKind::Text
                && (has_tried || is_stuck || self.layout == Layout::Presentation),
        }
    }

    /// Changes whenever the step's widget is to be opened anew.
    pub fn widget_key(&self) -> u32 {
        self.widget_key
    }

    /// What the step's widget holds.
    pub fn widget_work(&self) -> Option<exercise::Work> {
        self.widget_work.clone()
    }

    /// The pupil's work in the widget, or else the answer.
    fn work_to_open(&self) -> Option<exercise::Work> {
        let (step, entry) = (self.step()?, self.entry()?);
        let exercise = step.exercise.as_ref()?;
        if let Some(query) = &entry.draft.widget {
            return Some(exercise.setup.read_work(&Options::from_query(query)));
        }
        let answer = match entry.status() {
            Status::Met => &entry.answer,
            // A game starts afresh, so that the moves that are shown can be followed.
            Status::Shown if !step.goal()?.kind().is_played() => {
                step.solution().unwrap_or_default()
            }
            Status::Shown | Status::Open => "",
        };
        step.work_with(answer).or_else(|| {
            Some(match exercise.start {
                // The starter is that of the set-up on show, which has the reader's language.
                exercise::Work::Code(_) => exercise::Work::Code(Default::default()),
                ref start => start.clone(),
            })
        })
    }

    /// The answer that the field or the widget holds.
    pub fn draft(&self) -> String {
        let played = || self.step()?.answer_in(self.widget_work.as_ref()?);
        let typed = |entry: &Entry| entry.draft.typed.clone();
        played().or_else(|| self.entry().map(typed)).unwrap_or_default()
    }

    pub(super) fn reopen_widget(&mut self) {
        self.widget_key = self.widget_key.wrapping_add(1);
        self.widget_work = self.work_to_open();
        let is_game = self.open_goal().is_some_and(GoalKind::is_played);
        self.feedback = match is_game.then(|| self.judge(&self.draft())) {
            Some(Verdict::Missed(miss)) => Some(Feedback::Missed(miss)),
            _ => None,
        };
    }

    pub(super) fn take_typed(&mut self, text: String) -> Option<Cue> {
        let goal = self.step()?.goal()?.kind();
        let is_editable = goal == GoalKind::Text || self.open_goal().is_some();
        if goal.widget().is_some() || !is_editable || text == self.draft() {
            return None;
        }
        // Free text stays open to changes once it has been given.
        let is_revision = self.open_goal().is_none();
        self.change_entry().draft.typed = text.chars().take(LONGEST_DRAFT).collect();
        self.feedback.take_if(|it| *it != Feedback::Hint);
        if is_revision {
            self.submit(goal, &text);
        }
        None
    }

    pub(super) fn take_work(&mut self, work: exercise::Work) -> Option<Cue> {
        let (answer, before) = (self.step()?.answer_in(&work), self.draft());
        self.change_entry().draft.widget = Some(work.write().to_query());
        self.widget_work = Some(work);
        let (answer, goal) = (answer.filter(|it| *it != before)?, self.open_goal()?);
        // The calculator is for trying things out, so a wrong value is no mistake until checked.
        if goal.is_played() || goal == GoalKind::Evaluate && self.judge(&answer) == Verdict::Met {
            let earlier = self.feedback.clone();
            self.submit(goal, &answer);
            // While a game goes on, the page must not move under the pupil's finger.
            let is_lost = matches!(&self.feedback, Some(Feedback::Missed(it)) if it.finding != Finding::Astray);
            let is_over = self.open_goal().is_none() || is_lost && self.feedback != earlier;
            return is_over.then_some(Cue::ShowFeedback);
        }
        self.feedback.take_if(|it| *it != Feedback::Hint);
        None
    }

    pub(super) fn check(&mut self) -> Option<Cue> {
        let goal = self.open_goal()?;
        self.submit(goal, &self.draft());
        Some(self.open_goal().map_or(Cue::FocusFeedback, |_| Cue::ShowFeedback))
    }

    pub(super) fn give_hint(&mut self) -> Option<Cue> {
        self.offers().hint.then(|| {
            self.change_entry().count_mistake();
            self.feedback = Some(Feedback::Hint);
            Cue::FocusFeedback
        })
    }

    pub(super) fn show_answer(&mut self) -> Option<Cue> {
        let goal = self.open_goal().filter(|_| self.offers().answer)?;
        self.change_entry().is_shown = true;
        self.feedback = None;
        // A game beside a typed answer goes on.
        if goal.widget().is_some() {
            self.change_entry().draft = Draft::default();
            self.reopen_widget();
        }
        Some(Cue::FocusFeedback)
    }

    pub(super) fn retry(&mut self) -> Option<Cue> {
        self.offers().retry.then(|| {
            self.change_entry().draft = Draft::default();
            self.reopen_widget();
            Cue::FocusHeading
        })
    }

    fn submit(&mut self, goal: GoalKind, draft: &str) {
        let was_missed = matches!(self.feedback, Some(Feedback::Missed(_)));
        let condensed =
            |player: &Self| player.step().map(|it| it.condense(draft)).unwrap_or_default();
        self.feedback = match self.judge(draft) {
            Verdict::Met => {
                let answer = condensed(self);
                let entry = self.change_entry();
                (entry.is_met, entry.answer) = (Some(true), answer);
                None
            }
            Verdict::Missed(miss) => {
                match goal.is_played() {
                    true if was_missed => {}
                    true => self.note_lost_game(goal, draft),
                    false => self.note_wrong_answer(condensed(self)),
                }
                Some(Feedback::Missed(miss))
            }
            // A hint that was asked for stays while the game goes on.
            Verdict::Open if goal.is_played() => self.feedback.take_if(|it| *it == Feedback::Hint),
            Verdict::Open => Some(Feedback::Unreadable),
        };
    }

    fn note_lost_game(&mut self, goal: GoalKind, moves: &str) {
        let entry = self.change_entry();
        entry.count_mistake();
        if goal == GoalKind::WinningMove {
            entry.first_wrong.get_or_insert_with(|| moves.into());
        }
    }

    /// Checking the same answer twice is one mistake.
    fn note_wrong_answer(&mut self, answer: String) {
        let entry = self.change_entry();
        if entry.answer != answer {
            entry.count_mistake();
            entry.first_wrong.get_or_insert_with(|| answer.clone());
            entry.answer = answer;
        }
    }

    /// The verdict, without the hints that are hidden.
    fn judge(&self, answer: &str) -> Verdict {
        match self.step().map_or(Verdict::Open, |step| step.judge(answer)) {
            Verdict::Missed(miss) if !self.shows(Feature::Hint) => match miss.finding {
                Finding::Astray => Verdict::Open,
                _ => Verdict::Missed(Miss { hint: None, ..miss }),
            },
            verdict => verdict,
        }
    }

    /// The goal of the question on show, while that is open.
    fn open_goal(&self) -> Option<GoalKind> {
        let is_open = self.progress.status(self.page) == Some(Status::Open);
        Some(self.step()?.goal()?.kind()).filter(|_| is_open)
    }

    /// The entry of the step on show, which must not be the summary.
    fn change_entry(&mut self) -> &mut Entry {
        let entry = &mut self.progress.entries[self.page];
        entry.revision = entry.revision.saturating_add(1);
        entry
    }
}
