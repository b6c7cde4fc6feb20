//! The keys that a tablet's keyboard hides.

use yew::prelude::*;

use crate::i18n::{Lang, code as text};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub on_press: Callback<&'static str>,
}

#[component]
pub fn Keys(props: &Props) -> Html {
    let lang = props.lang;
    let keys = [
        ("indent", "⇥", text::key_indent(lang)),
        ("outdent", "⇤", text::key_outdent(lang)),
        (":", ":", text::key_colon(lang)),
        ("(", "(", text::key_open(lang)),
        (")", ")", text::key_close(lang)),
        ("\"", "\"", text::key_quote(lang)),
        ("=", "=", text::key_equals(lang)),
        ("[", "[", text::key_open_square(lang)),
        ("]", "]", text::key_close_square(lang)),
    ];
    let key = |(key, sign, name): (&'static str, &'static str, &'static str)| {
        html! {
            <button type="button" class="button" data-key={key} aria-label={name}
                onclick={props.on_press.reform(move |_| key)}><span aria-hidden="true">{ sign }</span></button>
        }
    };
    // The editor keeps the focus, and so the keyboard stays open.
    let onmousedown = |event: MouseEvent| event.prevent_default();
    html! {
        <div class="code-keys" role="group" aria-label={text::keys(lang)} {onmousedown}>{ for keys.map(key) }</div>
    }
}
