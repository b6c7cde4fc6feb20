//! The tree of calls and the graph of positions, as pictures for notes and slides.

use nimtower_core::hanoi::{Graph, Move, Position, Solver, TowerPath, Variant};

use super::views::Trail;
use super::{History, spell};
use crate::drawing::{Color, Drawing, Paint, Point};

/// One more level would be too small to read on a page.
const TREE_LEVELS: u8 = 5;
const CALL_WIDTH: i32 = 78;
const CALL_HEIGHT: i32 = 26;
const LEVEL_HEIGHT: i32 = 64;

/// With more disks, only the towers are named, and the edges have no arrows.
const NAMED_DISKS: u8 = 4;
const MARGIN: i32 = 30;

/// The calls of the recursive solution. Those that run during move `count` are lit.
pub fn call_tree(path: TowerPath, count: u64) -> Drawing {
    let levels = path.disks().min(TREE_LEVELS);
    let width = (CALL_WIDTH + 8) << (levels - 1);
    let is_cut = path.disks() > levels;
    let height = i32::from(levels) * LEVEL_HEIGHT + i32::from(is_cut) * CALL_HEIGHT;
    let mut drawing = Drawing::new(width, height);
    let at = Point::new(width / 2, LEVEL_HEIGHT / 2);
    draw_call(&mut drawing, path, Some(count).filter(|&count| count > 0), at, width / 4, levels);
    drawing
}

/// `running` is the number of the current move among this call's own, if it is one of them.
fn draw_call(
    drawing: &mut Drawing,
    call: TowerPath,
    running: Option<u64>,
    at: Point,
    spread: i32,
    levels: u8,
) {
    match call.calls() {
        Some([first, second]) if levels > 1 => {
            let in_first = running.filter(|&number| number <= first.length());
            let in_second = running.and_then(|number| number.checked_sub(first.length() + 1));
            for (call, running, side) in
                [(first, in_first, -1), (second, in_second.filter(|&it| it > 0), 1)]
            {
                let below = Point::new(at.x + side * spread, at.y + LEVEL_HEIGHT);
                let (color, width) = running.map_or((Color::GREY, 1), |_| (Color::ACCENT, 3));
                drawing.line(&[at, below], Paint::stroke(color, width));
                draw_call(drawing, call, running, below, spread / 2, levels - 1);
            }
        }
        Some(_) => _ = drawing.text(Point::new(at.x, at.y + CALL_HEIGHT), "…", 14),
        None => {}
    }
    let paint = match running {
        Some(_) => Paint::fill(Color::MARK).outlined(Color::ACCENT, 2),
        None => Paint::fill(Color::WHITE).outlined(Color::GREY, 1),
    };
    let corner = Point::new(at.x - CALL_WIDTH / 2, at.y - CALL_HEIGHT / 2);
    drawing.rounded(corner, CALL_WIDTH, CALL_HEIGHT, 6, paint);
    let Move { from, to } = call.trip();
    drawing.text(at, format!("{}: {from}→{to}", call.disks()), 13);
}

/// Every position, with the way that was taken, and with a solver a shortest way on from there.
pub fn position_graph(graph: Graph, history: &History, solver: Option<&Solver>) -> Drawing {
    let (puzzle, here, side) = (history.puzzle(), history.position(), i32::from(graph.side()));
    let is_named = puzzle.disks() <= NAMED_DISKS;
    let half_edge = if is_named { 38 } else { 512 / side };
    let place = |position: Position| {
        let spot = graph.spot(position);
        let down = i32::from(spot.down) * half_edge * 1732 / 1000;
        Point::new(MARGIN + (side + i32::from(spot.across)) * half_edge, MARGIN + down)
    };
    let base = 2 * side * half_edge;
    let mut drawing = Drawing::new(base + 2 * MARGIN, base * 866 / 1000 + 2 * MARGIN);

    let radius = 12 + 2 * i32::from(puzzle.disks().min(NAMED_DISKS));
    for edge in graph.edges() {
        match one_way(puzzle.variant(), edge).filter(|_| is_named) {
            Some([from, to]) => {
                let tip = place(to).towards(place(from), radius + 2);
                drawing.arrow(place(from), None, tip, Color::GREY, 1);
            }
            None => drawing.line(&edge.map(place), Paint::stroke(Color::GREY, 1)),
        }
    }
    let ahead =
        solver.into_iter().flat_map(|solver| solver.path(here)).map(|(_, position)| position);
    let shortest: Vec<_> = [here].into_iter().chain(ahead).map(place).collect();
    let taken: Vec<_> = Trail::default().follow(history).iter().copied().map(place).collect();
    let ways = [
        (shortest, Paint::stroke(Color::RED, 3).dashed()),
        (taken, Paint::stroke(Color::ACCENT, 4)),
    ];
    for (points, paint) in ways.iter().filter(|(points, _)| points.len() > 1) {
        drawing.line(points, *paint);
    }

    for position in graph.positions() {
        let fill = if position == here { Color::MARK } else { Color::WHITE };
        let (rim, width) =
            if puzzle.goal().is_reached(position) { (Color::RED, 3) } else { (Color::GREY, 1) };
        let paint = Paint::fill(fill).outlined(rim, width);
        if is_named || position.tower_peg().is_some() {
            let name = if is_named { position.to_string() } else { spell(position) };
            drawing.circle(place(position), radius, paint);
            drawing.text(place(position), name, 11);
        } else if position == here || puzzle.goal().is_reached(position) {
            drawing.circle(place(position), 7, paint);
        }
    }
    drawing
}

/// The ends of an edge in the order in which it can be taken, unless it can be taken both ways.
fn one_way(variant: Variant, [one, other]: [Position; 2]) -> Option<[Position; 2]> {
    let (disk, step) = one.move_to(other)?;
    match (variant.allows(disk, step), variant.allows(disk, step.reversed())) {
        (true, true) => None,
        (true, false) => Some([one, other]),
        (false, _) => Some([other, one]),
    }
}
