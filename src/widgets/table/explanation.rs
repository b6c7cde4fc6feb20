//! The panel that explains the selected cell.

use nimtower_core::nimber::table::{Cell, Operation};
use nimtower_model::table::{Action, Base, Choice, Method, Notation, Op, Setup};
use yew::prelude::*;

use super::definition;
use super::markup::{block, keyword_choice, paragraph};
use crate::i18n::{Lang, table as text};
use crate::widgets::working;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub send: Callback<Action>,
    pub setup: Setup,
}

#[component]
pub fn Explanation(props: &Props) -> Html {
    let (lang, send, setup) = (props.lang, &props.send, &props.setup);
    let (mut head, mut body) = (vec![equation(setup, false)], Vec::new());
    if let Some(cell) = setup.cell {
        let methods = [
            (
                Method::Steps,
                match setup.table.operation() {
                    Operation::Add => text::by_columns(lang),
                    Operation::Mul => text::by_steps(lang),
                },
            ),
            (Method::Mex, text::by_mex(lang)),
        ];
        let on_pick = send.reform(|method| Action::Show(Choice::Method(method)));
        head.push(keyword_choice(
            text::method(lang),
            &methods,
            setup.display.method,
            on_pick,
        ));
        body = match (setup.display.method, setup.table.operation()) {
            (Method::Steps, _) => steps(setup, cell, lang),
            (Method::Mex, Operation::Add) => definition::sum(setup, cell, lang),
            (Method::Mex, Operation::Mul) => definition::product(send, setup, cell, lang),
        };
    } else {
        body.push(paragraph("table-invitation", text::invitation(lang)));
        if setup.op != Op::Mul {
            body.push(paragraph("", text::about_sums(lang)));
        }
        if setup.op != Op::Add {
            body.push(paragraph("", text::about_products(lang)));
            body.push(working::fermat_rules(lang));
        }
        body.push(paragraph("aside", text::keys(lang)));
    }
    body.insert(0, block("table-head", head));
    card(body, lang)
}

/// It can be focused, since a long explanation scrolls.
pub fn card(children: Vec<Html>, lang: Lang) -> Html {
    html! {
        <div class="card table-explanation" part="explanation" data-explanation="" tabindex="0"
            role="group" aria-label={text::explanation(lang)}>{ for children }</div>
    }
}

/// The selected cell as an equation, which screen readers announce.
pub fn equation(setup: &Setup, is_secret: bool) -> Html {
    let equation = spell_equation(setup, setup.notation(), is_secret);
    html! { <p class="table-equation" role="status">{ equation }</p> }
}

fn spell_equation(setup: &Setup, notation: Notation, is_secret: bool) -> String {
    let Some(cell) = setup.cell else {
        return String::new();
    };
    let spell = |number| notation.spell(number);
    let value = if is_secret {
        "?".into()
    } else {
        spell(setup.table.value(cell))
    };
    let symbol = setup.table.operation().symbol();
    format!(
        "{} {symbol} {} = {value}",
        spell(cell.row),
        spell(cell.column)
    )
}

/// A sum in binary columns, or a product by the rules.
pub fn steps(setup: &Setup, Cell { row, column }: Cell, lang: Lang) -> Vec<Html> {
    let mut parts = Vec::new();
    if setup.display.base != Base::Decimal {
        let decimal = Notation {
            base: Base::Decimal,
            ..setup.notation()
        };
        let equation = spell_equation(setup, decimal, false);
        parts.push(paragraph("aside", text::InDecimal { equation }.text(lang)));
    }
    parts.extend(match setup.table.operation() {
        Operation::Add => [
            working::binary_columns(lang, &[row, column]),
            paragraph("", text::no_carries(lang)),
        ],
        Operation::Mul => [
            working::product_steps(lang, row, column),
            working::fermat_rules(lang),
        ],
    });
    parts
}
