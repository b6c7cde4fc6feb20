//! The Tower of Hanoi on screen. Each file of `modes` hands the state of a [`Match`] to the
//! components in `parts`, `panels` and `views`.

mod calls;
mod cues;
mod keys;
mod modes;
mod more;
mod panels;
mod parts;
mod script;
mod sound;
mod views;
pub(super) mod words;

#[cfg(feature = "lessons")]
pub use more::parts_for;
use nimtower_deferred::Part;
use nimtower_model::hanoi::{Action, Cue, Match, Setup, Why};
use nimtower_model::options::{Keyword, Options};
use yew::{Callback, Html, KeyboardEvent, classes, html};

use crate::browser::dom;
use crate::frame::{Call, Command, Env, Reply, Store, Surface, View};
use crate::i18n::{Lang, hanoi as text};
use crate::styles;

impl View for Match {
    const STYLES: &[&str] = &[styles::HANOI];

    const CALLS: &[(&str, Call)] =
        &[("distance", calls::distance), ("parseMoves", calls::parse_moves)];

    fn name(lang: Lang) -> &'static str {
        text::title(lang)
    }

    fn title(&self, lang: Lang) -> Option<String> {
        self.setup().stop.map(|_| words::title(lang, self.setup()))
    }

    fn describe(link: &Options, lang: Lang) -> Option<String> {
        Some(words::puzzle_name(lang, &Setup::read(link).0))
    }

    fn parts(link: &Options) -> &'static [&'static dyn Part] {
        more::parts_for(&Setup::read(link).0)
    }

    fn explain(why: &Why, lang: Lang) -> String {
        words::why(lang, why)
    }

    fn view(&self, send: &Callback<Action>, env: &Env) -> Html {
        let (keymap, on_key) = (self.keymap(), send.clone());
        let onkeydown = move |event: KeyboardEvent| {
            let is_free = !event.default_prevented() && !dom::is_typing(&event);
            if let Some(action) = keys::action(keymap, &event).filter(|_| is_free) {
                event.prevent_default();
                on_key.emit(action);
            }
        };
        html! {
            <div class={classes!("hanoi", (env.is_site || env.is_presenting).then_some("full-window"))}
                data-mode={self.setup().mode.keyword()} {onkeydown}>
                if self.editor().is_some() {
                    { more::draw(|it| it.arranger, self, send, env) }
                } else {
                    { modes::view(self, send, env) }
                    { panels::toolbox(self, send, env) }
                }
            </div>
        }
    }

    fn perform(cue: Cue, surface: &Surface, _: &Store<Self>) {
        cues::perform(cue, surface);
    }

    fn page_key(&self, event: &KeyboardEvent) -> Option<Action> {
        keys::action(self.keymap(), event)
    }

    fn clicker(&self, is_forward: bool) -> Option<Action> {
        self.step_action(is_forward)
    }

    fn command(store: &Store<Self>, command: Command, lang: Lang) -> Reply {
        script::obey(store, command, lang)
    }
}
