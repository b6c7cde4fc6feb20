//! The panel that explains the selected cell.

use std::rc::Rc;

use nimtower_core::nimber::table::{Cell, Operation};
use nimtower_model::options::Keyword;
use nimtower_model::table::{Base, Method, Notation, Op, Setup, State};
use yew::{Html, html};

use super::view::{block, paragraph};
use super::{Tables, definition};
use crate::i18n::{Lang, table as text};
use crate::ui::{choice, working};

pub fn panel(this: &Rc<Tables>, state: &State, lang: Lang) -> Html {
    let setup = &state.setup;
    let (mut head, mut body) = (vec![equation(state)], Vec::new());
    if let Some(cell) = setup.cell {
        let methods = [
            (
                "steps",
                match setup.table.operation() {
                    Operation::Add => text::by_columns(lang),
                    Operation::Mul => text::by_steps(lang),
                },
            ),
            ("mex", text::by_mex(lang)),
        ];
        let on_pick = this.on_show("explain").reform(String::from);
        head.push(choice(
            text::method(lang),
            &methods,
            setup.method.keyword(),
            on_pick,
        ));
        body = match (setup.method, setup.table.operation()) {
            (Method::Steps, _) => steps(setup, cell, lang),
            (Method::Mex, Operation::Add) => definition::sum(setup, cell, lang),
            (Method::Mex, Operation::Mul) => definition::product(this, setup, cell, lang),
        };
    } else {
        body.push(paragraph("table-invitation", text::invitation(lang).into()));
        if setup.op != Op::Mul {
            body.push(paragraph("", text::about_sums(lang).into()));
        }
        if setup.op != Op::Add {
            body.push(paragraph("", text::about_products(lang).into()));
            body.push(working::fermat_rules(lang));
        }
        body.push(paragraph("aside", text::keys(lang).into()));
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
pub fn equation(state: &State) -> Html {
    let equation = spell_equation(&state.setup, state.setup.notation(), state.is_asking());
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
    if setup.base != Base::Decimal {
        let decimal = Notation {
            base: Base::Decimal,
            ..setup.notation()
        };
        let equation = spell_equation(setup, decimal, false);
        parts.push(paragraph(
            "aside",
            text::InDecimal { equation }.text(lang).into(),
        ));
    }
    parts.extend(match setup.table.operation() {
        Operation::Add => [
            working::binary_columns(lang, &[row, column]),
            paragraph("", text::no_carries(lang).into()),
        ],
        Operation::Mul => [
            working::product_steps(lang, row, column),
            working::fermat_rules(lang),
        ],
    });
    parts
}
