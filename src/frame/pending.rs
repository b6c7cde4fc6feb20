//! The stand-in for what the site's first stage lacks, until the whole app takes over.

use std::rc::Rc;

use yew::{Html, html};

use super::Widget;
use crate::browser::dom;
use crate::i18n::{Lang, site as text};

/// Whether this build is the site's first stage, which holds only what a first game needs.
pub const IS_FIRST_STAGE: bool = cfg!(all(feature = "site", not(feature = "elements")));

pub struct Pending;

impl Pending {
    pub fn notice(lang: Lang) -> Html {
        html! {
            <div class="waiting" role="status">
                <p class="while-loading">{ text::loading(lang) }</p>
                <p class="if-failed">{ text::load_failed(lang) }</p>
            </div>
        }
    }

    /// `boot.js` listens for this.
    pub fn ask_for_whole_app() {
        dom::announce("nimtower:whole-app-wanted");
    }
}

impl Widget for Pending {
    fn view(self: Rc<Self>, lang: Lang) -> Html {
        Self::notice(lang)
    }

    fn rendered(self: Rc<Self>) {
        Self::ask_for_whole_app();
    }
}
