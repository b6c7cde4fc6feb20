//! A pointer that is down on the board, and the gestures that it makes.

use nimtower_core::hanoi::Peg;
use nimtower_model::hanoi::Gesture;

use super::layout::{PIXEL, Point};
use super::props::BoardProps;

/// A pointer that moves less than this is tapping.
const SLOP: i32 = 10 * PIXEL;

/// A pointer and its place on the board.
#[derive(Clone, Copy)]
pub struct Pointer {
    pub id: i32,
    pub at: Point,
}

#[derive(Clone, Copy)]
pub struct Press {
    pub origin: Pointer,
    pub peg: Peg,
    /// This very press asked for a disk.
    has_lifted: bool,
    /// How far it has come, once it is a drag.
    pub offset: Option<Point>,
}

impl Press {
    /// A press on a disk lifts at once. One beside the disks may yet be a swipe that scrolls.
    pub fn begin(origin: Pointer, peg: Peg, disk: Option<u8>, board: &BoardProps) -> Self {
        let lifted = disk.filter(|_| board.held.is_none());
        match lifted {
            Some(disk) if board.is_loose => board.report(Gesture::Lift(disk)),
            Some(_) => board.report(Gesture::Tap(peg)),
            None => {}
        }
        Self { origin, peg, has_lifted: lifted.is_some(), offset: None }
    }

    pub fn move_to(&mut self, at: Point, board: &BoardProps) {
        let offset = at - self.origin.at;
        if self.offset.is_none() {
            let is_far = offset.x.abs().max(offset.y.abs()) >= SLOP;
            let Some(top) = board.position.top(self.peg).filter(|_| is_far) else {
                return;
            };
            if !self.has_lifted && board.held_from(self.peg).is_none() {
                board.report(Gesture::Lift(top));
                self.has_lifted = true;
            }
        }
        self.offset = Some(offset);
    }

    /// The pointer goes up over a peg, or off the board.
    pub fn end(self, over: Option<Peg>, board: &BoardProps) {
        let carried = board.held_from(self.peg).or(board.position.top(self.peg));
        match (over, carried.filter(|_| self.offset.is_some())) {
            (None, _) => board.report(Gesture::PutBack),
            (Some(on), Some(disk)) => board.report(Gesture::Drop { disk, on }),
            (Some(_), None) if self.has_lifted => {}
            (Some(_), None) => board.report(Gesture::Tap(self.peg)),
        }
    }

    /// The held disk, if it is this press that holds it.
    pub fn carried(&self, board: &BoardProps) -> Option<u8> {
        let is_carrying = self.has_lifted || self.offset.is_some();
        board.held_from(self.peg).filter(|_| is_carrying)
    }

    /// Whether its disk stays on the rod, under the finger, and doesn't hover.
    pub fn keeps_down(&self) -> bool {
        self.has_lifted
    }
}
