//! Boards, strips and plots as drawings for paper.

mod boards;
mod sequences;

use crate::drawing::{Color, Drawing, Point};

/// The side of a cell, which holds a token, a coin or a square.
const CELL: i32 = 32;
const TEXT: i32 = 15;

/// The first row and column of cells are left for numbers.
fn centre(row: u32, column: u32) -> Point {
    let along = |index: u32| (index as i32 + 1) * CELL + CELL / 2;
    Point::new(along(column), along(row))
}

fn corner(row: u32, column: u32) -> Point {
    Point::new((column as i32 + 1) * CELL, (row as i32 + 1) * CELL)
}

fn sheet(rows: u32, columns: u32) -> Drawing {
    let Point { x, y } = corner(rows, columns);
    Drawing::new(x + CELL / 4, y + CELL / 4)
}

fn caption(drawing: &mut Drawing, at: Point, text: impl ToString) {
    drawing.text(at, text.to_string(), TEXT).color = Color::GREY;
}

/// Numbers the rows and columns, from `first` on.
fn number(drawing: &mut Drawing, rows: u32, columns: u32, first: u32) {
    for row in 0..rows {
        caption(drawing, Point::new(CELL / 2, centre(row, 0).y), first + row);
    }
    for column in 0..columns {
        caption(drawing, Point::new(centre(0, column).x, CELL / 2), first + column);
    }
}
