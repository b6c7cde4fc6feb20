//! Programming the tower: an editor, the board, and what the program did.

mod bench;
mod calls;
mod editor;
mod exam;
mod glue;
mod interpreter;
mod keys;
mod panels;
mod script;
mod starters;
mod timeline;
mod verdict;
mod words;

pub use glue::interpreter_source;
use nimtower_model::code::{Action, Cue, MAX_CHARACTERS, Why, Workbench};
use nimtower_model::options::Options;
use yew::{Callback, Html};

use super::hanoi;
use crate::browser::files;
use crate::frame::{Command, Env, Refusal, Reply, Store, Surface, View, reply};
use crate::i18n::{Lang, code as text};
use crate::styles;

impl View for Workbench {
    const STYLES: &[&str] = &[styles::CODE, styles::HANOI];
    const SHARES_WORK: bool = true;

    fn name(lang: Lang) -> &'static str {
        text::title(lang)
    }

    fn describe(link: &Options, lang: Lang) -> Option<String> {
        let first_line = link.get("program").and_then(|program| program.lines().next());
        let first_line = first_line.unwrap_or(text::own_program(lang));
        Some(first_line.trim_start_matches(['#', ' ']).chars().take(50).collect())
    }

    fn explain(why: &Why, lang: Lang) -> String {
        match why {
            Why::Puzzle(why) => hanoi::words::why(lang, why),
            Why::TooLong => text::TooLong { limit: MAX_CHARACTERS }.text(lang),
            Why::NotTested => text::why_tested(lang).into(),
        }
    }

    fn view(&self, send: &Callback<Action>, env: &Env) -> Html {
        bench::view(self, send, env)
    }

    fn perform(cue: Cue, surface: &Surface, _: &Store<Self>) {
        match cue {
            Cue::Download(program) => {
                files::download("hanoi.py", "text/x-python", program.as_bytes())
            }
            Cue::ShowBoard => surface.reveal_on_site(".code-stage"),
            Cue::ShowVerdict => surface.reveal_on_site(".code-results"),
        }
    }

    fn clicker(&self, is_forward: bool) -> Option<Action> {
        Some(Action::Step(if is_forward { 1 } else { -1 }))
    }

    fn command(store: &Store<Self>, command: Command, lang: Lang) -> Reply {
        match command {
            Command::Run(program) => script::run(store, program, lang),
            _ => reply(Err(Refusal::unsupported(lang))),
        }
    }
}
