//! The editor, which is the element of `static/js/python/editor.js`.

use gloo::events::EventListener;
use js_sys::Reflect;
use nimtower_model::code::Action;
use web_sys::Element;
use yew::prelude::*;

use super::glue;
use super::keys::Keys;
use crate::browser::dom;
use crate::browser::running::Running;
use crate::i18n::{Lang, code as text};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub text: AttrValue,
    /// The line to light, and whether it has a fault.
    pub line: Option<u32>,
    pub is_faulty: bool,
    pub send: Callback<Action>,
}

#[component]
pub fn Editor(props: &Props) -> Html {
    let (node, lang) = (use_node_ref(), props.lang);
    use_effect_with((node.clone(), props.send.clone()), |(node, send)| {
        let (send, loading) = (send.clone(), Running::spawn(async { drop(glue::runner().await) }));
        let listener = node.cast::<Element>().map(|editor| {
            EventListener::new(&editor, "edit", move |event| {
                send.emit(Action::Edit(dom::value_of(event)))
            })
        });
        move || drop((listener, loading))
    });
    use_effect_with((node.clone(), props.text.clone()), |(node, text)| {
        node.get().map(|editor| Reflect::set(&editor, &"value".into(), &text.as_str().into()));
    });
    let onkeydown = {
        let (send, text) = (props.send.clone(), props.text.clone());
        move |event: KeyboardEvent| {
            if event.key() == "Enter" && (event.ctrl_key() || event.meta_key()) {
                event.prevent_default();
                send.emit(Action::Run(text.to_string()));
            }
        }
    };
    let on_press = use_callback(node.clone(), |key: &'static str, node| {
        node.get().and_then(|editor| glue::call(&editor, "press", &[&key.into()]));
    });
    html! {
        <div class="code-editor" part="editor" dir="ltr">
            <nimtower-editor ref={node} label={text::editor(lang)} {onkeydown}
                line={props.line.map(|line| line.to_string())} faulty={props.is_faulty.then_some("")} />
            <Keys {lang} {on_press} />
            <p class="note code-shortcuts">{ text::shortcuts(lang) }</p>
        </div>
    }
}
