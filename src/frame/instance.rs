//! An open widget, as its host holds it. It lives outside Yew, so that input and scripts always
//! meet the current state, drawn yet or not.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use nimtower_model::options::{Common, Options, Theme};
use yew::{Html, NodeRef, html};

use super::view::{Frame, Props};
use super::wire::Shared;
use super::{Command, Host, Kind, Reply, Widget, Wire};
use crate::i18n::Lang;

/// Dropping the last clone closes the widget.
#[derive(Clone)]
pub struct Instance(pub(super) Rc<Opened>);

pub(super) struct Opened {
    pub wire: Wire,
    widget: RefCell<Rc<dyn Widget>>,
}

impl Instance {
    pub fn open(kind: &'static Kind, options: Options, lang: Lang, host: Host) -> Self {
        Self::open_with(kind, options, lang, host, kind.open)
    }

    pub(super) fn open_with(
        kind: &'static Kind,
        options: Options,
        lang: Lang,
        host: Host,
        open: impl FnOnce(&Options, Wire) -> Rc<dyn Widget>,
    ) -> Self {
        let (common, problems) = Common::read(&options);
        let wire = Wire(Rc::new(Shared {
            kind,
            host,
            look: Cell::new((lang, common.theme.unwrap_or_default())),
            common,
            problems: RefCell::new(problems),
            options: RefCell::new(options.clone()),
            root: NodeRef::default(),
            notice: Cell::default(),
            open_tool: Cell::default(),
            shares_work: Cell::default(),
            redraw: RefCell::default(),
            after_drawing: Cell::default(),
            instance: OnceCell::new(),
        }));
        let widget = RefCell::new(open(&options, wire.clone()));
        let opened = Rc::new(Opened { wire, widget });
        _ = opened.wire.0.instance.set(Rc::downgrade(&opened));
        Self(opened)
    }

    /// The widget in its frame. Language and theme can change from one call to the next.
    pub fn view(&self, lang: Lang, theme: Theme) -> Html {
        let props = self.props(lang, theme);
        // A new instance gets new DOM, so that no text or scroll position carries over.
        let key = Rc::as_ptr(&self.0) as usize;
        html! { <Frame {key} ..props /> }
    }

    /// Takes the options `lang` and `theme` from `options`, and keeps the game.
    pub fn take_look(&self, options: Options) {
        let wire = self.wire();
        let look = options.only(Common::LOOK);
        let options = wire.options().without(Common::LOOK).merged(&look);
        wire.0.problems.replace(Common::read(&options).1);
        wire.0.options.replace(options);
        wire.redraw();
    }

    /// For a host that makes the frame the root of an app, instead of calling [`Instance::view`].
    pub fn props(&self, lang: Lang, theme: Theme) -> Props {
        self.0.wire.0.look.set((lang, theme));
        let instance = self.clone();
        Props {
            instance,
            lang,
            theme,
        }
    }

    pub fn kind(&self) -> &'static Kind {
        self.0.wire.0.kind
    }

    pub fn wire(&self) -> &Wire {
        &self.0.wire
    }

    pub fn title(&self, lang: Lang) -> String {
        let own = self.0.widget().title(lang);
        own.unwrap_or_else(|| (self.kind().title)(lang).into())
    }

    /// See [`Widget::state`].
    pub fn state(&self) -> String {
        self.0.widget().state()
    }

    /// See [`Widget::work`].
    pub fn work(&self) -> Options {
        self.0.widget().work()
    }

    /// Stops the widget now, although Yew holds on to it until the next drawing.
    pub fn close(&self) {
        self.0.widget().close();
    }

    pub fn command(&self, command: Command) -> Reply {
        self.0.widget().command(command, self.0.wire.lang())
    }
}

impl PartialEq for Instance {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Opened {
    pub fn widget(&self) -> Rc<dyn Widget> {
        self.widget.borrow().clone()
    }

    pub fn reopen(&self) {
        self.widget().close();
        let widget = (self.wire.0.kind.open)(&self.wire.options(), self.wire.clone());
        self.widget.replace(widget);
    }
}

impl Drop for Opened {
    fn drop(&mut self) {
        self.widget().close();
    }
}
