//! Changes to the starting board, as the set-up panel makes them.

use nimtower_core::impartial::{
    Coins, Heap, HeapGame, Heaps, MAX_COINS_PER_SIDE, Position, SetupError, whole_number,
};
use nimtower_core::random::Random;

use super::{Setup, Side};

const RANDOM_TRIES: u32 = 200;
/// A random heap can be this large, or as large as the largest on the board.
const RANDOM_HEAP: u32 = 7;

/// Numbers are as typed. An edit of heaps leaves coins as they are, and the other way round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Size(usize, String),
    Rule(usize, HeapGame),
    /// Adds a copy of the last heap.
    Add,
    Remove(usize),
    Rows(String),
    Columns(String),
}

impl Setup {
    pub fn edited(&self, edit: &Edit) -> Result<Position, SetupError> {
        match &self.start {
            Position::Heaps(board) => edit_heaps(board, edit),
            Position::Coins(board) => edit_coins(board, edit),
        }
    }

    /// Another board of this shape, which "you" can win if a few tries find such a one.
    pub fn random_board(&self, seed: u64) -> Position {
        let random = &mut Random::new(seed);
        let mut boards = (0..RANDOM_TRIES).filter_map(|_| shuffled(&self.start, random).ok());
        let you_win = |board: &Position| board.mover_wins() == (self.first == Side::You);
        let found = boards.find(|board| *board != self.start && !board.is_over() && you_win(board));
        found.unwrap_or_else(|| self.start.clone())
    }
}

fn edit_heaps(board: &Heaps, edit: &Edit) -> Result<Position, SetupError> {
    let mut heaps = board.heaps().to_vec();
    let count = heaps.len();
    match edit {
        Edit::Size(index, text) if *index < count => heaps[*index].size = number(text)?,
        Edit::Rule(index, game) if *index < count => heaps[*index].game = game.clone(),
        Edit::Add => heaps.extend_from_within(count - 1..),
        Edit::Remove(index) if *index < count => drop(heaps.remove(*index)),
        _ => {}
    }
    with_heaps(board, heaps)
}

fn edit_coins(board: &Coins, edit: &Edit) -> Result<Position, SetupError> {
    let side = |text| number(text).map(|side| (side as usize).min(MAX_COINS_PER_SIDE + 1));
    let mut rows = board.rows().to_vec();
    match edit {
        Edit::Rows(text) => rows.resize(side(text)?, vec![false; board.rows()[0].len()]),
        Edit::Columns(text) => {
            let columns = side(text)?;
            rows.iter_mut().for_each(|row| row.resize(columns, false));
        }
        _ => {}
    }
    Coins::new(board.game(), rows).map(Position::Coins)
}

fn number(text: &str) -> Result<u32, SetupError> {
    whole_number(text).ok_or(SetupError::NotANumber)
}

fn with_heaps(board: &Heaps, heaps: Vec<Heap>) -> Result<Position, SetupError> {
    let mut heaps = Heaps::new(heaps)?;
    if board.is_misere() {
        heaps = heaps.into_misere()?;
    }
    Ok(Position::Heaps(heaps))
}

fn shuffled(board: &Position, random: &mut Random) -> Result<Position, SetupError> {
    match board {
        Position::Heaps(board) => {
            let mut heaps = board.heaps().to_vec();
            let sizes = heaps.iter().map(|heap| heap.size);
            let largest = sizes.fold(RANDOM_HEAP, u32::max);
            for heap in &mut heaps {
                heap.size = 1 + random.below(largest);
            }
            with_heaps(board, heaps)
        }
        Position::Coins(board) => {
            let mut rows = board.rows().to_vec();
            for heads in rows.iter_mut().flatten() {
                *heads = random.below(2) == 1;
            }
            Coins::new(board.game(), rows).map(Position::Coins)
        }
    }
}
