//! What the tab keeps beside the game: a set-up or a strip's value that has been typed but not yet
//! entered, and the way back from the last change of the set-up.

use miniserde::{Deserialize, Serialize};

use super::{Form, Game, Panel};
use crate::options::{Feature, Options};
use crate::state::Model;
use crate::stored::Stored;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Unsent {
    pub rule: String,
    pub board: String,
    pub answer: String,
    /// The query of the set-up before the last change, such as a graph that was cleared.
    pub earlier: Option<String>,
}

impl Stored for Unsent {
    const VERSION: u32 = 1;
}

impl Game {
    pub(super) fn unsent(&self) -> Option<Unsent> {
        let is_typed = self.is_form_changed() || !self.typed_answer.is_empty();
        (is_typed || self.can_take_back()).then(|| Unsent {
            rule: self.form.rule.clone(),
            board: self.form.board.clone(),
            answer: self.typed_answer.clone(),
            earlier: self.earlier_setups.last().map(|it| it.write().to_query()),
        })
    }

    pub(super) fn take_up_unsent(&mut self, Unsent { rule, board, answer, earlier }: Unsent) {
        self.typed_answer = answer;
        if !self.can_take_back() {
            let read = |query: String| Self::read(&Options::from_query(&query)).setup;
            self.earlier_setups.extend(earlier.map(read));
        }
        self.form = Form { rule, board, refusal: None };
        if self.is_form_changed() && self.shows(Feature::Setup) {
            self.panel = Some(Panel::Setup);
        }
    }

    fn is_form_changed(&self) -> bool {
        let applied = Form::new(self.setup());
        (&self.form.rule, &self.form.board) != (&applied.rule, &applied.board)
    }
}
