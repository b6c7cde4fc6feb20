//! The ways to play.

mod blind;
mod duel;
mod legend;
mod race;
mod solo;

use std::rc::Rc;

use nimtower_model::hanoi::{Mode, Setup};
use yew::{Html, html};

use super::{Session, Stage, views};
use crate::frame::IS_FIRST_STAGE;
use crate::i18n::Lang;
pub use blind::list_error;

/// The mode's stage, if this build has it.
pub fn stage(setup: &Setup) -> Option<Rc<dyn Stage>> {
    Some(match setup.mode {
        Mode::Solo => Rc::new(solo::Solo),
        _ if IS_FIRST_STAGE => return None,
        Mode::Blind => Rc::new(blind::Blind::default()),
        Mode::Legend => Rc::new(legend::Legend::default()),
        Mode::Race => Rc::new(race::Race),
        Mode::Duel => Rc::new(duel::Duel::default()),
    })
}

/// A board with its controls, and beside or under it the open views.
fn beside_views(session: &Rc<Session>, lang: Lang, play: Html) -> Html {
    html! {
        <div class="desk">
            <div class="play">{ play }</div>
            if !session.views.borrow().is_empty() { { views::view(session, lang) } }
        </div>
    }
}
