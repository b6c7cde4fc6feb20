//! Each operation of the last calculation, and for small values how to do it by hand.

use std::rc::Rc;

use nimtower_core::nimber::explain::{Derivation, ProductSteps};
use nimtower_core::nimber::expression::{
    Evaluation, Function, Operation, PowerStep, Step, Working,
};
use nimtower_model::calc::Action;
use yew::prelude::*;

use super::lists::section;
use super::typeset::typeset;
use crate::i18n::{Lang, calc as text};
use crate::ui::Icon;
use crate::widgets::working::{binary_columns, fermat_rules, product_steps};

const EQUATION_CHARACTERS: usize = 400;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub send: Callback<Action>,
    pub evaluation: Rc<Evaluation>,
    pub open: Option<usize>,
}

#[component]
pub fn Steps(props: &Props) -> Html {
    let (lang, steps) = (props.lang, &props.evaluation.steps);
    let item = |(index, step): (usize, &Step)| {
        let is_open = props.open == Some(index);
        let onclick = props
            .send
            .reform(move |_| Action::OpenStep((!is_open).then_some(index)));
        html! {
            <li>
                <button type="button" class="calc-row" aria-expanded={is_open.to_string()} {onclick}>
                    { Icon::NEXT.view() }
                    <span class="calc-math">{ typeset(&step.to_string(), EQUATION_CHARACTERS) }</span>
                </button>
                if is_open { <div class="stack" data-explanation="">{ explain(lang, step) }</div> }
            </li>
        }
    };
    let items = steps.iter().enumerate().map(item);
    let list = html! { <ol>{ for items }</ol> };
    section("calc-steps", text::steps(lang), Html::default(), list)
}

fn explain(lang: Lang, step: &Step) -> Html {
    let Some(working) = step.working() else {
        return paragraph(in_general(lang, step).into());
    };
    let product = |ProductSteps { main, .. }: &ProductSteps| {
        let steps = product_steps(lang, main.left, main.right);
        Html::from_iter([steps, fermat_rules(lang)])
    };
    let (sentence, figure) = match &working {
        &Working::Sum(a, b) => (text::how_sum(lang).into(), binary_columns(lang, &[a, b])),
        Working::Product(steps) => return product(steps),
        Working::Quotient(steps) => {
            let Derivation { left, right, .. } = steps.main;
            let divisor = &step.operands[1];
            (
                text::HowQuotient {
                    divisor,
                    inverse: right,
                    dividend: left,
                }
                .text(lang),
                product(steps),
            )
        }
        Working::Inverse(steps) => {
            let Derivation { left, right, .. } = steps.main;
            (
                text::HowInverse {
                    number: left,
                    inverse: right,
                }
                .text(lang),
                product(steps),
            )
        }
        Working::SquareRoot(steps) => {
            let Derivation { left, value, .. } = steps.main;
            (
                text::HowRoot {
                    root: left,
                    square: value,
                }
                .text(lang),
                product(steps),
            )
        }
        Working::Order(powers) => {
            let power = |(n, power)| format!("{}^{n} = {power}", powers[0]);
            let powers = equations(None, (1..).zip(powers).map(power));
            (text::how_order(lang).into(), powers)
        }
        Working::Power {
            order,
            remainder,
            chain,
        } => power(lang, step, *order, *remainder, chain),
    };
    Html::from_iter([paragraph(sentence), figure])
}

fn power(lang: Lang, step: &Step, order: u8, remainder: u8, chain: &[PowerStep]) -> (String, Html) {
    let base = &step.operands[0];
    let is_plain = step.operation == Operation::Power { negative: false }
        && step.operands[1] == u64::from(remainder).into();
    let sentence = match is_plain {
        true => text::how_power(lang).into(),
        false => text::HowPowerRepeats {
            base,
            order,
            remainder,
        }
        .text(lang),
    };
    let line = |link: &PowerStep| {
        let (n, left, right, value) = (link.exponent, link.left, link.right, link.value);
        format!("{base}^{n} = {left} ⊗ {right} = {value}")
    };
    let start = match remainder {
        0 => format!("{base}^0 = 1"),
        _ => format!("{base}^1 = {base}"),
    };
    let lines = std::iter::once(start).chain(chain.iter().map(line));
    (sentence, equations(Some("chain"), lines))
}

/// What can be said of a step that is too large to do by hand.
fn in_general(lang: Lang, step: &Step) -> &'static str {
    let is_finite = step.operands.iter().all(|x| x.as_finite().is_some());
    match step.operation {
        Operation::Call(Function::Mex) => text::how_mex(lang),
        Operation::Sum if is_finite => text::how_sum(lang),
        Operation::Sum => text::how_infinite_sum(lang),
        Operation::Power { .. } if step.operands[0] == 0.into() => text::how_power_of_zero(lang),
        _ if is_finite => text::how_large(lang),
        _ => text::how_infinite_product(lang),
    }
}

fn paragraph(text: String) -> Html {
    html! { <p>{ text }</p> }
}

fn equations(class: Option<&'static str>, lines: impl Iterator<Item = String>) -> Html {
    let item = |line: String| html! { <li>{ typeset(&line, EQUATION_CHARACTERS) }</li> };
    let class = yew::classes!("calc-powers", "calc-math", class);
    html! { <ul {class}>{ for lines.map(item) }</ul> }
}
