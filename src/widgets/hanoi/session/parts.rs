//! Drawing in turns. At the solver's top speeds, a slow phone has time for only a part of the
//! widget in each frame. The disks move in every frame, and the other parts take turns.

use yew::{Component, Context, Html, Properties, html};

use super::Session;

const FRAMES_A_TURN: usize = 2;

/// The parts that a drawing renews.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Turn {
    #[default]
    All,
    Only(Part),
    Nothing,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    /// It never has a turn of its own, since it can slide its disks.
    Board,
    /// The figures, buttons and panels.
    Controls,
    /// The open view with this index.
    View(usize),
}

impl Session {
    /// Draws a part, or leaves it as it is if this drawing is another's turn.
    pub fn part(&self, part: Part, view: impl FnOnce() -> Html) -> Html {
        let is_due = [Turn::All, Turn::Only(part)].contains(&self.autoplay.turn.get());
        kept(is_due.then(view))
    }

    pub(super) fn turn_in(&self, frame: usize) -> Turn {
        let parts = self.views.borrow().len() + 1;
        match (frame % FRAMES_A_TURN, frame / FRAMES_A_TURN % parts) {
            (1.., _) => Turn::Nothing,
            (0, 0) => Turn::Only(Part::Controls),
            (0, view) => Turn::Only(Part::View(view - 1)),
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
