//! Drawing in turns. At the solver's top speeds, a slow phone has time for only a part of the
//! widget in each frame. The disks have every second one, and no eye follows single moves anyway.

use yew::{Component, Context, Html, Properties, html};

use super::Session;

/// The parts that a drawing renews.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Turn {
    #[default]
    All,
    /// No part, but the board slides its disks.
    Disks,
    Only(Part),
    /// A part may overrun its frame, and this one makes up the time.
    Rest,
}

impl Turn {
    pub fn moves_disks(self) -> bool {
        matches!(self, Self::All | Self::Disks)
    }
}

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
        let turn = self.autoplay.turn.get();
        let is_due = [Turn::All, Turn::Only(part)].contains(&turn)
            || (part == Part::Board && turn.moves_disks());
        kept(is_due.then(view))
    }

    pub(super) fn turn_in(&self, frame: usize) -> Turn {
        let parts = self.views.borrow().len() + 1;
        match (frame % 4, frame / 4 % parts) {
            (0 | 2, _) => Turn::Disks,
            (1, 0) => Turn::Only(Part::Controls),
            (1, view) => Turn::Only(Part::View(view - 1)),
            _ => Turn::Rest,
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
