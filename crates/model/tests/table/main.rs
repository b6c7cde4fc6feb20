//! The nimber tables.

mod explore;
mod files;
mod fuzz;
#[path = "../support/pdflatex.rs"]
mod pdflatex;
mod quiz;
#[path = "../support/tab.rs"]
mod tab;

use nimtower_core::nimber::table::{Cell, Operation};
use nimtower_model::outcome::Outcome;
use nimtower_model::state::{Model, Scored};
use nimtower_model::table::{Look, Place, Sheet, Table};
use tab::Tab;

fn open(query: &str) -> Tab<Table> {
    Tab::open(query)
}

fn link(tab: &Tab<Table>) -> String {
    tab.widget.link().to_query()
}

fn place(operation: Operation, row: u8, column: u8) -> Place {
    let cell = Cell { row, column };
    Place { operation, cell }
}

/// The outcome that a teacher finds, from the work as options.
fn replayed(tab: &Tab<Table>) -> Outcome {
    let reading = Table::read(&tab.widget.link_with_work());
    Table::outcome(&reading.setup, &reading.work).finish()
}

/// The cells in view whose look passes `test`, row by row.
fn cells(query: &str, test: fn(&Look) -> bool) -> Vec<(u8, u8)> {
    let tab = open(query);
    let sheet = Sheet::in_view(tab.model(), tab.model().setup().table.operation());
    let all = sheet.table.cells().filter(|&cell| test(&sheet.look(cell)));
    all.map(|cell| (cell.row, cell.column)).collect()
}
