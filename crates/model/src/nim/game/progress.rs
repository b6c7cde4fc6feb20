//! The part of a game that is saved.

use crate::nim::playthrough::Playthrough;
use crate::nim::saved::{Saved, SavedWork};
use crate::nim::setup::Setup;
use crate::nim::sheet::Sheet;
use crate::nim::work::Work;
use crate::saving::Persistent;
use crate::state::Millis;

pub(super) struct Progress {
    pub setup: Setup,
    pub play: Playthrough,
    /// The strip that is filled in, in place of playing.
    pub sheet: Option<Sheet>,
    pub is_assisted: bool,
    /// The work that can be brought back.
    pub earlier: Option<Work>,
    round: u32,
}

impl Progress {
    pub fn new(setup: Setup, work: &Work) -> Self {
        Self {
            play: Playthrough::new(&setup, &work.moves),
            sheet: setup.sheet(&work.answers),
            is_assisted: work.assisted,
            earlier: None,
            round: 0,
            setup,
        }
    }

    pub fn work(&self) -> Work {
        Work {
            moves: self.play.moves().to_vec(),
            answers: self.sheet.iter().flat_map(Sheet::answers).copied().collect(),
            assisted: self.is_assisted,
        }
    }

    /// The moves of both sides, or the answers.
    pub fn steps(&self) -> usize {
        match &self.sheet {
            Some(sheet) => sheet.answers().len(),
            None => self.play.moves().len(),
        }
    }

    /// Whether a person has made a move or given an answer.
    pub fn is_begun(&self) -> bool {
        match &self.sheet {
            Some(_) => self.steps() > 0,
            None => self.play.own_moves() > 0,
        }
    }

    pub fn is_over(&self) -> bool {
        match &self.sheet {
            Some(sheet) => sheet.blank().is_none(),
            None => self.play.board().is_over(),
        }
    }

    /// Begins a new round. A second reset in a row keeps what the first has set aside.
    pub fn reset(&mut self) {
        if self.steps() > 0 || self.is_assisted {
            let earlier = self.earlier.take();
            self.exchange(&Work::default());
            self.earlier = self.earlier.take().or(earlier);
        }
    }

    pub fn bring_back(&mut self) {
        if let Some(earlier) = self.earlier.take() {
            self.exchange(&earlier);
        }
    }

    fn exchange(&mut self, work: &Work) {
        *self = Self {
            earlier: self.is_begun().then(|| self.work()),
            round: self.round.saturating_add(1),
            ..Self::new(self.setup.clone(), work)
        };
    }
}

impl Persistent for Progress {
    type Record = Saved;

    fn record(&self) -> Saved {
        Saved {
            round: self.round,
            work: SavedWork::new(&self.work()),
            earlier: self.earlier.as_ref().map(SavedWork::new),
        }
    }

    fn restore(&mut self, saved: Saved, _: Millis) -> bool {
        let Some(work) = saved.work.read(&self.setup) else {
            return false;
        };
        // Work that is the same keeps its moves to redo.
        if work != self.work() {
            *self = Self::new(self.setup.clone(), &work);
        }
        self.earlier = saved.earlier.and_then(|it| it.read(&self.setup));
        self.round = saved.round;
        true
    }
}
