//! From Run or Test to a trace or an exam.

use std::rc::Rc;

use nimtower_core::hanoi::Puzzle;
use nimtower_core::work::Job;

use super::{Action, Cue, JUDGING, Message, Request, Workbench};
use crate::code::setup::is_too_long;
use crate::code::stream::Stream;
use crate::code::{
    Cause, Exam, Fault, MAX_SECONDS, MAX_TRACED_LINES, Playback, Program, Solution, Trace,
};
use crate::state::{Effect, Effects, Event, Millis};

pub(super) struct Running {
    program: Rc<Program>,
    /// Those still to come, the next last.
    puzzles: Vec<Puzzle>,
    /// None while what it has printed is being judged.
    current: Option<Attempt>,
    /// In a test, what has come of each size.
    results: Option<Vec<(Solution, Option<Fault>)>>,
    has_started: bool,
}

struct Attempt {
    request: Request,
    stream: Stream,
    deadline: Option<Millis>,
}

impl Running {
    pub fn deadline(&self) -> Option<Millis> {
        self.current.as_ref()?.deadline
    }
}

impl Workbench {
    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// Whether it waits for the interpreter to begin.
    pub fn is_loading(&self) -> bool {
        self.running.as_ref().is_some_and(|running| !running.has_started)
    }

    /// The share of a test that is done.
    pub fn test_progress(&self) -> Option<f32> {
        let running = self.running.as_ref()?;
        let done = running.results.as_ref()?.len() as f32;
        Some(done / (done + 1.0 + running.puzzles.len() as f32))
    }

    pub fn request(&self) -> Option<&Request> {
        Some(&self.running.as_ref()?.current.as_ref()?.request)
    }

    pub(super) fn begin(&mut self, text: String, is_test: bool) -> Effects<Self> {
        let fits = !is_too_long(&text);
        let program = Rc::new(Program::new(if fits { &text } else { "" }));
        self.replace(Some(text));
        self.forget_run();
        let mut puzzles = match is_test {
            true => self.setup.tested_puzzles(),
            false => vec![self.setup.puzzle],
        };
        puzzles.reverse();
        self.running = Some(Running {
            program,
            puzzles,
            current: None,
            results: is_test.then(Vec::new),
            has_started: false,
        });
        self.attempt_next();
        match fits {
            true => Vec::new(),
            false => self.end_attempt(|stream| stream.fail(Cause::TooLong)),
        }
    }

    fn attempt_next(&mut self) -> Option<()> {
        let running = self.running.as_mut()?;
        let puzzle = running.puzzles.pop()?;
        let traced_lines = if running.results.is_some() { 0 } else { MAX_TRACED_LINES };
        let sizes_left = running.puzzles.len() as u32;
        running.current = Some(Attempt {
            request: Request {
                number: self.ticket << 8 | sizes_left,
                script: running.program.script(&puzzle, traced_lines).into(),
            },
            stream: Stream::new(running.program.clone(), puzzle),
            deadline: None,
        });
        Some(())
    }

    pub(super) fn hear(&mut self, number: u32, message: Message, now: Millis) -> Effects<Self> {
        let Some(Running { current: Some(attempt), has_started, .. }) = &mut self.running else {
            return Vec::new();
        };
        match message {
            _ if number != attempt.request.number => {}
            Message::Started => {
                (attempt.deadline, *has_started) = (Some(now + 1000 * MAX_SECONDS), true)
            }
            Message::Output(piece) => {
                attempt.stream.take(&piece);
                if attempt.stream.is_over() {
                    return self.end_attempt(|_| ());
                }
            }
            Message::Ended => return self.end_attempt(|_| ()),
            Message::Aborted => return self.end_attempt(|stream| stream.fail(Cause::Aborted)),
            Message::Unavailable(obstacle) => {
                (self.running, self.obstacle) = (None, Some(obstacle))
            }
        }
        Vec::new()
    }

    pub(super) fn time_up(&mut self) -> Effects<Self> {
        self.end_attempt(|stream| stream.fail(Cause::Timeout))
    }

    pub fn can_stop(&self) -> bool {
        self.is_running() || self.playback().is_some_and(Playback::is_playing)
    }

    /// A run shows how far it has come. Of a test, nothing is kept.
    pub(super) fn stop(&mut self) -> Effects<Self> {
        match &self.running {
            Some(running) if running.results.is_none() && running.has_started => {
                self.end_attempt(Stream::stop)
            }
            Some(_) => {
                self.forget_run();
                vec![Effect::Cancel(JUDGING)]
            }
            None => self.pause(),
        }
    }

    fn end_attempt(&mut self, end: impl FnOnce(&mut Stream)) -> Effects<Self> {
        let Some(Running { current, results, .. }) = &mut self.running else {
            return Vec::new();
        };
        let Some(Attempt { mut stream, .. }) = current.take() else {
            return Vec::new();
        };
        end(&mut stream);
        let (ticket, is_test) = (self.ticket, results.is_some() || self.setup.run_is_test());
        let job = Job::new(|pace| async move {
            let trace = pace.run(stream.finish()).await;
            let solution = match is_test {
                true => Some(Solution::of(&trace, &pace).await),
                false => None,
            };
            Action::Traced(ticket, trace.into(), solution)
        });
        vec![Effect::start(JUDGING, job, |action| action)]
    }

    pub(super) fn conclude(
        &mut self,
        trace: Trace,
        solution: Option<Solution>,
        now: Millis,
    ) -> Effects<Self> {
        let results = self.running.as_mut().and_then(|running| running.results.as_mut());
        let Some((results, solution)) = results.zip(solution.clone()) else {
            let playback = Playback::begin(trace, now);
            let cue = if playback.is_playing() { Cue::ShowBoard } else { Cue::ShowVerdict };
            let moved = (playback.move_count() > 0).then_some(Effect::Emit(Event::Move));
            (self.running, self.playback) = (None, Some(playback));
            let exam = solution.map(|solution| self.examine(vec![solution]));
            return moved.into_iter().chain([Effect::Cue(cue)]).chain(exam).collect();
        };
        results.push((solution, trace.fault().cloned()));
        let solutions = Vec::from_iter(results.iter().map(|(solution, _)| solution.clone()));
        let is_hopeless = trace.fault().is_some_and(|fault| fault.cause.ends_exam());
        if !is_hopeless && self.attempt_next().is_some() {
            return Vec::new();
        }
        vec![self.examine(solutions)]
    }

    fn examine(&self, solutions: Vec<Solution>) -> Effect<Self> {
        let (exam, ticket) = (Exam::of(&self.setup, solutions.clone()), self.ticket);
        Effect::start(JUDGING, exam, move |exam| Action::Examined(ticket, solutions, exam))
    }

    pub(super) fn announce(&mut self, solutions: Vec<Solution>, mut exam: Exam) -> Effects<Self> {
        let running = self.running.take();
        let uncalled = running.as_ref().and_then(|running| running.program.uncalled());
        let results = running.and_then(|running| running.results);
        let show = results.is_some().then_some(Effect::Cue(Cue::ShowVerdict));
        let faults = results.into_iter().flatten().map(|(_, fault)| fault);
        exam.rows.iter_mut().zip(faults).for_each(|(row, fault)| row.fault = fault);
        // The same mistake at the same move stops every size alike.
        exam.ignores_n &= exam.rows.last().is_some_and(|row| row.fault.is_none());
        let is_idle = exam.rows.iter().all(|row| row.moves == 0 && row.fault.is_none());
        exam.uncalled = uncalled.filter(|_| is_idle);
        let outcome = exam.outcome;
        (self.tested, self.exam) = (solutions, Some(exam.into()));
        let complete = outcome.complete.then_some(Effect::Emit(Event::Complete(outcome.score)));
        complete.into_iter().chain(show).collect()
    }
}
