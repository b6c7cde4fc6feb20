//! What folds away until it is wanted.

mod challenges;
mod editor;
mod review;
mod setup;

use std::cell::RefCell;
use std::rc::Rc;

use nimtower_model::hanoi::{Mode, Why};
use nimtower_model::options::{Feature, Problem};
use yew::Html;

use super::{Session, views};
use crate::frame::Tool;
use crate::i18n::{Lang, hanoi as text, ui};
use crate::ui::Icon;
use editor::Editor;

const PLOT: Icon = Icon("M4 4v16h16M8 8l4 5 3-2 4 5");

#[derive(Default)]
pub struct Panels {
    /// While there is one, it takes the place of the game.
    pub editor: RefCell<Option<Rc<Editor>>>,
    /// A change of set-up that was refused.
    refused: RefCell<Option<Problem<Why>>>,
}

impl Panels {
    pub fn rendered(&self) {
        self.editor
            .borrow()
            .iter()
            .for_each(|editor| editor.rendered());
    }
}

impl Session {
    pub fn toolbox(self: &Rc<Self>, lang: Lang) -> Html {
        let mode = self.setup.mode;
        let tool = |name, icon, label, panel| Tool {
            name,
            icon,
            label,
            panel,
        };
        let (setup, views) = (|| setup::view(self, lang), || views::panel(self, lang));
        let (ladder, review) = (|| challenges::view(self, lang), || review::view(self, lang));
        let mut tools = vec![tool(
            "setup",
            Icon::SETUP,
            ui::setup(lang),
            &setup as &dyn Fn() -> Html,
        )];
        if mode == Mode::Solo && self.wire.shows(Feature::Setup) {
            tools.push(tool(
                "challenges",
                Icon::FLAG,
                text::challenges(lang),
                &ladder,
            ));
        }
        if mode != Mode::Race {
            tools.push(tool("views", Icon::VIEWS, text::views(lang), &views));
        }
        if review::is_offered(self) {
            tools.push(tool("review", PLOT, text::review(lang), &review));
        }
        self.wire.toolbox(&tools)
    }
}
