//! The row of panels that fold away until wanted. Share is always the last.

use nimtower_model::options::{Feature, Keyword};
use yew::{Callback, Html, html};

use super::{Wire, share};
use crate::i18n::frame as text;
use crate::ui::{Button, Icon};

pub struct Tool<'a> {
    /// Its button's `data-action`. A name that `hide` knows, such as `setup`, can be hidden.
    pub name: &'static str,
    pub icon: Icon,
    pub label: &'static str,
    /// Drawn only while the tool is open.
    pub panel: &'a dyn Fn() -> Html,
}

impl Wire {
    pub fn toolbox(&self, tools: &[Tool]) -> Html {
        let share = Tool {
            name: "share",
            icon: Icon::SHARE,
            label: text::share(self.lang()),
            panel: &|| share::view(self),
        };
        let is_shown =
            |tool: &&Tool| Feature::from_keyword(tool.name).is_none_or(|f| self.shows(f));
        let tools: Vec<_> = tools.iter().chain([&share]).filter(is_shown).collect();
        if tools.is_empty() {
            return Html::default();
        }
        let open = tools.iter().find(|tool| self.is_open(tool.name));
        html! {
            <div class="toolbox" part="toolbox">
                <div class="row">{ for tools.iter().map(|tool| self.tool_button(tool)) }</div>
                if let Some(tool) = open {
                    <div class="panel" part="panel" role="group" aria-label={tool.label}
                        data-panel={tool.name}>{ (tool.panel)() }</div>
                }
            </div>
        }
    }

    pub fn is_open(&self, tool: &str) -> bool {
        self.0.open_tool.get() == Some(tool)
    }

    /// Opens one tool's panel, or none.
    pub fn open_tool(&self, tool: Option<&'static str>) {
        self.0.open_tool.set(tool);
        self.redraw();
    }

    fn tool_button(&self, tool: &Tool) -> Html {
        let (wire, name, is_open) = (self.clone(), tool.name, self.is_open(tool.name));
        let toggle = Callback::from(move |()| {
            wire.open_tool((!is_open).then_some(name));
            wire.show_later(".toolbox:has(> .panel)", |_| ());
        });
        let button = Button::new(tool.label).icon(tool.icon).class("quiet");
        button.action(name).expanded(is_open).on_click(toggle)
    }
}
