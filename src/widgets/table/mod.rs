//! The nimber tables.

mod bar;
mod definition;
mod explanation;
mod field;
mod frame;
mod grid;
mod layout;
mod legend;
mod markup;
mod picture;
mod quiz;
mod tools;
mod wheel;

use gloo::utils::window;
use nimtower_model::options::{Keyword, Options};
use nimtower_model::table::{Action, Cue, Setup, Table, Why};
use yew::{Callback, Html};

use crate::browser::files;
use crate::frame::{Env, Store, Surface, View};
use crate::i18n::{Lang, table as text};
use crate::styles;

impl View for Table {
    const STYLES: &[&str] = &[styles::TABLE];

    fn name(lang: Lang) -> &'static str {
        text::title(lang)
    }

    fn describe(link: &Options, lang: Lang) -> Option<String> {
        let setup = Setup::read(link).0;
        let name = text::QuizName {
            op: setup.op.keyword(),
            last: setup.last(),
            blanks: setup.quiz?.blanks.count(),
        };
        Some(name.text(lang))
    }

    fn explain(why: &Why, lang: Lang) -> String {
        match *why {
            Why::PowerOfTwo { least, most } => text::AcceptsPower { least, most }.text(lang),
            Why::Cell { last } => text::AcceptsCell { last }.text(lang),
            Why::Questions { last } => text::AcceptsQuestions { last }.text(lang),
            Why::Answers { blanks } => text::AcceptsAnswers { blanks }.text(lang),
            Why::Generator { size, least } => text::AcceptsGenerator { size, least }.text(lang),
            Why::Corner => text::accepts_corner(lang).into(),
        }
    }

    fn view(&self, send: &Callback<Action>, env: &Env) -> Html {
        layout::view(self, send, env)
    }

    fn clicker(&self, is_forward: bool) -> Option<Action> {
        Some(Action::Advance { is_forward })
    }

    fn perform(cue: Cue, surface: &Surface, _: &Store<Self>) {
        let selector = match cue {
            Cue::FocusCursor(operation) => {
                &format!("[data-table={}] {}", operation.keyword(), frame::CURSOR)
            }
            Cue::FocusAnswer => ".table-answer input",
            Cue::FocusNext => "[data-action=next]",
            Cue::FocusResult => ".table-result",
            Cue::Download(file) => {
                return files::download(&file.name, file.media_type, file.text.as_bytes());
            }
            Cue::Print => return window().print().unwrap_or_default(),
        };
        // The page scrolls too, since the user is about to type there.
        surface.focus_and_scroll(selector);
    }
}
