//! The field that holds the expression, kept in step with the model's line.

use std::rc::Rc;

use nimtower_model::calc::{Action, Line};
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::{Html, InputEvent, KeyboardEvent, PointerEvent, html};

use super::Calc;
use crate::browser::dom;
use crate::i18n::{Lang, calc as text};
use crate::ui::handler;

pub fn view(calc: &Rc<Calc>, lang: Lang) -> Html {
    let value = calc.model.borrow().line().text().to_owned();
    let oninput = handler(calc, |calc, _: InputEvent| calc.read_field());
    let onkeydown = handler(calc, |calc, event: KeyboardEvent| {
        match event.key().as_str() {
            "Enter" if !event.is_composing() => calc.submit(),
            "Escape" if calc.is_busy() => calc.cancel(),
            _ => return,
        }
        event.prevent_default();
    });
    let onpointerdown = handler(calc, |calc, _: PointerEvent| {
        if let Some(field) = calc.field() {
            _ = field.remove_attribute("inputmode");
        }
    });
    html! {
        <label class="field">
            <span class="label">{ text::expression(lang) }</span>
            <input type="text" class="calc-line" part="input" placeholder="5 * 7 + 1"
                autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false"
                enterkeyhint="go" {value} {oninput} {onkeydown} {onpointerdown} />
        </label>
    }
}

impl Calc {
    fn field(&self) -> Option<HtmlInputElement> {
        self.wire.find(".calc-line").map(JsCast::unchecked_into)
    }

    /// Takes over the field's text and selection.
    pub(super) fn read_field(&self) {
        let Some(field) = self.field() else { return };
        let [start, end] = [field.selection_start(), field.selection_end()]
            .map(|offset| offset.ok().flatten().unwrap_or(u32::MAX));
        self.apply(Action::Edit(Line::with_selection(
            field.value(),
            start..end,
        )));
    }

    /// Shows the model's line at once, since the next key may come before the next drawing.
    pub(super) fn write_field(&self) {
        let Some(field) = self.field() else { return };
        let line = self.model.borrow().line().clone();
        let selection = line.selection();
        field.set_value(line.text());
        _ = field.set_selection_range(selection.start, selection.end);
        if selection == Line::new(line.text()).selection() {
            field.set_scroll_left(field.scroll_width());
        }
    }

    /// Shows the caret, but not a phone's own keyboard: a tap on the field brings that back.
    pub(super) fn focus_field(&self) {
        if let Some(field) = self.field() {
            _ = field.set_attribute("inputmode", "none");
            dom::focus(&field);
        }
    }

    /// Changes the line for a button elsewhere, calculates it, and brings it into view.
    pub(super) fn enter(self: &Rc<Self>, change: Action) {
        self.apply(change);
        self.write_field();
        self.focus_field();
        self.submit();
        if let Some(field) = self.field() {
            dom::reveal(&field);
        }
    }
}
