//! The widget: a game or a strip, with its panels.

mod action;
mod form;
mod model;
mod panels;
mod play;
mod progress;
mod snapshot;
mod unsent;

pub use action::{Action, Cue, Field, FormAction, Hint, Panel, PlotAction, Refusal};
pub use form::Form;
use nimtower_core::random::Random;
pub use panels::{PlotState, Plotter};
use progress::Progress;
pub use unsent::Unsent;

use super::board::{Board, Picker};
use super::graph::Editor;
use super::playthrough::Playthrough;
use super::saved::LatestBoard;
use super::setup::Setup;
use super::sheet::{Feedback, Sheet};
use super::work::Work;
use crate::options::Feature;
use crate::state::{Millis, Opening};

pub struct Game {
    opening: Opening,
    /// The work that the link came with.
    linked: Work,
    save_name: String,
    progress: Progress,
    latest: LatestBoard,
    random: Random,

    picker: Picker,
    hint: Option<Hint>,
    /// What the last action has met with.
    refusal: Option<Refusal>,
    feedback: Option<Feedback>,
    typed_answer: String,
    reply_at: Option<Millis>,

    wants_analysis: bool,
    /// How many of a graph's values have been filled in.
    revealed: usize,
    is_revealing: bool,
    panel: Option<Panel>,
    /// Which game of a sum the strip and the plot show.
    shown_game: usize,
    selected_heap: Option<u32>,
    plotter: Plotter,

    form: Form,
    editor: Option<Editor>,
    /// The set-ups before this one, the latest last.
    earlier_setups: Vec<Setup>,
    dealing: Dealing,
}

/// A dealt board opens at its start, even if it has been played before.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Dealing {
    No,
    NextBoard,
    ThisBoard,
}

impl Game {
    pub fn setup(&self) -> &Setup {
        &self.progress.setup
    }

    pub fn playthrough(&self) -> &Playthrough {
        &self.progress.play
    }

    /// The board that is shown. While a graph is drawn, that is the starting one.
    pub fn board(&self) -> &Board {
        match self.editor {
            Some(_) => &self.setup().start,
            None => self.playthrough().board(),
        }
    }

    pub fn sheet(&self) -> Option<&Sheet> {
        self.progress.sheet.as_ref()
    }

    pub fn picker(&self) -> Picker {
        self.picker
    }

    pub fn editor(&self) -> Option<Editor> {
        self.editor
    }

    pub fn hint(&self) -> Option<Hint> {
        self.hint
    }

    pub fn refusal(&self) -> Option<&Refusal> {
        self.refusal.as_ref()
    }

    pub fn feedback(&self) -> Option<Feedback> {
        self.feedback
    }

    /// The text in a strip's field.
    pub fn typed_answer(&self) -> &str {
        &self.typed_answer
    }

    pub fn form(&self) -> &Form {
        &self.form
    }

    pub fn is_over(&self) -> bool {
        self.progress.is_over()
    }

    /// Whether there is something to celebrate.
    pub fn is_won(&self) -> bool {
        let is_played_out = self.editor.is_none() && self.is_over() && self.progress.steps() > 0;
        is_played_out && (self.sheet().is_some() || self.playthrough().is_won_by_a_person())
    }

    /// Whether a person can move or answer now.
    pub fn is_your_turn(&self) -> bool {
        !self.is_over() && !self.awaits_reply() && self.editor.is_none()
    }

    pub fn awaits_reply(&self) -> bool {
        self.sheet().is_none() && self.editor.is_none() && self.playthrough().awaits_reply()
    }

    pub fn can_undo(&self) -> bool {
        self.playthrough().own_moves() > 0 || self.can_bring_back()
    }

    pub fn can_reset(&self) -> bool {
        self.progress.steps() > 0
    }

    pub fn can_bring_back(&self) -> bool {
        self.progress.earlier.is_some()
    }

    /// Whether Undo is there to do what [`Action::BringBack`] does.
    pub fn undo_brings_back(&self) -> bool {
        let has_undo = self.sheet().is_none() && self.shows(Feature::Undo);
        has_undo && self.can_bring_back() && !self.progress.is_begun()
    }

    pub fn can_take_back(&self) -> bool {
        !self.earlier_setups.is_empty()
    }

    /// A board without a move can only be left for another.
    pub fn can_play_on(&self) -> bool {
        let is_over = self.sheet().is_none() && self.is_over();
        is_over && (self.can_reset() || self.offers_new_board())
    }

    /// Whether [`Action::PlayOn`] deals a new board.
    pub fn offers_new_board(&self) -> bool {
        let is_done = self.playthrough().is_won_by_a_person() || self.setup().start.is_over();
        is_done && self.shows(Feature::Setup)
    }

    pub fn shows(&self, feature: Feature) -> bool {
        self.opening.shows(feature)
    }
}
