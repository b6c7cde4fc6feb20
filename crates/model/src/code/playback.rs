//! A place in a trace, which moves by itself or step by step.

use std::rc::Rc;

use nimtower_core::hanoi::Position;

use super::trace::Step;
use super::{Branch, Trace};
use crate::state::Millis;

/// A whole run plays in about this time, unless its moves would be slower or faster than the rest allow.
const WHOLE_MILLIS: u64 = 7000;
const SLOWEST_MILLIS: u64 = 550;
const FASTEST_MILLIS: u64 = 40;

#[derive(Clone)]
pub struct Playback {
    trace: Rc<Trace>,
    step: usize,
    /// When the next move is shown, while it plays.
    due: Option<Millis>,
}

impl PartialEq for Playback {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.trace, &other.trace) && (self.step, self.due) == (other.step, other.due)
    }
}

impl Playback {
    /// A run that has failed shows where, and any other plays from its first move.
    pub(super) fn begin(trace: Trace, now: Millis) -> Self {
        let (trace, step, due) = (Rc::new(trace), 0, None);
        let mut playback = Self { trace, step, due };
        match playback.trace.verdict {
            super::Verdict::Solved | super::Verdict::Unfinished => playback.advance(now),
            _ => playback.seek(usize::MAX),
        }
        playback
    }

    pub fn trace(&self) -> &Trace {
        &self.trace
    }

    pub fn step(&self) -> usize {
        self.step
    }

    pub fn last_step(&self) -> usize {
        self.trace.steps.len() - 1
    }

    pub fn is_playing(&self) -> bool {
        self.due.is_some()
    }

    /// The time between two moves while it plays.
    pub fn pause_millis(&self) -> u64 {
        (WHOLE_MILLIS / self.trace.moves.len().max(1) as u64).clamp(FASTEST_MILLIS, SLOWEST_MILLIS)
    }

    pub fn line(&self) -> Option<u32> {
        self.here().line
    }

    pub fn move_count(&self) -> usize {
        self.here().moves
    }

    pub fn position(&self) -> Position {
        self.trace.positions[self.move_count()]
    }

    pub fn output(&self) -> &str {
        &self.trace.output[..self.here().output]
    }

    /// The open calls, the innermost first.
    pub fn stack(&self) -> Vec<&str> {
        let path = self.trace.path(self.here().call);
        path.map(|call| self.trace.calls[call].label.as_str()).collect()
    }

    /// The calls so far, in the order in which they were made.
    pub fn tree(&self) -> Vec<Branch> {
        self.trace.tree(self.here())
    }

    fn here(&self) -> Step {
        self.trace.steps[self.step]
    }

    pub(super) fn due(&self) -> Option<Millis> {
        self.due
    }

    /// Goes to a step, and pauses there.
    pub(super) fn seek(&mut self, step: usize) {
        (self.step, self.due) = (step.min(self.last_step()), None);
    }

    /// Shows the next move, or the next few of a long run, and plays on.
    pub(super) fn advance(&mut self, now: Millis) {
        if self.step == self.last_step() {
            self.step = 0;
        }
        let stride = (self.trace.moves.len() as u64 * FASTEST_MILLIS / WHOLE_MILLIS).max(1);
        let moves = self.move_count() + stride as usize;
        self.seek(self.trace.steps.partition_point(|step| step.moves < moves));
        self.due = (self.step < self.last_step()).then(|| now + self.pause_millis());
    }
}
