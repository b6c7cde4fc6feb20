//! The cells that a goal or a mistake means, written as conditions: `row=4 value=1`, or `5,7`.

use std::fmt;

/// The cells of a table that meet every condition given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells {
    /// One cell, or its mirror image.
    pub at: Option<(u64, u64)>,
    pub row: Option<u64>,
    pub column: Option<u64>,
    pub value: Option<u64>,
    pub diagonal: Option<bool>,
}

impl Cells {
    pub fn read(conditions: &str) -> Option<Self> {
        let mut cells = Self::default();
        for condition in conditions.replace(", ", ",").split_whitespace() {
            if let Some((row, column)) = condition.split_once(',') {
                cells.at = Some((row.parse().ok()?, column.parse().ok()?));
                continue;
            }
            let (name, number) = condition.split_once('=')?;
            let number = number.parse().ok()?;
            match name {
                "row" => cells.row = Some(number),
                "column" => cells.column = Some(number),
                "value" => cells.value = Some(number),
                "diagonal" if number < 2 => cells.diagonal = Some(number == 1),
                _ => return None,
            }
        }
        (cells != Self::default()).then_some(cells)
    }

    pub fn contains(&self, row: u64, column: u64, value: u64) -> bool {
        let is = |wanted: Option<u64>, found| wanted.is_none_or(|wanted| wanted == found);
        let is_here = |at| at == (row, column) || at == (column, row);
        self.at.is_none_or(is_here)
            && is(self.row, row)
            && is(self.column, column)
            && is(self.value, value)
            && self.diagonal.is_none_or(|on| on == (row == column))
    }
}

/// Each condition follows a space.
impl fmt::Display for Cells {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Some((row, column)) = self.at {
            write!(out, " {row},{column}")?;
        }
        let diagonal = self.diagonal.map(u64::from);
        let named = [
            ("row", self.row),
            ("column", self.column),
            ("value", self.value),
            ("diagonal", diagonal),
        ];
        named.into_iter().try_for_each(|(name, number)| {
            number.map_or(Ok(()), |number| write!(out, " {name}={number}"))
        })
    }
}
