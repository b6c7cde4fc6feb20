//! Nimbers of every size, and the calculator's language.

mod division;
mod expressions;
mod fields;
mod finite;
mod fuzz;
mod limits;
mod ordinals;
mod published;
mod typed;
mod words;

use nimtower_core::nimber::expression::{Error, evaluate};

#[track_caller]
fn value(expression: &str) -> String {
    match evaluate(expression).finish() {
        Ok(evaluation) => evaluation.text,
        Err(error) => panic!("{expression:.200}: {error}"),
    }
}

#[track_caller]
fn refusal(expression: &str) -> Error {
    match evaluate(expression).finish() {
        Ok(evaluation) => panic!("{expression:.200} gives {:.200}", evaluation.text),
        Err(error) => error,
    }
}

/// The cells of a tab-separated table, without its comments and its heading.
fn rows(table: &str) -> Vec<Vec<&str>> {
    let lines = table.lines().filter(|line| !line.starts_with('#'));
    lines.skip(1).map(|row| row.split('\t').collect()).collect()
}

/// Checks a table of expressions and their values, and returns the number of its rows.
fn check_values(table: &str) -> usize {
    let rows = rows(table);
    for row in &rows {
        assert_eq!(value(row[0]), row[1], "{}", row[0]);
    }
    rows.len()
}
