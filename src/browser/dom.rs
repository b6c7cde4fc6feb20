//! Small questions to the DOM that Yew doesn't ask for us.

use std::cell::RefCell;

use js_sys::{Array, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CssStyleSheet, Element, Event, FocusOptions, HtmlElement, KeyboardEvent};

use crate::styles;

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

/// A held Enter would press a button over and over, and each one that gets the focus after it.
pub fn ignore_held_enter(event: KeyboardEvent) {
    if event.repeat() && event.key() == "Enter" {
        event.prevent_default();
    }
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

/// Gives a document or a shadow root the shared styles and `own`, in place of those that it had,
/// in a way that a strict CSP allows.
pub fn adopt_styles(root: &JsValue, own: &[&'static str]) {
    let texts = [styles::SHARED, own].concat();
    let sheets: Option<Array> = texts.iter().copied().map(constructed_sheet).collect();
    let property = "adoptedStyleSheets".into();
    match sheets.filter(|_| Reflect::has(root, &property) == Ok(true)) {
        Some(sheets) => _ = Reflect::set(root, &property, &sheets),
        None => _ = insert_styles(root.unchecked_ref(), &texts.concat()),
    }
}

/// The browser parses each text once, however many elements adopt it.
fn constructed_sheet(text: &'static str) -> Option<CssStyleSheet> {
    thread_local! {
        static SHEETS: RefCell<Vec<(&'static str, CssStyleSheet)>> = RefCell::default();
    }
    SHEETS.with_borrow_mut(|sheets| {
        if let Some((_, sheet)) = sheets.iter().find(|(known, _)| *known == text) {
            return Some(sheet.clone());
        }
        let sheet = CssStyleSheet::new().ok().filter(|sheet| sheet.replace_sync(text).is_ok())?;
        sheets.push((text, sheet.clone()));
        Some(sheet)
    })
}

/// For Safari before 16.4. `static/js/compat/` finds the element, and adapts its text.
fn insert_styles(root: &Element, text: &str) -> Result<(), JsValue> {
    // Documents and shadow roots have this method too.
    root.query_selector("style[data-nimtower]")?.inspect(Element::remove);
    let style = gloo::utils::document().create_element("style")?;
    style.set_attribute("data-nimtower", "")?;
    style.set_text_content(Some(text));
    let head = root.query_selector("head")?;
    head.as_ref().unwrap_or(root).append_child(&style).map(drop)
}
