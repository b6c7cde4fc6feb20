//! The field in which a list is written, and the buttons under it.

use nimtower_core::hanoi::{ListError, MAX_LIST_BYTES};
use nimtower_model::hanoi::{Action, BlindAction, Trouble};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use crate::browser::{dom, files};
use crate::i18n::{Lang, hanoi_blind as text};
use crate::ui::{Button, Icon, file_button};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub text: AttrValue,
    pub send: Callback<Action>,
}

#[component]
pub fn ListField(props: &Props) -> Html {
    let (lang, send) = (props.lang, props.send.reform(Action::Blind));
    let oninput = send.reform(|event: InputEvent| BlindAction::Type(dom::value_of(&event)));
    let check = send.reform(|()| BlindAction::Check);
    let on_enter = check.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" && dom::has_modifier(&event) {
            on_enter.emit(());
        }
    };
    let on_files = Callback::from(move |mut files: Vec<File>| {
        if let Some((file, send)) = files.pop().zip(Some(send.clone())) {
            spawn_local(async move { send.emit(open(file).await) });
        }
    });
    let on_dropped = on_files.clone();
    let ondrop = move |event: DragEvent| {
        let files = files::list(event.data_transfer().and_then(|it| it.files()));
        if !files.is_empty() {
            event.prevent_default();
            on_dropped.emit(files);
        }
    };
    let run = Button::new(text::run(lang)).icon(Icon::CHECK).class("primary");
    html! {
        <>
            <label class="field">
                <span class="label">{ text::your_moves(lang) }</span>
                <textarea rows="6" wrap="off" spellcheck="false" autocapitalize="off" dir="ltr"
                    placeholder={text::example(lang)} value={&props.text} {oninput} {onkeydown} {ondrop} />
            </label>
            <div class="row">
                { run.action("run").on_click(check) }
                { file_button(text::open(lang), false, on_files) }
            </div>
        </>
    }
}

async fn open(file: File) -> BlindAction {
    if file.size() > MAX_LIST_BYTES as f64 {
        return BlindAction::CannotOpen(Trouble::List(ListError::TooLarge.into()));
    }
    match files::read(&file).await {
        Some(bytes) => BlindAction::Open { name: file.name(), bytes },
        None => BlindAction::CannotOpen(Trouble::File),
    }
}
