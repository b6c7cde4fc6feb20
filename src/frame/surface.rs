//! A widget's place in the page.

use std::cell::RefCell;

use web_sys::Element;
use yew::Callback;

use super::Env;
use crate::browser::dom;

/// A drawn widget, as a cue may touch it. Each method takes the first match of a selector.
pub struct Surface {
    pub env: Env,
    pub(super) root: Element,
}

impl Surface {
    pub fn find(&self, selector: &str) -> Option<Element> {
        dom::find(&self.root, selector)
    }

    pub fn focus(&self, selector: &str) {
        self.find(selector).inspect(dom::focus);
    }

    pub fn reveal(&self, selector: &str) {
        self.find(selector).inspect(dom::reveal);
    }

    /// Like [`Surface::reveal`], but never scrolls somebody else's page.
    pub fn reveal_on_site(&self, selector: &str) {
        if self.env.is_site {
            self.reveal(selector);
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
    }

    /// Draws, and calls back once the page shows it.
    pub fn then(&self, callback: impl FnOnce(&Surface) + 'static) {
        self.waiting.borrow_mut().push(Box::new(callback));
        self.request();
    }

    pub fn finish(&self, surface: &Surface) {
        self.waiting.take().into_iter().for_each(|it| it(surface));
    }
}
