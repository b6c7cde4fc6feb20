//! A pupil's text, ready to be run and to have its errors explained.

use std::fmt::Write;

use nimtower_core::hanoi::{Peg, Position, Puzzle};

use super::source::Source;
use super::tracing::{Function, Traced};
use super::{Cause, Fault, MAX_DEPTH};

const HARNESS: &str = include_str!("harness.py");
/// How much of an exception's message is shown.
const MESSAGE_CHARACTERS: usize = 200;

pub struct Program {
    text: String,
    source: Source,
    traced: Traced,
}

impl Program {
    pub fn new(text: &str) -> Self {
        let source = Source::read(text);
        Self { text: text.into(), traced: Traced::of(&source), source }
    }

    /// The Python that runs it on `puzzle`, and reports its first `traced_lines` lines.
    pub fn script(&self, puzzle: &Puzzle, traced_lines: usize) -> String {
        let (plain, traced) = (literal(&self.source.plain), literal(&self.traced.text));
        let (start, ends) = (stacks(puzzle.start()), Vec::from_iter(puzzle.ends().map(stacks)));
        format!(
            "{HARNESS}\nrun({plain}, {traced}, {start:?}, {ends:?}, {traced_lines}, {MAX_DEPTH})\n"
        )
    }

    pub(super) fn function(&self, index: usize) -> Option<&Function> {
        self.traced.functions.get(index)
    }

    /// The name and the line of a function that is never called.
    pub(super) fn uncalled(&self) -> Option<(String, u32)> {
        let function = self.source.uncalled()?;
        Some((function.word(1).into(), function.line))
    }

    /// The fault behind a traceback, and the number of the pupil's calls that were open.
    pub(super) fn explain(&self, traceback: &str) -> (Fault, usize) {
        let mut lines = traceback.lines().skip(1).peekable();
        let mut frames = Vec::new();
        while let Some(frame) = lines.next_if(|line| line.starts_with("  File ")) {
            frames.extend(self.frame(frame));
        }
        let last = lines.next().unwrap_or_default();
        let (kind, message) = last.split_once(": ").unwrap_or((last, ""));
        let (line, function) = frames.last().copied().unwrap_or_default();
        let quoted = message.split('\'').nth(1);
        let cause = match (kind, quoted) {
            ("SyntaxError" | "IndentationError", _) if frames.len() == 1 => {
                return (self.source.explain_syntax(&self.text, line), 0);
            }
            ("NameError", Some(name)) => self.source.explain_name(name),
            ("NameError", None) if message.starts_with("local") => Cause::LocalVariable,
            ("RuntimeError", _) if message.contains("recursion") || message.contains("pystack") => {
                Cause::Recursion(function.filter(|name| !name.starts_with('<')).map(String::from))
            }
            ("NotAPeg", _) => Cause::NotAPeg(message.into()),
            ("ImportError", Some(name)) if message.starts_with("no module") => {
                Cause::NoModule(name.into())
            }
            ("IndexError", _) => Cause::Index,
            ("TypeError", _) if let Some(cause) = argument_count(message) => cause,
            ("TypeError", _)
                if message.starts_with("unsupported") && message.contains("NoneType") =>
            {
                Cause::ComparedNone
            }
            ("TypeError", _) => Cause::Types(brief(message)),
            _ => Cause::Exception(brief(last)),
        };
        // The `def` line only counts the call that is one too many.
        let is_entering = matches!(cause, Cause::Recursion(_)) && frames.len() > 2;
        let line = if is_entering { frames[frames.len() - 2].0 } else { line };
        (Fault::at(line, cause), frames.len().saturating_sub(1))
    }

    /// The pupil's line and function in `File "traced", line 7, in hanoi`.
    fn frame<'a>(&self, text: &'a str) -> Option<(u32, Option<&'a str>)> {
        let mut parts = text.split(", ");
        let file = parts.next()?.split('"').nth(1)?;
        let line: u32 = parts.next()?.strip_prefix("line ")?.parse().ok()?;
        let line = match file {
            "traced" => *self.traced.lines.get((line as usize).checked_sub(1)?)?,
            "plain" => line,
            _ => return None,
        };
        Some((line, parts.next().and_then(|rest| rest.strip_prefix("in "))))
    }
}

/// Reads `move() takes 2 positional arguments but 1 were given`.
fn argument_count(message: &str) -> Option<Cause> {
    let (function, rest) = message.split_once("() takes ")?;
    let mut numbers = rest.split(' ').filter_map(|word| word.parse().ok());
    Some(Cause::ArgumentCount {
        function: function.into(),
        takes: numbers.next()?,
        given: numbers.next()?,
    })
}

fn brief(message: &str) -> String {
    message.chars().take(MESSAGE_CHARACTERS).collect()
}

fn stacks(position: Position) -> [Vec<u8>; Peg::ALL.len()] {
    Peg::ALL.map(|peg| position.stack(peg).collect())
}

/// `text` as a Python string.
fn literal(text: &str) -> String {
    let mut literal = String::from('"');
    for sign in text.chars() {
        match sign {
            '"' | '\\' | ..' ' => _ = write!(literal, "\\x{:02x}", sign as u32),
            _ => literal.push(sign),
        }
    }
    literal + "\""
}
