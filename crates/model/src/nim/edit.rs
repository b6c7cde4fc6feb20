//! Changes to the starting board, as the set-up panel makes them.

use nimtower_core::impartial::{
    Chomp, Coins, Heap, HeapGame, Heaps, MAX_CHOMP_COLUMNS, MAX_CHOMP_ROWS, MAX_COINS_PER_SIDE,
    Position, SetupError, Wythoff, whole_number,
};
use nimtower_core::random::Random;

use super::board::Board;
use super::graph::Graph;
use super::options::Why;
use super::setup::{Setup, Side};

const RANDOM_TRIES: u32 = 200;
/// A random heap can be this large, or as large as the largest on the board.
const RANDOM_HEAP: u32 = 7;

/// Numbers are as typed. An edit that doesn't fit the game leaves its board as it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Size(usize, String),
    Rule(usize, HeapGame),
    /// Adds a copy of the last heap.
    Add,
    Remove(usize),
    Rows(String),
    Columns(String),
    /// Lays a graph out in layers.
    Tidy,
    /// Begins a new graph.
    Clear,
}

impl Setup {
    pub fn edited(&self, edit: &Edit) -> Result<Board, Why> {
        match (&self.start, edit) {
            (Board::Tray(tray), _) => {
                let position = match tray.position() {
                    Position::Heaps(board) => edit_heaps(board, edit),
                    Position::Coins(board) => edit_coins(board, edit),
                };
                position.map(Board::from).map_err(Why::Board)
            }
            (Board::Wythoff(queen), Edit::Size(index @ 0..2, text)) => {
                let mut heaps = queen.heaps();
                heaps[*index] = number(text).map_err(Why::Board)?;
                Wythoff::new(heaps).map(Board::Wythoff).map_err(Why::Board)
            }
            (Board::Chomp(bar), _) => {
                let rows = edit_bar(*bar, edit).map_err(Why::Board)?;
                Chomp::new(&rows).map(Board::Chomp).map_err(Why::Chomp)
            }
            (Board::Graph(graph), Edit::Tidy) => Ok(Board::Graph(graph.tidied())),
            (Board::Graph(_), Edit::Clear) => Graph::blank().map(Board::Graph).map_err(Why::Graph),
            (board, _) => Ok(board.clone()),
        }
    }

    /// Another board of this shape, which "you" can win if a few tries find such a one.
    pub fn random_board(&self, random: &mut Random) -> Board {
        let mut boards = (0..RANDOM_TRIES).filter_map(|_| shuffled(&self.start, random));
        let you_win = |board: &Board| board.mover_wins() == (self.first == Side::You);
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

/// New rows are as long as the last, and the longest rows follow the number of columns.
fn edit_bar(bar: Chomp, edit: &Edit) -> Result<Vec<u32>, SetupError> {
    let mut rows: Vec<_> = bar.rows().collect();
    let (longest, last) = (rows[0], rows[rows.len() - 1]);
    match edit {
        Edit::Rows(text) => rows.resize((number(text)? as usize).min(MAX_CHOMP_ROWS + 1), last),
        Edit::Columns(text) => {
            let columns = number(text)?;
            let changing = rows.iter_mut().filter(|row| **row == longest || **row > columns);
            changing.for_each(|row| *row = columns);
        }
        _ => {}
    }
    Ok(rows)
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

fn shuffled(board: &Board, random: &mut Random) -> Option<Board> {
    match board {
        Board::Tray(tray) => shuffled_tray(tray.position(), random).ok().map(Board::from),
        Board::Wythoff(queen) => {
            let largest = queen.heaps().into_iter().fold(RANDOM_HEAP, u32::max);
            let heaps = queen.heaps().map(|_| largest - random.below(largest / 2));
            Wythoff::new(heaps).ok().map(Board::Wythoff)
        }
        Board::Chomp(bar) => {
            let longest = bar.rows().fold(RANDOM_HEAP, u32::max).min(MAX_CHOMP_COLUMNS);
            let mut rows: Vec<_> = bar.rows().map(|_| 1 + random.below(longest)).collect();
            rows.sort_unstable_by_key(|&length| longest - length);
            Chomp::new(&rows).ok().map(Board::Chomp)
        }
        Board::Graph(graph) => {
            // Tokens near the end positions would make a short game.
            let order = graph.solving_order();
            let mut place = |_| random.pick(&order[order.len() / 2..]).map(|&it| graph.name(it));
            let tokens: Vec<_> = graph.tokens().filter_map(&mut place).collect();
            graph.clone().with_tokens(&tokens).ok().map(Board::Graph)
        }
    }
}

fn shuffled_tray(position: &Position, random: &mut Random) -> Result<Position, SetupError> {
    match position {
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
