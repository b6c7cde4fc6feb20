//! Finding the three squares in a code's corners. Any line through one meets dark and light in the
//! proportion 1 : 1 : 3 : 1 : 1.

use super::{Picture, Point, distance};

/// Enough for several phones in one picture.
const MOST_MARKS: usize = 12;
/// A pattern that gives more is no code.
const MOST_CANDIDATES: usize = 500;
/// Light is evened out over a square of blocks of this many pixels, with so many to each side.
const BLOCK: usize = 16;
const BLOCKS_AROUND: usize = 2;
/// Keeps a camera's noise on a plain surface from counting as dark.
const MARGIN: usize = 6;
const PROPORTION: [f32; 5] = [1.0, 1.0, 3.0, 1.0, 1.0];

pub struct Mark {
    pub centre: Point,
    /// A seventh of its width along the picture's axes, in pixels.
    pub module: f32,
    /// How many rows have met it.
    rows: usize,
}

/// The marks that most rows have met.
pub fn find(picture: &Picture) -> Vec<Mark> {
    let (width, dark) = (picture.width, dark_pixels(picture));
    let mut marks: Vec<Mark> = Vec::new();
    for (y, row) in dark.chunks(width).enumerate() {
        let runs = Vec::from_iter(row.chunk_by(bool::eq).map(<[bool]>::len));
        let mut x = 0;
        for five in runs.windows(5) {
            let middle = x + five[0] + five[1] + five[2] / 2;
            x += five[0];
            let is_hit = row[middle] && module_of(five).is_some();
            let Some(found) = is_hit.then(|| measure(&dark, width, middle, y)).flatten() else {
                continue;
            };
            match marks.iter().position(|it| distance(it.centre, found.centre) < 2.0 * it.module) {
                Some(known) => marks[known].average_with(&found),
                None if marks.len() < MOST_CANDIDATES => marks.push(found),
                None => {}
            }
        }
    }
    marks.sort_by_key(|mark| std::cmp::Reverse(mark.rows));
    marks.truncate(MOST_MARKS);
    // Among a code's data, some look like a mark to a row or two.
    let most_rows = marks.first().map_or(0, |mark| mark.rows);
    marks.retain(|mark| 2 * mark.rows > most_rows);
    marks
}

impl Mark {
    fn average_with(&mut self, other: &Self) {
        self.rows += 1;
        let share = 1.0 / self.rows as f32;
        self.module += (other.module - self.module) * share;
        self.centre =
            [0, 1].map(|axis| self.centre[axis] + (other.centre[axis] - self.centre[axis]) * share);
    }
}

/// Whether each pixel is darker than its surroundings.
fn dark_pixels(picture: &Picture) -> Vec<bool> {
    let (columns, rows) = (picture.width.div_ceil(BLOCK), picture.height.div_ceil(BLOCK));
    let mut sums = vec![0; columns * rows];
    for y in 0..rows * BLOCK {
        for x in 0..columns * BLOCK {
            sums[y / BLOCK * columns + x / BLOCK] += usize::from(picture.pixel(x, y));
        }
    }
    let around =
        |at: usize, end: usize| at.saturating_sub(BLOCKS_AROUND)..end.min(at + BLOCKS_AROUND + 1);
    let mean = |block: usize| {
        let (across, down) = (around(block % columns, columns), around(block / columns, rows));
        let count = across.len() * down.len() * BLOCK * BLOCK;
        down.flat_map(|row| &sums[row * columns..][across.clone()]).sum::<usize>() / count
    };
    let means = Vec::from_iter((0..sums.len()).map(mean));
    let is_dark = |at: usize| {
        let (x, y) = (at % picture.width, at / picture.width);
        usize::from(picture.pixel(x, y)) + MARGIN < means[y / BLOCK * columns + x / BLOCK]
    };
    (0..picture.width * picture.height).map(is_dark).collect()
}

/// The width of a module, if five runs have a mark's proportion.
fn module_of(runs: &[usize]) -> Option<f32> {
    let module = runs.iter().sum::<usize>() as f32 / 7.0;
    let fits =
        |(run, share): (&usize, f32)| (*run as f32 - share * module).abs() <= 0.4 * module + 0.6;
    (module >= 2.0 && runs.iter().zip(PROPORTION).all(fits)).then_some(module)
}

/// The mark around a dark pixel, if both its column and the row through its middle show one.
fn measure(dark: &[bool], width: usize, x: usize, y: usize) -> Option<Mark> {
    let (centre_y, tall) = cross(dark.len() / width, y, |at| dark[at * width + x])?;
    let (centre_x, wide) = cross(width, x, |at| dark[centre_y as usize * width + at])?;
    let mark = Mark { centre: [centre_x, centre_y], module: (tall + wide) / 2.0, rows: 1 };
    (0.7..1.4).contains(&(tall / wide)).then_some(mark)
}

/// The middle and the module of the five runs around `start`, on a line of `length` pixels.
fn cross(length: usize, start: usize, is_dark: impl Fn(usize) -> bool) -> Option<(f32, f32)> {
    let three_runs = |line: &mut dyn Iterator<Item = usize>| {
        let mut line = line.peekable();
        [true, false, true]
            .map(|shade| std::iter::from_fn(|| line.next_if(|at| is_dark(*at) == shade)).count())
    };
    let (before, after) = (three_runs(&mut (0..start).rev()), three_runs(&mut (start..length)));
    let module = module_of(&[before[2], before[1], before[0] + after[0], after[1], after[2]])?;
    let [back, on] = [before, after].map(|runs| (2 * (runs[0] + runs[1]) + runs[2]) as f32 / 2.0);
    Some((start as f32 + (on - back) / 2.0, module))
}
