//! Keeping up with the solver's top speeds. Drawing the board anew would take a slow phone more
//! than a frame, so the last drawing stays, and its disks are slid to their places.

use nimtower_core::hanoi::Position;

use super::Board;
use super::layout::{Share, WHOLE};
use crate::browser::dom;

/// A position on show, and the one that the markup was written for.
#[derive(Clone, Copy)]
pub struct Slid {
    pub shown: Position,
    pub written: Position,
}

impl Board {
    pub(super) fn slide(&self, before: Slid, now: Slid) {
        let layout = self.layout;
        for disk in 1..=layout.disks {
            let spots = |it: Slid| [it.written, it.shown].map(|at| layout.spot(at, disk, None));
            let (old, [from, to]) = (spots(before), spots(now));
            let is_in_place = old == [from, to] || (old[0] == old[1] && from == to);
            if !is_in_place && let Some(element) = self.find("disk", disk) {
                let x = difference(
                    layout.column(to.peg) * WHOLE,
                    layout.column(from.peg) * WHOLE,
                );
                let y = difference(to.top, from.top);
                dom::set_style(&element, "translate", &format!("{x} {y}"));
                _ = element.set_attribute("data-on", &to.peg.to_string());
            }
        }
    }
}

fn difference(to: u32, from: u32) -> String {
    let sign = if to < from { "-" } else { "" };
    format!("{sign}{}", Share(to.abs_diff(from)))
}
