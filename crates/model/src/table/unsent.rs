//! An answer that has been typed but not yet checked.

use miniserde::{Deserialize, Serialize};

use super::Table;
use crate::stored::Stored;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Unsent {
    /// Its place among the quiz's blanks.
    pub blank: usize,
    pub text: String,
}

impl Stored for Unsent {
    const VERSION: u32 = 1;
}

impl Table {
    pub(super) fn unsent(&self) -> Option<Unsent> {
        let blank = self.quiz()?.position(self.setup.selection()?)?;
        (!self.typed.is_empty()).then(|| Unsent { blank, text: self.typed.clone() })
    }

    /// Another tab may have answered the blank meanwhile.
    pub(super) fn take_up_unsent(&mut self, Unsent { blank, text }: Unsent) {
        let open =
            self.quiz().and_then(|quiz| quiz.blanks.get(blank).filter(|it| quiz.is_open(it)));
        if let Some(place) = open.map(|it| it.place) {
            self.move_to(place);
            self.typed = text;
        }
    }
}
