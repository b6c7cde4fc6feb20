//! What each action does to the calculator.

use std::rc::Rc;

use nimtower_core::nimber::expression::{Error, Evaluation, evaluate};

use super::{Action, Calculator, Cue, Draft, Key, Keyboard, Line, Origin, Status, offer, setup};
use crate::state::{Effect, Effects, Event, Millis, Model};

const JOB: &str = "calculation";
/// A value longer than this is not put into the line to go on from.
const LONGEST_REUSE: usize = 1000;
/// A longer line is past the limit on expressions, and not worth its room in the storage.
const LONGEST_DRAFT: usize = 200_000;

impl Calculator {
    pub(super) fn update(&mut self, action: Action, now: Millis) -> Effects<Self> {
        let is_busy = self.is_busy();
        match action {
            Action::Select(line) if line.text != self.line.text => {}
            Action::Edit(line) | Action::Select(line) => {
                self.is_fresh &= line == self.line;
                self.set_line(line);
            }
            Action::Press(key) => return self.press(key),
            Action::Calculate => return vec![self.start(Origin::User)],
            Action::Enter(expression) => return self.enter(&expression),
            Action::Progress(share) if is_busy => self.status = Status::Busy(Some(share)),
            Action::Finish(result) if is_busy => return self.finish(result, now),
            Action::Cancel if is_busy => {
                self.status = Status::Cancelled;
                return vec![Effect::Cancel(JOB), Effect::Cue(Cue::FocusLine)];
            }
            Action::Progress(_) | Action::Finish(_) | Action::Cancel => {}
            Action::OpenStep(step) => self.open_step = step,
            Action::Open(panel) => self.panel = panel,
            Action::ClearHistory | Action::RestoreHistory => {
                for entry in self.cleared.drain(..).rev() {
                    self.history.add(entry, now);
                }
                if matches!(action, Action::ClearHistory) {
                    self.cleared = self.history.clear(now);
                }
                return self.update(Action::Focus(Keyboard::Keypad), now);
            }
            Action::SaveValue => {
                let cue = self.evaluation().map(|it| Cue::SaveValue(it.text.clone()));
                return cue.map(Effect::Cue).into_iter().collect();
            }
            Action::Focus(keyboard) => {
                self.keyboard = keyboard;
                if keyboard == Keyboard::Keypad {
                    return vec![Effect::Cue(Cue::FocusLine)];
                }
            }
        }
        Vec::new()
    }

    pub(super) fn start(&mut self, origin: Origin) -> Effect<Self> {
        self.expression = self.line.text.as_str().into();
        (self.origin, self.status, self.is_fresh) = (origin, Status::Busy(None), true);
        Effect::start(JOB, evaluate(&self.expression), Action::Finish).reporting(Action::Progress)
    }

    fn enter(&mut self, expression: &str) -> Effects<Self> {
        self.set_line(Line::new(expression));
        self.keyboard = Keyboard::Keypad;
        let cues = [Cue::FocusLine, Cue::PlaceCaret, Cue::RevealLine].map(Effect::Cue);
        cues.into_iter().chain([self.start(Origin::User)]).collect()
    }

    fn set_line(&mut self, line: Line) {
        if line.text != self.line.text {
            let is_draft =
                Some(line.text.trim()) != self.linked() && line.text.len() <= LONGEST_DRAFT;
            self.draft = match is_draft && !line.text.is_empty() {
                true => Draft { text: line.text.clone(), over: self.linked().map(String::from) },
                false => Draft::default(),
            };
        }
        self.line = line;
    }

    /// As on a pocket calculator: after a result an operator goes on from it, and anything else
    /// that writes starts anew.
    fn press(&mut self, key: Key) -> Effects<Self> {
        let mut line = match self.evaluation().filter(|_| self.is_fresh) {
            Some(it) if key.is_operator() && it.text.len() <= LONGEST_REUSE => Line::new(&it.text),
            Some(_) if key.begins_operand() => Line::default(),
            _ => self.line.clone(),
        };
        line.press(key);
        self.set_line(line);
        self.is_fresh = false;
        let mut effects = vec![Effect::Cue(Cue::PlaceCaret)];
        if key == Key::Clear {
            (self.expression, self.status) = (Rc::default(), Status::Idle);
            effects.push(Effect::Cancel(JOB));
        }
        effects
    }

    fn finish(&mut self, result: Result<Evaluation, Error>, now: Millis) -> Effects<Self> {
        let evaluation = match result {
            Ok(evaluation) => Rc::new(evaluation),
            Err(error) => {
                self.status = Status::Refused(error.into());
                return Vec::new();
            }
        };
        let first_worked = evaluation.steps.iter().position(|it| it.working().is_some());
        self.open_step = first_worked.or((evaluation.steps.len() == 1).then_some(0));
        self.other_meanings = offer::others(&self.expression, &evaluation);
        self.status = Status::Solved(evaluation.clone());
        if self.origin == Origin::Opening {
            return Vec::new();
        }
        self.history.note(&self.expression, &evaluation.text, now);
        self.cleared.clear();
        self.work.expression = Some(self.expression.trim().into());
        if *self.draft.text == *self.expression {
            self.draft = Draft::default();
        } else if self.draft.text == self.line.text {
            self.draft.over.clone_from(&self.work.expression);
        }
        let link = Self::write_setup(&self.setup).merged(&Self::write_work(&self.work));
        let complete = Event::Complete(setup::outcome(true).score);
        vec![Effect::Link(link), Effect::Emit(complete)]
    }
}
