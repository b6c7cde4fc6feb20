//! Drawing in turns. At the solver's top speeds, a slow phone has time for only a part of the
//! widget in each frame, and no eye follows single moves anyway.

use yew::{Component, Context, Html, Properties, html};

use super::Session;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Board,
    /// The figures, buttons and panels.
    Controls,
    /// The open view with this index.
    View(usize),
}

impl Session {
    /// Draws a part, or leaves it as it is if this drawing is another's turn.
    pub fn part(&self, part: Part, view: impl FnOnce() -> Html) -> Html {
        let is_due = self.autoplay.turn.get().is_none_or(|turn| turn == part);
        kept(is_due.then(view))
    }

    /// The board has every second frame, and the other parts share the rest.
    pub(super) fn part_for(&self, frame: usize) -> Part {
        match (frame % 2, frame / 2 % (self.views.borrow().len() + 1)) {
            (0, _) => Part::Board,
            (_, 0) => Part::Controls,
            (_, view) => Part::View(view - 1),
        }
    }
}

fn kept(fresh: Option<Html>) -> Html {
    html! { <Kept ..Props { fresh } /> }
}

#[derive(Properties)]
struct Props {
    fresh: Option<Html>,
}

/// Comparing two drawings would cost as much as applying one.
impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        self.fresh.is_none() && other.fresh.is_none()
    }
}

struct Kept;

impl Component for Kept {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn changed(&mut self, context: &Context<Self>, _: &Props) -> bool {
        context.props().fresh.is_some()
    }

    fn view(&self, context: &Context<Self>) -> Html {
        context.props().fresh.clone().unwrap_or_default()
    }
}
