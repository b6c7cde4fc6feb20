//! A store as a host sees it, whatever its model.

use nimtower_model::options::{Common, Options};
use nimtower_model::saving::Notice;
use nimtower_model::state::Leaving;
use nimtower_model::widget_id::WidgetId;
use web_sys::KeyboardEvent;
use yew::Html;

use super::surface::Drawing;
use super::{Env, Host, Store, View, describe};
use crate::i18n::Lang;

/// The links that Share offers.
pub struct ShareLinks {
    pub without_work: Options,
    pub with_work: Options,
    pub prefers_work: bool,
}

/// A [`Store`] whose model has a [`View`], with the model's type erased.
pub trait AnyStore {
    fn id(&self) -> WidgetId;
    fn host(&self) -> &Host;
    fn drawing(&self) -> &Drawing;
    fn name(&self, lang: Lang) -> &'static str;
    fn title(&self, lang: Lang) -> String;
    /// The widget's own problems with its options, in words.
    fn problems(&self, lang: Lang) -> Vec<String>;
    fn notice(&self) -> Option<Notice>;
    fn generation(&self) -> usize;
    fn view(&self, env: &Env) -> Html;

    /// All options, the common ones too.
    fn link(&self) -> Options;
    /// What the user has done, as options.
    fn work(&self) -> Options;
    fn share_links(&self) -> ShareLinks;
    /// The link that opens the widget again as it is now: with its work, unless that is saved.
    fn resuming_link(&self) -> Options;
    /// The link to other, unfinished work, for one who has asked for no set-up.
    fn unfinished_link(&self, asked_for: &Options) -> Option<Options>;

    /// The state that scripts see, as JSON.
    fn state(&self) -> String;
    #[cfg(feature = "elements")]
    fn command(&self, command: super::Command, lang: Lang) -> super::Reply;
    /// Says whether the widget had a use for the key.
    fn page_key(&self, event: &KeyboardEvent) -> bool;
    fn clicker(&self, is_forward: bool) -> bool;
    fn has_steps(&self) -> bool;
    fn present(&self, is_on: bool);
    /// Takes the options `lang` and `theme` from `options`, and keeps the work.
    fn take_look(&self, options: &Options);

    fn sync(&self);
    fn leave(&self, leaving: Leaving);
    /// Saves and stops the widget now, although Yew holds on to it until the next drawing.
    fn close(&self);
}

impl<M: View> AnyStore for Store<M> {
    fn id(&self) -> WidgetId {
        M::ID
    }

    fn host(&self) -> &Host {
        Store::host(self)
    }

    fn drawing(&self) -> &Drawing {
        Store::drawing(self)
    }

    fn name(&self, lang: Lang) -> &'static str {
        M::name(lang)
    }

    fn title(&self, lang: Lang) -> String {
        let own = self.read(|model| model.title(lang));
        own.unwrap_or_else(|| M::name(lang).into())
    }

    fn problems(&self, lang: Lang) -> Vec<String> {
        let in_words = |problem| describe(lang, problem, |why| M::explain(why, lang));
        let widget = self.widget();
        widget.problems().iter().map(in_words).collect()
    }

    fn notice(&self) -> Option<Notice> {
        self.widget().saves().notice()
    }

    fn generation(&self) -> usize {
        self.widget().generation()
    }

    fn view(&self, env: &Env) -> Html {
        self.read(|model| model.view(&self.sender(), env))
    }

    fn link(&self) -> Options {
        self.widget().link().clone()
    }

    fn work(&self) -> Options {
        M::write_work(&self.read(M::work))
    }

    fn share_links(&self) -> ShareLinks {
        let shared = |link: Options| {
            let known = link.only(&[M::OPTIONS, Common::NAMES].concat());
            known.without(Common::UNSHARED).without(M::UNSHARED_OPTIONS)
        };
        ShareLinks {
            without_work: shared(self.widget().link_without_work()),
            with_work: shared(self.widget().link_with_work()),
            prefers_work: M::SHARES_WORK,
        }
    }

    fn resuming_link(&self) -> Options {
        Store::sync(self);
        let widget = self.widget();
        match widget.is_saved() {
            true => widget.link().clone(),
            false => widget.link_with_work(),
        }
    }

    fn unfinished_link(&self, asked_for: &Options) -> Option<Options> {
        self.widget().link_to_resume(asked_for)
    }

    fn state(&self) -> String {
        self.snapshot()
    }

    #[cfg(feature = "elements")]
    fn command(&self, command: super::Command, lang: Lang) -> super::Reply {
        M::command(self, command, lang)
    }

    fn page_key(&self, event: &KeyboardEvent) -> bool {
        let action = self.read(|model| model.page_key(event));
        action.map(|action| self.dispatch(action)).is_some()
    }

    fn clicker(&self, is_forward: bool) -> bool {
        let action = self.read(|model| model.clicker(is_forward));
        action.map(|action| self.dispatch(action)).is_some()
    }

    fn has_steps(&self) -> bool {
        self.read(|model| model.clicker(true).or(model.clicker(false)).is_some())
    }

    fn present(&self, is_on: bool) {
        self.change(|widget, now| widget.present(is_on, now));
    }

    fn take_look(&self, options: &Options) {
        self.change(|widget, _| {
            widget.take_look(options);
            Vec::new()
        });
    }

    /// A model may also show records that it only reads, so it is drawn in any case.
    fn sync(&self) {
        Store::sync(self);
        self.drawing().request();
    }

    fn leave(&self, leaving: Leaving) {
        Store::leave(self, leaving);
    }

    fn close(&self) {
        Store::close(self);
    }
}
