//! A set-up or a strip's value that has been typed but not yet entered.

use miniserde::{Deserialize, Serialize};

use super::{Form, Game, Panel};
use crate::options::Feature;
use crate::stored::Stored;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Unsent {
    pub rule: String,
    pub board: String,
    pub answer: String,
}

impl Stored for Unsent {
    const VERSION: u32 = 1;
}

impl Game {
    pub(super) fn unsent(&self) -> Option<Unsent> {
        (self.is_form_changed() || !self.typed_answer.is_empty()).then(|| Unsent {
            rule: self.form.rule.clone(),
            board: self.form.board.clone(),
            answer: self.typed_answer.clone(),
        })
    }

    pub(super) fn take_up_unsent(&mut self, Unsent { rule, board, answer }: Unsent) {
        self.typed_answer = answer;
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
