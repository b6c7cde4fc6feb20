//! What is saved beside the games: personal bests, and the choice of sound.

use miniserde::{Deserialize, Serialize};
use nimtower_core::hanoi::Puzzle;

use super::{Setup, puzzle_options};
use crate::options::Options;
use crate::saving::{Record, Sort, Summary};
use crate::state::Millis;
use crate::stored::Stored;
use crate::widget_id::WidgetId;

const BEST_PREFIX: &str = "best/";

/// The fewest moves and the shortest time for a puzzle, which may come from different games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    pub moves: u64,
    pub millis: Millis,
}

impl Stored for Best {
    const VERSION: u32 = 1;
}

impl Best {
    /// A time of 0 is none: the first release saved it when the device's clock was set back.
    #[must_use]
    pub fn merge(self, other: Self) -> Self {
        let times = [self.millis, other.millis].into_iter();
        Self {
            moves: self.moves.min(other.moves),
            millis: times.filter(|&millis| millis > 0).min().unwrap_or(0),
        }
    }

    /// The name to save under.
    pub fn name(puzzle: &Puzzle) -> String {
        format!("{BEST_PREFIX}{}", puzzle_options(puzzle).to_query())
    }

    /// The puzzle that a [name](Self::name) stands for.
    pub(super) fn puzzle_named(name: &str) -> Option<Puzzle> {
        let (setup, problems) = Setup::read(&Options::from_query(name.strip_prefix(BEST_PREFIX)?));
        problems.is_empty().then_some(setup.puzzle)
    }
}

impl Stored for Option<Best> {
    const VERSION: u32 = Best::VERSION;
}

/// None until the puzzle has been solved.
impl Record for Option<Best> {
    const WIDGET: WidgetId = WidgetId::Hanoi;

    fn is_named(name: &str) -> bool {
        name.starts_with(BEST_PREFIX)
    }

    fn merge(&self, other: &Self) -> Option<Self> {
        Some([*self, *other].into_iter().flatten().reduce(Best::merge))
    }

    fn summary(&self, name: &str) -> Summary {
        Summary {
            sort: Sort::Achievement,
            link: name.strip_prefix(BEST_PREFIX).map(Options::from_query),
        }
    }
}

/// Whether moves are to be heard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sound {
    pub on: bool,
}

impl Sound {
    pub const NAME: &str = "sound";
}

impl Stored for Sound {
    const VERSION: u32 = 1;
}

impl Record for Sound {
    const WIDGET: WidgetId = WidgetId::Hanoi;

    fn is_named(name: &str) -> bool {
        name == Self::NAME
    }

    fn merge(&self, _: &Self) -> Option<Self> {
        Some(*self)
    }

    fn summary(&self, _: &str) -> Summary {
        Sort::Setting.into()
    }
}
