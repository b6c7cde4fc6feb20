//! What a board is handed, and what it reports.

use nimtower_core::hanoi::{Goal, Move, Peg, Position, Variant};
use nimtower_model::hanoi::Gesture;
use yew::{AttrValue, Callback, Properties};

use super::motion::SHORTEST_MILLIS;
use crate::i18n::Lang;

#[derive(Clone, PartialEq, Properties)]
pub struct BoardProps {
    pub lang: Lang,
    pub variant: Variant,
    pub position: Position,
    /// For screen readers, where "Board" doesn't say enough.
    #[prop_or_default]
    pub name: Option<AttrValue>,
    #[prop_or_default]
    pub goal: Option<Goal>,
    /// Taking it away ends a drag.
    #[prop_or_default]
    pub held: Option<u8>,
    /// Where the held disk may go.
    #[prop_or_default]
    pub targets: Vec<Peg>,
    #[prop_or_default]
    pub hint: Option<Move>,
    /// A disk that must stay where it is.
    #[prop_or_default]
    pub frozen: Option<u8>,
    /// A key for each peg, to be shown beside its letter.
    #[prop_or_default]
    pub keys: Option<&'static str>,
    /// A move that a hand acts out, to show a newcomer how to drag.
    #[prop_or_default]
    pub demo: Option<Move>,
    /// The time that a whole move may take.
    #[prop_or(320)]
    pub flight_millis: u32,
    #[prop_or_default]
    pub is_won: bool,
    #[prop_or_default]
    pub is_golden: bool,
    /// Any disk can be taken, as in the editor, and the board itself takes the pegs' keys.
    #[prop_or_default]
    pub is_loose: bool,
    /// Without it the board is only a picture.
    #[prop_or_default]
    pub on_gesture: Option<Callback<Gesture>>,
}

impl BoardProps {
    /// The held disk, if it came from `peg`.
    pub(super) fn held_from(&self, peg: Peg) -> Option<u8> {
        self.held.filter(|&disk| self.position.peg_of(disk) == peg)
    }

    /// Whether moves come too fast for flights.
    pub(super) fn is_rushing(&self) -> bool {
        self.flight_millis < SHORTEST_MILLIS && self.held.is_none()
    }

    pub(super) fn report(&self, gesture: Gesture) {
        if let Some(on_gesture) = &self.on_gesture {
            on_gesture.emit(gesture);
        }
    }
}
