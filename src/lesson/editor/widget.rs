//! The widget beside a question: which one, what it may show, and its set-up.

use nimtower_model::authoring::OwnQuestion;
use nimtower_model::exercise::{Exercise, Kind};
use nimtower_model::options::{Feature, Keyword};
use yew::prelude::*;

use super::fields::changing;
use crate::frame::Env;
use crate::i18n::{Lang, lesson_editor as text};
use crate::ui::{checkbox, select};
use crate::widgets::exercise::{self, ExerciseView};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub env: Env,
    pub question: OwnQuestion,
    pub on_change: Callback<OwnQuestion>,
}

#[component]
pub fn WidgetEditor(Props { env, question, on_change }: &Props) -> Html {
    let lang = env.lang;
    let kinds = Kind::all().map(|it| (it.keyword(), exercise::name(it, lang)));
    let kinds = Vec::from_iter([("", text::no_widget(lang))].into_iter().chain(kinds));
    let chosen = question.exercise.as_ref().map_or("", |it| it.kind().keyword());
    let on_kind =
        changing(question, on_change, |it, name: String| it.set_widget(Kind::from_keyword(&name)));
    let allowed = |exercise: &Exercise| {
        let switch = |(feature, label)| {
            let on_toggle = changing(question, on_change, move |it, is_shown: bool| {
                it.exercise.iter_mut().for_each(|it| it.set_hidden(feature, !is_shown));
            });
            checkbox(label, !exercise.hidden.contains(&feature), on_toggle)
        };
        features(exercise.kind(), lang).into_iter().map(switch).collect::<Html>()
    };
    html! {
        <>
            if question.goal.widget().is_none() {
                <div class="lesson-fields">{ select(text::widget(lang), &kinds, chosen, on_kind) }</div>
            }
            if let Some(exercise) = &question.exercise {
                <div class="row" role="group" aria-label={text::allowed(lang)}>
                    <span class="label" aria-hidden="true">{ text::allowed(lang) }</span>
                    { allowed(exercise) }
                </div>
                <div>
                    <ExerciseView key={chosen} env={env.clone()} setup={exercise.setup.clone()}
                        work={exercise.start.clone()} hidden={vec![Feature::Share, Feature::Views]} starts_in_setup=true
                        on_setup={changing(question, on_change, OwnQuestion::set_setup)} />
                </div>
            }
        </>
    }
}

/// What can give an answer away.
fn features(kind: Kind, lang: Lang) -> Vec<(Feature, &'static str)> {
    let hint = (Feature::Hint, text::widget_hints(lang));
    let explain = (Feature::Explain, text::explanations(lang));
    match kind {
        Kind::Hanoi => vec![
            hint,
            (Feature::Solve, text::solver(lang)),
            (Feature::Minimum, text::minimum(lang)),
        ],
        Kind::Nim => vec![hint, explain],
        Kind::Code => vec![hint, (Feature::Minimum, text::minimum(lang))],
        Kind::Table | Kind::Calc => vec![explain],
    }
}
