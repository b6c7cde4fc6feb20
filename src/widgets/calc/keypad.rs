//! The on-screen keys. They are one stop for the Tab key, and the arrow keys move among them.

use std::rc::Rc;

use nimtower_core::nimber::expression::Function::{Inverse, Mex, Order, SquareRoot};
use nimtower_model::calc::Action;
use nimtower_model::calc::Key::{self, Call, Clear, Erase, Left, Product, Right, Sign, Sum};
use yew::{Callback, Html, KeyboardEvent, MouseEvent, html};

use super::Calc;
use crate::browser::dom;
use crate::i18n::{Lang, calc as text};
use crate::ui::{Icon, handler};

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

pub fn view(calc: &Rc<Calc>, lang: Lang) -> Html {
    let keys = (0..COUNT).map(|index| button(calc, lang, index));
    let onkeydown = handler(calc, |calc, event| move_focus(calc, &event));
    // The field keeps the focus, and with it its caret.
    let onmousedown = Callback::from(|event: MouseEvent| event.prevent_default());
    html! {
        <div class="calc-keypad screen-only" part="keypad" role="toolbar"
            aria-label={text::keypad(lang)} {onkeydown} {onmousedown}>{ for keys }</div>
    }
}

fn name(index: usize) -> &'static str {
    KEYS.get(index).map_or("=", |(name, _)| name)
}

fn button(calc: &Rc<Calc>, lang: Lang, index: usize) -> Html {
    let key = KEYS.get(index).map(|&(_, key)| key);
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
    let tabindex = if index == calc.current_key.get() {
        "0"
    } else {
        "-1"
    };
    let onclick = handler(calc, move |calc, event: MouseEvent| {
        calc.current_key.set(index);
        // A click that no pointer made came from the keyboard, which keeps its place.
        if event.detail() > 0 {
            calc.focus_field();
        }
        press(calc, key);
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

fn press(calc: &Rc<Calc>, key: Option<Key>) {
    calc.read_field();
    let Some(key) = key else {
        return calc.submit();
    };
    calc.apply(Action::Press(key));
    calc.write_field();
    if key == Clear {
        calc.cancel();
    } else {
        calc.wire.redraw();
    }
}

fn move_focus(calc: &Calc, event: &KeyboardEvent) {
    let focused = dom::attribute_at(event, "data-key");
    let from = (0..COUNT).position(|index| Some(name(index)) == focused.as_deref());
    let Some(from) = from.filter(|_| !dom::has_modifier(event)) else {
        return;
    };
    let to = match event.key().as_str() {
        "ArrowLeft" => from + COUNT - 1,
        "ArrowRight" => from + 1,
        "ArrowUp" => from + COUNT - COLUMNS,
        "ArrowDown" => from + COLUMNS,
        "Home" => 0,
        "End" => COUNT - 1,
        _ => return,
    } % COUNT;
    event.prevent_default();
    calc.current_key.set(to);
    if let Some(key) = calc.wire.find(&format!("[data-key=\"{}\"]", name(to))) {
        dom::focus(&key);
    }
    calc.wire.redraw();
}
