//! A widget's line to its frame and its host.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::{Rc, Weak};

use nimtower_model::options::{Common, Feature, NotAnAddress, Options, Problem, Theme};
use yew::{Callback, Html, NodeRef};

use super::instance::Opened;
use super::{Kind, Slot};
use crate::browser::dom;
use crate::i18n::Lang;

/// The place where a widget is shown.
#[derive(Clone, Default)]
pub struct Host {
    /// The site keeps progress always; elements and embeds only when given a `save` name.
    pub is_site: bool,
    /// The address of the site, where the host knows it.
    pub site: Option<String>,
    pub on_signal: Callback<Signal>,
}

pub enum Signal {
    /// An event for the embedding page, with its detail as JSON.
    Event(EventKind, String),
    /// The options that a link to the widget must now carry.
    Link(Options),
    /// The widget's state or work may have changed.
    Changed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventKind {
    Move,
    Select,
    Complete,
}

impl EventKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Move => "move",
            Self::Select => "select",
            Self::Complete => "complete",
        }
    }
}

/// A sentence that is put into words only when drawn, so that it follows the language.
pub(super) type Notice = fn(Lang) -> &'static str;

/// Listeners may read the widget's state at once, so a widget must not hold a mutable borrow of
/// its model while it calls [`Wire::changed`], [`Wire::emit`], [`Wire::relink`] or [`Wire::set_up`].
#[derive(Clone)]
pub struct Wire(pub(super) Rc<Shared>);

/// What outlasts a change of set-up.
pub(super) struct Shared {
    pub kind: &'static Kind,
    pub host: Host,
    pub common: Common,
    pub problems: RefCell<Vec<Problem<NotAnAddress>>>,
    pub options: RefCell<Options>,
    pub look: Cell<(Lang, Theme)>,
    pub root: NodeRef,
    pub notice: Cell<Option<Notice>>,
    pub open_tool: Cell<Option<&'static str>>,
    pub shares_work: Cell<bool>,
    pub redraw: RefCell<Callback<()>>,
    pub after_drawing: Cell<Vec<Callback<()>>>,
    pub instance: OnceCell<Weak<Opened>>,
}

impl Wire {
    pub fn env(&self) -> super::Env {
        super::Env {
            lang: self.lang(),
            theme: self.theme(),
            hidden: self.0.common.hide.as_slice().into(),
            site: self.site().map(|site| site.to_owned().into()),
            is_site: self.is_on_site(),
            is_presenting: self.0.common.present,
        }
    }

    pub fn lang(&self) -> Lang {
        self.0.look.get().0
    }

    pub fn theme(&self) -> Theme {
        self.0.look.get().1
    }

    pub fn shows(&self, feature: Feature) -> bool {
        !self.0.common.hide.contains(&feature)
    }

    /// The view, unless `hide` names its feature.
    pub fn if_shown(&self, feature: Feature, view: impl FnOnce() -> Html) -> Html {
        if self.shows(feature) {
            view()
        } else {
            Html::default()
        }
    }

    /// The options that a link to the widget carries now, the common ones included.
    pub fn options(&self) -> Options {
        self.0.options.borrow().clone()
    }

    /// The options that open the widget again as it is now, with its work unless that is saved.
    pub fn resuming_options(&self) -> Options {
        let is_saved = self.0.host.is_site || self.0.common.save.is_some();
        match self.opened().map(|opened| opened.widget()) {
            Some(widget) if is_saved => {
                widget.flush();
                self.options()
            }
            Some(widget) => self.options().merged(&widget.work()),
            None => self.options(),
        }
    }

    /// The address that links point to.
    pub fn site(&self) -> Option<&str> {
        let Shared { common, host, .. } = &*self.0;
        common.site.as_deref().or(host.site.as_deref())
    }

    /// Whether this is a page of the site itself, where `#/…` links lead somewhere.
    pub fn is_on_site(&self) -> bool {
        self.0.host.is_site
    }

    /// The first element of this widget that matches, once it is drawn.
    pub fn find(&self, selector: &str) -> Option<web_sys::Element> {
        dom::find(&self.0.root.cast()?, selector)
    }

    /// The place for progress on one set-up, unless this host keeps none.
    pub fn slot(&self, set_up: &str) -> Option<Slot> {
        let Shared {
            common, host, kind, ..
        } = &*self.0;
        let name = common.save.as_deref().or(host.is_site.then_some(""))?;
        let name = nimtower_model::options::percent_encode(name);
        let wire = self.clone();
        let on_trouble = Callback::from(move |notice| {
            wire.0.notice.set(Some(notice));
            wire.redraw();
        });
        Some(Slot::new(
            format!("{}/{name}/{set_up}", kind.page),
            on_trouble,
        ))
    }

    /// Draws the widget again, for a change that only concerns its looks.
    pub fn redraw(&self) {
        let redraw = self.0.redraw.borrow().clone();
        redraw.emit(());
    }

    /// Draws the widget again, and calls back once the page shows it.
    pub fn after_drawing(&self, callback: Callback<()>) {
        let mut waiting = self.0.after_drawing.take();
        waiting.push(callback);
        self.0.after_drawing.set(waiting);
        self.redraw();
    }

    /// Focuses the first match once it is drawn, for when the focused control is about to go.
    pub fn focus_later(&self, selector: &'static str) {
        self.show_later(selector, dom::focus);
    }

    /// Calls `then` with the first match once it is drawn. Only the site's own page scrolls to it.
    pub(super) fn show_later(&self, selector: &'static str, then: fn(&web_sys::Element)) {
        let (wire, may_scroll) = (Rc::downgrade(&self.0), self.is_on_site());
        self.after_drawing(Callback::from(move |()| {
            if let Some(element) = wire.upgrade().and_then(|wire| Self(wire).find(selector)) {
                then(&element);
                if may_scroll {
                    dom::reveal(&element);
                }
            }
        }));
    }

    /// Draws the widget again, and tells the host that its state or work has changed.
    pub fn changed(&self) {
        self.redraw();
        self.0.host.on_signal.emit(Signal::Changed);
    }

    /// Fires a `move` or `select` event with the widget's state.
    pub fn emit(&self, kind: EventKind) {
        if let Some(opened) = self.opened() {
            let detail = opened.widget().state();
            self.0.host.on_signal.emit(Signal::Event(kind, detail));
        }
    }

    /// Fires a `complete` event with the widget's state and a score from 0 to 100.
    pub fn complete(&self, score: u8) {
        let Some(opened) = self.opened() else { return };
        let state = opened.widget().state();
        let fields = state.strip_prefix('{').unwrap_or("}");
        let comma = if fields == "}" { "" } else { "," };
        let detail = format!("{{\"score\":{score}{comma}{fields}");
        let event = Signal::Event(EventKind::Complete, detail);
        self.0.host.on_signal.emit(event);
    }

    /// Changes the widget's link, and leaves the widget as it is.
    pub fn relink(&self, options: Options) {
        self.0.options.replace(options.clone());
        self.0.host.on_signal.emit(Signal::Link(options));
    }

    /// Closes the widget and opens it anew with these options. The open tool and the focus stay.
    pub fn set_up(&self, options: Options) {
        self.relink(options);
        if let Some(opened) = self.opened() {
            opened.reopen();
        }
        self.changed();
    }

    pub(super) fn opened(&self) -> Option<Rc<Opened>> {
        self.0.instance.get()?.upgrade()
    }
}
