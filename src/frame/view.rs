//! What the app adds to a model to make it a widget.

use nimtower_deferred::Part;
use nimtower_model::options::Options;
use nimtower_model::state::Model;
use yew::{Callback, Html};

use super::{Call, Command, Env, Refusal, Reply, Store, Surface, reply};
use crate::i18n::Lang;

pub trait View: Model {
    /// Its functions on `window.Nimtower`.
    const CALLS: &[(&str, Call)] = &[];

    /// Its sheets from [`crate::styles`], with those of the widgets inside it.
    const STYLES: &[&str];

    /// Whether Share includes the work unless it is told not to.
    const SHARES_WORK: bool = false;

    /// The name of this sort of widget.
    fn name(lang: Lang) -> &'static str;

    /// Its name in the browser's tab, where [`View::name`] says too little.
    fn title(&self, _lang: Lang) -> Option<String> {
        None
    }

    /// A few words that tell this set-up from others, in a list of saved work.
    fn describe(_link: &Options, _lang: Lang) -> Option<String> {
        None
    }

    /// What the site must fetch, beside the widget's own part, before this link opens.
    fn parts(_link: &Options) -> &'static [&'static dyn Part] {
        &[]
    }

    /// A sentence on what a bad option would have accepted.
    fn explain(why: &Self::Why, lang: Lang) -> String;

    /// The root of its tree of components. `send` is the same callback at every drawing.
    fn view(&self, send: &Callback<Self::Action>, env: &Env) -> Html;

    /// Carries out a cue, once the page shows the state that gave it.
    fn perform(cue: Self::Cue, surface: &Surface, store: &Store<Self>);

    /// A key that was pressed with the focus outside the widget, where that has the page to itself.
    fn page_key(&self, _event: &web_sys::KeyboardEvent) -> Option<Self::Action> {
        None
    }

    /// What a presenter's clicker does: one step on, or one back.
    fn clicker(&self, _is_forward: bool) -> Option<Self::Action> {
        None
    }

    /// A method of the widget's element.
    fn command(_store: &Store<Self>, _command: Command, lang: Lang) -> Reply {
        reply(Err(Refusal::unsupported(lang)))
    }
}
