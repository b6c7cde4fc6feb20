//! What a win is worth.

/// How much of a win was not the player's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    None,
    Hints,
    /// The solver or the link made some of the moves.
    Moves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stars {
    One = 1,
    Two,
    Three,
}

impl Stars {
    /// Three for the minimum without aid, and two for the player's own moves, if they are at most
    /// half as many again.
    pub fn earned(moves: u64, minimum: u128, aid: Aid) -> Self {
        match (u128::from(moves).saturating_sub(minimum), aid) {
            (0, Aid::None) => Self::Three,
            (extra, Aid::None | Aid::Hints) if extra <= minimum.div_ceil(2) => Self::Two,
            _ => Self::One,
        }
    }

    pub fn count(self) -> u8 {
        self as u8
    }

    pub(super) fn from_count(count: u8) -> Option<Self> {
        [Self::One, Self::Two, Self::Three].into_iter().find(|stars| stars.count() == count)
    }
}
