//! A quiz's seed, and its answers between visits.

use nimtower_model::options::Keyword;
use nimtower_model::table::{Action, SavedQuiz, Setup, State};

use crate::browser::clock;
use crate::frame::{Slot, Wire};

#[derive(Default)]
pub struct Progress {
    slot: Option<Slot>,
    /// An embedding page forgets the seed that was drawn, so the save supplies it.
    keeps_seed: bool,
}

impl Progress {
    /// Gives a quiz its seed and its saved answers, and selects a blank.
    pub fn resume(state: &mut State, wire: &Wire) -> Self {
        if state.quiz.is_none() {
            return Self::default();
        }
        let has_seed = state.setup.seed.is_some();
        let keeps_seed = !has_seed && !wire.is_on_site();
        // A bad seed stays in the link, so that its message does too.
        let mut link = state.link.clone();
        if link.get("seed").is_none() {
            link.set("seed", &clock::fresh_seed().to_string());
        }
        let Setup {
            op, table, blanks, ..
        } = state.setup;
        let seed = link.get("seed").filter(|_| !keeps_seed).unwrap_or("");
        let (op, size, given) = (
            op.keyword(),
            table.size(),
            link.get("answers").unwrap_or(""),
        );
        let slot = wire.slot(&format!("{op}/{size}/{blanks}/{seed}/{given}"));
        let restore = |saved: SavedQuiz| {
            let mut link = link.clone();
            link.set("seed", &saved.seed);
            let mut state = State::open(link);
            state.quiz = Some(state.quiz?.with_answers(&saved.answers)?);
            Some(state)
        };
        let saved = slot.as_ref().and_then(|slot| slot.load(restore));
        *state = saved.unwrap_or_else(|| State::open(link));
        if !has_seed {
            wire.relink(state.link.clone());
        }
        if state.setup.cell.is_none() {
            state.apply(Action::NextBlank);
        }
        Self { slot, keeps_seed }
    }

    pub fn save(&self, state: &State) {
        if let Some(quiz) = &state.quiz {
            self.write(state.link.get("seed").unwrap_or("").into(), quiz.answers());
        }
    }

    /// Makes sure that opening the quiz without a seed gives other blanks.
    pub fn forget_seed(&self) {
        if self.keeps_seed {
            self.write(clock::fresh_seed().to_string(), String::new());
        }
    }

    fn write(&self, seed: String, answers: String) {
        if let Some(slot) = &self.slot {
            slot.save(&SavedQuiz { seed, answers });
        }
    }
}
