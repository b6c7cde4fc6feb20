//! Animation is the difference between two drawings: a disk is drawn at its new place at once, and
//! then flown in from its old one.

use js_sys::{Function, JSON, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, HtmlElement};

use super::Board;
use super::layout::{Spot, WHOLE};
use super::slide::Slid;
use crate::browser::dom;

/// A shorter flight would only flicker.
const SHORTEST_MILLIS: u32 = 60;
const SETTLE_MILLIS: u32 = 140;
/// When more disks than this change places, they just appear there.
const MOST_FLYING: usize = 12;

/// Pixels to the right and down.
type Offset = (i32, i32);

#[derive(Clone, Copy)]
pub struct Drawn {
    position: Slid,
    raised: Option<u8>,
    /// The disk that follows the pointer, and how far it is from its place.
    dragged: Option<(u8, Offset)>,
}

impl Board {
    /// Moves the held disk with the pointer, which has come so far in the viewport.
    pub(super) fn drag_by(&self, x: i32, y: i32) -> Option<()> {
        let (root, disk) = (self.root.cast::<HtmlElement>()?, self.hand.get().held?);
        // A slide deck may have scaled the widget.
        let scale = root.get_bounding_client_rect().width() / f64::from(root.offset_width());
        let [x, y] = [x, y].map(|length| (f64::from(length) / scale) as i32);
        let shift = format!("translate({x} {y})");
        self.find("disk", disk)?
            .set_attribute("transform", &shift)
            .ok()?;
        let dragged = Some((disk, (x, y)));
        self.drawn
            .set(self.drawn.get().map(|drawn| Drawn { dragged, ..drawn }));
        Some(())
    }

    /// Call after each drawing, with the time that a whole move may take.
    pub fn rendered(&self, millis: u32) {
        let (shown, raised) = (self.position.emit(()), self.raised());
        let written = self.written.get().unwrap_or(shown);
        let is_dragging = self.press.get().is_some_and(|press| press.is_drag);
        let held = self.hand.get().held.filter(|_| is_dragging);
        let before = self.drawn.get();
        let (dragged, dropped) = match before.and_then(|before| before.dragged) {
            Some((disk, offset)) if held == Some(disk) => (Some((disk, offset)), None),
            dropped => (None, dropped),
        };
        let now = Drawn {
            position: Slid { shown, written },
            raised,
            dragged,
        };
        self.drawn.set(Some(now));
        if let Some(disk) = dropped.and_then(|(disk, _)| self.find("disk", disk)) {
            _ = disk.remove_attribute("transform");
        }
        let Some(before) = before else { return };
        self.slide(before.position, now.position);
        if millis < SHORTEST_MILLIS {
            return;
        }
        let spots =
            |disk| [before, now].map(|it| self.layout.spot(it.position.shown, disk, it.raised));
        let drop_of = |disk| dropped.filter(|it| it.0 == disk).map(|(_, offset)| offset);
        let has_moved = |&disk: &u8| spots(disk)[0] != spots(disk)[1] || drop_of(disk).is_some();
        let flying: Vec<_> = (1..=self.layout.disks).filter(has_moved).collect();
        if (1..=MOST_FLYING).contains(&flying.len()) && !dom::prefers_reduced_motion() {
            for disk in flying {
                self.fly(disk, spots(disk), drop_of(disk), millis);
            }
        }
    }

    fn fly(
        &self,
        disk: u8,
        [from, to]: [Spot; 2],
        drop: Option<Offset>,
        millis: u32,
    ) -> Option<()> {
        let (root, layout) = (self.root.cast::<HtmlElement>()?, self.layout);
        let pixels = |length: u32, origin: u32, whole: i32| {
            (length as i32 - origin as i32) * whole / WHOLE as i32
        };
        let offset = |Spot { peg, top }| {
            let x = pixels(
                layout.centre(peg),
                layout.centre(to.peg),
                root.offset_width(),
            );
            (x, pixels(top, to.top, root.offset_height()))
        };
        let top = layout.hover(from.peg).min(layout.hover(to.peg));
        let (start, above) = (offset(from), |peg| offset(Spot { peg, top }));
        let (path, millis) = match drop {
            Some((x, y)) => (vec![(start.0 + x, start.1 + y)], SETTLE_MILLIS),
            None if from.peg == to.peg => (vec![start], SETTLE_MILLIS),
            None if from.top == top => (vec![start, above(to.peg)], millis * 3 / 4),
            None => (vec![start, above(from.peg), above(to.peg)], millis),
        };
        animate(&self.find("disk", disk)?, &path, millis).ok()
    }
}

/// Flies an element along `path` to its place.
fn animate(element: &Element, path: &[Offset], millis: u32) -> Result<(), JsValue> {
    let frame = |(x, y): &Offset| format!(r#"{{"transform":"translate({x}px,{y}px)"}},"#);
    let frames: String = path.iter().map(frame).collect();
    let frames = JSON::parse(&format!(r#"[{frames}{{"transform":"none"}}]"#))?;
    let timing = JSON::parse(&format!(
        r#"{{"duration":{millis},"easing":"ease-in-out"}}"#
    ))?;
    // web-sys has `Element.animate` only among its unstable parts.
    let animate: Function = Reflect::get(element, &"animate".into())?.dyn_into()?;
    animate.call2(element, &frames, &timing).map(drop)
}
