//! Animation is the difference between two scenes: a disk is drawn at its new place at once, and
//! flown in from its old one. Only transforms and opacity change.

use js_sys::{Array, Function, Object, Reflect};
use nimtower_core::hanoi::Position;
use wasm_bindgen::{JsCast, JsValue};
use yew::NodeRef;

use super::layout::{Layout, Point};
use crate::browser::dom;

/// A shorter flight would only flicker.
pub const SHORTEST_MILLIS: u32 = 60;
const LIFT_MILLIS: u32 = 130;
const DROP_MILLIS: u32 = 240;
/// When more disks than this change places, they just appear there.
const MOST_FLYING: usize = 12;

/// Where every disk is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Scene {
    pub position: Position,
    /// The disk that hovers over its peg.
    pub raised: Option<u8>,
    /// The disk that follows the pointer, and how far it is from its place.
    pub dragged: Option<(u8, Point)>,
}

/// Where one disk is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pose {
    pub place: Point,
    pub is_raised: bool,
    pub drag: Option<Point>,
}

impl Pose {
    pub fn is_on_rod(self) -> bool {
        !self.is_raised && self.drag.is_none()
    }
}

impl Scene {
    pub fn pose(&self, layout: &Layout, disk: u8) -> Pose {
        let is_raised = self.raised == Some(disk);
        Pose {
            place: if is_raised {
                layout.hover(self.position.peg_of(disk))
            } else {
                layout.rest(self.position, disk)
            },
            is_raised,
            drag: self.dragged.filter(|it| it.0 == disk).map(|it| it.1),
        }
    }

    /// The disks that have moved since `before`, each with its way here.
    pub fn flights(&self, before: &Self, layout: &Layout, millis: u32) -> Vec<(u8, Flight)> {
        if millis < SHORTEST_MILLIS || before.position.disks() != layout.disks {
            return Vec::new();
        }
        let flight = |disk| {
            let [from, to] = [before, self].map(|scene| scene.pose(layout, disk));
            (from != to && to.drag.is_none()).then(|| (disk, Flight::new(from, to, layout, millis)))
        };
        let flights: Vec<_> = (1..=layout.disks).filter_map(flight).collect();
        if flights.len() > MOST_FLYING { Vec::new() } else { flights }
    }
}

/// A disk's way to its place.
#[derive(Clone, PartialEq, Eq)]
pub struct Flight {
    /// Each point as seen from that place, with the percentage of the time at which it is passed.
    path: Vec<(u8, Point)>,
    /// The percentage at which the disk is on its rod.
    threaded_at: u8,
    millis: u32,
}

impl Flight {
    fn new(from: Pose, to: Pose, layout: &Layout, millis: u32) -> Self {
        let start = from.place + from.drag.unwrap_or_default() - to.place;
        let top = layout.hover(layout.variant.last_peg()).y - to.place.y;
        let (out, over) = (Point::new(start.x, top), Point::new(0, top));
        let (mut path, threaded_at, millis) = match from.drag {
            _ if to.is_raised => (vec![(0, start)], 0, LIFT_MILLIS),
            Some(_) => {
                let on_rod = Point::new(0, start.y.min(-layout.thickness / 2));
                (vec![(0, start), (30, on_rod)], 30, DROP_MILLIS)
            }
            None if start.x == 0 => (vec![(0, start)], 20, DROP_MILLIS),
            None if from.is_raised => (vec![(0, start), (40, over)], 52, millis),
            None => (vec![(0, start), (22, out), (54, over)], 62, millis * 9 / 8),
        };
        if !to.is_raised {
            let bounce = Point::new(0, -layout.thickness / 9);
            path.extend([(78, Point::default()), (88, bounce)]);
        }
        path.push((100, Point::default()));
        Self { path, threaded_at, millis }
    }

    /// Flies `disk`. `rod` is the piece of rod in its hole, which shows once it is threaded.
    pub fn start(&self, disk: &NodeRef, rod: &NodeRef) -> [Option<Animation>; 2] {
        let way = self.path.iter().map(|&(percent, at)| Keyframe::at(percent).shifted(at));
        let showing = [(0, 0), (self.threaded_at, 0), (self.threaded_at, 1), (100, 1)];
        let showing = showing.map(|(percent, opacity)| Keyframe::at(percent).opacity(opacity));
        [
            Animation::start(disk, way, self.millis, 1),
            Animation::start(rod, showing, self.millis, 1),
        ]
    }
}

pub struct Keyframe(Object);

impl Keyframe {
    pub fn at(percent: u8) -> Self {
        let frame = Self(Object::new()).with("offset", f64::from(percent) / 100.0);
        frame.with("easing", "ease-in-out")
    }

    pub fn shifted(self, by: Point) -> Self {
        self.with("transform", format!("translate({}px,{}px)", by.x, by.y))
    }

    pub fn opacity(self, opacity: u8) -> Self {
        self.with("opacity", opacity)
    }

    fn with(self, name: &str, value: impl Into<JsValue>) -> Self {
        _ = Reflect::set(&self.0, &name.into(), &value.into());
        self
    }
}

/// A running Web Animation, which stops when dropped. web-sys has these only as unstable parts.
pub struct Animation(JsValue);

impl Animation {
    /// Does nothing for those who prefer reduced motion.
    pub fn start(
        element: &NodeRef,
        frames: impl IntoIterator<Item = Keyframe>,
        millis: u32,
        times: u32,
    ) -> Option<Self> {
        let element = element.get().filter(|_| !dom::prefers_reduced_motion())?;
        let frames: Array = frames.into_iter().map(|frame| frame.0).collect();
        let timing = Object::new();
        for (name, value) in [("duration", millis), ("iterations", times)] {
            Reflect::set(&timing, &name.into(), &value.into()).ok()?;
        }
        let animation = method(&element, "animate")?.call2(&element, &frames, &timing);
        animation.ok().map(Self)
    }
}

impl Drop for Animation {
    fn drop(&mut self) {
        if let Some(cancel) = method(&self.0, "cancel") {
            _ = cancel.call0(&self.0);
        }
    }
}

fn method(object: &JsValue, name: &str) -> Option<Function> {
    Reflect::get(object, &name.into()).ok()?.dyn_into().ok()
}
