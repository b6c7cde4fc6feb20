//! Where nodes lie and how arrows run. A cell of the grid is one unit wide, and the first has its
//! centre at the origin.

use nimtower_core::impartial::{GameGraph, MAX_NODES};

use super::Graph;
use crate::nim::spot::Spot;

pub const NODE_RADIUS: f32 = 0.27;
/// Room for any layout in layers.
pub(super) const GRID_SIDE: u32 = MAX_NODES as u32;
/// How far from the straight line an arrow's control point is tried, in this order.
const BENDS: [f32; 7] = [0.0, 0.45, -0.45, 0.9, -0.9, 1.3, -1.3];
/// How near an arrow may pass the centre of another node.
const CLEARANCE: f32 = NODE_RADIUS + 0.07;
const HEAD_LENGTH: f32 = 0.13;

type Point = [f32; 2];

pub(super) fn holds(spot: Spot) -> bool {
    spot.row.max(spot.column) < GRID_SIDE
}

/// Every arrow points to the right, and each node lies level with its options where there is room.
pub(super) fn in_layers(game: &GameGraph) -> Vec<Spot> {
    let mut layers = Vec::new();
    for node in 0..game.nodes() {
        layers.resize(layers.len().max(game.height(node) + 1), Vec::new());
        layers[game.height(node)].push(node);
    }
    // Nodes in a single line would hide every arrow that skips one.
    let rows = layers.iter().map(Vec::len).fold(2, usize::max);
    let mut spots = vec![Spot { row: 0, column: 0 }; game.nodes()];
    for (column, layer) in (0..layers.len() as u32).rev().zip(&mut layers) {
        layer.sort_unstable_by_key(|&node| {
            let options = game.options(node);
            let sum: u32 = options.iter().map(|&option| spots[option].row).sum();
            (sum * 100 / options.len().max(1) as u32, node)
        });
        let top = (rows - layer.len() + column as usize % 2) / 2;
        for (row, &node) in (top as u32..).zip(layer.iter()) {
            spots[node] = Spot { row, column };
        }
    }
    let top = spots.iter().map(|spot| spot.row).min().unwrap_or(0);
    spots.iter_mut().for_each(|spot| spot.row -= top);
    spots
}

/// An edge as a quadratic curve from rim to rim, with a triangle for its head.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrow {
    pub from: Spot,
    pub to: Spot,
    pub curve: [Point; 3],
    pub head: [Point; 3],
}

impl Graph {
    /// The rows and columns that the nodes take up.
    pub fn extent(&self) -> (u32, u32) {
        let spots = self.nodes.iter().map(|node| node.spot);
        spots.fold((1, 1), |(rows, columns), at| (rows.max(at.row + 1), columns.max(at.column + 1)))
    }

    pub fn arrows(&self) -> Vec<Arrow> {
        let spot = |node: usize| self.nodes[node].spot;
        let arrow = |(from, to)| self.arrow(spot(from), spot(to), &BENDS);
        self.edges().map(arrow).collect()
    }

    /// An arrow that isn't one of the edges. It is never straight, so that it hides none.
    pub fn extra_arrow(&self, from: Spot, to: Spot) -> Arrow {
        self.arrow(from, to, &BENDS[1..])
    }

    /// Takes the first of `bends` that runs into the fewest other nodes.
    fn arrow(&self, from: Spot, to: Spot, bends: &[f32]) -> Arrow {
        let (start, end) = (centre(from), centre(to));
        let (along, length) = (direction(start, end), distance(start, end));
        let across = [along[1], -along[0]];
        let hits = |bend: f32| {
            let others = self.nodes.iter().filter(|it| it.spot != from && it.spot != to);
            let is_hit = |point: &Point| {
                let offset = [point[0] - start[0], point[1] - start[1]];
                let share = dot(offset, along) / length;
                let aside = dot(offset, across) - 2.0 * share * (1.0 - share) * bend;
                (0.0..1.0).contains(&share) && aside.abs() < CLEARANCE
            };
            others.map(|it| centre(it.spot)).filter(is_hit).count()
        };
        let bend = bends.iter().copied().min_by_key(|&bend| hits(bend));
        let control = step(step(start, along, length / 2.0), across, bend.unwrap_or(0.0));
        let back = direction(end, control);
        let tip = step(end, back, NODE_RADIUS + 0.02);
        let base = step(tip, back, HEAD_LENGTH);
        let wing = |side: f32| step(base, [back[1], -back[0]], side * HEAD_LENGTH * 0.42);
        Arrow {
            from,
            to,
            curve: [step(start, direction(start, control), NODE_RADIUS), control, base],
            head: [tip, wing(1.0), wing(-1.0)],
        }
    }
}

fn centre(spot: Spot) -> Point {
    [spot.column as f32, spot.row as f32]
}

fn dot(one: Point, other: Point) -> f32 {
    one[0] * other[0] + one[1] * other[1]
}

fn distance(from: Point, to: Point) -> f32 {
    let offset = [to[0] - from[0], to[1] - from[1]];
    dot(offset, offset).sqrt().max(f32::EPSILON)
}

fn direction(from: Point, to: Point) -> Point {
    [0, 1].map(|axis| (to[axis] - from[axis]) / distance(from, to))
}

fn step(from: Point, direction: Point, length: f32) -> Point {
    [0, 1].map(|axis| from[axis] + direction[axis] * length)
}
