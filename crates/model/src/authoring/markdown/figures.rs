//! Small drawings, as SVG. Their colours come from the style sheet.

use std::fmt::Display;

use nimtower_core::hanoi::{Graph, Position, Puzzle, Solver, Spot, Variant};

use super::nimber_figures;
use super::options::puzzle;
use crate::authoring::{Budget, Cause, Flaw};

const MAX_BOARD_DISKS: u8 = 10;
const MAX_GRAPH_DISKS: u8 = 5;
/// The width of one peg's share of the board.
const BAY: u32 = 64;
const DISK_HEIGHT: u32 = 11;

/// The figure at an address such as `board?start=BBA`, with the options of its widget.
pub fn draw(address: &str, budget: &Budget) -> Result<String, Flaw> {
    let (kind, query) = address.split_once('?').unwrap_or((address, ""));
    let too_large = |limit| Cause::FigureSize.of(address).with(limit);
    match (kind, puzzle(query)) {
        ("board", Ok(puzzle)) if puzzle.disks() > MAX_BOARD_DISKS => {
            Err(too_large(MAX_BOARD_DISKS))
        }
        ("board", Ok(puzzle)) => budget.spend().map(|()| board(puzzle.variant(), puzzle.start())),
        ("graph", Ok(puzzle)) => {
            let all = Graph::new(puzzle.variant(), puzzle.disks());
            let all = all.filter(|_| puzzle.disks() <= MAX_GRAPH_DISKS);
            let all = all.ok_or_else(|| too_large(MAX_GRAPH_DISKS))?;
            all.positions().try_for_each(|_| budget.spend())?;
            Ok(graph(all, &puzzle))
        }
        ("board" | "graph", Err(flaw)) => Err(flaw),
        _ => {
            nimber_figures::draw(kind, query, budget)?.ok_or_else(|| Cause::FigureKind.of(address))
        }
    }
}

fn board(variant: Variant, position: Position) -> String {
    let width = BAY * u32::from(variant.peg_count());
    let floor = DISK_HEIGHT * u32::from(position.disks()) + 10;
    let mut wood = format!("M3 {}H{}", floor + 2, width - 3);
    let mut shapes = String::new();
    for peg in variant.pegs() {
        let middle = BAY * peg.index() as u32 + BAY / 2;
        wood += &format!("M{middle} 3V{floor}");
        shapes += &text(middle, floor + 16, peg);
        for disk in position.stack(peg) {
            let half = 6 + 24 * u32::from(disk) / u32::from(position.disks().max(3));
            let (x, width) = (middle - half, 2 * half);
            let y = floor - DISK_HEIGHT * u32::from(position.level(disk) + 1);
            shapes += &format!(r#"<rect x="{x}" y="{y}" width="{width}" height="10" rx="4"/>"#);
            shapes += &text(middle, y + 8, disk);
        }
    }
    let (height, label) = (floor + 18, stacks(variant, position));
    format!(
        "<svg viewBox=\"0 0 {width} {height}\" role=\"img\" aria-label=\"{label}\">\
         <path d=\"{wood}\"/>{shapes}</svg>"
    )
}

fn text(x: u32, y: u32, text: impl Display) -> String {
    format!(r#"<text x="{x}" y="{y}">{text}</text>"#)
}

/// The position in no language, such as `A: 3; B: 2, 1`.
fn stacks(variant: Variant, position: Position) -> String {
    let stack = |peg| {
        let disks: Vec<_> = position.stack(peg).map(|disk| disk.to_string()).collect();
        (!disks.is_empty()).then(|| format!("{peg}: {}", disks.join(", ")))
    };
    variant.pegs().filter_map(stack).collect::<Vec<_>>().join("; ")
}

/// Every position as a point and every move as a line, with the shortest solution in bold. The
/// caption says what there is to see.
fn graph(graph: Graph, puzzle: &Puzzle) -> String {
    let point = |position| {
        let (Spot { across, down }, side) = (graph.spot(position), graph.side());
        format!("{} {}", 105 * (across + side) / side, 182 * down / side)
    };
    let line = |[from, to]: [Position; 2]| format!("M{} {}", point(from), point(to));
    let moves: String = graph.edges().map(line).collect();
    let points: String = graph.positions().map(|it| format!("M{}h0", point(it))).collect();
    let path = Solver::search(puzzle).finish().path(puzzle.start());
    let route: String = path.map(|(_, next)| format!(" {}", point(next))).collect();
    format!(
        "<svg class=\"drawn-graph\" viewBox=\"-16 -22 242 222\" aria-hidden=\"true\">\
         <path d=\"{moves}\"/><path class=\"route\" d=\"M{}{route}\"/>\
         <path class=\"points\" d=\"{points}\"/><text x=\"105\" y=\"-9\">A</text>\
         <text x=\"-10\" y=\"196\">B</text><text x=\"220\" y=\"196\">C</text></svg>",
        point(puzzle.start())
    )
}
