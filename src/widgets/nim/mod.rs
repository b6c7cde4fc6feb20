//! Nim and its relatives: `#/nim`, `<nimtower-nim>` and `Nimtower.grundy`.

mod analysis;
mod board;
mod controls;
mod desk;
mod export;
mod heading;
mod input;
mod layout;
mod plot;
mod refusals;
mod script;
mod setup;
mod status;
mod strip;
mod words;

use nimtower_model::nim::{Action, Cue, Game, Why};
use nimtower_model::options::Options;
use nimtower_model::state::Model;
pub use words::step as move_in_words;
use yew::{Callback, Html};

use crate::frame::{Call, Command, Env, Reply, Store, Surface, View};
use crate::i18n::{Lang, nim as text};
use crate::styles;

impl View for Game {
    const STYLES: &[&str] = &[styles::NIM];

    const CALLS: &[(&str, Call)] = &[("grundy", script::grundy)];

    fn name(lang: Lang) -> &'static str {
        text::title(lang)
    }

    fn describe(link: &Options, lang: Lang) -> Option<String> {
        Some(words::setup(lang, &Self::read(link).setup))
    }

    fn explain(why: &Why, lang: Lang) -> String {
        refusals::option(lang, why)
    }

    fn view(&self, send: &Callback<Action>, env: &Env) -> Html {
        layout::view(self, send, env)
    }

    fn perform(cue: Cue, surface: &Surface, _: &Store<Self>) {
        match cue {
            Cue::ShowRefusal => surface.reveal(".nim .alert"),
            Cue::FocusPlot => surface.focus(".nim-counts [aria-pressed=true]"),
            Cue::ShowDesk => {
                surface.focus(".nim-answer input, .nim-board");
                surface.reveal_on_site(".nim-heading");
            }
        }
    }

    fn clicker(&self, is_forward: bool) -> Option<Action> {
        self.step(is_forward)
    }

    fn command(store: &Store<Self>, command: Command, lang: Lang) -> Reply {
        script::obey(store, command, lang)
    }
}
