//! The history and the examples. A click on an entry calculates it.

use std::rc::Rc;

use nimtower_model::calc::typeset::abridge;
use nimtower_model::calc::{Action, Entry, History, Line};
use yew::{Html, MouseEvent, html};

use super::Calc;
use super::typeset::{span, typeset};
use crate::i18n::{Lang, calc as text};
use crate::ui::{Button, handler};

const ENTRY_CHARACTERS: usize = 60;

pub type Text = fn(Lang) -> &'static str;

const EXAMPLES: [(&str, Text); 8] = [
    ("3 + 5 + 7", text::example_sum),
    ("5 * 7", text::example_product),
    ("1 / 4", text::example_inverse),
    ("sqrt(2)", text::example_root),
    ("order(4)", text::example_order),
    ("[2^64]^2", text::example_large),
    ("w^3", text::example_omega),
    ("[w^w+1]^7", text::example_ordinal),
];

pub fn section(class: &'static str, title: &'static str, control: Html, body: Html) -> Html {
    html! {
        <div class={yew::classes!("card", class)} role="group" aria-label={title}>
            <div class="calc-heading"><h2>{ title }</h2>{ control }</div>
            { body }
        </div>
    }
}

pub fn examples(calc: &Rc<Calc>, lang: Lang) -> Html {
    let rows = EXAMPLES
        .map(|(expression, caption)| row(calc, expression, span("note", caption(lang).into())));
    let list = html! { <ul>{ for rows }</ul> };
    section("calc-examples", text::examples(lang), Html::default(), list)
}

pub fn history(calc: &Rc<Calc>, lang: Lang) -> Html {
    let model = calc.model.borrow();
    let entries = model.history.entries();
    if entries.is_empty() {
        return Html::default();
    }
    let rows = entries.iter().map(|Entry { expr, value }| {
        let value = typeset(value, ENTRY_CHARACTERS);
        row(
            calc,
            expr,
            html! { <span class="calc-math">{ "=\u{a0}" }{ value }</span> },
        )
    });
    let clear = Button::new(text::clear_history(lang)).class("quiet");
    let clear = clear
        .action("clear-history")
        .on_click(handler(calc, |calc, ()| {
            calc.load_history();
            calc.model.borrow_mut().history = History::default();
            calc.save_history();
            calc.focus_field();
            calc.wire.changed();
        }));
    let list = html! { <ul>{ for rows }</ul> };
    section("calc-history", text::history(lang), clear, list)
}

fn row(calc: &Rc<Calc>, expression: &str, remark: Html) -> Html {
    let line = Line::new(expression);
    let onclick = handler(calc, move |calc, _: MouseEvent| {
        calc.enter(Action::Edit(line.clone()));
    });
    html! {
        <li>
            <button type="button" class="calc-row" {onclick}>
                <code>{ abridge(expression, ENTRY_CHARACTERS) }</code>{ " " }{ remark }
            </button>
        </li>
    }
}
