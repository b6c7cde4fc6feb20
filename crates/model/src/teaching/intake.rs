//! The queue of files and texts that have yet to be searched for results. One is read at a time, so
//! that a folder of large files is never in memory at once.

use std::any::Any;
use std::collections::VecDeque;
use std::rc::Rc;

use super::received::Source;

/// A file that the teacher has chosen, and that only the view can read.
#[derive(Clone)]
pub struct Upload {
    pub name: String,
    pub bytes: u64,
    /// The browser's own object.
    pub handle: Rc<dyn Any>,
}

pub(super) enum Input {
    Upload(Upload),
    Text(Source, String),
}

#[derive(Default)]
pub(super) struct Intake {
    waiting: VecDeque<Input>,
    /// The ticket of the input that is being read.
    reading: Option<u32>,
    tickets: u32,
    /// Inputs that have been read since the queue was last empty.
    finished: usize,
}

impl Intake {
    /// A text that is still being typed replaces its earlier state.
    pub fn push(&mut self, input: Input) {
        if matches!(input, Input::Text(Source::Pasted, _)) {
            self.waiting.retain(|it| !matches!(it, Input::Text(Source::Pasted, _)));
        }
        self.waiting.push_back(input);
    }

    /// The next input with its ticket, unless one is being read.
    pub fn begin(&mut self) -> Option<(u32, Input)> {
        if self.reading.is_some() {
            return None;
        }
        let input = self.waiting.pop_front()?;
        self.tickets += 1;
        self.reading = Some(self.tickets);
        Some((self.tickets, input))
    }

    pub fn is_reading(&self, ticket: u32) -> bool {
        self.reading == Some(ticket)
    }

    pub fn finish(&mut self) {
        self.reading = None;
        self.finished = if self.waiting.is_empty() { 0 } else { self.finished + 1 };
    }

    pub fn stop(&mut self) {
        self.waiting.clear();
        self.finish();
    }

    /// The share that is done, while anything is being read.
    pub fn progress(&self) -> Option<f32> {
        let all = self.finished + 1 + self.waiting.len();
        self.reading.map(|_| self.finished as f32 / all as f32)
    }
}
