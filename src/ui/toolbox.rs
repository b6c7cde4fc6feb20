//! A row of buttons, each of which unfolds a panel.

use std::mem::{replace, take};

use yew::prelude::*;

use super::{Button, Icon};
use crate::browser::dom;

#[derive(Clone, Copy, PartialEq)]
pub struct Tool {
    /// Its button's `data-action`, and its panel's `data-panel`.
    pub name: &'static str,
    pub icon: Icon,
    pub label: &'static str,
}

#[derive(Properties, PartialEq)]
pub struct ToolboxProps {
    pub tools: Vec<Tool>,
    pub open: Option<&'static str>,
    /// Gets the name of the tool to open, or none.
    pub on_open: Callback<Option<&'static str>>,
    /// Whether the page may scroll to a panel that has just been opened.
    pub may_scroll: bool,
    /// The open tool's panel.
    #[prop_or_default]
    pub children: Html,
}

#[derive(Default)]
pub struct Toolbox {
    root: NodeRef,
    has_been_used: bool,
    is_waiting: bool,
}

impl Component for Toolbox {
    type Message = Option<&'static str>;
    type Properties = ToolboxProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, tool: Option<&'static str>) -> bool {
        self.has_been_used = tool.is_some();
        context.props().on_open.emit(tool);
        false
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        if props.tools.is_empty() {
            return Html::default();
        }
        let button = |tool: &Tool| {
            let (name, is_open) = (tool.name, props.open == Some(tool.name));
            let toggle = context.link().callback(move |()| (!is_open).then_some(name));
            let button = Button::new(tool.label).icon(tool.icon).class("quiet");
            button.action(name).expanded(is_open).on_click(toggle)
        };
        let open = props.tools.iter().find(|it| props.open == Some(it.name));
        html! {
            <div ref={&self.root} class="toolbox" part="toolbox">
                <div class="row">{ for props.tools.iter().map(button) }</div>
                if let Some(tool) = open {
                    <div class="panel" part="panel" role="group" aria-label={tool.label}
                        data-panel={tool.name}>{ props.children.clone() }</div>
                }
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let Some(root) = self.root.cast::<web_sys::Element>() else { return };
        // A panel that had to be fetched grows when it comes, perhaps after the user has moved on.
        let was_waiting = replace(&mut self.is_waiting, dom::find(&root, ".waiting").is_some());
        let has_come = was_waiting && !self.is_waiting && root.matches(":focus-within") == Ok(true);
        if (take(&mut self.has_been_used) || has_come) && context.props().may_scroll {
            dom::reveal(&root);
        }
    }
}
