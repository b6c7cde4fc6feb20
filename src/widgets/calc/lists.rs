//! The history and the examples. A click on an entry calculates it.

use nimtower_model::calc::typeset::abridge;
use nimtower_model::calc::{Action, Entry};
use yew::prelude::*;

use super::typeset::{span, typeset};
use crate::i18n::{Lang, calc as text};
use crate::ui::{Button, Icon};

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

#[derive(Properties, PartialEq)]
pub struct ExamplesProps {
    pub lang: Lang,
    pub send: Callback<Action>,
}

#[component]
pub fn Examples(&ExamplesProps { lang, ref send }: &ExamplesProps) -> Html {
    let rows = EXAMPLES
        .map(|(expression, caption)| row(send, expression, span("note", caption(lang).into())));
    let list = html! { <ul>{ for rows }</ul> };
    section("calc-examples", text::examples(lang), Html::default(), list)
}

#[derive(Properties, PartialEq)]
pub struct HistoryProps {
    pub lang: Lang,
    pub send: Callback<Action>,
    pub entries: Vec<Entry>,
    pub can_restore: bool,
}

#[component]
pub fn History(props: &HistoryProps) -> Html {
    let (lang, send) = (props.lang, &props.send);
    let (control, body) = if !props.entries.is_empty() {
        let rows = props.entries.iter().map(|Entry { expr, value }| {
            let value = typeset(value, ENTRY_CHARACTERS);
            row(send, expr, html! { <span class="calc-math">{ "=\u{a0}" }{ value }</span> })
        });
        let clear = Button::new(text::clear_history(lang)).class("quiet").action("clear-history");
        (clear.on_click(send.reform(|()| Action::ClearHistory)), html! { <ul>{ for rows }</ul> })
    } else if props.can_restore {
        let restore = Button::new(text::restore_history(lang)).icon(Icon::UNDO).action("undo");
        (Html::default(), restore.on_click(send.reform(|()| Action::RestoreHistory)))
    } else {
        return Html::default();
    };
    section("calc-history", text::history(lang), control, body)
}

fn row(send: &Callback<Action>, expression: &str, remark: Html) -> Html {
    let whole = expression.to_owned();
    let onclick = send.reform(move |_| Action::Enter(whole.clone()));
    html! {
        <li>
            <button type="button" class="calc-row" {onclick}>
                <code>{ abridge(expression, ENTRY_CHARACTERS) }</code>{ " " }{ remark }
            </button>
        </li>
    }
}
