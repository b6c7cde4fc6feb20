//! What can be done to the calculator, and what it asks of its view.

use nimtower_core::nimber::expression::{Error, Evaluation};

use super::{Key, Line};
use crate::options::keywords;

pub enum Action {
    /// The text in the field has changed.
    Edit(Line),
    /// Where the field's caret is. It counts only if the field shows the model's text by now.
    Select(Line),
    Press(Key),
    /// Calculates the line, in place of any calculation that is running.
    Calculate,
    /// Puts an expression from a list or a suggestion into the line, and calculates it.
    Enter(String),
    Progress(f32),
    Finish(Result<Evaluation, Error>),
    Cancel,
    OpenStep(Option<usize>),
    Open(Option<Panel>),
    ClearHistory,
    /// Takes [`Action::ClearHistory`] back, until the next calculation.
    RestoreHistory,
    SaveValue,
    /// The user turns to the line with the keypad, or by tapping the field.
    Focus(Keyboard),
}

/// What a touch screen's user types with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Keyboard {
    #[default]
    Device,
    Keypad,
}

keywords! {
    /// What folds away, named as its button's `data-action`.
    pub enum Panel {
        Keys = "keys",
        Steps = "steps",
        Notation = "notation",
        Text = "text",
        Share = "share",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cue {
    /// Puts the field's caret where the model has it.
    PlaceCaret,
    FocusLine,
    RevealLine,
    SaveValue(String),
}
