//! A widget's place in the page.

use std::cell::RefCell;

use gloo::utils::document;
use web_sys::Element;
use yew::Callback;

use super::{Env, pending};
use crate::browser::dom;
use crate::ui::draw_without_break;

/// A drawn widget, as a cue may touch it. Each method takes the first match of a selector.
pub struct Surface {
    pub env: Env,
    root: Element,
    put_off: RefCell<Vec<AfterDrawing>>,
}

impl Surface {
    pub(super) fn new(env: Env, root: Element) -> Self {
        Self { env, root, put_off: RefCell::default() }
    }

    pub fn find(&self, selector: &str) -> Option<Element> {
        dom::find(&self.root, selector)
    }

    pub fn focus(&self, selector: &str) {
        self.attend_to(selector, dom::focus);
    }

    pub fn focus_and_scroll(&self, selector: &str) {
        self.attend_to(selector, dom::focus_and_scroll);
    }

    pub fn reveal(&self, selector: &str) {
        self.attend_to(selector, dom::reveal);
    }

    /// Like [`Surface::reveal`], but never scrolls somebody else's page.
    pub fn reveal_on_site(&self, selector: &str) {
        if self.env.is_site {
            self.reveal(selector);
        }
    }

    /// What has yet to be fetched is attended to when it comes, unless the user has moved on.
    fn attend_to(&self, selector: &str, act: fn(&Element)) {
        if let Some(element) = self.find(selector) {
            act(&element);
        } else if pending::is_any_awaited() {
            let (selector, focused) = (selector.to_owned(), document().active_element());
            self.put_off.borrow_mut().push(Box::new(move |surface| {
                if document().active_element() == focused {
                    surface.attend_to(&selector, act);
                }
            }));
        }
    }
}

type AfterDrawing = Box<dyn FnOnce(&Surface)>;

/// A store's line to the frame that draws it, which may not exist yet.
#[derive(Default)]
pub struct Drawing {
    redraw: RefCell<Callback<()>>,
    waiting: RefCell<Vec<AfterDrawing>>,
}

impl Drawing {
    pub fn connect(&self, redraw: Callback<()>) {
        self.redraw.replace(redraw);
    }

    pub fn request(&self) {
        let redraw = self.redraw.borrow().clone();
        redraw.emit(());
        draw_without_break();
    }

    /// Draws, and calls back once the page shows it.
    pub fn then(&self, callback: impl FnOnce(&Surface) + 'static) {
        self.waiting.borrow_mut().push(Box::new(callback));
        self.request();
    }

    pub fn has_cues(&self) -> bool {
        !self.waiting.borrow().is_empty()
    }

    pub fn finish(&self, surface: &Surface) {
        self.waiting.take().into_iter().for_each(|it| it(surface));
        self.waiting.borrow_mut().splice(..0, surface.put_off.take());
    }
}
