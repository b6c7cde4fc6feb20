//! How to do one step by hand, as parts that go onto the page or into LaTeX.

use nimtower_core::nimber::explain::{Descent, InverseSteps};
use nimtower_core::nimber::expression::{Function, Operation, PowerStep, Step, Working};
use nimtower_core::nimber::field::conjugates;
use nimtower_core::nimber::table::Operation::Mul;

use crate::i18n::{Lang, calc as text};

pub enum Part {
    Sentence(String),
    Sum(u8, u8),
    Product(u8, u8),
    /// Products whose steps unfold on a click.
    Folded(Vec<(u8, u8)>),
    /// In the calculator's language.
    Equations(Vec<String>),
}

impl From<&str> for Part {
    fn from(sentence: &str) -> Self {
        Self::Sentence(sentence.into())
    }
}

pub fn parts(lang: Lang, step: &Step) -> Vec<Part> {
    let Some(working) = step.working() else {
        return vec![in_general(lang, step).into()];
    };
    match working {
        Working::Sum(a, b) => vec![text::how_sum(lang).into(), Part::Sum(a, b)],
        Working::Product(steps) => vec![Part::Product(steps.main.left, steps.main.right)],
        Working::Quotient(steps) => {
            let (dividend, inverse) = (steps.main.left, steps.main.right);
            let divisor = step.operands[1].to_word().map_or(0, |it| it.0 as u8);
            let mut parts = inversion(lang, divisor);
            let sentence = text::HowQuotient { divisor, inverse, dividend };
            parts.extend([Part::Sentence(sentence.text(lang)), Part::Product(dividend, inverse)]);
            parts
        }
        Working::Inverse(check) => inversion(lang, check.main.left),
        Working::SquareRoot(check) => {
            let (root, square) = (check.main.left, check.main.value);
            let squares = conjugates(square).into_iter().map(|it| (it, it));
            let sentence = text::HowRoot { root, square }.text(lang);
            vec![Part::Sentence(sentence), Part::Folded(squares.collect())]
        }
        Working::Order(powers) => {
            let power = |(n, power)| format!("{}^{n} = {power}", powers[0]);
            let equations = (1..).zip(&powers).map(power).collect();
            vec![text::how_order(lang).into(), Part::Equations(equations)]
        }
        Working::Power { order, remainder, chain } => power(lang, step, order, remainder, &chain),
    }
}

fn inversion(lang: Lang, number: u8) -> Vec<Part> {
    let Some(steps) = InverseSteps::new(number).filter(|it| !it.descents.is_empty()) else {
        return vec![text::how_inverse_of_one(lang).into()];
    };
    let mut parts = vec![Part::Sentence(text::HowInverse { number }.text(lang))];
    for &Descent { number, fermat, conjugate, .. } in &steps.descents {
        let (high, low) = (number / fermat, number % fermat);
        let sentence = text::HowConjugate { number, high, fermat, low, conjugate };
        parts
            .extend([Part::Sentence(sentence.text(lang)), Part::Folded(vec![(number, conjugate)])]);
    }
    let conjugates: Vec<_> = steps.descents.iter().map(|it| it.conjugate).collect();
    let factors = conjugates.iter().map(u8::to_string).collect::<Vec<_>>().join(" ⊗ ");
    parts.push(Part::Sentence(text::HowInverseEnds { number, factors }.text(lang)));
    let multiply = |product: &mut u8, &factor: &u8| {
        Some((std::mem::replace(product, Mul.apply(*product, factor)), factor))
    };
    let products: Vec<_> = conjugates[1..].iter().scan(conjugates[0], multiply).collect();
    parts.extend((!products.is_empty()).then_some(Part::Folded(products)));
    parts
}

fn power(lang: Lang, step: &Step, order: u8, remainder: u8, chain: &[PowerStep]) -> Vec<Part> {
    let base = &step.operands[0];
    let is_plain = step.operation == Operation::Power { negative: false }
        && step.operands[1] == u64::from(remainder).into();
    let sentence = match is_plain {
        true => text::how_power(lang).into(),
        false => text::HowPowerRepeats { base, order, remainder }.text(lang),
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
    vec![Part::Sentence(sentence), Part::Equations(lines.collect())]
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
        Operation::Call(Function::SquareRoot) => text::how_infinite_root(lang),
        Operation::Call(_) | Operation::Quotient | Operation::Power { negative: true } => {
            text::how_infinite_inverse(lang)
        }
        _ => text::how_infinite_product(lang),
    }
}
