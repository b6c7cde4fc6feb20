//! The field that holds the expression.

use nimtower_model::calc::{Action, Keyboard, Line};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use crate::i18n::{Lang, calc as text};

pub const FIELD: &str = ".calc-line";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub send: Callback<Action>,
    pub field: NodeRef,
    pub text: AttrValue,
    pub keyboard: Keyboard,
    pub is_busy: bool,
}

#[component]
pub fn LineField(props: &Props) -> Html {
    let (send, field, is_busy) = (props.send.clone(), props.field.clone(), props.is_busy);
    let edit = move |_: InputEvent| Action::Edit(read(&field).unwrap_or_default());
    let onkeydown = Callback::from(move |event: KeyboardEvent| {
        match event.key().as_str() {
            "Enter" if event.repeat() => {}
            "Enter" if !event.is_composing() => send.emit(Action::Calculate),
            "Escape" if is_busy => send.emit(Action::Cancel),
            _ => return,
        }
        event.prevent_default();
    });
    // With the keypad, the caret shows but a phone's own keyboard doesn't. A tap brings it back.
    let inputmode = (props.keyboard == Keyboard::Keypad).then_some("none");
    let onpointerdown = props.send.reform(|_| Action::Focus(Keyboard::Device));
    html! {
        <label class="field">
            <span class="label">{ text::expression(props.lang) }</span>
            <input ref={&props.field} type="text" class="calc-line" part="input"
                placeholder="5 * 7 + 1" autocomplete="off" autocapitalize="off" autocorrect="off"
                spellcheck="false" enterkeyhint="go" value={props.text.clone()} {inputmode}
                oninput={props.send.reform(edit)} {onkeydown} {onpointerdown} />
        </label>
    }
}

/// The field's text and selection.
pub fn read(field: &NodeRef) -> Option<Line> {
    let field: HtmlInputElement = field.cast()?;
    let [start, end] = [field.selection_start(), field.selection_end()]
        .map(|offset| offset.ok().flatten().unwrap_or(u32::MAX));
    Some(Line::with_selection(field.value(), start..end))
}

pub fn place_caret(field: &Element, line: &Line) {
    let (field, selection) = (field.unchecked_ref::<HtmlInputElement>(), line.selection());
    _ = field.set_selection_range(selection.start, selection.end);
    if selection == Line::new(line.text()).selection() {
        field.set_scroll_left(field.scroll_width());
    }
}
