//! The stand-in for what the site's first stage lacks, until the whole app takes over.

use yew::prelude::*;

use super::Env;
use crate::browser::dom;
use crate::i18n::site as text;

/// Whether this build is the site's first stage, which holds only what a first game needs.
pub const IS_FIRST_STAGE: bool = cfg!(all(feature = "site", not(feature = "elements")));

#[derive(Properties, PartialEq)]
pub struct Props {
    pub env: Env,
}

pub struct AwaitingApp;

impl Component for AwaitingApp {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let lang = context.props().env.lang;
        html! {
            <div class="waiting" role="status">
                <p class="while-loading">{ text::loading(lang) }</p>
                <p class="if-failed">{ text::load_failed(lang) }</p>
            </div>
        }
    }

    /// `boot.js` listens for this.
    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        dom::announce("nimtower:whole-app-wanted");
    }
}
