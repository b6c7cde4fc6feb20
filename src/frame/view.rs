//! The frame around every widget: language, theme, the teacher's task and common messages.

use gloo::events::EventListener;
use nimtower_model::options::{Keyword, NotAnAddress, Theme};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::panels::Drawn;
use super::{Instance, describe};
use crate::browser::dom;
use crate::i18n::{Lang, frame as text};
use crate::ui::alert;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub instance: Instance,
    pub lang: Lang,
    pub theme: Theme,
}

#[derive(Default)]
pub struct Frame {
    key_guards: Vec<EventListener>,
}

impl Component for Frame {
    type Message = ();
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let redraw = context.link().callback(|()| ());
        context.props().instance.wire().0.redraw.replace(redraw);
        Self::default()
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let &Props {
            ref instance,
            lang,
            theme,
        } = context.props();
        let shared = &instance.wire().0;
        let not_an_address = |_: &NotAnAddress| text::accepts_address(lang).into();
        let problems = shared.problems.borrow();
        let problems = problems
            .iter()
            .map(|problem| alert(describe(lang, problem, not_an_address)));
        html! {
            <div ref={&shared.root} class="nimtower" part="frame" translate="no" lang={lang.tag()} dir={lang.direction().keyword()}
                data-theme={theme.keyword()} data-widget={shared.kind.page} data-presenting={shared.common.present.then_some("")}>
                { problems.collect::<Html>() }
                if let Some(task) = &shared.common.task {
                    <p class="task" part="task">{ task }</p>
                }
                <ContextProvider<Drawn> context={Drawn(instance.wire().clone())}>
                    { instance.0.widget().view(lang) }
                </ContextProvider<Drawn>>
                { shared.notice.get().map(|notice| alert(notice(lang))).unwrap_or_default() }
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        let instance = &context.props().instance;
        if is_first && let Some(root) = instance.wire().0.root.get() {
            let guard = |name| EventListener::new(&root, name, keep_from_host);
            self.key_guards = ["keydown", "keypress", "keyup"].map(guard).into();
        }
        instance.0.widget().rendered();
        for waiting in instance.wire().0.after_drawing.take() {
            waiting.emit(());
        }
    }
}

/// Keeps the keys that a widget uses from a host's shortcuts, such as a slide deck's. Yew's
/// handlers have run by now, and a widget marks a key as used by preventing its default.
fn keep_from_host(event: &Event) {
    let key = event.unchecked_ref::<KeyboardEvent>();
    let name = key.key();
    let is_typed = name.chars().count() == 1 && !dom::has_modifier(key);
    let is_ours = event.default_prevented() || is_typed || name == "Enter" || dom::is_typing(event);
    if is_ours && name != "Tab" {
        event.stop_propagation();
    }
}
