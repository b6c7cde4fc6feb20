//! Programs to begin with, in the user's language.

use nimtower_core::hanoi::Puzzle;

use crate::i18n::{Lang, code as text};

#[derive(Clone, Copy)]
pub enum Starter {
    Moves,
    Recursion,
    Iterative,
    FourPegs,
}

impl Starter {
    pub const ALL: [Self; 4] = [Self::Moves, Self::Recursion, Self::Iterative, Self::FourPegs];

    pub fn keyword(self) -> &'static str {
        match self {
            Self::Moves => "starter-moves",
            Self::Recursion => "starter-recursion",
            Self::Iterative => "starter-iterative",
            Self::FourPegs => "starter-four-pegs",
        }
    }

    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Self::Moves => text::starter_moves(lang),
            Self::Recursion => text::starter_recursion(lang),
            Self::Iterative => text::starter_iterative(lang),
            Self::FourPegs => text::starter_four_pegs(lang),
        }
    }

    /// The number of pegs that it is written for, if that matters.
    pub fn pegs(self) -> Option<u8> {
        match self {
            Self::Moves => None,
            Self::Recursion | Self::Iterative => Some(3),
            Self::FourPegs => Some(4),
        }
    }

    pub fn suits(self, puzzle: &Puzzle) -> bool {
        self.pegs().is_none_or(|pegs| pegs == puzzle.variant().peg_count())
    }

    pub fn text(self, lang: Lang) -> String {
        let template = match self {
            Self::Moves => include_str!("starters/moves.txt"),
            Self::Recursion => include_str!("starters/recursion.txt"),
            Self::Iterative => include_str!("starters/iterative.txt"),
            Self::FourPegs => include_str!("starters/four-pegs.txt"),
        };
        let words = [
            ("{move}", text::word_move(lang)),
            ("{top}", text::word_top(lang)),
            ("{solved}", text::word_solved(lang)),
            ("{source}", text::word_source(lang)),
            ("{target}", text::word_target(lang)),
            ("{spare}", text::word_spare(lang)),
            ("{ring}", text::word_ring(lang)),
            ("{either_way}", text::word_either_way(lang)),
            ("{first-moves}", text::comment_first_moves(lang)),
            ("{go-on}", text::comment_go_on(lang)),
            ("{tower}", text::comment_tower(lang)),
            ("{gaps}", text::comment_gaps(lang)),
            ("{smallest}", text::comment_smallest(lang)),
            ("{other}", text::comment_other(lang)),
            ("{park}", text::comment_park(lang)),
            ("{split}", text::comment_split(lang)),
        ];
        words.iter().fold(template.into(), |program, (key, word)| program.replace(key, word))
    }
}
