//! Builds a trace from what `harness.py` prints, piece by piece.
//!
//! A program can print such reports itself. That gains it nothing, since every move is checked here.

use std::rc::Rc;

use nimtower_core::hanoi::{self, ListError, Move, Puzzle, ReadError, Reading};
use nimtower_core::work::{Job, Pace};

use super::trace::{Call, Step};
use super::{
    Cause, Fault, MAX_DEPTH, MAX_MOVES, MAX_OUTPUT_BYTES, MAX_TRACED_LINES, Program, Trace, Verdict,
};

const OPENS: char = '\x1e';
const CLOSES: char = '\x1f';
/// The rest of a longer report is dropped. The longest is a traceback.
const MAX_REPORT_BYTES: usize = 20_000;
const MAX_LABEL_CHARACTERS: usize = 200;
/// Units of work for placing a printed move.
const MOVE_COST: u64 = 10;

pub struct Stream {
    program: Rc<Program>,
    trace: Trace,
    /// The report that has begun.
    report: Option<String>,
    call: Option<usize>,
    /// The line that was reported last.
    line: u32,
    /// The last step shows that line.
    is_step_open: bool,
    has_moved: bool,
    ending: Option<Verdict>,
}

impl Stream {
    pub fn new(program: Rc<Program>, puzzle: Puzzle) -> Self {
        Self {
            program,
            trace: Trace::new(puzzle),
            report: None,
            call: None,
            line: 0,
            is_step_open: false,
            has_moved: false,
            ending: None,
        }
    }

    /// Whether nothing more that the program does can count.
    pub fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    pub fn take(&mut self, piece: &str) {
        for part in piece.split_inclusive([OPENS, CLOSES]) {
            let text = part.trim_end_matches([OPENS, CLOSES]);
            match &mut self.report {
                _ if self.ending.is_some() => return,
                Some(report) => {
                    *report += &text[..text.floor_char_boundary(MAX_REPORT_BYTES - report.len())]
                }
                None => self.print(text),
            }
            if part.ends_with(OPENS) {
                self.report = Some(String::new());
            } else if let Some(report) = self.report.take_if(|_| part.ends_with(CLOSES)) {
                self.read(&report);
            }
        }
    }

    /// Ends it at the line that it has reached.
    pub fn fail(&mut self, cause: Cause) {
        self.ending.get_or_insert(Verdict::Failed(Fault::at(self.line, cause)));
    }

    pub fn stop(&mut self) {
        self.ending.get_or_insert(Verdict::Stopped);
    }

    fn print(&mut self, text: &str) {
        let room = MAX_OUTPUT_BYTES - self.trace.output.len();
        self.trace.output += &text[..text.floor_char_boundary(room)];
        if text.len() > room {
            self.fail(Cause::TooMuchOutput);
        } else if !text.is_empty() && !self.trace.is_abridged {
            self.amend_step();
        }
    }

    fn read(&mut self, report: &str) -> Option<()> {
        let (kind, rest) = report.split_at_checked(1)?;
        self.trace.is_abridged |= self.trace.steps.len() > 4 * MAX_TRACED_LINES;
        match kind {
            "L" | "W" => {
                self.line = rest.parse().ok()?;
                if kind == "L" && !self.trace.is_abridged {
                    self.add_step();
                }
            }
            "C" if !self.trace.is_abridged => self.enter(rest)?,
            "R" => (self.call, self.is_step_open) = (self.trace.calls[self.call?].parent, false),
            "U" => (self.trace.is_abridged, self.call, self.is_step_open) = (true, None, false),
            "M" => {
                let (step, line) = rest.split_at_checked(2)?;
                let line = line.parse().ok()?;
                let has_move =
                    matches!(self.trace.steps[..], [.., before, last] if before.moves < last.moves);
                self.is_step_open &= std::mem::replace(&mut self.line, line) == line && !has_move;
                self.has_moved = true;
                self.play(step.parse().ok()?, None);
                self.amend_step();
            }
            "H" => {
                self.line = rest.parse().ok()?;
                self.fail(Cause::TooMuchMemory);
            }
            "E" => {
                let (fault, depth) = self.program.explain(rest);
                // The calls have returned on the exception's way out.
                let last = self.trace.steps.last()?.call;
                self.call =
                    self.trace.path(last).find(|&call| self.trace.calls[call].depth < depth);
                self.ending = Some(Verdict::Failed(fault));
            }
            _ => {}
        }
        Some(())
    }

    fn enter(&mut self, report: &str) -> Option<()> {
        let (index, values) = report.split_once(' ')?;
        let function = self.program.function(index.parse().ok()?)?;
        let arguments = function.parameters.iter().zip(values.split('\t'));
        let arguments = Vec::from_iter(arguments.map(|(name, value)| format!("{name}={value}")));
        let label = |arguments: String| {
            let whole = format!("{}({arguments})", function.name);
            whole.chars().take(MAX_LABEL_CHARACTERS).collect()
        };
        let depth = self.call.map_or(0, |parent| self.trace.calls[parent].depth + 1);
        self.trace.calls.push(Call {
            label: label(arguments.join(", ")),
            short_label: label(values.replace('\t', ", ")),
            parent: self.call.filter(|_| depth <= MAX_DEPTH),
            depth: if depth <= MAX_DEPTH { depth } else { 0 },
        });
        (self.call, self.line) = (Some(self.trace.calls.len() - 1), function.line);
        self.add_step();
        Some(())
    }

    fn play(&mut self, step: Move, named: Option<u8>) {
        let (position, number) = (self.trace.end(), self.trace.moves.len() + 1);
        let played = match (named, position.top(step.from)) {
            (Some(named), Some(top)) if named != top => Err(hanoi::Fault::WrongDisk { named, top }),
            _ => (self.trace.puzzle.variant().apply(position, step)).map_err(hanoi::Fault::Illegal),
        };
        match played {
            _ if number > MAX_MOVES => self.fail(Cause::TooManyMoves),
            Ok(position) => {
                self.trace.moves.push(step);
                self.trace.positions.push(position);
            }
            Err(why) => self.fail(Cause::Illegal { number, step, why }),
        }
    }

    fn add_step(&mut self) {
        self.is_step_open = true;
        self.trace.steps.push(Step {
            line: (self.line > 0).then_some(self.line),
            call: self.call,
            calls: self.trace.calls.len(),
            moves: self.trace.moves.len(),
            output: self.trace.output.len(),
        });
    }

    /// Shows what a line has done together with the line.
    fn amend_step(&mut self) {
        if self.is_step_open {
            self.trace.steps.pop();
        }
        self.add_step();
    }

    /// The trace, with the printed moves if the program has made no others.
    pub fn finish(mut self) -> Job<Trace> {
        Job::new(|pace| async move {
            match &self.ending {
                Some(Verdict::Failed(fault)) => self.line = fault.line.unwrap_or(0),
                Some(_) => {}
                None => (self.line, self.call, self.is_step_open) = (0, None, false),
            }
            self.amend_step();
            if !self.has_moved {
                self.read_output(&pace).await;
            }
            let is_solved = self.trace.puzzle.goal().is_reached(self.trace.end());
            self.trace.verdict = match (self.ending, self.program.uncalled()) {
                (Some(ending), _) => ending,
                _ if is_solved => Verdict::Solved,
                _ if !self.trace.moves.is_empty() => Verdict::Unfinished,
                (_, Some((function, line))) => Verdict::Uncalled { function, line },
                _ => Verdict::NoMoves,
            };
            self.trace
        })
    }

    /// Gives each printed move a step of its own, at the line that printed it.
    async fn read_output(&mut self, pace: &Pace) {
        let output = self.trace.output.clone();
        let ends: Vec<_> = output.match_indices('\n').map(|(at, _)| at + 1).collect();
        let end_of = |line: u32| ends.get(line as usize - 1).map_or(output.len(), |&end| end);
        let reading =
            match pace.run(Reading::of(output.clone(), Some(self.trace.puzzle), None)).await {
                Ok(reading) => reading,
                Err(ReadError::List(ListError::NoMoves)) => return,
                Err(error) => {
                    let printed = match ListError::from(error.clone()) {
                        ListError::Line { line, .. } => end_of(line),
                        _ => output.len(),
                    };
                    let step = self.trace.steps.iter().find(|step| step.output >= printed);
                    self.line = step.and_then(|step| step.line).unwrap_or(0);
                    return self.fail(Cause::Unreadable(error));
                }
            };
        self.trace.other_disks = reading.other_disks;
        let (ending, mut listed) = (self.ending.take(), reading.list.moves.iter().peekable());
        for mut step in std::mem::take(&mut self.trace.steps) {
            let (printed, count) = (step.output, self.trace.steps.len());
            self.line = step.line.unwrap_or(0);
            while let Some(next) =
                listed.next_if(|next| count > 0 && !self.is_over() && end_of(next.line) <= printed)
            {
                self.play(next.step, next.disk);
                (step.moves, step.output) = (self.trace.moves.len(), end_of(next.line));
                self.trace.steps.push(step);
                pace.spend(MOVE_COST).await;
            }
            if self.is_over() {
                return;
            } else if self.trace.steps.len() == count || step.output < printed {
                let moves = self.trace.moves.len();
                self.trace.steps.push(Step { moves, output: printed, ..step });
            }
            pace.spend(1).await;
        }
        self.ending = ending;
    }
}
