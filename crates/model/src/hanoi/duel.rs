//! A duel, kept as an ordinary history and judged by the duel's rules.

use nimtower_core::hanoi::{Duel, IllegalDuelMove, Player};

use super::history::MOST_MOVES;
use super::{BadMoves, First, History, Opponent, Setup};

impl History {
    /// The duel after the moves up to the cursor.
    pub fn duel(&self) -> Result<Duel, BadMoves> {
        let illegal = |entry, why| BadMoves::Illegal { entry, why };
        let duel = Duel::new(*self.puzzle());
        let mut duel = duel.map_err(|_| illegal(1, IllegalDuelMove::GameOver))?;
        let made = Some(self.cursor()).filter(|&made| made <= MOST_MOVES as u128);
        let made = made.ok_or(BadMoves::TooMany)? as usize;
        for (entry, step) in (1..=made).zip(self.moves()) {
            duel.play(step).map_err(|why| illegal(entry, why))?;
        }
        Ok(duel)
    }
}

impl Setup {
    /// The side that the computer plays in a duel, if it plays.
    pub fn computer(&self) -> Option<Player> {
        (self.opponent == Opponent::Perfect).then_some(match self.first {
            First::You => Player::Second,
            First::Opponent => Player::First,
        })
    }
}
