//! The linked views beside the board.

use std::rc::Rc;

use yew::Html;

use super::Session;
use crate::i18n::Lang;

/// The open views.
pub fn view(_session: &Rc<Session>, _lang: Lang) -> Html {
    Html::default()
}

/// The panel that chooses them.
pub fn panel(_session: &Rc<Session>, _lang: Lang) -> Html {
    Html::default()
}

pub fn rendered(_session: &Rc<Session>) {}
