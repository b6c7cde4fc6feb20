//! Fetches and compiles the file that an element's `src` names.

use js_sys::Uint8Array;
use nimtower_model::authoring::{Flaw, MOST_BYTES, Material};
use nimtower_model::lesson::{Action, Lesson};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;
use yew::prelude::*;

use super::words;
use crate::browser::running::Running;
use crate::i18n::{Lang, lessons as text};
use crate::ui::alert;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub address: String,
    pub send: Callback<Action>,
}

#[component]
pub fn Loader(props: &Props) -> Html {
    let refusal = use_state(|| None);
    use_effect_with(props.address.clone(), {
        let (send, refusal) = (props.send.clone(), refusal.setter());
        move |address| {
            let address = address.clone();
            let loading = Running::spawn(async move {
                match load(&address).await {
                    Ok(lesson) => send.emit(Action::Load(lesson.into())),
                    Err(why) => refusal.set(Some(why)),
                }
            });
            move || drop(loading)
        }
    });
    let (lang, address) = (props.lang, &props.address);
    match &*refusal {
        // The element's `ready` waits for `data-loading` to go.
        None => html! { <p class="note" role="status" data-loading="">{ text::loading(lang) }</p> },
        Some(Refusal::NotLoaded) => alert(text::NotLoaded { address }.text(lang)),
        Some(Refusal::Flawed(flaw)) => {
            alert(text::NotALesson { address, flaw: words::flaw(flaw, lang) }.text(lang))
        }
    }
}

enum Refusal {
    NotLoaded,
    Flawed(Flaw),
}

async fn load(address: &str) -> Result<Lesson, Refusal> {
    let bytes = fetch(address).await.map_err(|_| Refusal::NotLoaded)?;
    let text = Material::decode(&bytes).map_err(Refusal::Flawed)?;
    Material::compile_file(&text).map_err(Refusal::Flawed)
}

/// The file's beginning: one byte more than a lesson may have.
async fn fetch(address: &str) -> Result<Vec<u8>, JsValue> {
    let request = gloo::utils::window().fetch_with_str(address);
    let response: Response = JsFuture::from(request).await?.unchecked_into();
    if !response.ok() {
        return Err(JsValue::NULL);
    }
    let bytes = Uint8Array::new(&JsFuture::from(response.array_buffer()?).await?);
    Ok(bytes.subarray(0, MOST_BYTES as u32 + 1).to_vec())
}
