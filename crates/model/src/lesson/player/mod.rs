//! One lesson being worked through: its pages, and starting again.

mod answering;
mod saving;

use std::rc::Rc;

pub use answering::{Feedback, Offers};

use super::{Entry, Layout, Lesson, Progress, Setup, Source, Status, Step, Work};
use crate::exercise;
use crate::options::{Feature, keywords};
use crate::state::Opening;

#[derive(Clone, Debug, PartialEq)]
pub enum PlayerAction {
    /// Turns to the page with this index, if it is within reach.
    Go(usize),
    Back,
    Next,
    /// The answer field now holds this text.
    Type(String),
    /// The widget with this [key](Player::widget_key) now holds this work.
    Widget(u32, Box<exercise::Work>),
    /// Has the draft judged.
    Check,
    /// Picks the choice with this number, and has it judged.
    Choose(usize),
    Hint,
    ShowAnswer,
    /// Plays the step's game again.
    Retry,
    /// Asks whether to start again, or stops asking.
    AskToRestart(bool),
    /// Sets all answers aside. It does nothing unless that was asked.
    Restart,
    /// Brings back the answers that were set aside.
    BringBack,
    Switch(Layout),
    OpenPanel(Option<Panel>),
    Print,
}

keywords! {
    pub enum Panel {
        Contents = "contents",
        Notes = "views",
        Share = "share",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    FocusHeading,
    /// For when the control that was used has gone.
    FocusFeedback,
    /// Scrolls the feedback into view, and leaves the focus where it is.
    ShowFeedback,
    FocusRestart,
    Print,
}

pub struct Player {
    progress: Progress,
    layout: Layout,
    is_single: bool,
    is_built_in: bool,
    is_presenting: bool,
    hidden: Vec<Feature>,
    page: usize,
    /// The furthest page seen. All up to it stay within reach.
    furthest: usize,
    /// The link names no step, so the lesson goes on where it was left.
    awaits_saved_page: bool,
    round: u32,
    discarded: Vec<Entry>,
    feedback: Option<Feedback>,
    widget_key: u32,
    widget_work: Option<exercise::Work>,
    panel: Option<Panel>,
    is_asking_to_restart: bool,
    has_just_restarted: bool,
}

impl Player {
    pub(super) fn new(lesson: Rc<Lesson>, setup: &Setup, work: Work, opening: &Opening) -> Self {
        let only = setup.only.as_ref().and_then(|name| lesson.step_of(name));
        let page = only.or(work.step.as_ref().and_then(|name| lesson.page_of(name)));
        let furthest = work.furthest.as_ref().and_then(|name| lesson.page_of(name));
        let entries = if opening.is_presenting { &[][..] } else { &work.entries };
        let mut player = Self {
            progress: Progress::new(lesson, only, entries),
            layout: Layout::Steps,
            is_single: only.is_some(),
            is_built_in: matches!(setup.source, Source::BuiltIn(_)),
            is_presenting: opening.is_presenting,
            hidden: opening.hidden.clone(),
            page: 0,
            furthest: furthest.unwrap_or(0),
            awaits_saved_page: page.is_none(),
            round: work.round,
            discarded: work.discarded,
            feedback: None,
            widget_key: opening.entropy as u32,
            widget_work: None,
            panel: None,
            is_asking_to_restart: false,
            has_just_restarted: false,
        };
        player.layout = player.allowed(setup.layout);
        player.turn_to(page.unwrap_or(0));
        player
    }

    pub fn lesson(&self) -> &Rc<Lesson> {
        &self.progress.lesson
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// Whether one step stands alone, with no way to others.
    pub fn is_single(&self) -> bool {
        self.is_single
    }

    /// The index of the step on show. One past the last is the summary.
    pub fn page(&self) -> usize {
        self.page
    }

    pub fn page_name(&self) -> &str {
        self.step().map_or(Lesson::SUMMARY, |step| &step.name)
    }

    pub fn step(&self) -> Option<&Step> {
        self.lesson().steps().get(self.page)
    }

    pub fn entry(&self) -> Option<&Entry> {
        self.progress.entry(self.page)
    }

    pub fn panel(&self) -> Option<Panel> {
        self.panel
    }

    pub fn is_asking_to_restart(&self) -> bool {
        self.is_asking_to_restart
    }

    pub fn has_just_restarted(&self) -> bool {
        self.has_just_restarted
    }

    /// Whether an earlier round got further in some step.
    pub fn can_bring_back(&self) -> bool {
        let is_further = |old: &Entry| {
            let own = self.lesson().step_of(&old.step).and_then(|it| self.progress.entry(it));
            own.is_some_and(|own| old.status() > own.status() || own.is_blank() && !old.is_blank())
        };
        !self.is_single && self.discarded.iter().any(is_further)
    }

    /// A page is within reach if no question stands open before it, counting from the furthest seen.
    pub fn can_go(&self, page: usize) -> bool {
        let is_passable = |index| self.progress.status(index) != Some(Status::Open);
        !self.is_single
            && page <= self.lesson().steps().len()
            && (self.layout == Layout::Presentation || (self.furthest..page).all(is_passable))
    }

    /// Whether the summary offers the next lesson.
    pub fn leads_to_others(&self) -> bool {
        self.is_built_in && self.shows(Feature::Setup)
    }

    pub fn panels(&self) -> Vec<Panel> {
        let all = [
            (Panel::Contents, true),
            (Panel::Notes, self.shows(Feature::Views)),
            (Panel::Share, self.shows(Feature::Share) && self.is_built_in),
        ];
        let is_offered = !self.is_single && !self.is_presenting;
        all.into_iter().filter_map(|(it, shows)| (shows && is_offered).then_some(it)).collect()
    }

    pub(super) fn apply(&mut self, action: PlayerAction) -> Option<Cue> {
        let was_asking = std::mem::take(&mut self.is_asking_to_restart);
        match action {
            PlayerAction::Go(page) => self.go(page),
            PlayerAction::Back => self.go(self.page.saturating_sub(1)),
            PlayerAction::Next => self.go(self.page + 1),
            PlayerAction::Type(text) => self.take_typed(text),
            PlayerAction::Widget(key, _) if key != self.widget_key => None,
            PlayerAction::Widget(_, work) => self.take_work(*work),
            PlayerAction::Check => self.check(),
            PlayerAction::Choose(number) => {
                self.take_typed(number.to_string());
                self.check()
            }
            PlayerAction::Hint => self.give_hint(),
            PlayerAction::ShowAnswer => self.show_answer(),
            PlayerAction::Retry => self.retry(),
            PlayerAction::AskToRestart(false) => Some(Cue::FocusRestart),
            PlayerAction::AskToRestart(true) => {
                self.is_asking_to_restart = self.shows(Feature::Undo) && !self.is_single;
                None
            }
            PlayerAction::Restart => was_asking.then(|| self.restart()),
            PlayerAction::BringBack => self.can_bring_back().then(|| self.bring_back()),
            PlayerAction::Switch(layout) => {
                self.layout = self.allowed(layout);
                Some(Cue::FocusHeading)
            }
            PlayerAction::OpenPanel(panel) => {
                self.panel = panel.filter(|it| self.panels().contains(it));
                None
            }
            PlayerAction::Print => Some(Cue::Print),
        }
    }

    fn shows(&self, feature: Feature) -> bool {
        !self.hidden.contains(&feature)
    }

    fn allowed(&self, layout: Layout) -> Layout {
        match layout {
            _ if self.is_presenting => Layout::Presentation,
            Layout::Key if !self.shows(Feature::Solve) => Layout::Worksheet,
            layout => layout,
        }
    }

    fn go(&mut self, page: usize) -> Option<Cue> {
        let is_fixed = self.is_single || self.layout.is_paper();
        if is_fixed || page == self.page || page > self.lesson().steps().len() {
            None
        } else if self.can_go(page) {
            self.turn_to(page);
            Some(Cue::FocusHeading)
        } else {
            self.feedback = Some(Feedback::QuestionFirst);
            Some(Cue::ShowFeedback)
        }
    }

    fn turn_to(&mut self, page: usize) {
        (self.page, self.furthest) = (page, self.furthest.max(page));
        self.has_just_restarted = false;
        self.reopen_widget();
    }

    fn restart(&mut self) -> Cue {
        let begun = self.progress.begun();
        if !begun.is_empty() {
            self.discarded = begun;
        }
        self.progress = Progress::new(self.lesson().clone(), None, &[]);
        (self.round, self.furthest) = (self.round.saturating_add(1), 0);
        self.turn_to(0);
        self.has_just_restarted = self.can_bring_back();
        Cue::FocusHeading
    }

    fn bring_back(&mut self) -> Cue {
        self.discarded.iter().for_each(|it| self.progress.take_in(it));
        self.turn_to(self.lesson().steps().len());
        Cue::FocusHeading
    }
}
