//! What each action does to a quiz.

use super::options::MOST_RETRIES;
use super::{BadEntry, Cue, Quiz, QuizAction, Table, Work};
use crate::state::{Effect, Effects, Event, Model};

impl Table {
    pub(super) fn play(&mut self, action: QuizAction) -> Effects<Self> {
        let is_complete = self.quiz().is_some_and(Quiz::is_complete);
        match action {
            QuizAction::Edit(text) if self.is_asking() => self.typed = text,
            QuizAction::Type(digit) if self.is_asking() => {
                self.typed.push(digit);
                return vec![Effect::Cue(Cue::FocusAnswer)];
            }
            QuizAction::Check if self.is_asking() => return self.check(),
            QuizAction::NextBlank => return self.ask_next(),
            QuizAction::TryAgain if is_complete => {
                let (finished, mut work) = (self.quiz.clone(), self.work());
                work.answers.clear();
                work.retries = MOST_RETRIES.min(work.retries + 1);
                let effects = self.start_over(&work);
                self.undone = finished;
                return effects;
            }
            QuizAction::Undo if self.can_undo() => {
                (self.quiz, self.round) = (self.undone.take(), self.round.saturating_add(1));
                self.typed.clear();
                return vec![Effect::Cue(Cue::FocusResult)];
            }
            _ => {}
        }
        Vec::new()
    }

    /// Begins a new round with this work, at its first blank.
    pub(super) fn start_over(&mut self, work: &Work) -> Effects<Self> {
        (self.round, self.undone) = (self.round.saturating_add(1), None);
        self.take_up(work);
        self.setup.cell = None;
        self.ask_next()
    }

    fn ask_next(&mut self) -> Effects<Self> {
        let selection = self.setup.selection();
        let Some(place) = self.quiz().and_then(|quiz| quiz.next_after(selection)) else {
            return Vec::new();
        };
        self.move_to(place);
        vec![Effect::Cue(Cue::FocusAnswer)]
    }

    fn check(&mut self) -> Effects<Self> {
        let Some(answer) = self.setup.notation().read(&self.typed) else {
            self.bad_entry = Some(BadEntry::Answer);
            return vec![Effect::Cue(Cue::FocusAnswer)];
        };
        if let (Some(quiz), Some(place)) = (&mut self.quiz, self.setup.selection())
            && let Some(index) = quiz.position(place)
        {
            quiz.blanks[index].answer = Some(answer);
        }
        self.typed.clear();
        self.undone = None;
        let outcome = self.work().outcome(&self.setup);
        if outcome.complete {
            let complete = Effect::Emit(Event::Complete(outcome.score));
            vec![complete, Effect::Cue(Cue::FocusResult)]
        } else if self.quiz().is_some_and(Quiz::is_marked) {
            vec![Effect::Cue(Cue::FocusNext)]
        } else {
            self.ask_next()
        }
    }
}
