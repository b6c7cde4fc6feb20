//! The widget's records.

use miniserde::{Deserialize, Serialize, json};

use super::playthrough::Playthrough;
use super::rules::entries;
use super::setup::Setup;
use super::work::{Work, spell_moves};
use crate::options::{Options, Reader};
use crate::saving::{Record, Sort, Summary};
use crate::stored::Stored;
use crate::widget_id::WidgetId;

/// The work on one set-up, named by the query of the link that opens it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Saved {
    /// Rises whenever the work is exchanged for another, so that no stale tab brings it back.
    pub(super) round: u32,
    pub(super) work: SavedWork,
    /// The work that this one has replaced, for as long as it can be brought back.
    pub(super) earlier: Option<SavedWork>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct SavedWork {
    moves: String,
    answers: Vec<u32>,
    assisted: bool,
}

impl SavedWork {
    pub fn new(work: &Work) -> Self {
        Self {
            moves: spell_moves(&work.moves),
            answers: work.answers.clone(),
            assisted: work.assisted,
        }
    }

    /// None if the moves don't fit the set-up.
    pub fn read(&self, setup: &Setup) -> Option<Work> {
        Some(Work {
            moves: setup.read_moves_up_to(usize::MAX, &self.moves).ok()?,
            answers: self.answers.clone(),
            assisted: self.assisted,
        })
    }

    fn length(&self) -> usize {
        entries(&self.moves).count() + self.answers.len()
    }

    fn continues(&self, other: &Self) -> bool {
        let mut moves = entries(&self.moves).zip(entries(&other.moves));
        moves.all(|(own, others)| own == others) && self.answers.starts_with(&other.answers)
    }
}

impl Stored for Saved {
    const VERSION: u32 = 2;

    fn migrate(version: u32, text: &str) -> Option<Self> {
        #[derive(Deserialize)]
        struct Envelope {
            data: First,
        }
        #[derive(Deserialize)]
        struct First {
            moves: String,
            assisted: bool,
        }
        let Envelope { data } = json::from_str(text).ok().filter(|_| version == 1)?;
        let work = SavedWork { moves: data.moves, answers: Vec::new(), assisted: data.assisted };
        Some(Self { round: 0, work, earlier: None })
    }
}

impl Record for Saved {
    const WIDGET: WidgetId = WidgetId::Nim;

    fn is_named(name: &str) -> bool {
        name != LatestBoard::NAME
    }

    /// The later round goes on, and within one round the longer work. Work that has gone another
    /// way is set aside, to be brought back.
    fn merge(&self, other: &Self) -> Option<Self> {
        let rank = |saved: &Self| (saved.round, saved.work.length());
        let (mut kept, lesser) = match rank(other) > rank(self) {
            true => (other.clone(), self),
            false => (self.clone(), other),
        };
        if kept.round == lesser.round && kept.work.continues(&lesser.work) {
            kept.work.assisted |= lesser.work.assisted;
        } else if kept.round == lesser.round || kept.earlier.is_some() {
            let earlier = kept.earlier.take().into_iter().chain([lesser.work.clone()]);
            kept.earlier = earlier.max_by_key(SavedWork::length);
        }
        Some(kept)
    }

    fn summary(&self, name: &str) -> Summary {
        let link = Options::from_query(name);
        let setup = Setup::read(&mut Reader::new(&link));
        let is_under_way = |work: Work| match setup.sheet(&work.answers) {
            Some(sheet) => !work.answers.is_empty() && sheet.blank().is_some(),
            None => {
                let game = Playthrough::new(&setup, &work.moves);
                game.own_moves() > 0 && game.winner().is_none()
            }
        };
        let sort = match self.work.read(&setup).is_some_and(is_under_way) {
            true => Sort::Unfinished,
            false => Sort::Finished,
        };
        let link = Some(link);
        Summary { sort, link }
    }
}

/// The board that was last built or drawn, until a move on it gives it a record of its own.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LatestBoard {
    /// The query of its link.
    pub(super) link: Option<String>,
}

impl LatestBoard {
    pub(super) const NAME: &str = "board";
}

impl Stored for LatestBoard {
    const VERSION: u32 = 1;
}

impl Record for LatestBoard {
    const WIDGET: WidgetId = WidgetId::Nim;
    const IS_BOOKMARK: bool = true;

    fn is_named(name: &str) -> bool {
        name == Self::NAME
    }

    fn merge(&self, other: &Self) -> Option<Self> {
        let link = self.link.clone().or_else(|| other.link.clone());
        Some(Self { link })
    }

    fn summary(&self, _: &str) -> Summary {
        let link = self.link.as_deref().map(Options::from_query);
        let sort = match link {
            Some(_) => Sort::Unfinished,
            None => Sort::Finished,
        };
        Summary { sort, link }
    }
}
