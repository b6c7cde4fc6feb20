//! Programming the tower in Python.
//!
//! A [`Program`] is the pupil's text, taken apart (`source`) and rewritten to report its steps
//! (`tracing`). An interpreter outside the model runs it inside `harness.py`. A `stream` of what it
//! prints becomes a [`Trace`] to step through, and perhaps a [`Fault`]. The [`Workbench`] holds it
//! all, and an `exam` runs the program for every size.

mod draft;
mod exam;
mod fault;
mod playback;
mod program;
mod setup;
mod source;
mod stream;
mod syntax;
mod trace;
mod tracing;
mod workbench;

pub use draft::Draft;
pub use exam::{Exam, Row, Solution};
pub use fault::{Cause, Fault};
pub use playback::Playback;
pub use program::Program;
pub use setup::{Setup, Sizes, Why, Work};
pub use trace::{Branch, Trace, Verdict};
pub use workbench::{Action, Cue, Message, Obstacle, Panel, Request, Workbench};

pub const MAX_CHARACTERS: usize = 20_000;
pub const MAX_SECONDS: u64 = 10;
pub const MAX_MEMORY_BYTES: u32 = 64 << 20;
pub const MAX_MOVES: usize = 100_000;
pub const MAX_OUTPUT_BYTES: usize = 1 << 20;
/// Calls within calls. The interpreter itself allows few more.
pub const MAX_DEPTH: usize = 100;
/// After so many lines of a run, only its moves and its output are recorded.
pub const MAX_TRACED_LINES: usize = 50_000;
