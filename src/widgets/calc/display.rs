//! What came of the last calculation: how it was read and its value, or why it has none.

use std::rc::Rc;

use nimtower_core::nimber::expression::Evaluation;
use nimtower_model::calc::Status;
use yew::{Html, html};

use super::typeset::typeset;
use super::{Calc, refusal};
use crate::i18n::{Lang, calc as text};
use crate::ui::{handler, progress};

/// More would be slow to draw, and nobody reads it.
const MOST_CHARACTERS: usize = 2000;
/// Up to here a value is set large.
const SHORT: usize = 10;
/// Past this a text gets a box of its own, which scrolls.
const LONG: usize = 40;

pub fn view(calc: &Rc<Calc>, lang: Lang) -> Html {
    let model = calc.model.borrow();
    let (mut said, mut beside) = (Html::default(), Html::default());
    match model.status() {
        Status::Idle => said = note(text::welcome(lang).into()),
        Status::Cancelled => said = note(text::cancelled(lang).into()),
        Status::Solved(evaluation) => said = result(lang, evaluation),
        Status::Refused(error) => beside = refusal::view(calc, lang, error),
        Status::Busy => {
            if let Some(share) = calc.progress.get() {
                let cancel = handler(calc, |calc, ()| {
                    calc.focus_field();
                    calc.cancel();
                });
                beside = progress(lang, text::busy(lang), share, cancel);
            }
        }
    }
    html! {
        <div class="calc-display" part="display"><div role="status">{ said }</div>{ beside }</div>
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
            { note([&facts(lang, evaluation), cut.unwrap_or_default()].join(" ")) }
        </>
    }
}

fn facts(lang: Lang, Evaluation { value, text, .. }: &Evaluation) -> String {
    match (value.to_word(), value.as_finite()) {
        (Some(word), _) if word.0 >> 16 == 0 => text::OtherBases {
            binary: format!("{word:b}"),
            hex: format!("{word:X}"),
        }
        .text(lang),
        (_, Some(finite)) => text::Size {
            digits: text.len(),
            bits: finite.0.bits(),
        }
        .text(lang),
        (_, None) => text::NormalForm {
            terms: value.terms().len(),
        }
        .text(lang),
    }
}
