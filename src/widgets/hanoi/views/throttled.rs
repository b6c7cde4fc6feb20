//! At the solver's top speeds a slow phone has time only for the board in every frame. Each view is
//! then drawn a few times a second, and no two in the same frame.

use nimtower_model::hanoi::{Match, View};
use nimtower_model::options::Keyword;
use nimtower_model::state::Millis;
use yew::prelude::*;

/// In moves a second.
const FASTEST_FOLLOWED: u32 = 8;
const INTERVAL: Millis = 280;

/// The number of the interval that the view with this index is in, if it is to be throttled.
pub fn interval(play: &Match, index: usize) -> Option<u64> {
    let offset = INTERVAL * index as u64 / View::NAMES.len() as u64;
    (play.autoplay().pace() > FASTEST_FOLLOWED).then(|| (play.now() + offset) / INTERVAL)
}

#[derive(Properties)]
pub struct Props {
    pub interval: Option<u64>,
    pub children: Html,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        self.interval == other.interval
            && (self.interval.is_some() || self.children == other.children)
    }
}

/// Draws its children once in each interval, and without one whenever they change.
#[component]
pub fn Throttled(props: &Props) -> Html {
    props.children.clone()
}
