//! Moves, answers and help.

use nimtower_core::impartial::whole_number;

use super::{Action, Game, Hint, Panel, Refusal};
use crate::nim::board::{Move, NoMove};
use crate::nim::spot::Spot;
use crate::nim::work::outcome;
use crate::options::Feature;
use crate::state::{Effect, Effects, Event, Millis};

/// Long enough to see one's own move before the computer's.
const THINKING_MILLIS: Millis = 800;

impl Game {
    pub fn shows_analysis(&self) -> bool {
        self.wants_analysis && self.shows(Feature::Explain) && self.sheet().is_none()
    }

    /// The nodes of a graph whose values are shown, in the order in which they were found.
    pub fn solved_nodes(&self) -> Vec<usize> {
        let order = self.board().graph().map(|graph| graph.solving_order());
        let mut order = order.unwrap_or_default();
        if !self.shows_analysis() {
            order.truncate(self.revealed);
        }
        order
    }

    /// The node whose value the last action has filled in.
    pub fn node_in_hand(&self) -> Option<usize> {
        self.solved_nodes().pop().filter(|_| self.is_revealing && !self.shows_analysis())
    }

    /// One step of a presentation: through a graph's values, a strip's heaps, or a game's moves.
    pub fn step(&self, is_forward: bool) -> Option<Action> {
        let heap = self.selected_heap();
        if self.sheet().is_some() || self.panel() == Some(Panel::Strip) {
            let next = heap.checked_add_signed(if is_forward { 1 } else { -1 });
            return next.map(Action::SelectHeap);
        }
        let (feature, action) = match is_forward {
            false if self.revealed > 0 => (Feature::Explain, Action::HideValue),
            false => (Feature::Undo, Action::Undo),
            true if self.playthrough().can_redo() => (Feature::Undo, Action::Redo),
            true if self.can_reveal() => (Feature::Explain, Action::RevealValue),
            true => (Feature::Hint, Action::Hint),
        };
        self.shows(feature).then_some(action)
    }

    /// Whether a node of the graph still lacks its value.
    pub fn can_reveal(&self) -> bool {
        let nodes = self.board().graph().map_or(0, |graph| graph.nodes().len());
        self.revealed < nodes && self.shows(Feature::Explain) && !self.shows_analysis()
    }

    pub(super) fn play(&mut self, action: Action, now: Millis) -> Effects<Self> {
        let before = self.progress.work();
        let is_reply = action == Action::Reply;
        let was_helped = self.is_being_helped() && !is_reply;
        let is_new_round = matches!(action, Action::Reset | Action::PlayOn | Action::BringBack);
        self.progress.is_assisted |= was_helped && !is_new_round;
        self.is_revealing = false;
        let mut effects = Vec::new();
        self.refusal = self.attempt(action, &mut effects).err();
        self.progress.is_assisted |= self.is_being_helped() && !is_reply;

        let work = self.progress.work();
        if (&work.moves, &work.answers) != (&before.moves, &before.answers) {
            self.hint = None;
            self.schedule_reply(now);
            effects.push(Effect::Emit(Event::Move));
            if self.is_over() {
                let score = outcome(self.setup(), &work).finish().score;
                effects.push(Effect::Emit(Event::Complete(score)));
            }
        } else if self.picker.anchor.is_some() {
            effects.push(Effect::Emit(Event::Select));
        }
        effects
    }

    pub(super) fn schedule_reply(&mut self, now: Millis) {
        self.reply_at = self.awaits_reply().then_some(now + THINKING_MILLIS);
    }

    fn is_being_helped(&self) -> bool {
        (self.shows_analysis() || self.revealed > 0) && !self.is_over()
    }

    fn attempt(&mut self, action: Action, effects: &mut Effects<Self>) -> Result<(), Refusal> {
        let anchor = self.picker.anchor.take();
        self.feedback = None;
        match action {
            Action::Pick(spot) => self.pick(anchor, spot)?,
            Action::Drag(from, to) => {
                self.pick(None, from)?;
                if self.picker.anchor.is_some() {
                    self.pick(Some(from), to)?;
                }
            }
            Action::Miss => self.check_turn().and(Err(Refusal::NoMoveHere))?,
            Action::SetCutting(is_cutting) => self.picker.is_cutting = is_cutting,
            Action::Play(step) => self.make(step)?,
            Action::Reply if self.awaits_reply() => _ = self.progress.play.reply(),
            Action::Answer(text) => {
                self.typed_answer.clear();
                self.answer(&text)?;
            }
            Action::Undo if self.playthrough().own_moves() > 0 => self.progress.play.undo(),
            Action::Undo | Action::BringBack => self.progress.bring_back(),
            Action::Redo => self.progress.play.redo(),
            Action::Reset | Action::PlayOn => {
                self.progress.reset();
                (self.revealed, self.selected_heap, self.hint) = (0, None, None);
            }
            Action::Hint => self.give_hint()?,
            Action::ToggleAnalysis if self.shows(Feature::Explain) => {
                self.wants_analysis = !self.wants_analysis;
                effects.extend(self.link_with_views());
            }
            Action::RevealValue if self.can_reveal() => {
                (self.revealed, self.is_revealing) = (self.revealed + 1, true);
            }
            Action::HideValue => {
                (self.revealed, self.is_revealing) = (self.revealed.saturating_sub(1), true);
            }
            _ => {}
        }
        Ok(())
    }

    fn check_turn(&self) -> Result<(), Refusal> {
        match (self.is_over(), self.awaits_reply()) {
            (true, _) => Err(Refusal::GameOver),
            (_, true) => Err(Refusal::NotYourTurn),
            _ => Ok(()),
        }
    }

    fn pick(&mut self, anchor: Option<Spot>, spot: Spot) -> Result<(), Refusal> {
        let board = self.progress.play.board();
        let is_stranded = board.tray().is_some_and(|tray| tray.is_stranded(spot));
        let picked = self.check_turn().and_then(|()| {
            self.picker.anchor = anchor;
            let picked = self.picker.pick(board, spot);
            picked.map_err(|NoMove| Refusal::NoMoveHere)
        });
        match picked {
            Ok(step) => step.map_or(Ok(()), |step| self.make(step)),
            Err(Refusal::NoMoveHere | Refusal::GameOver) if is_stranded => Err(Refusal::Stranded),
            Err(refusal) => Err(refusal),
        }
    }

    fn make(&mut self, step: Move) -> Result<(), Refusal> {
        self.check_turn()?;
        if self.sheet().is_some() {
            return Err(Refusal::NotAValue);
        }
        self.progress.play.play(step).map_err(Refusal::Illegal)?;
        self.progress.earlier = None;
        self.forget_latest_board();
        Ok(())
    }

    /// An empty answer is an Enter too many, and does nothing.
    fn answer(&mut self, text: &str) -> Result<(), Refusal> {
        self.check_turn()?;
        let sheet = self.progress.sheet.as_mut();
        if let Some(sheet) = sheet.filter(|_| !text.trim().is_empty()) {
            let value = whole_number(text).filter(|&value| value < u32::MAX);
            self.feedback = sheet.answer(value.ok_or(Refusal::NotAValue)?);
            (self.progress.earlier, self.selected_heap) = (None, None);
        }
        Ok(())
    }

    fn give_hint(&mut self) -> Result<(), Refusal> {
        self.check_turn()?;
        let play = self.playthrough();
        self.hint = match (self.sheet(), self.hint) {
            (Some(_), None) => Some(Hint::Options),
            (Some(sheet), Some(_)) => sheet.solution().map(Hint::Value),
            (None, None) => Some(Hint::Nudge { can_win: play.board().mover_wins() }),
            (None, Some(_)) => play.best_move().map(Hint::Move),
        };
        (self.progress.is_assisted, self.selected_heap) = (true, None);
        Ok(())
    }
}
