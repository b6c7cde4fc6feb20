//! The board as it stands, with the values that are shown on it.

use nimtower_core::impartial::{Chomp, Wythoff};

use super::{CELL, TEXT, centre, corner, number, sheet};
use crate::drawing::{Color, Drawing, Paint, Point};
use crate::nim::board::{Board, Tray};
use crate::nim::colors::Square;
use crate::nim::graph::{Graph, NODE_RADIUS};
use crate::nim::spot::Spot;

const PIECE_RADIUS: i32 = 13;
const GRAPH_CELL: i32 = 80;

impl Board {
    /// `solved` are the nodes of a graph that show their value; other boards show all or none.
    pub fn drawing(&self, shows_values: bool, solved: &[usize]) -> Drawing {
        match self {
            Self::Tray(it) => tray(it, shows_values),
            Self::Wythoff(it) => queen(*it, shows_values),
            Self::Chomp(it) => bar(*it, shows_values),
            Self::Graph(it) => graph(it, solved),
        }
    }
}

fn outlined(fill: Color) -> Paint {
    Paint::fill(fill).outlined(Color::INK, 1)
}

fn tray(tray: &Tray, shows_values: bool) -> Drawing {
    let (rows, columns) =
        (tray.widths().len() as u32, tray.widths().iter().copied().fold(1, u32::max));
    let mut drawing = sheet(rows, columns);
    let numbered = tray.coin_game().map_or(0, |_| columns);
    number(&mut drawing, rows, numbered, tray.number(0));
    for spot in tray.spots() {
        let at = centre(spot.row, spot.column);
        if let Some(token) = tray.token(spot) {
            drawing.circle(at, PIECE_RADIUS, outlined(Color::WOOD));
            let left = spot.column.checked_sub(1).map(|column| Spot { column, ..spot });
            if token.before == 0 && left.is_some_and(|it| tray.is_occupied(it)) {
                let ends = [spot.row, spot.row + 1].map(|row| corner(row, spot.column));
                drawing.line(&ends, Paint::stroke(Color::INK, 2));
            }
        } else if let Some((is_heads, game)) = tray.coin(spot).zip(tray.coin_game()) {
            let (paint, side) = match is_heads {
                true => (Paint::fill(Color::MARK).outlined(Color::INK, 2), "H"),
                false => (Paint::fill(Color::WHITE).outlined(Color::GREY, 1), "T"),
            };
            drawing.circle(at, PIECE_RADIUS, paint);
            let face = if shows_values { game.value(spot).to_string() } else { side.into() };
            drawing.text(at, face, TEXT).is_bold = is_heads;
        }
    }
    drawing
}

fn queen(queen: Wythoff, shows_values: bool) -> Drawing {
    let [row, column] = queen.heaps();
    let (mut drawing, squares) = (sheet(row + 1, column + 1), Square::up_to(queen));
    number(&mut drawing, row + 1, column + 1, 0);
    if shows_values {
        for run in
            squares.chunk_by(|one, next| one.spot.row == next.spot.row && one.color == next.color)
        {
            let (start, paint) = (run[0].spot, Paint::fill(Color(run[0].color)));
            drawing.rectangle(
                corner(start.row, start.column),
                run.len() as i32 * CELL,
                CELL,
                paint,
            );
        }
    }
    let rule = Paint::stroke(Color::GREY, 1);
    (0..=row + 1).for_each(|it| drawing.line(&[corner(it, 0), corner(it, column + 1)], rule));
    (0..=column + 1).for_each(|it| drawing.line(&[corner(0, it), corner(row + 1, it)], rule));
    if shows_values && Square::have_digits(queen) {
        for Square { spot, value, .. } in squares {
            drawing.text(centre(spot.row, spot.column), value.to_string(), TEXT).is_bold =
                value == 0;
        }
        drawing.circle(centre(row, column), PIECE_RADIUS, Paint::stroke(Color::INK, 3));
    } else {
        let Point { x, y } = centre(row, column);
        let crown = [(-9, 10), (9, 10), (12, -7), (5, 1), (0, -11), (-5, 1), (-12, -7)];
        let crown = crown.map(|(right, down)| Point::new(x + right, y + down));
        drawing.line(&crown, Paint::fill(Color::INK));
    }
    drawing
}

fn bar(bar: Chomp, shows_values: bool) -> Drawing {
    let (rows, columns) = (bar.rows().count() as u32, bar.rows().fold(1, u32::max));
    let mut drawing = sheet(rows, columns);
    number(&mut drawing, rows, columns, 1);
    for spot in bar.squares() {
        let (fill, label) = match bar.after(spot).map(|rest| rest.value().0) {
            None => (Color::WHITE, Some("×".into())),
            Some(0) if shows_values => (Color::MARK, Some("0".into())),
            Some(value) => (Color::WOOD, shows_values.then(|| value.to_string())),
        };
        drawing.rectangle(corner(spot.row, spot.column), CELL, CELL, outlined(fill));
        if let Some(label) = label {
            drawing.text(centre(spot.row, spot.column), label, TEXT);
        }
    }
    drawing
}

fn graph(graph: &Graph, solved: &[usize]) -> Drawing {
    let scaled = |length: f32| (length * GRAPH_CELL as f32).round() as i32;
    let point = |[x, y]: [f32; 2]| Point::new(scaled(x + 0.5), scaled(y + 0.5));
    let (rows, columns) = graph.extent();
    let mut drawing = Drawing::new(columns as i32 * GRAPH_CELL, rows as i32 * GRAPH_CELL);
    for arrow in graph.arrows() {
        let [start, control, _] = arrow.curve.map(point);
        drawing.arrow(start, Some(control), point(arrow.head[0]), Color::GREY, 1);
    }
    let radius = scaled(NODE_RADIUS);
    for (index, node) in graph.nodes().iter().enumerate() {
        let at = point([node.spot.column as f32, node.spot.row as f32]);
        let (tokens, name) = (graph.tokens_on(index), node.name.to_string());
        drawing.circle(at, radius, outlined(if tokens > 0 { Color::MARK } else { Color::WHITE }));
        if tokens > 0 {
            drawing.circle(at, radius - 3, Paint::stroke(Color::INK, 1));
        }
        let size = (3 * radius / name.chars().count() as i32).clamp(4, TEXT + 3);
        drawing.text(at, name, size);
        if tokens > 1 {
            drawing.text(Point::new(at.x + radius, at.y + radius + 6), format!("×{tokens}"), TEXT);
        }
        if solved.contains(&index) {
            let badge = Point::new(at.x + radius - 2, at.y - radius + 2);
            drawing.circle(badge, 10, Paint::fill(Color::ACCENT));
            drawing.text(badge, graph.value(index).to_string(), TEXT - 2).color = Color::WHITE;
        }
    }
    drawing
}
