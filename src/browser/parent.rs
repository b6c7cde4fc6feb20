//! Messages from an iframe embed to the page around it.

use std::cell::Cell;

use gloo::utils::window;
use js_sys::{Object, Reflect};
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, ResizeObserver};

pub fn post(type_name: &str, detail: &JsValue) {
    send(&object(&[
        ("source", &"nimtower".into()),
        ("type", &type_name.into()),
        ("detail", detail),
    ]));
}

fn object(fields: &[(&str, &JsValue)]) -> JsValue {
    let object = Object::new();
    for (name, value) in fields {
        _ = Reflect::set(&object, &(*name).into(), value);
    }
    object.into()
}

fn send(message: &JsValue) {
    let parent = window().parent().ok().flatten();
    if let Some(parent) = parent.filter(|parent| *parent != window()) {
        // Whoever embeds a widget may watch it, and a sandboxed parent has no origin to name.
        _ = parent.post_message(message, "*");
    }
}

/// Reports the height of `content` for as long as this lives.
pub struct HeightReports {
    observer: Option<ResizeObserver>,
    _on_resize: Closure<dyn FnMut()>,
}

impl HeightReports {
    pub fn start(content: &Element) -> Self {
        let (measured, reported) = (content.clone(), Cell::new(0));
        let on_resize = Closure::<dyn FnMut()>::new(move || {
            let height = measured.get_bounding_client_rect().height().ceil() as u32;
            // A frame in a closed tab of its host has no height, and would be left with none.
            if height > 0 && reported.replace(height) != height {
                let height = ("height", &height.into());
                post("resize", &object(&[height]));
                // Canvas resizes frames by a message of its own.
                send(&object(&[("subject", &"lti.frameResize".into()), height]));
            }
        });
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok();
        Self {
            observer: observer.inspect(|observer| observer.observe(content)),
            _on_resize: on_resize,
        }
    }
}

impl Drop for HeightReports {
    fn drop(&mut self) {
        self.observer.iter().for_each(ResizeObserver::disconnect);
    }
}
