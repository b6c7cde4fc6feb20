//! The calculator itself: its line, its display and its keys.

use nimtower_model::calc::{Action, Key, Keyboard, Line};
use yew::prelude::*;

use super::keypad::Keypad;
use super::line::{self, LineField};
use crate::i18n::Lang;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub send: Callback<Action>,
    pub line: Line,
    pub keyboard: Keyboard,
    pub is_busy: bool,
    pub has_keypad: bool,
    /// The display.
    pub children: Html,
}

#[component]
pub fn Machine(props: &Props) -> Html {
    let (lang, send, field) = (props.lang, &props.send, use_node_ref());
    let on_press = use_callback((send.clone(), field.clone()), |press, (send, field)| {
        let (key, is_by_pointer): (Option<Key>, bool) = press;
        if let Some(line) = line::read(field) {
            send.emit(Action::Select(line));
        }
        // A key that was pressed by keyboard keeps the focus.
        if is_by_pointer {
            send.emit(Action::Focus(Keyboard::Keypad));
        }
        send.emit(key.map_or(Action::Calculate, Action::Press));
    });
    html! {
        <div class="calc-machine card">
            <LineField {lang} {send} {field} text={props.line.text().to_owned()}
                keyboard={props.keyboard} is_busy={props.is_busy} />
            { props.children.clone() }
            if props.has_keypad { <Keypad {lang} {on_press} /> }
        </div>
    }
}
