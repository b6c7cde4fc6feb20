//! Chomp.

use std::error::Error;
use std::fmt::{self, Display, Formatter};
use std::sync::LazyLock;

use super::Coin;
use crate::nimber::Nimber;

/// The most rows in Chomp.
pub const MAX_CHOMP_ROWS: usize = 8;
/// The most squares in a row in Chomp.
pub const MAX_CHOMP_COLUMNS: u32 = 10;

type Rows = [u8; MAX_CHOMP_ROWS];

/// A bar of chocolate whose first square is poisoned and can't be taken. A move bites off a square
/// with all that lies to its right and below it.
///
/// ```
/// use nimtower_core::impartial::{Chomp, Coin};
///
/// let bar = Chomp::new(&[3, 3])?;
/// let rest = bar.after(Coin { row: 1, column: 2 }).unwrap();
/// assert!(rest.rows().eq([3, 2]));
/// assert_eq!(rest.value().0, 0);
/// # Ok::<(), nimtower_core::impartial::ChompError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chomp(Rows);

/// Why some lengths of rows make no bar of chocolate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ChompError {
    /// The first row lacks even the poisoned square.
    Empty,
    /// More than [`MAX_CHOMP_ROWS`] rows, or [`MAX_CHOMP_COLUMNS`] squares in one.
    TooLarge,
    /// A row is longer than the one before it.
    RowGrows,
}

impl Chomp {
    /// The bar with rows of these lengths, the poisoned row first.
    pub fn new(lengths: &[u32]) -> Result<Self, ChompError> {
        if lengths.len() > MAX_CHOMP_ROWS || lengths.iter().any(|&it| it > MAX_CHOMP_COLUMNS) {
            return Err(ChompError::TooLarge);
        }
        if !lengths.iter().rev().is_sorted() {
            return Err(ChompError::RowGrows);
        }
        let rows: Rows = std::array::from_fn(|row| lengths.get(row).map_or(0, |&it| it as u8));
        (rows[0] > 0).then_some(Self(rows)).ok_or(ChompError::Empty)
    }

    /// The lengths of the rows that aren't empty.
    pub fn rows(self) -> impl Iterator<Item = u32> {
        self.0.into_iter().take_while(|&it| it > 0).map(u32::from)
    }

    /// All squares, row by row. The first is the poisoned one.
    pub fn squares(self) -> impl Iterator<Item = Coin> {
        let rows = (0..).zip(self.rows());
        rows.flat_map(|(row, length)| (0..length).map(move |column| Coin { row, column }))
    }

    /// What a bite at `square` leaves, unless that is poisoned or not there.
    pub fn after(mut self, square: Coin) -> Option<Self> {
        self.squares().skip(1).find(|it| *it == square)?;
        for length in &mut self.0[square.row as usize..] {
            *length = (square.column as u8).min(*length);
        }
        Some(self)
    }

    /// The Grundy value. The first call works out those of all 43,757 bars.
    pub fn value(self) -> Nimber {
        static VALUES: LazyLock<Vec<u8>> = LazyLock::new(all_values);
        let weights = self.0.iter().zip(&WEIGHTS);
        let rank: usize = weights.map(|(&length, row)| row[usize::from(length)]).sum();
        Nimber(VALUES[rank].into())
    }
}

/// For a row and a length, the number of ways to fill that row and those below with shorter ones.
/// Their sum over a bar's rows is its rank in lexicographic order.
const WEIGHTS: [[usize; MAX_CHOMP_COLUMNS as usize + 1]; MAX_CHOMP_ROWS] = {
    let mut weights = [[0; MAX_CHOMP_COLUMNS as usize + 1]; MAX_CHOMP_ROWS];
    let mut row = MAX_CHOMP_ROWS;
    while row > 0 {
        row -= 1;
        let mut length = 1;
        while length <= MAX_CHOMP_COLUMNS as usize {
            let below = match row + 1 {
                MAX_CHOMP_ROWS => 1,
                next => weights[next][length],
            };
            weights[row][length] = weights[row][length - 1] + below;
            length += 1;
        }
    }
    weights
};

/// The values by rank. A bite lowers the rank, so each bar's options come before it.
fn all_values() -> Vec<u8> {
    let (mut rows, mut values) = (Rows::default(), vec![0u8]);
    while advance(&mut rows) {
        let mut reached = 0u128;
        for column in 0..rows[0] {
            // Going up a column, each bite cuts back one more row.
            let mut rank = values.len();
            for row in (usize::from(column == 0)..MAX_CHOMP_ROWS).rev() {
                if rows[row] > column {
                    rank -=
                        WEIGHTS[row][usize::from(rows[row])] - WEIGHTS[row][usize::from(column)];
                    reached |= 1 << values[rank];
                }
            }
        }
        values.push(reached.trailing_ones() as u8);
    }
    values
}

/// Steps to the next bar in lexicographic order, if there is one.
fn advance(rows: &mut Rows) -> bool {
    let room = |row: usize| row.checked_sub(1).map_or(MAX_CHOMP_COLUMNS as u8, |it| rows[it]);
    let Some(row) = (0..MAX_CHOMP_ROWS).rfind(|&row| rows[row] < room(row)) else {
        return false;
    };
    rows[row] += 1;
    rows[row + 1..].fill(0);
    true
}

impl Display for ChompError {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Empty => out.write_str("the first row is empty"),
            Self::TooLarge => write!(out, "more than {MAX_CHOMP_ROWS} rows of {MAX_CHOMP_COLUMNS}"),
            Self::RowGrows => out.write_str("a row is longer than the one before it"),
        }
    }
}

impl Error for ChompError {}
