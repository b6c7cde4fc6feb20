//! The calculator's `state`, as scripts see it.

use miniserde::Serialize;

use super::excerpt::utf16_length;
use super::{Calculator, Entry, Status};

#[derive(Serialize)]
pub struct Snapshot<'a> {
    /// What was last calculated, not what is being typed.
    expr: &'a str,
    /// The calculation is still running.
    busy: bool,
    /// How `expr` was understood, such as `5 ⊗ 7`.
    reading: Option<&'a str>,
    /// As `Nimtower.evaluate` prints it.
    value: Option<&'a str>,
    error: Option<Fault>,
    /// The latest first.
    history: Vec<&'a Entry>,
}

/// `expr.slice(start, end)` is the place.
#[derive(Serialize)]
struct Fault {
    code: &'static str,
    start: u32,
    end: u32,
}

impl<'a> Snapshot<'a> {
    pub fn new(calculator: &'a Calculator) -> Self {
        let expr: &str = calculator.expression();
        let mut snapshot = Self {
            expr,
            busy: calculator.is_busy(),
            reading: None,
            value: None,
            error: None,
            history: calculator.history().entries().collect(),
        };
        match calculator.status() {
            Status::Solved(evaluation) => {
                snapshot.reading = Some(&evaluation.reading);
                snapshot.value = Some(&evaluation.text);
            }
            Status::Refused(error) => {
                snapshot.error = Some(Fault {
                    code: error.kind.code(),
                    start: utf16_length(&expr[..error.span.start]),
                    end: utf16_length(&expr[..error.span.end]),
                });
            }
            Status::Idle | Status::Busy(_) | Status::Cancelled => {}
        }
        snapshot
    }
}
