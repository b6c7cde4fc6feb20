//! The lessons: their list, the player, and the worksheet.

mod answer;
mod built_in;
mod contents;
#[cfg(feature = "teach")]
mod editor;
mod feedback;
mod fitted;
mod keys;
mod link;
mod list;
#[cfg(feature = "elements")]
mod loader;
mod navigation;
mod notes;
mod page;
mod paper;
mod picture;
mod prose;
mod result;
mod words;

pub use built_in::BuiltIn;
#[cfg(feature = "teach")]
pub use editor::MaterialEditor;
use nimtower_deferred::deferred;
use nimtower_model::lesson::{self, Action, Cue, Library, Player, PlayerAction, Screen, Why};
use nimtower_model::options::{Keyword, Options};
pub use prose::ProseBlock;
pub use words::{answer as answer_in_words, flaw as flaw_in_words};
use yew::{Callback, Html, KeyboardEvent, html};

use crate::frame::{Env, Store, Surface, View, when_loaded};
use crate::i18n::{Lang, frame, lessons as text};
use crate::styles;

pub type Lessons = lesson::Lessons<BuiltIn>;

const HEADING: &str = "[data-heading]";
const FEEDBACK: &str = ".lesson-feedback";

deferred! {
    static PAPER in worksheet_nested: fn(&Lessons, &Player, &Callback<Action>, &Env) -> Html = paper::view;
}

impl View for Lessons {
    const STYLES: &[&str] = styles::ALL_WIDGETS;

    fn name(lang: Lang) -> &'static str {
        text::title(lang)
    }

    fn title(&self, lang: Lang) -> Option<String> {
        Some(self.player()?.lesson().edition(lang).title.clone())
    }

    fn describe(link: &Options, lang: Lang) -> Option<String> {
        Some(BuiltIn::course().find(link.get("name")?)?.edition(lang).title.clone())
    }

    fn explain(why: &Why, lang: Lang) -> String {
        match why {
            Why::NotAmong(names) => frame::AcceptsOneOf { names: names.join(", ") }.text(lang),
            Why::UnreadableAnswers => text::accepts_answers(lang).into(),
        }
    }

    fn view(&self, send: &Callback<Action>, env: &Env) -> Html {
        let player = match self.screen() {
            Screen::List(course) => return list::view(self, course, send, env),
            // Only elements load files, and a build without them is spared the compiler.
            #[cfg(not(feature = "elements"))]
            Screen::Loading(_) => return Html::default(),
            #[cfg(feature = "elements")]
            Screen::Loading(address) => {
                return html! { <loader::Loader lang={env.lang} address={address.clone()} {send} /> };
            }
            Screen::Lesson(player) => player,
        };
        let body = match player.layout().is_paper() {
            true => when_loaded(&PAPER, env.lang, |paper| paper(self, player, send, env)),
            false if env.is_presenting => {
                html! { <fitted::Fitted>{ page::view(self, player, send, env) }</fitted::Fitted> }
            }
            false => page::view(self, player, send, env),
        };
        let onkeydown = keys::turns_pages(player).then(|| keys::listener(send));
        html! {
            <div class="lesson-root stack" tabindex="-1" data-view={player.layout().keyword()} {onkeydown}>
                { body }
            </div>
        }
    }

    fn perform(cue: Cue, surface: &Surface, _: &Store<Self>) {
        let attend = |selector| {
            surface.reveal(selector);
            surface.focus(selector);
        };
        match cue {
            Cue::FocusHeading => attend(HEADING),
            Cue::FocusFeedback => attend(FEEDBACK),
            // A move in a game is no invitation to scroll somebody else's page.
            Cue::ShowFeedback => surface.reveal_on_site(FEEDBACK),
            Cue::FocusRestart => surface.focus("[data-action=restart]"),
            Cue::Print => _ = gloo::utils::window().print(),
        }
    }

    fn page_key(&self, event: &KeyboardEvent) -> Option<Action> {
        self.player().filter(|it| keys::turns_pages(it))?;
        keys::action(event)
    }

    fn clicker(&self, is_forward: bool) -> Option<Action> {
        Some(if is_forward { PlayerAction::Next } else { PlayerAction::Back }.into())
    }
}

/// A callback that sends this one action.
fn sending<In: 'static>(send: &Callback<Action>, action: impl Into<Action>) -> Callback<In> {
    let action = action.into();
    send.reform(move |_| action.clone())
}
