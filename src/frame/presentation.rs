//! The bar under a presentation, which names its keys, and the full screen that it asks for.

use gloo::events::EventListener;
use gloo::utils::document;
use web_sys::Element;
use yew::prelude::*;

use crate::browser::{dom, full_screen};
use crate::i18n::{Lang, frame as text};
use crate::ui::{Button, Icon};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    /// The frame, which is to fill the screen.
    pub frame: NodeRef,
    /// Whether a clicker does anything.
    pub has_steps: bool,
    pub on_leave: Callback<()>,
}

#[derive(Default)]
pub struct PresenterBar {
    /// Yew has emptied the props' reference by the time that a whole frame goes.
    frame: Option<Element>,
    full_screen_changes: Option<EventListener>,
}

impl Component for PresenterBar {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { lang, has_steps, on_leave, .. } = context.props();
        let leave = Button::new(text::leave_presentation(*lang)).icon(Icon::CLOSE);
        let keys = if *has_steps { text::presenter_keys(*lang) } else { text::leave_key(*lang) };
        html! {
            <div class="presenter-bar screen-only">
                <p class="note">{ keys }</p>
                { leave.class("quiet").action("leave-presentation").on_click(on_leave.clone()) }
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        let Some(frame) = context.props().frame.cast::<Element>().filter(|_| is_first) else {
            return;
        };
        dom::focus(&frame);
        full_screen::enter(&frame);
        self.frame = Some(frame.clone());
        // In full screen, the browser takes Escape for itself.
        let on_leave = context.props().on_leave.clone();
        let mut is_full = false;
        let on_change = move |_: &Event| {
            let was_full = std::mem::replace(&mut is_full, full_screen::is_filled_by(&frame));
            if was_full && !is_full {
                on_leave.emit(());
            }
        };
        self.full_screen_changes =
            Some(EventListener::new(&document(), "fullscreenchange", on_change));
    }

    fn destroy(&mut self, _: &Context<Self>) {
        self.full_screen_changes = None;
        self.frame.take().inspect(full_screen::leave);
    }
}
