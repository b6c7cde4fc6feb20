//! What the events on the desk mean.

use gloo::events::{EventListener, EventListenerOptions};
use nimtower_model::nim::{Action, Move, Spot, nearest, neighbour};
use web_sys::{Element, Event, FocusEvent, KeyboardEvent, MouseEvent, PointerEvent};

use super::board::Scene;
use crate::browser::dom;

pub enum Input {
    Act(Action),
    Go(Way),
    /// Picks the spot that the keys have gone to, even if the focus hasn't arrived yet.
    PickHere,
    Aim(Option<Aim>),
    Touch(Option<Aim>),
    Focus(Spot),
    /// On a node that can be dragged, or elsewhere.
    Press(Option<Spot>),
    Release(Option<Spot>),
}

/// What the mouse or the keyboard's focus rests on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    Spot(Spot),
    Move(Move),
}

/// Where a key takes the focus.
#[derive(Clone, Copy)]
pub enum Way {
    /// Down and right.
    Step(i32, i32),
    Column(u32),
}

impl Way {
    pub fn from(self, spot: Spot, stops: &[Spot]) -> Spot {
        let to = match self {
            Self::Step(down, right) => neighbour(stops, spot, down, right),
            Self::Column(column) => nearest(stops, Spot { column, ..spot }),
        };
        to.unwrap_or(spot)
    }
}

pub fn click(event: &MouseEvent, scene: &Scene) -> Vec<Input> {
    let ground = dom::attribute_at(event, "data-ground");
    let action = match (aim_of(event, scene), ground.as_deref()) {
        (Some(Aim::Spot(spot)), _) => Action::Pick(spot),
        // The list is another after each move, so a double click would make two.
        (Some(Aim::Move(step)), _) if event.detail() < 2 => Action::Play(step),
        (None, Some("squares")) => Action::Miss,
        // A drag across a graph ends with a click on the felt.
        (None, Some(_)) if scene.board.graph().is_none() => Action::Cancel,
        _ => return Vec::new(),
    };
    vec![Input::Act(action)]
}

pub fn key(event: &KeyboardEvent, scene: &Scene) -> Vec<Input> {
    let is_on_board = dom::attribute_at(event, "data-ground").is_some();
    let input = match event.key().as_str() {
        // A held key would play both sides.
        "Enter" | " " if event.repeat() => None,
        _ if !is_on_board || dom::has_modifier(event) => return Vec::new(),
        "Enter" | " " => spot_of(event).map(|_| Input::PickHere),
        "Escape" if scene.anchor().is_some() => Some(Input::Act(Action::Cancel)),
        "ArrowLeft" => Some(Input::Go(Way::Step(0, -1))),
        "ArrowRight" => Some(Input::Go(Way::Step(0, 1))),
        "ArrowUp" => Some(Input::Go(Way::Step(-1, 0))),
        "ArrowDown" => Some(Input::Go(Way::Step(1, 0))),
        "Home" => Some(Input::Go(Way::Column(0))),
        "End" => Some(Input::Go(Way::Column(u32::MAX))),
        _ => return Vec::new(),
    };
    event.prevent_default();
    input.into_iter().collect()
}

pub fn hover(event: &PointerEvent, scene: &Scene) -> Vec<Input> {
    vec![match event.pointer_type().as_str() {
        "touch" => Input::Touch(aim_of(event, scene)),
        _ => Input::Aim(aim_of(event, scene)),
    }]
}

pub fn press(event: &PointerEvent, scene: &Scene) -> Vec<Input> {
    let is_main = event.is_primary() && event.button() == 0;
    let spot = spot_of(event).filter(|&spot| is_main && scene.can_drag(spot));
    if let Some(node) = dom::origin(event).filter(|_| spot.is_some()) {
        // A finger is tied to what it touched first, and would never reach another node.
        _ = node.release_pointer_capture(event.pointer_id());
    }
    vec![Input::Press(spot)]
}

/// Keeps a finger that drags a node from scrolling the page. Safari ignores `touch-action` inside
/// an SVG, and Yew's own touch listeners are passive.
pub fn guard_drags(desk: &Element) -> EventListener {
    let active = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(desk, "touchmove", active, |event| {
        let node = dom::origin(event).and_then(|it| it.closest(".draggable").ok()?);
        if node.is_some() && event.cancelable() {
            event.prevent_default();
        }
    })
}

pub fn release(event: &PointerEvent, _: &Scene) -> Vec<Input> {
    vec![Input::Release(spot_of(event))]
}

pub fn leave(_: &PointerEvent, _: &Scene) -> Vec<Input> {
    vec![Input::Release(None), Input::Aim(None)]
}

pub fn focus(event: &FocusEvent, scene: &Scene) -> Vec<Input> {
    let is_by_key = dom::origin(event).is_some_and(|it| it.matches(":focus-visible") == Ok(true));
    let aim = is_by_key.then(|| Input::Aim(aim_of(event, scene)));
    spot_of(event).map(Input::Focus).into_iter().chain(aim).collect()
}

fn aim_of(event: &Event, scene: &Scene) -> Option<Aim> {
    let mut steps = ["data-move", "data-option"].into_iter();
    match steps.find_map(|attribute| dom::attribute_at(event, attribute)) {
        Some(step) => scene.board.read_move(&step).map(Aim::Move),
        None => spot_of(event).map(Aim::Spot),
    }
}

fn spot_of(event: &Event) -> Option<Spot> {
    let spot = dom::attribute_at(event, "data-spot")?;
    let (row, column) = spot.split_once(',')?;
    let (row, column) = (row.parse().ok()?, column.parse().ok()?);
    Some(Spot { row, column })
}
