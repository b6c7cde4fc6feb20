//! What the map and the calendar have in common.

use nimtower_model::career::{Career, Stop};
use yew::{Callback, Properties};

use crate::i18n::Lang;

/// For a sheet from which a puzzle is chosen.
#[derive(Clone, PartialEq, Properties)]
pub struct ChooserProps {
    pub lang: Lang,
    pub career: Career,
    /// The one on the board.
    pub current: Option<Stop>,
    pub on_pick: Callback<Stop>,
}
