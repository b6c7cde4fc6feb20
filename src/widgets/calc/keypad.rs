//! The on-screen keys. They are one stop for the Tab key, and the arrow keys move among them.

use nimtower_core::nimber::expression::Function::{Inverse, Mex, Order, SquareRoot};
use nimtower_model::calc::Key::{self, Call, Clear, Erase, Left, Product, Right, Sign, Sum};
use yew::prelude::*;

use crate::browser::dom;
use crate::i18n::{Lang, calc as text};
use crate::ui::Icon;

const COLUMNS: usize = 6;

/// Each key with its `data-key`, which is also its face unless it has an icon. The key that
/// calculates comes after the last.
#[rustfmt::skip]
const KEYS: [(&str, Key); 29] = [
    ("C", Clear), ("inv", Call(Inverse)), ("sqrt", Call(SquareRoot)), ("order", Call(Order)),
    ("mex", Call(Mex)), ("erase", Erase),
    ("7", Sign('7')), ("8", Sign('8')), ("9", Sign('9')), ("/", Sign('/')),
    ("(", Sign('(')), (")", Sign(')')),
    ("4", Sign('4')), ("5", Sign('5')), ("6", Sign('6')), ("⊗", Product),
    ("[", Sign('[')), ("]", Sign(']')),
    ("1", Sign('1')), ("2", Sign('2')), ("3", Sign('3')), ("⊕", Sum),
    ("left", Left), ("right", Right),
    ("0", Sign('0')), ("ω", Sign('ω')), ("^", Sign('^')), ("−", Sign('-')),
    (",", Sign(',')),
];
const COUNT: usize = KEYS.len() + 1;

const ERASE: Icon = Icon("M9 5h12v14H9l-6-7zm3 4 6 6m0-6-6 6");
const LEFT: Icon = Icon("M19 12H5m5-5-5 5 5 5");
const RIGHT: Icon = Icon("M5 12h14m-5-5 5 5-5 5");

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    /// Gets the key, or none for the one that calculates, and whether a pointer pressed it.
    pub on_press: Callback<(Option<Key>, bool)>,
}

#[component]
pub fn Keypad(props: &Props) -> Html {
    let (lang, tab_stop) = (props.lang, use_state_eq(|| 0));
    let keys: Html = (0..COUNT).map(|index| button(props, &tab_stop, index)).collect();
    let onkeydown = Callback::from(move |event| {
        if let Some(index) = move_focus(&event) {
            tab_stop.set(index);
        }
    });
    // The field keeps the focus, and with it its caret.
    let onmousedown = Callback::from(|event: MouseEvent| event.prevent_default());
    html! {
        <div class="calc-keypad screen-only" part="keypad" role="toolbar"
            aria-label={text::keypad(lang)} {onkeydown} {onmousedown}>{ keys }</div>
    }
}

fn name(index: usize) -> &'static str {
    KEYS.get(index).map_or("=", |(name, _)| name)
}

fn button(props: &Props, tab_stop: &UseStateHandle<usize>, index: usize) -> Html {
    let (lang, key) = (props.lang, KEYS.get(index).map(|&(_, key)| key));
    let (class, icon) = match key {
        None => ("button primary", None),
        Some(Sign('0'..='9' | 'ω')) => ("button", None),
        Some(Call(_) | Clear) => ("button word", None),
        Some(Erase) => ("button sign", Some(ERASE)),
        Some(Left) => ("button sign", Some(LEFT)),
        Some(Right) => ("button sign", Some(RIGHT)),
        Some(_) => ("button sign", None),
    };
    let label = key.map_or(Some(text::calculate(lang)), |key| label(lang, key));
    let tabindex = if index == **tab_stop { "0" } else { "-1" };
    let tab_stop = tab_stop.setter();
    let onclick = props.on_press.reform(move |event: MouseEvent| {
        tab_stop.set(index);
        (key, event.detail() > 0)
    });
    html! {
        <button type="button" part="button" {class} data-key={name(index)} aria-label={label}
            title={label} {tabindex} {onclick}>
            { icon.map_or_else(|| name(index).into(), Icon::view) }
        </button>
    }
}

/// A digit needs none.
fn label(lang: Lang, key: Key) -> Option<&'static str> {
    let label = match key {
        Clear => text::key_clear,
        Erase => text::key_erase,
        Left => text::key_left,
        Right => text::key_right,
        Sum => text::key_sum,
        Product => text::key_product,
        Call(Inverse) => text::key_inverse,
        Call(SquareRoot) => text::key_root,
        Call(Order) => text::key_order,
        Call(Mex) => text::key_mex,
        Sign('/') => text::key_quotient,
        Sign('^') => text::key_power,
        Sign('-') => text::key_minus,
        Sign(',') => text::key_comma,
        Sign('ω') => text::key_omega,
        Sign('(') => text::key_open,
        Sign(')') => text::key_close,
        Sign('[') => text::key_open_bracket,
        Sign(']') => text::key_close_bracket,
        Sign(_) => return None,
    };
    Some(label(lang))
}

/// Gives the index of the key that an arrow has moved the focus to.
fn move_focus(event: &KeyboardEvent) -> Option<usize> {
    let focused = dom::attribute_at(event, "data-key");
    let from = (0..COUNT).position(|index| Some(name(index)) == focused.as_deref());
    let from = from.filter(|_| !dom::has_modifier(event))?;
    let to = match event.key().as_str() {
        "ArrowLeft" => from + COUNT - 1,
        "ArrowRight" => from + 1,
        "ArrowUp" => from + COUNT - COLUMNS,
        "ArrowDown" => from + COLUMNS,
        "Home" => 0,
        "End" => COUNT - 1,
        _ => return None,
    } % COUNT;
    event.prevent_default();
    let keypad = dom::origin(event)?.parent_element()?;
    dom::focus(&dom::find(&keypad, &format!("[data-key=\"{}\"]", name(to)))?);
    Some(to)
}
