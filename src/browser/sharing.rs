//! The device's share sheet.

use gloo::utils::window;
use js_sys::{Array, Reflect, Uint8Array};
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, ShareData};

pub fn has_share_sheet() -> bool {
    Reflect::has(&window().navigator(), &"share".into()) == Ok(true)
}

/// Whether the sheet opened. A user who closes it again has been served too.
pub async fn share_link(text: &str, link: &str) -> bool {
    let data = ShareData::new();
    data.set_text(text);
    data.set_url(link);
    share(&data).await
}

/// Like [`share_link`]. Browsers share only some types of file: `.txt` is one, `.json` is not.
pub async fn share_text_file(name: &str, text: &str) -> bool {
    let properties = web_sys::FilePropertyBag::new();
    properties.set_type("text/plain");
    let parts = Array::of1(&Uint8Array::from(text.as_bytes()));
    let Ok(file) = File::new_with_u8_array_sequence_and_options(&parts, name, &properties) else {
        return false;
    };
    let data = ShareData::new();
    data.set_files(&Array::of1(&file));
    share(&data).await
}

async fn share(data: &ShareData) -> bool {
    if !has_share_sheet() {
        return false;
    }
    let shared = JsFuture::from(window().navigator().share_with_data(data)).await;
    let name = |error| Reflect::get(&error, &"name".into()).unwrap_or_default();
    shared.is_ok() || shared.is_err_and(|error| name(error) == "AbortError")
}
