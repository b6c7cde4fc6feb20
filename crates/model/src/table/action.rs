//! What can be done to a table, and what it asks of its view.

use nimtower_core::nimber::table::{Cell, Operation};

use super::{Base, Feedback, Format, Method, Op, Overlay, Place};
use crate::options::{Feature, keywords};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// A click on a cell.
    Select(Place),
    /// Moves the selection, as far as the table goes.
    Step(Step),
    /// Enter, on the cell that has the focus in this table.
    Confirm(Operation),
    Deselect,
    /// Shows the next block, by so many blocks down and to the right.
    Pan(i16, i16),
    Zoom(Zoom),
    /// Zooms from inside the table, which keeps the focus.
    ZoomInPlace(Zoom),
    /// A presenter goes one step on, or back.
    Advance {
        is_forward: bool,
    },
    Show(Choice),
    SetUp(Change),
    Quiz(QuizAction),
    Open(Option<Panel>),
    Export(Format),
    /// The file that [`Action::Export`] has written.
    Exported(Download),
    Print,
    /// Writes the link that a held key has put off.
    Relink,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub operation: Operation,
    pub rows: i16,
    pub columns: i16,
    /// It comes from a key that is held down.
    pub is_repeated: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    In,
    Out,
}

/// Changes how the tables look, and leaves a quiz as it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    Base(Base),
    Method(Method),
    Corner(Cell),
    Overlay(Overlay),
    /// As typed.
    Element(String),
    /// Opens the card of this element.
    Inspect(u8),
    Generator(u8),
    Color(bool),
    /// Cells large enough for a finger, in a table that scrolls.
    LargeCells(bool),
    /// Files and prints without the values.
    BlankSheets(bool),
}

/// Leads to other tables or another quiz.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Op(Op),
    Size(usize),
    Quiz(bool),
    /// As typed.
    Blanks(String),
    Feedback(Feedback),
    /// While this is on, a click makes a cell a blank, or fills it in again.
    Picking(bool),
    NewQuiz,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum QuizAction {
    /// The text in the answer field.
    Edit(String),
    /// A digit that was typed with the focus still in the table.
    Type(char),
    /// Gives the text as the answer to the selected blank.
    Check,
    NextBlank,
    TryAgain,
    /// Takes [`QuizAction::TryAgain`] back, until another answer is given.
    Undo,
}

keywords! {
    /// What folds away below the explanation, named as its button's `data-action`.
    pub enum Panel {
        Patterns = "views",
        Setup = "setup",
        Export = "export",
        Share = "share",
    }
}

impl Panel {
    pub(super) fn feature(self) -> Feature {
        match self {
            Self::Patterns => Feature::Views,
            Self::Setup => Feature::Setup,
            // Exporting is a way of sharing.
            Self::Export | Self::Share => Feature::Share,
        }
    }
}

/// A field whose text was refused. The next action takes the message away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadEntry {
    Answer,
    Element,
    Blanks,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Download {
    pub name: String,
    pub media_type: &'static str,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cue {
    /// The cell that the keys move from, in this table.
    FocusCursor(Operation),
    FocusAnswer,
    FocusNext,
    /// The result of a quiz. It is no button, so that one Enter too many does nothing.
    FocusResult,
    Download(Download),
    Print,
}
