//! The calculator: `#/calc`, `<nimtower-calc>` and `Nimtower.evaluate`.

mod display;
mod keypad;
mod line;
mod lists;
mod machine;
mod refusal;
mod steps;
mod tools;
mod typeset;
mod working;

use js_sys::Array;
use nimtower_core::nimber::expression::evaluate;
use nimtower_model::calc::{Action, Calculator, Cue, Layout};
use nimtower_model::options::{Feature, Keyword};
use yew::{Callback, Html, html};

use self::display::Display;
use self::lists::{Examples, History};
use self::machine::Machine;
use self::steps::Steps;
use crate::browser::{files, running};
use crate::frame::{Call, Env, Refusal, Reply, Store, Surface, View};
use crate::i18n::{Lang, calc as text};
use crate::styles;

impl View for Calculator {
    const STYLES: &[&str] = &[styles::CALC];

    const CALLS: &[(&str, Call)] = &[("evaluate", evaluate_for_script)];

    fn name(lang: Lang) -> &'static str {
        text::title(lang)
    }

    fn explain(why: &Self::Why, _: Lang) -> String {
        match *why {}
    }

    fn view(&self, send: &Callback<Action>, env: &Env) -> Html {
        let (lang, is_full) = (env.lang, self.layout() == Layout::Full);
        let steps = self.evaluation().filter(|it| !it.steps.is_empty());
        let steps = steps
            .map(|it| html! { <Steps {lang} {send} evaluation={it} open={self.open_step()} /> });
        let (steps, entries) = (steps.unwrap_or_default(), self.history().entries());
        html! {
            <div class="calc" data-layout={self.layout().keyword()}>
                <Machine {lang} {send} line={self.line().clone()} keyboard={self.keyboard()}
                    has_keypad={self.has_keypad()} is_busy={self.is_busy()}>
                    <Display {lang} {send} status={self.status().clone()} origin={self.origin()}
                        expression={self.expression()} is_outdated={self.is_outdated()}
                        other_meanings={self.other_meanings().to_vec()} />
                </Machine>
                { tools::view(self, send, env, &steps) }
                if is_full {
                    <div class="calc-notes">
                        if env.shows(Feature::Explain) { { steps } }
                        if env.shows(Feature::Views) {
                            <History {lang} {send} entries={entries.cloned().collect::<Vec<_>>()}
                                can_restore={self.can_restore_history()} />
                        }
                        if env.shows(Feature::Setup) { <Examples {lang} {send} /> }
                    </div>
                }
            </div>
        }
    }

    fn perform(cue: Cue, surface: &Surface, store: &Store<Self>) {
        match cue {
            Cue::PlaceCaret => {
                let line = store.read(|calculator| calculator.line().clone());
                surface.find(line::FIELD).inspect(|field| line::place_caret(field, &line));
            }
            Cue::FocusLine => surface.focus(line::FIELD),
            Cue::RevealLine => surface.reveal(line::FIELD),
            Cue::SaveValue(value) => files::download("nimber.txt", "text/plain", value.as_bytes()),
        }
    }
}

fn evaluate_for_script(arguments: Array, lang: Lang) -> Reply {
    Box::pin(async move {
        let not_text = || Refusal::new("not-text", text::not_text(lang));
        let expression = arguments.get(0).as_string().ok_or_else(not_text)?;
        match running::in_turns(evaluate(&expression), |_| ()).await {
            Ok(evaluation) => Ok(evaluation.text.into()),
            Err(error) => Err(refusal::for_script(lang, &expression, &error)),
        }
    })
}
