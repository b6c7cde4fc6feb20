//! The strip and the plot.

use super::{CELL, TEXT, caption};
use crate::drawing::{Anchor, Color, Drawing, MOST_TIKZ_SHAPES, Paint, Point};
use crate::nim::plot::Plot;
use crate::nim::strip::Strip;

/// A longer strip is broken into lines, to be legible on a page.
const HEAPS_IN_A_LINE: usize = 21;
const PLOT_WIDTH: i32 = 800;
const PLOT_HEIGHT: i32 = 300;
const PLOT_MARGIN: i32 = 50;

impl Strip {
    /// With the first `known` values, and blanks for the others.
    pub fn drawing(&self, known: usize) -> Drawing {
        let (count, line_height) = (self.values().len(), 5 * CELL / 2);
        let width = (count.min(HEAPS_IN_A_LINE) as i32 + 2) * CELL;
        let mut drawing = Drawing::new(width, count.div_ceil(HEAPS_IN_A_LINE) as i32 * line_height);
        for (heap, value) in self.values().iter().enumerate() {
            let (line, place) = (heap / HEAPS_IN_A_LINE, heap % HEAPS_IN_A_LINE);
            let x = place as i32 * CELL + 7 * CELL / 4;
            let value = (heap < known).then(|| value.to_string());
            let rows = [("n", Color::PALE, Some(heap.to_string())), ("G(n)", Color::WHITE, value)];
            for (row, (name, fill, text)) in (0..).zip(rows) {
                let y = line as i32 * line_height + row * CELL + CELL / 4;
                if place == 0 {
                    drawing.text(Point::new(x - CELL, y + CELL / 2), name, TEXT);
                }
                drawing.rectangle(
                    Point::new(x, y),
                    CELL,
                    CELL,
                    Paint::fill(fill).outlined(Color::GREY, 1),
                );
                if let Some(text) = text {
                    drawing.text(Point::new(x + CELL / 2, y + CELL / 2), text, TEXT).is_bold =
                        row == 1;
                }
            }
        }
        drawing
    }
}

impl Plot {
    pub fn drawing(&self) -> Drawing {
        let mut drawing = Drawing::new(PLOT_WIDTH + 2 * PLOT_MARGIN, PLOT_HEIGHT + 2 * PLOT_MARGIN);
        // Half cells, so that a dot has its centre in the middle of its own.
        let at = |across: usize, down: usize| {
            let x = across as i32 * PLOT_WIDTH / (2 * self.columns as i32);
            let y = down as i32 * PLOT_HEIGHT / (2 * self.rows as i32);
            Point::new(PLOT_MARGIN + x, PLOT_MARGIN + y)
        };
        if let Some(band) = self.period_columns() {
            let (start, end) = (at(2 * band.start, 0), at(2 * band.end, 0));
            drawing.rectangle(start, end.x - start.x, PLOT_HEIGHT, Paint::fill(Color::MARK));
        }
        let (right, bottom) = (2 * self.columns, 2 * self.rows);
        drawing.line(&[at(0, 0), at(0, bottom), at(right, bottom)], Paint::stroke(Color::INK, 1));
        let radius = (PLOT_WIDTH / self.columns as i32 / 2).clamp(1, 4);
        for (column, rows) in self.bars() {
            let (top, foot) = (at(2 * column + 1, 2 * rows[0] + 1), at(0, 2 * rows[1] + 1));
            let (corner, height) =
                (Point::new(top.x - radius, top.y - radius), foot.y - top.y + 2 * radius);
            drawing.rounded(corner, 2 * radius, height, radius, Paint::fill(Color::ACCENT));
        }
        for (down, value) in [(1, self.largest), (bottom - 1, 0)] {
            let place = Point::new(PLOT_MARGIN - 8, at(0, down).y);
            drawing.text(place, value.to_string(), TEXT).anchor = Anchor::End;
        }
        let below = |across| Point::new(at(across, 0).x, at(0, bottom).y + TEXT);
        drawing.text(below(1), "0", TEXT);
        drawing.text(below(right - 1), (self.count - 1).to_string(), TEXT);
        caption(&mut drawing, below(self.columns), "n");
        caption(&mut drawing, Point::new(PLOT_MARGIN, PLOT_MARGIN - TEXT - 4), "G(n)");
        drawing
    }

    /// Each dot as a column with a first and a last row. Where TeX couldn't hold them all, dots
    /// above one another become one bar, across ever wider gaps.
    fn bars(&self) -> Vec<(usize, [usize; 2])> {
        let mut dots = self.dots.clone();
        dots.sort_unstable();
        let bars = |gap: usize| -> Vec<_> {
            let runs = dots.chunk_by(|upper, lower| upper.0 == lower.0 && lower.1 - upper.1 <= gap);
            runs.map(|run| (run[0].0, [run[0].1, run[run.len() - 1].1])).collect()
        };
        let mut attempts = (0..=self.rows).map(bars);
        attempts.find(|it| it.len() < MOST_TIKZ_SHAPES / 2).unwrap_or_default()
    }
}
