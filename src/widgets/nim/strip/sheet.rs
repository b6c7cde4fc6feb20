//! A strip to fill in.

use nimtower_model::nim::{Action, Sheet};
use yew::prelude::*;

use super::StripPicture;
use crate::browser::dom;
use crate::i18n::{Lang, nim as text};
use crate::ui::{Button, Icon};

#[derive(Properties, PartialEq)]
pub struct SheetViewProps {
    pub lang: Lang,
    pub send: Callback<Action>,
    pub sheet: Sheet,
    pub typed: AttrValue,
    pub selected: u32,
    pub status: Html,
    pub controls: Html,
}

/// The field and its feedback come first, so that they stay put and above a phone's keyboard.
#[component]
pub fn SheetView(props: &SheetViewProps) -> Html {
    let (lang, send, sheet) = (props.lang, &props.send, &props.sheet);
    html! {
        <div class="nim-play nim-sheet">
            <AnswerField {lang} {send} heap={sheet.blank()} typed={&props.typed} />
            { props.status.clone() }
            <div class="card stack">
                <StripPicture {lang} {send} strip={sheet.strip().clone()} selected={props.selected}
                    known={sheet.found().len()} missed={sheet.missed().to_vec()} />
            </div>
            { props.controls.clone() }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct AnswerFieldProps {
    lang: Lang,
    send: Callback<Action>,
    /// None once the strip is full.
    heap: Option<u32>,
    typed: AttrValue,
}

/// Not a form, since a sandbox would block its submission.
#[component]
fn AnswerField(props: &AnswerFieldProps) -> Html {
    let (lang, field) = (props.lang, use_node_ref());
    let submit = {
        let (field, typed) = (field.clone(), props.typed.clone());
        props.send.reform(move |()| {
            field.cast().inspect(dom::focus);
            Action::Answer(typed.to_string())
        })
    };
    let is_full = props.heap.is_none();
    let on_enter = submit.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !is_full {
            on_enter.emit(());
        }
    };
    let oninput = props.send.reform(|event: InputEvent| Action::TypeAnswer(dom::value_of(&event)));
    let check = Button::new(text::check(lang)).icon(Icon::CHECK).class("primary");
    html! {
        <div class="row centred nim-answer">
            <label>
                { props.heap.map_or("G(n) =".into(), |heap| format!("G({heap}) =")) }
                <input ref={field} type="text" inputmode="numeric" autocomplete="off" data-answer=""
                    value={&props.typed} readonly={is_full} {oninput} {onkeydown} />
            </label>
            { check.action("check").disabled(is_full).on_click(submit) }
        </div>
    }
}
