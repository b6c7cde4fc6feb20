//! A cell of a table, written `row,column`.

use nimtower_core::nimber::table::{Cell, Table};

use super::{Finding, Ruling};
use crate::lesson::{Cells, Mistake};
use crate::options::Options;
use crate::table::{Setup, read_cell, write_cell};

fn table(options: &Options) -> Table {
    Setup::read(options).0.table
}

fn is_among(cells: Cells, table: Table, cell: Cell) -> bool {
    cells.contains(
        cell.row.into(),
        cell.column.into(),
        table.value(cell).into(),
    )
}

pub(super) fn rule<'a>(goal: Cells, options: &Options, answer: &str) -> Ruling<'a> {
    let table = table(options);
    let Some(cell) = read_cell(answer).filter(|cell| table.contains(*cell)) else {
        return Ruling::Open;
    };
    if is_among(goal, table, cell) {
        return Ruling::Met;
    }
    let (symbol, value) = (table.operation().symbol(), table.value(cell));
    let equation = format!("{} {symbol} {} = {value}", cell.row, cell.column);
    let fits = move |it| matches!(it, Mistake::Selected(cells) if is_among(cells, table, cell));
    Ruling::Missed(Finding::Holds(equation), Box::new(fits))
}

pub(super) fn solve(goal: Cells, options: &Options) -> Option<String> {
    let table = table(options);
    let row = |row| table.operands().map(move |column| Cell::new(row, column));
    let mut cells = table.operands().flat_map(row);
    cells.find(|it| is_among(goal, table, *it)).map(write_cell)
}
