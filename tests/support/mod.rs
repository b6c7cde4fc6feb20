//! Mounts a widget in the test page, as a host would.

#![allow(dead_code, reason = "each suite uses only some of this")]

use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::future::TimeoutFuture;
use gloo::utils::{body, document};
use nimtower::browser::dom;
use nimtower::catalog;
use nimtower::frame::{Frame, FrameProps, Host, Instance, Place};
use nimtower_model::link::Route;
use nimtower_model::options::{Common, Keyword, Theme};
use nimtower_model::widget_id::WidgetId;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent, KeyboardEventInit};
use yew::prelude::*;

pub struct Mounted {
    pub instance: Instance,
    pub root: Element,
    /// The name and the JSON detail of each event so far.
    pub events: Rc<RefCell<Vec<(&'static str, String)>>>,
    app: Option<AppHandle<Frame>>,
}

/// Opens a link such as `#/hanoi?disks=3`, in English unless it says otherwise.
pub async fn mount(link: &str) -> Mounted {
    let route = Route::parse(link);
    let id = WidgetId::from_keyword(&route.page).expect("the link names a widget");
    let kind = catalog::find(id).expect("the widget is in this build");
    let events = Rc::new(RefCell::new(Vec::new()));
    let log = events.clone();
    let on_event = Callback::from(move |(name, detail)| {
        let detail = js_sys::JSON::stringify(&detail).unwrap();
        log.borrow_mut().push((name, detail.into()));
    });
    let host = Host { on_event, ..catalog::host(Place::Element) };
    let instance = (kind.open)(route.options_for(id), host);

    dom::adopt_styles(&document(), kind.styles);
    let root = document().create_element("div").unwrap();
    body().append_child(&root).unwrap();
    let props = FrameProps {
        instance: instance.clone(),
        lang: Common::read(&route.options).0.lang.unwrap_or_default(),
        theme: Theme::Light,
        is_in_presentation: false,
    };
    let app = yew::Renderer::with_root_and_props(root.clone(), props).render();
    drawn().await;
    Mounted { instance, root, events, app: Some(app) }
}

/// Waits until Yew has drawn all changes so far.
pub async fn drawn() {
    // After a long drawing, Yew's scheduler goes on in a timer of its own.
    for _ in 0..3 {
        TimeoutFuture::new(0).await;
    }
}

impl Mounted {
    pub fn find(&self, selector: &str) -> Element {
        dom::find(&self.root, selector).unwrap_or_else(|| panic!("nothing matches {selector}"))
    }

    pub fn count(&self, selector: &str) -> u32 {
        self.root.query_selector_all(selector).unwrap().length()
    }

    pub fn text(&self, selector: &str) -> String {
        self.find(selector).text_content().unwrap_or_default()
    }

    pub async fn click(&self, selector: &str) {
        self.find(selector).unchecked_into::<HtmlElement>().click();
        drawn().await;
    }

    /// Presses keys, named as in `KeyboardEvent.key`, with no drawing in between.
    pub async fn press(&self, selector: &str, keys: &[&str]) {
        for key in keys {
            let init = KeyboardEventInit::new();
            init.set_key(key);
            init.set_bubbles(true);
            init.set_cancelable(true);
            let event = KeyboardEvent::new_with_keyboard_event_init_dict("keydown", &init);
            self.find(selector).dispatch_event(&event.unwrap()).unwrap();
        }
        drawn().await;
    }
}

impl Drop for Mounted {
    fn drop(&mut self) {
        self.app.take().into_iter().for_each(AppHandle::destroy);
        self.root.remove();
    }
}
