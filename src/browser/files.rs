//! Data that leaves or enters the page: files and the clipboard.

use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, FileList, HtmlAnchorElement, Url};

/// Long enough for any browser to have started the download.
const KEEP_MILLIS: u32 = 60_000;

/// Offers `bytes` as a download. A sandbox may ignore this without a sign.
pub fn download(name: &str, media_type: &str, bytes: &[u8]) {
    _ = try_download(name, media_type, bytes);
}

fn try_download(name: &str, media_type: &str, bytes: &[u8]) -> Result<(), JsValue> {
    let properties = BlobPropertyBag::new();
    properties.set_type(media_type);
    let parts = Array::of1(&Uint8Array::from(bytes));
    let blob = Blob::new_with_u8_array_sequence_and_options(&parts, &properties)?;
    let address = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&address);
    link.set_download(name);
    link.click();
    Timeout::new(KEEP_MILLIS, move || _ = Url::revoke_object_url(&address)).forget();
    Ok(())
}

pub fn list(files: Option<FileList>) -> Vec<File> {
    let each = |files: FileList| (0..files.length()).filter_map(move |index| files.get(index));
    files.into_iter().flat_map(each).collect()
}

/// The file's bytes, unless it can't be read. Check its `size()` first.
pub async fn read(file: &File) -> Option<Vec<u8>> {
    let buffer = JsFuture::from(file.array_buffer()).await.ok()?;
    Some(Uint8Array::new(&buffer).to_vec())
}

/// Whether the text is now on the clipboard.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    // Pages served over plain http have none.
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}
