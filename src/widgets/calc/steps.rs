//! Each operation of the last calculation, and for small values how to do it by hand.

use std::rc::Rc;

use nimtower_core::nimber::expression::{Evaluation, Step};
use nimtower_core::nimber::table::Operation::Mul;
use nimtower_model::calc::Action;
use nimtower_model::drawing::{latex, worked};
use yew::prelude::*;

use super::lists::section;
use super::typeset::typeset;
use super::working::{Part, parts};
use crate::i18n::{Lang, calc as text};
use crate::ui::Icon;
use crate::widgets::working::{binary_columns, fermat_rules, product_latex, product_steps};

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
        let onclick = props.send.reform(move |_| Action::OpenStep((!is_open).then_some(index)));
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
    let parts = parts(lang, step);
    let cites_rules = parts.iter().any(|it| matches!(it, Part::Product(..) | Part::Folded(_)));
    let rules = cites_rules.then(|| fermat_rules(lang));
    parts.into_iter().map(|it| draw(lang, it)).chain(rules).collect()
}

fn draw(lang: Lang, part: Part) -> Html {
    match part {
        Part::Sentence(sentence) => html! { <p>{ sentence }</p> },
        Part::Sum(a, b) => binary_columns(lang, &[a, b]),
        Part::Product(a, b) => html! { <div>{ product_steps(lang, a, b) }</div> },
        Part::Folded(products) => {
            let folded = |(a, b)| {
                html! {
                    <details><summary>{ product(a, b) }</summary><div>{ product_steps(lang, a, b) }</div></details>
                }
            };
            html! { <div class="lemmas calc-folded">{ for products.into_iter().map(folded) }</div> }
        }
        Part::Equations(lines) => {
            let is_chain = lines.iter().any(|line| line.contains('⊗'));
            let class = classes!("calc-powers", "calc-math", is_chain.then_some("chain"));
            let item = |line: &String| html! { <li>{ typeset(line, EQUATION_CHARACTERS) }</li> };
            html! { <ul {class}>{ for lines.iter().map(item) }</ul> }
        }
    }
}

fn product(a: u8, b: u8) -> String {
    format!("{a} ⊗ {b} = {}", Mul.apply(a, b))
}

/// Every step as an equation, and then the working of the one that is open.
pub fn as_latex(lang: Lang, steps: &[Step], open: Option<usize>) -> String {
    let equations: Vec<_> = steps.iter().map(Step::to_string).collect();
    let working = open.and_then(|index| steps.get(index)).map(|step| parts(lang, step));
    let write = |part| match part {
        Part::Sentence(sentence) => latex::text(&sentence) + "\n",
        Part::Sum(a, b) => worked::sum(a, b),
        Part::Product(a, b) => product_latex(lang, a, b),
        Part::Folded(products) => {
            worked::equations(&products.into_iter().map(|(a, b)| product(a, b)).collect::<Vec<_>>())
        }
        Part::Equations(lines) => worked::equations(&lines),
    };
    let working: String = working.into_iter().flatten().map(write).collect();
    [worked::HEADER, &worked::equations(&equations), &working].concat()
}
