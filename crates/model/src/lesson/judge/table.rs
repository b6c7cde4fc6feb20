//! A cell of a table, written `row,column`.

use nimtower_core::nimber::table::{Cell, Table};
use nimtower_core::work::Pace;

use super::{Finding, MOST_LISTED, Ruling};
use crate::lesson::{Cells, Key, Mistake};
use crate::table::{Setup, Work, read_cell, write_cell};

fn is_among(cells: Cells, table: Table, cell: Cell) -> bool {
    cells.contains(cell.row.into(), cell.column.into(), table.value(cell).into())
}

pub(super) fn answer_in(work: &Work) -> String {
    work.selection.map(|it| write_cell(it.cell)).unwrap_or_default()
}

pub(super) fn rule<'a>(goal: Cells, setup: &Setup, answer: &str) -> Ruling<'a> {
    let table = setup.table;
    let Some(cell) = read_cell(answer).filter(|cell| table.contains(*cell)) else {
        return Ruling::Open;
    };
    if is_among(goal, table, cell) {
        return Ruling::Met;
    }
    let (symbol, value) = (table.operation().symbol(), table.value(cell));
    let equation = format!("{} {symbol} {} = {value}", cell.row, cell.column);
    let fits =
        move |it: &Mistake| matches!(it, Mistake::Selected(cells) if is_among(*cells, table, cell));
    Ruling::Missed(Finding::Holds(equation), Box::new(fits))
}

pub(super) async fn solve(goal: Cells, setup: &Setup, pace: &Pace) -> Key {
    let table = setup.table;
    pace.spend(table.size().pow(2) as u64).await;
    let row = |row| table.operands().map(move |column| Cell::new(row, column));
    let cells = table.operands().flat_map(row);
    let fitting = cells.filter(|it| is_among(goal, table, *it));
    Key::of(fitting.take(MOST_LISTED + 1).map(write_cell))
}
