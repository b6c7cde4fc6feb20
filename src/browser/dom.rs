//! Small questions to the DOM that Yew doesn't ask for us.

use js_sys::{Array, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CssStyleSheet, Element, Event, FocusOptions, HtmlElement, KeyboardEvent};

/// The element that an event started at, also inside a shadow root.
pub fn origin(event: &Event) -> Option<Element> {
    event.composed_path().get(0).dyn_into().ok()
}

/// The value of `attribute` on the element that an event started at, or on its nearest ancestor.
pub fn attribute_at(event: &Event, attribute: &str) -> Option<String> {
    let holder = origin(event)?.closest(&format!("[{attribute}]")).ok()??;
    holder.get_attribute(attribute)
}

/// The `value` of the input, text area or select that an event came from.
pub fn value_of(event: &Event) -> String {
    let value = origin(event).and_then(|field| Reflect::get(&field, &"value".into()).ok());
    value.and_then(|value| value.as_string()).unwrap_or_default()
}

/// Whether a key goes to a field that has its own use for it.
pub fn is_typing(event: &Event) -> bool {
    origin(event).is_some_and(|field| field.matches("input,textarea,select") == Ok(true))
}

/// Whether a key belongs to a shortcut of the browser or the system.
pub fn has_modifier(event: &KeyboardEvent) -> bool {
    event.ctrl_key() || event.meta_key() || event.alt_key()
}

/// Moves the focus without scrolling the page.
pub fn focus(element: &Element) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    // SVG elements have the same method.
    _ = element.unchecked_ref::<HtmlElement>().focus_with_options(&options);
}

/// Moves the focus, and scrolls the element into view.
pub fn focus_and_scroll(element: &Element) {
    _ = element.unchecked_ref::<HtmlElement>().focus();
}

/// Scrolls no further than it takes to show the element.
pub fn reveal(element: &Element) {
    let options = web_sys::ScrollIntoViewOptions::new();
    options.set_block(web_sys::ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// Fires an event without detail on the window.
pub fn announce(name: &str) {
    if let Ok(event) = Event::new(name) {
        _ = gloo::utils::window().dispatch_event(&event);
    }
}

pub fn find(within: &Element, selector: &str) -> Option<Element> {
    within.query_selector(selector).ok()?
}

/// Sets one style property. A strict CSP blocks the `style` attribute, but not this.
pub fn set_style(element: &Element, property: &str, value: &str) {
    let style = element.unchecked_ref::<HtmlElement>().style();
    _ = style.set_property(property, value);
}

pub fn prefers_reduced_motion() -> bool {
    let query = gloo::utils::window().match_media("(prefers-reduced-motion: reduce)");
    query.ok().flatten().is_some_and(|query| query.matches())
}

static STYLES: &str = include_str!(concat!(env!("OUT_DIR"), "/styles.css"));

/// Gives a document or a shadow root the styles of this build, in a way that a strict CSP allows.
pub fn adopt_styles(root: &JsValue) {
    thread_local! {
        static SHEET: Option<CssStyleSheet> =
            CssStyleSheet::new().ok().filter(|sheet| sheet.replace_sync(STYLES).is_ok());
    }
    let sheets: Array = SHEET.with(|sheet| sheet.iter().collect());
    let property = "adoptedStyleSheets".into();
    if sheets.length() > 0 && Reflect::has(root, &property) == Ok(true) {
        _ = Reflect::set(root, &property, &sheets);
    } else {
        _ = insert_styles(root.unchecked_ref());
    }
}

/// For Safari before 16.4. `static/js/compat/` finds the element, and adapts its text.
fn insert_styles(root: &Element) -> Result<(), JsValue> {
    // Documents and shadow roots have this method too.
    root.query_selector("style[data-nimtower]")?.inspect(Element::remove);
    let style = gloo::utils::document().create_element("style")?;
    style.set_attribute("data-nimtower", "")?;
    style.set_text_content(Some(STYLES));
    let head = root.query_selector("head")?;
    head.as_ref().unwrap_or(root).append_child(&style).map(drop)
}
