//! The node that Yew draws an element's widget in.
//!
//! Yew never takes its listeners off a node that it was mounted on. So no such node is ever thrown
//! away: one that is free waits for the next element.

use std::cell::RefCell;

use gloo::utils::document;
use web_sys::Element;
use yew::prelude::*;

use crate::frame::{Frame, FrameProps};

thread_local! {
    static FREE: RefCell<Vec<Outlet>> = const { RefCell::new(Vec::new()) };
}

pub struct Outlet {
    node: Element,
    app: AppHandle<Content>,
}

#[derive(Properties, PartialEq)]
struct Props {
    frame: Option<FrameProps>,
}

#[component]
fn Content(props: &Props) -> Html {
    let framed = |it: &FrameProps| html! { <Frame key={it.instance.key()} ..it.clone() /> };
    props.frame.iter().map(framed).collect()
}

impl Outlet {
    pub fn inside(parent: &Element) -> Option<Self> {
        let outlet = FREE.with_borrow_mut(Vec::pop).or_else(Self::new)?;
        parent.append_child(&outlet.node).ok()?;
        Some(outlet)
    }

    pub fn show(&mut self, frame: FrameProps) {
        self.app.update(Props { frame: Some(frame) });
    }

    pub fn release(mut self) {
        self.app.update(Props { frame: None });
        self.node.remove();
        FREE.with_borrow_mut(|free| free.push(self));
    }

    fn new() -> Option<Self> {
        let node = document().create_element("div").ok()?;
        let app = yew::Renderer::with_root_and_props(node.clone(), Props { frame: None });
        Some(Self { node, app: app.render() })
    }
}
