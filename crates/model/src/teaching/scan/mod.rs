//! Reading QR codes from a camera's picture.
//!
//! `rqrr` only decodes. Its own search misses many dense codes that are held askew, and asserts
//! things about a picture that a camera needn't keep to.

mod marks;

use marks::Mark;
use rqrr::{Grid, SimpleGrid};

/// How far perspective may move the fourth corner, as a share of the code's side.
const LEEWAY: f32 = 0.12;
/// Between two places that are tried for that corner, in modules.
const STRIDE: f32 = 0.5;
/// Places that are looked at closely for each size, and grids that are decoded in all.
const SHORTLIST: usize = 12;
const TRIES: usize = 6;
/// From a code's edge to the middle of a corner mark, in modules.
const INSET: f32 = 3.5;
/// A module is dark if it is darker than those within this distance.
const NEIGHBOURHOOD: usize = 6;

type Point = [f32; 2];

/// The text of every code in a picture of four bytes a pixel: red, green, blue and alpha.
pub fn read_codes(width: usize, pixels: &[u8]) -> Vec<String> {
    let height = (pixels.len() / 4).checked_div(width).unwrap_or(0);
    if height == 0 {
        return Vec::new();
    }
    let picture = Picture { width, height, pixels };
    let marks = marks::find(&picture);
    let mut texts = Vec::new();
    for corner in &marks {
        for (right, below) in
            marks.iter().flat_map(|right| marks.iter().map(move |below| (right, below)))
        {
            let side = side_of([corner, right, below]);
            let centres = [corner.centre, right.centre, below.centre];
            texts.extend(side.and_then(|side| picture.read(centres, side)));
        }
    }
    texts
}

fn distance(a: Point, b: Point) -> f32 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

/// The rough side in modules, if these can be a code's top left, top right and bottom left marks.
fn side_of(marks: [&Mark; 3]) -> Option<f32> {
    let [corner, right, below] = marks.map(|mark| mark.centre);
    let (across, down) = (distance(corner, right), distance(corner, below));
    let area = (right[0] - corner[0]) * (below[1] - corner[1])
        - (right[1] - corner[1]) * (below[0] - corner[0]);
    let module = marks.iter().map(|mark| mark.module).sum::<f32>() / 3.0;
    let are_alike = marks.iter().all(|mark| (0.7..1.4).contains(&(mark.module / module)));
    let is_square = area > 0.9 * across * down && (0.7..1.4).contains(&(across / down));
    // Along the picture's axes, a mark that is turned seems wider than it is.
    let straightness = (right[0] - corner[0]).abs().max((right[1] - corner[1]).abs()) / across;
    let side = (across + down) / 2.0 / (module * straightness) + 2.0 * INSET;
    (are_alike && is_square).then_some(side)
}

/// Where each module of a code lies in the picture.
struct Projection {
    side: usize,
    /// A row each for x, y and their divisor.
    matrix: [[f32; 3]; 3],
}

impl Projection {
    /// From the three marks, and the place of a fourth at the bottom right.
    fn new([a, b, d]: [Point; 3], c: Point, side: usize) -> Self {
        let cross = |p: Point, q: Point| p[0] * q[1] - p[1] * q[0];
        let [to_b, to_d] = [b, d].map(|it| [it[0] - c[0], it[1] - c[1]]);
        let skew = [0, 1].map(|axis| a[axis] - b[axis] + c[axis] - d[axis]);
        let (g, h) = (cross(skew, to_d) / cross(to_b, to_d), cross(to_b, skew) / cross(to_b, to_d));
        let row =
            |axis: usize| [b[axis] * (1.0 + g) - a[axis], d[axis] * (1.0 + h) - a[axis], a[axis]];
        Self { side, matrix: [row(0), row(1), [g, h, 1.0]] }
    }

    fn place(&self, column: usize, row: usize) -> Point {
        let span = self.side as f32 - 2.0 * INSET;
        let (u, v) = ((column as f32 + 0.5 - INSET) / span, (row as f32 + 0.5 - INSET) / span);
        let [x, y, divisor] = &self.matrix;
        let divisor = divisor[0] * u + divisor[1] * v + divisor[2];
        [(x[0] * u + x[1] * v + x[2]) / divisor, (y[0] * u + y[1] * v + y[2]) / divisor]
    }
}

struct Picture<'a> {
    width: usize,
    height: usize,
    pixels: &'a [u8],
}

impl Picture<'_> {
    /// Green has most of a picture's detail.
    fn pixel(&self, x: usize, y: usize) -> u8 {
        self.pixels[(y.min(self.height - 1) * self.width + x.min(self.width - 1)) * 4 + 1]
    }

    fn brightness(&self, grid: &Projection, column: usize, row: usize) -> i32 {
        let [x, y] = grid.place(column, row);
        self.pixel(x as usize, y as usize).into()
    }

    /// Tries the sizes near `rough_side`, each with the likeliest places for the fourth corner.
    fn read(&self, marks: [Point; 3], rough_side: f32) -> Option<String> {
        let sides = (2..=40).map(|version| 17 + 4 * version);
        let sides =
            sides.filter(|side| (*side as f32 - rough_side).abs() <= 3.0 + 0.06 * rough_side);
        let mut grids = Vec::from_iter(sides.flat_map(|side| self.shortlist(marks, side)));
        grids.sort_by_cached_key(|grid| -self.fit_of_corner(grid) - self.fit_of_edges(grid));
        grids.iter().take(TRIES).find_map(|grid| self.decode(grid))
    }

    fn shortlist(&self, marks @ [a, b, d]: [Point; 3], side: usize) -> Vec<Projection> {
        let stride = STRIDE * distance(a, b) / (side as f32 - 2.0 * INSET);
        let reach = (LEEWAY * side as f32 / STRIDE) as i32;
        let grid = |steps: [i32; 2]| {
            let corner =
                [0, 1].map(|axis| b[axis] + d[axis] - a[axis] + steps[axis] as f32 * stride);
            Projection::new(marks, corner, side)
        };
        let mut all =
            Vec::from_iter((-reach..=reach).flat_map(|x| (-reach..=reach).map(move |y| [x, y])));
        all.sort_by_cached_key(|steps| -self.fit_of_corner(&grid(*steps)));
        all.into_iter().take(SHORTLIST).map(grid).collect()
    }

    /// The contrast of the small square at the bottom right: a dark module, a light ring, a dark ring.
    fn fit_of_corner(&self, grid: &Projection) -> i32 {
        let (first, mut fit) = (grid.side - 9, 0);
        for at in 0..25usize {
            let ring = (at % 5).abs_diff(2).max((at / 5).abs_diff(2));
            fit += [-8, 3, -1][ring] * self.brightness(grid, first + at % 5, first + at / 5);
        }
        fit / 24
    }

    /// The contrast of the two dotted lines between the marks.
    fn fit_of_edges(&self, grid: &Projection) -> i32 {
        let both = |at| self.brightness(grid, at, 6) + self.brightness(grid, 6, at);
        let dots = (8..grid.side - 8).step_by(2);
        dots.clone().map(|at| both(at + 1) - both(at)).sum::<i32>() / dots.len() as i32
    }

    fn decode(&self, grid: &Projection) -> Option<String> {
        let side = grid.side;
        let modules =
            Vec::from_iter((0..side * side).map(|at| self.brightness(grid, at % side, at / side)));
        let around = |at: usize| at.saturating_sub(NEIGHBOURHOOD)..side.min(at + NEIGHBOURHOOD + 1);
        let is_dark = |x: usize, y: usize| {
            let sum: i32 =
                around(y).map(|row| modules[row * side..][around(x)].iter().sum::<i32>()).sum();
            (modules[y * side + x] * (around(x).len() * around(y).len()) as i32) < sum
        };
        Some(Grid::new(SimpleGrid::from_func(side, is_dark)).decode().ok()?.1)
    }
}
