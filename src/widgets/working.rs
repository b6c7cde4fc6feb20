//! Worked steps of nimber arithmetic, as the core explains them. Numbers are decimal.

use nimtower_core::nimber::explain::{
    Derivation, Formula, ProductSteps, Rule, binary_columns as places,
};
use nimtower_model::drawing::worked;
use yew::{Html, html};

use crate::i18n::{Lang, working as text};

/// The nim sum of `terms` in binary columns, one term to a row, with the sum below the line.
/// Digits that cancel in pairs are struck out.
pub fn binary_columns(lang: Lang, terms: &[u8]) -> Html {
    let all = terms.iter().fold(0, |all, term| all | term);
    let sum = terms.iter().fold(0, |sum, term| sum ^ term);
    let weights: Vec<u8> = places(all, 0).iter().map(|place| place.weight).collect();
    let mut head = vec![html! { <td /> }];
    head.extend(weights.iter().map(|weight| header("col", weight.to_string())));

    let mut rows = Vec::new();
    // A one survives if no later row pairs up with it and its column's count is odd.
    let mut surviving = sum;
    for (index, &term) in terms.iter().enumerate() {
        let sign = if index == 0 { "" } else { "⊕ " };
        rows.push(digit_row(sign, term, term & surviving, &weights));
        surviving &= !term;
    }
    html! {
        <table class="binary-columns" aria-label={text::columns(lang)}>
            <thead><tr>{ for head }</tr></thead>
            <tbody>{ for rows }</tbody>
            <tfoot>{ digit_row("= ", sum, sum, &weights) }</tfoot>
        </table>
    }
}

fn header(scope: &'static str, label: String) -> Html {
    html! { <th {scope}>{ label }</th> }
}

fn digit_row(sign: &str, number: u8, surviving: u8, weights: &[u8]) -> Html {
    let mut cells = vec![header("row", format!("{sign}{number}"))];
    for weight in weights {
        let (class, digit) = match (number & weight, surviving & weight) {
            (0, _) => ("zero", "0"),
            (_, 0) => ("paired", "1"),
            _ => ("single", "1"),
        };
        cells.push(html! { <td {class}>{ digit }</td> });
    }
    html! { <tr>{ for cells }</tr> }
}

/// `left` ⊗ `right` step by step, then the side calculations, which unfold on a click.
pub fn product_steps(lang: Lang, left: u8, right: u8) -> Html {
    let ProductSteps { main, lemmas } = ProductSteps::new(left, right);
    let mut sides = Vec::new();
    for lemma in lemmas.iter().rev() {
        let equation = format!("{} ⊗ {} = {}", lemma.left, lemma.right, lemma.value);
        let tag = match lemma.steps[..] {
            [ref only] if only.rule == Rule::FermatSquare => {
                text::RuleNumber { number: 2 }.text(lang)
            }
            [_] => text::RuleNumber { number: 1 }.text(lang),
            _ => String::new(),
        };
        sides.push(html! {
            <details>
                <summary>{ equation }{ span("reason", tag) }</summary>
                { derivation(lang, lemma) }
            </details>
        });
    }
    // The key folds the side calculations up again when the product changes.
    html! {
        <div class="product-steps" key={usize::from(left) << 8 | usize::from(right)}>
            { derivation(lang, &main) }
            if !sides.is_empty() {
                <div class="lemmas" role="group" aria-label={text::lemmas(lang)}>{ for sides }</div>
            }
        </div>
    }
}

/// [`product_steps`] as LaTeX.
pub fn product_latex(lang: Lang, left: u8, right: u8) -> String {
    worked::product(left, right, &|rule| reason(lang, rule))
}

/// The two rules that the steps cite by number.
pub fn fermat_rules(lang: Lang) -> Html {
    html! {
        <ol class="fermat-rules">
            { item(text::first_rule(lang).into(), Html::default()) }
            { item(text::second_rule(lang).into(), Html::default()) }
        </ol>
    }
}

fn derivation(lang: Lang, derivation: &Derivation) -> Html {
    let mut lines = Vec::new();
    for step in &derivation.steps {
        let why = span("reason", reason(lang, step.rule).into());
        lines.push(item(formula(&step.formula), why));
    }
    html! { <ol class="derivation">{ for lines }</ol> }
}

fn item(first: Html, second: Html) -> Html {
    html! { <li>{ first }{ second }</li> }
}

fn span(class: &'static str, content: String) -> Html {
    html! { <span {class}>{ content }</span> }
}

/// Each operand is a box of its own, so that a long line breaks between them.
fn formula(formula: &Formula) -> Html {
    let (symbol, operands) = match formula {
        Formula::Number(_) => ("", std::slice::from_ref(formula)),
        Formula::Apply(operation, operands) => (operation.symbol(), &operands[..]),
    };
    let mut terms = Vec::new();
    for operand in operands {
        let sign = if terms.is_empty() { "=" } else { symbol };
        let term = match operand {
            Formula::Number(_) => format!("{sign} {operand} "),
            Formula::Apply(..) => format!("{sign} ({operand}) "),
        };
        terms.push(span("term", term));
    }
    html! { <span class="formula">{ for terms }</span> }
}

fn reason(lang: Lang, rule: Rule) -> &'static str {
    match rule {
        Rule::Zero => text::zero(lang),
        Rule::One => text::one(lang),
        Rule::Split => text::split(lang),
        Rule::Distribute => text::distribute(lang),
        Rule::Factor => text::factor(lang),
        Rule::Regroup => text::regroup(lang),
        Rule::DistinctFermat => text::distinct_fermat(lang),
        Rule::FermatSquare => text::fermat_square(lang),
        Rule::Substitute => text::substitute(lang),
        Rule::Add => text::add(lang),
    }
}
