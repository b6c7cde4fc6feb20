//! What came of the last calculation: how it was read and its value, or why it has none.

use std::rc::Rc;

use nimtower_core::nimber::expression::{Evaluation, Meaning};
use nimtower_model::calc::typeset::abridge;
use nimtower_model::calc::{Action, Origin, OtherMeaning, Status};
use yew::prelude::*;

use super::refusal::RefusalNotice;
use super::typeset::typeset;
use crate::i18n::{Lang, calc as text};
use crate::ui::progress;

/// More would be slow to draw, and nobody reads it.
const MOST_CHARACTERS: usize = 2000;
/// Up to here a value is set large.
const SHORT: usize = 10;
/// Past this a text gets a box of its own, which scrolls.
const LONG: usize = 40;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub send: Callback<Action>,
    pub status: Status,
    /// The text that the status is about.
    pub expression: Rc<str>,
    pub origin: Origin,
    pub is_outdated: bool,
    pub other_meanings: Vec<OtherMeaning>,
}

#[component]
pub fn Display(props: &Props) -> Html {
    let (lang, send) = (props.lang, &props.send);
    let (mut announced, mut beside) = (Html::default(), Html::default());
    match &props.status {
        Status::Idle => announced = note(text::welcome(lang).into()),
        Status::Cancelled => announced = note(text::cancelled(lang).into()),
        Status::Solved(evaluation) => {
            announced = result(lang, evaluation);
            beside = props.other_meanings.iter().map(|it| other_meaning(props, it)).collect();
        }
        Status::Refused(error) => {
            let (expression, origin) = (&props.expression, props.origin);
            beside = html! { <RefusalNotice {lang} {send} {error} {expression} {origin} /> };
        }
        Status::Busy(None) => {}
        Status::Busy(Some(share)) => {
            beside = progress(lang, text::busy(lang), *share, send.reform(|()| Action::Cancel));
        }
    }
    html! {
        <div class="calc-display" part="display" data-outdated={props.is_outdated.then_some("")}>
            <div role="status">{ announced }</div>
            { beside }
        </div>
    }
}

fn other_meaning(props: &Props, other: &OtherMeaning) -> Html {
    let question = match other.meaning {
        Meaning::Xor => text::meant_xor,
        Meaning::Binary => text::meant_binary,
        _ => text::meant_ordinary,
    };
    let expression = other.expression.clone();
    let onclick = props.send.reform(move |_| Action::Enter(expression.clone()));
    html! {
        <button type="button" class="calc-row calc-other" data-action="other-meaning" {onclick}>
            <span class="note">{ question(props.lang) }</span>
            <span class="calc-math">
                <code>{ abridge(&other.expression, LONG) }</code>{ " = " }{ typeset(&other.value, LONG) }
            </span>
        </button>
    }
}

pub fn note(text: String) -> Html {
    html! { <p class="note">{ text }</p> }
}

fn result(lang: Lang, evaluation: &Evaluation) -> Html {
    let row = |name: &'static str, label: &'static str, text: &str| {
        let class = yew::classes!("calc-math", (text.len() <= SHORT).then_some("short"));
        let tabindex = (text.len() > LONG).then_some("0");
        html! {
            <>
                <dt class="label">{ label }</dt>
                <dd {class} data-result={name} {tabindex}>{ typeset(text, MOST_CHARACTERS) }</dd>
            </>
        }
    };
    let cut = (evaluation.text.len() > MOST_CHARACTERS).then(|| text::cut_short(lang));
    html! {
        <>
            <dl>
                { row("reading", text::reading(lang), &evaluation.reading) }
                { row("value", text::value(lang), &evaluation.text) }
            </dl>
            <p class="note">
                <span class="calc-facts">{ facts(lang, evaluation) }{ " " }</span>{ cut }
            </p>
        </>
    }
}

fn facts(lang: Lang, Evaluation { value, text, .. }: &Evaluation) -> String {
    match (value.to_word(), value.as_finite()) {
        (Some(word), _) if word.0 >> 16 == 0 => {
            text::OtherBases { binary: format!("{word:b}"), hex: format!("{word:X}") }.text(lang)
        }
        (_, Some(finite)) => text::Size { digits: text.len(), bits: finite.0.bits() }.text(lang),
        (_, None) => text::NormalForm { terms: value.terms().len() }.text(lang),
    }
}
