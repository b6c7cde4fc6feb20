//! The panel that explains the selected cell.

use nimtower_core::nimber::table::{Cell, Operation};
use nimtower_deferred::deferred;
use nimtower_model::table::{Action, Base, Choice, Method, Notation, Op, Setup};
use yew::prelude::*;

use super::markup::{block, keyword_choice, paragraph};
use super::{definition, field};
use crate::frame::{Env, when_loaded};
use crate::i18n::{Lang, table as text};
use crate::ui::{Button, Icon};
use crate::widgets::working;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub env: Env,
    pub send: Callback<Action>,
    pub setup: Setup,
    /// How many lines or digits of the steps are shown, while some are hidden.
    pub revealed: Option<usize>,
}

#[component]
pub fn Explanation(props: &Props) -> Html {
    let (lang, send, setup) = (props.env.lang, &props.send, &props.setup);
    let (method, operation) = (setup.display.method, setup.table.operation());
    let on_method = send.reform(|method| Action::Show(Choice::Method(method)));
    let mut head = vec![equation(setup, props.revealed.is_some())];
    if setup.cell.is_some() || method == Method::Field {
        let by_steps = match operation {
            Operation::Add => text::by_columns(lang),
            Operation::Mul => text::by_steps(lang),
        };
        let methods = [
            (Method::Steps, by_steps),
            (Method::Mex, text::by_mex(lang)),
            (Method::Field, text::by_field(lang)),
        ];
        head.push(keyword_choice(text::method(lang), &methods, method, on_method.clone()));
    }
    let mut parts = vec![block("table-head", head)];
    parts.extend(match (method, setup.cell) {
        (Method::Steps | Method::Mex, None) => invitation(setup, &on_method, lang),
        (Method::Steps, Some(cell)) => steps(setup, cell, lang),
        _ => vec![when_loaded(&THEORY, lang, |theory| theory(send, setup, lang))],
    });
    if props.env.is_presenting && (setup.cell.is_some() || method == Method::Field) {
        let button = |button: Button, is_forward| {
            button.on_click(send.reform(move |()| Action::Advance { is_forward }))
        };
        let back = Button::new(text::step_back(lang)).icon_only(Icon::BACK);
        let on = Button::new(text::step_on(lang)).icon(Icon::NEXT).class("primary");
        parts.push(block(
            "row table-stepping",
            vec![button(back, false), button(on.action("next"), true)],
        ));
    }
    card(parts, props.revealed, lang)
}

deferred! {
    static THEORY in table_more: fn(&Callback<Action>, &Setup, Lang) -> Html = theory;
}

/// The definition by mex, or the view of the field.
fn theory(send: &Callback<Action>, setup: &Setup, lang: Lang) -> Html {
    Html::from_iter(match (setup.display.method, setup.cell, setup.table.operation()) {
        (Method::Mex, Some(cell), Operation::Add) => definition::sum(setup, cell, lang),
        (Method::Mex, Some(cell), Operation::Mul) => definition::product(send, setup, cell, lang),
        _ => field::view(send, setup, lang),
    })
}

fn invitation(setup: &Setup, on_method: &Callback<Method>, lang: Lang) -> Vec<Html> {
    let mut parts = vec![paragraph("table-invitation", text::invitation(lang))];
    if setup.op != Op::Mul {
        parts.push(paragraph("", text::about_sums(lang)));
    }
    if setup.op != Op::Add {
        let field = Button::new(text::SeeField { size: setup.field_size() }.text(lang));
        let field = field.action("field").on_click(on_method.reform(|()| Method::Field));
        parts.push(paragraph("", text::about_products(lang)));
        parts.push(working::fermat_rules(lang));
        parts.push(block("row table-onward", vec![field]));
    }
    parts.push(paragraph("aside", text::keys(lang)));
    parts
}

/// It can be focused, since a long explanation scrolls.
pub fn card(children: Vec<Html>, revealed: Option<usize>, lang: Lang) -> Html {
    html! {
        <div class="card table-explanation" part="explanation" data-explanation="" tabindex="0"
            data-revealed={revealed.map(|count| count.to_string())}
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
    let value = if is_secret { "?".into() } else { spell(setup.table.value(cell)) };
    let symbol = setup.table.operation().symbol();
    format!("{} {symbol} {} = {value}", spell(cell.row), spell(cell.column))
}

/// A sum in binary columns, or a product by the rules.
pub fn steps(setup: &Setup, Cell { row, column }: Cell, lang: Lang) -> Vec<Html> {
    let mut parts = Vec::new();
    if setup.display.base != Base::Decimal {
        let decimal = Notation { base: Base::Decimal, ..setup.notation() };
        let equation = spell_equation(setup, decimal, false);
        parts.push(paragraph("aside", text::InDecimal { equation }.text(lang)));
    }
    parts.extend(match setup.table.operation() {
        Operation::Add => {
            [working::binary_columns(lang, &[row, column]), paragraph("", text::no_carries(lang))]
        }
        Operation::Mul => [working::product_steps(lang, row, column), working::fermat_rules(lang)],
    });
    parts
}
