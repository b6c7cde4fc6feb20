//! Small drawings, as SVG. Their colours come from the style sheet.

use nimtower_core::hanoi::{Peg, Position, Puzzle, Rules, Solver, Variant};
use nimtower_model::options::Options;

use super::Mistake;
use super::functions::puzzle;

const MAX_BOARD_DISKS: u8 = 10;
const MAX_GRAPH_DISKS: u8 = 5;
/// The width of one peg's share of the board.
const BAY: u32 = 64;
const DISK_HEIGHT: u32 = 9;

/// The figure at an address such as `board?start=BBA`, whose options are Hanoi's.
pub fn draw(address: &str) -> Result<String, Mistake> {
    let (kind, query) = address.split_once('?').unwrap_or((address, ""));
    let puzzle = puzzle(&Options::from_query(query))?;
    match kind {
        "board" if puzzle.disks() <= MAX_BOARD_DISKS => Ok(board(puzzle.variant(), puzzle.start())),
        "board" => Err(format!("a board shows at most {MAX_BOARD_DISKS} disks")),
        "graph" if puzzle.disks() <= MAX_GRAPH_DISKS && puzzle.variant().peg_count() == 3 => {
            Ok(graph(&puzzle))
        }
        "graph" => Err(format!(
            "a graph shows 3 pegs and at most {MAX_GRAPH_DISKS} disks"
        )),
        _ => Err("a figure is a `board` or a `graph`".into()),
    }
}

fn board(variant: Variant, position: Position) -> String {
    let disks = u32::from(position.disks());
    let width = BAY * u32::from(variant.peg_count());
    let floor = DISK_HEIGHT * disks + 10;
    let (mut wood, mut shapes, mut stacks) = (
        format!("M3 {}H{}", floor + 2, width - 3),
        String::new(),
        Vec::new(),
    );
    for peg in variant.pegs() {
        let middle = BAY * peg.index() as u32 + BAY / 2;
        wood += &format!("M{middle} 3V{floor}");
        shapes += &format!("<text x=\"{middle}\" y=\"{}\">{peg}</text>", floor + 16);
        for disk in position.stack(peg) {
            let half = 7 + 22 * u32::from(disk) / disks.max(3);
            let (x, y) = (
                middle - half,
                floor - DISK_HEIGHT * (u32::from(position.level(disk)) + 1),
            );
            let class = if disk % 2 == 0 { " class=\"even\"" } else { "" };
            shapes += &format!(
                "<rect{class} x=\"{x}\" y=\"{y}\" width=\"{}\" height=\"8\" rx=\"4\"/>",
                2 * half
            );
        }
        let stack: Vec<_> = position.stack(peg).map(|disk| disk.to_string()).collect();
        if !stack.is_empty() {
            stacks.push(format!("{peg}: {}", stack.join(", ")));
        }
    }
    format!(
        "<svg class=\"drawn-board\" viewBox=\"0 0 {width} {}\" role=\"img\" aria-label=\"{}\"><path d=\"{wood}\"/>{shapes}</svg>",
        floor + 18,
        stacks.join("; ")
    )
}

/// Every position as a point and every move as a line, with the shortest solution in bold. The
/// caption says what there is to see.
fn graph(puzzle: &Puzzle) -> String {
    let start = puzzle.start();
    let mut positions = vec![start];
    for disk in 1..=puzzle.disks() {
        let spread =
            |position: Position| [Peg::A, Peg::B, Peg::C].map(|peg| position.with(disk, peg));
        positions = positions.into_iter().flat_map(spread).collect();
    }
    let (mut moves, mut points) = (String::new(), String::new());
    // Under one-way rules, a line stands for a move in either direction.
    let is_two_way = matches!(puzzle.variant().rules(), Rules::Classic | Rules::Linear);
    for &position in &positions {
        points += &format!("M{}h0", point(position));
        for (step, next) in puzzle.variant().successors(position) {
            if !is_two_way || step.from < step.to {
                moves += &format!("M{} {}", point(position), point(next));
            }
        }
    }
    let solver = Solver::search(puzzle).finish();
    let route: String = solver
        .path(start)
        .map(|(_, next)| format!(" {}", point(next)))
        .collect();
    format!(
        "<svg class=\"drawn-graph\" viewBox=\"-16 -22 242 222\" aria-hidden=\"true\"><path d=\"{moves}\"/>\
         <path class=\"route\" d=\"M{}{route}\"/><path class=\"points\" d=\"{points}\"/>\
         <text x=\"-10\" y=\"196\">A</text><text x=\"105\" y=\"-9\">B</text><text x=\"220\" y=\"196\">C</text></svg>",
        point(start)
    )
}

/// The place of a position in the Sierpiński triangle whose corners are the three towers.
fn point(position: Position) -> String {
    let mut corners = [(0, 182), (105, 0), (210, 182)];
    let (mut x, mut y) = (0u32, 0u32);
    for peg in position.pegs().rev() {
        let corner = corners[peg.index()];
        (x, y) = (2 * x + corner.0, 2 * y + corner.1);
        // Each smaller triangle is the mirror image of the one around it.
        corners.swap((peg.index() + 1) % 3, (peg.index() + 2) % 3);
    }
    let side = (1 << position.disks()) - 1;
    format!("{} {}", (x + side / 2) / side, (y + side / 2) / side)
}
