//! The one button.

use std::cell::RefCell;

use yew::{AttrValue, Callback, Html, MouseEvent, html};

use super::Icon;
use crate::browser::dom;

thread_local! {
    /// The action, or else the label, of the button that was clicked last.
    static LAST_CLICKED: RefCell<AttrValue> = RefCell::default();
}

#[must_use]
#[derive(Default)]
pub struct Button {
    label: AttrValue,
    icon: Option<Icon>,
    icon_only: bool,
    action: Option<&'static str>,
    class: Option<&'static str>,
    disabled: bool,
    counts_once: bool,
    pressed: Option<bool>,
    expanded: Option<bool>,
}

impl Button {
    pub fn new(label: impl Into<AttrValue>) -> Self {
        let label = label.into();
        Self { label, ..Self::default() }
    }

    pub fn icon(mut self, icon: Icon) -> Self {
        self.icon = Some(icon);
        self
    }

    /// Shows the icon alone; the label stays as its name and tooltip.
    pub fn icon_only(mut self, icon: Icon) -> Self {
        self.icon_only = true;
        self.icon(icon)
    }

    /// The `data-action` by which pages and tests find it.
    pub fn action(mut self, action: &'static str) -> Self {
        self.action = Some(action);
        self
    }

    /// `primary` for the one next step, `quiet` for a button without a border.
    pub fn class(mut self, class: &'static str) -> Self {
        self.class = Some(class);
        self
    }

    /// The button stays focusable, so that the focus isn't lost when its own click disables it.
    pub fn disabled(mut self, disabled: bool) -> Self {
        self.disabled = disabled;
        self
    }

    /// For a button that removes something, and whose place the next one takes: a double click or a
    /// held key counts once.
    pub fn counts_once(mut self) -> Self {
        self.counts_once = true;
        self
    }

    pub fn pressed(mut self, pressed: bool) -> Self {
        self.pressed = Some(pressed);
        self
    }

    pub fn expanded(mut self, expanded: bool) -> Self {
        self.expanded = Some(expanded);
        self
    }

    #[inline(never)]
    pub fn on_click(self, on_click: Callback<()>) -> Html {
        let flag = |state: bool| if state { "true" } else { "false" };
        let identity = self.action.map_or_else(|| self.label.clone(), AttrValue::from);
        let onclick = (!self.disabled).then_some(move |click: MouseEvent| {
            // The second half of a double click isn't meant for a button that has come under it.
            let is_same = LAST_CLICKED.replace(identity.clone()) == identity;
            if click.detail() < 2 || (is_same && !self.counts_once) {
                on_click.emit(());
            }
        });
        let onkeydown = self.counts_once.then_some(dom::ignore_held_enter);
        let name = self.icon_only.then(|| self.label.clone());
        html! {
            <button type="button" part="button" class={yew::classes!("button", self.class)}
                data-action={self.action} aria-label={name.clone()} title={name} {onclick} {onkeydown}
                aria-disabled={self.disabled.then_some("true")}
                aria-pressed={self.pressed.map(flag)} aria-expanded={self.expanded.map(flag)}>
                { self.icon.map(Icon::view).unwrap_or_default() }
                if !self.icon_only { <span>{ self.label }</span> }
            </button>
        }
    }
}
