//! A drawing as a `tikzpicture`.

use std::fmt::{self, Write};

use super::{Anchor, Color, Drawing, Label, Paint, Point, Shape, latex};

pub const END: &str = "\\end{tikzpicture}\n";

/// In thousandths of a point: a pixel, and the text of an article less a margin for rounding.
const PIXEL: i64 = 750;
const PAGE_WIDTH: i64 = 340_000;
const PAGE_HEIGHT: i64 = 520_000;

/// Thousandths of a point to a pixel. TeX can't calculate with lengths past 16,384 pt, so the
/// file holds them scaled.
#[derive(Clone, Copy)]
pub struct Scale(i64);

impl Scale {
    pub fn of(drawing: &Drawing) -> Self {
        let fit = |room, length: i32| room / i64::from(length.max(1));
        let fitting = fit(PAGE_WIDTH, drawing.width).min(fit(PAGE_HEIGHT, drawing.height));
        Self(fitting.clamp(1, PIXEL))
    }

    pub fn begin(self, drawing: &Drawing) -> String {
        format!(
            "% Needs \\usepackage{{tikz}}.\n\\noindent\\begin{{tikzpicture}}\
             [x=1pt, y=-1pt, line join=round, inner sep=0pt]\n\
             \\useasboundingbox (0,0) rectangle {};\n",
            self.point(Point::new(drawing.width, drawing.height))
        )
    }

    pub fn write(self, shape: &Shape, out: &mut String) -> fmt::Result {
        let (paint, path) = match *shape {
            Shape::Text(ref label) => return self.write_label(label, out),
            Shape::Rectangle { corner, width, height, radius, paint } => {
                let rounding = match radius.min(width / 2).min(height / 2) {
                    ..=0 => String::new(),
                    radius => format!("[rounded corners={}pt] ", self.length(radius)),
                };
                let (corner, size) = (self.point(corner), self.point(Point::new(width, height)));
                (paint, format!("{rounding}{corner} rectangle +{size}"))
            }
            Shape::Circle { center, radius, paint } => {
                let (center, radius) = (self.point(center), self.length(radius));
                (paint, format!("{center} circle[radius={radius}pt]"))
            }
            Shape::Line(ref points, paint) => {
                let mut stops: Vec<_> = points.iter().map(|&it| self.point(it)).collect();
                stops.extend(paint.fill.and(points.first()).map(|_| "cycle".into()));
                let lines: Vec<_> = stops.chunks(6).map(|it| it.join(" -- ")).collect();
                (paint, lines.join("\n  -- "))
            }
            Shape::Curve([from, via, to], paint) => {
                // The cubic curve with the same course.
                let control =
                    |end: Point| Point::new((end.x + 2 * via.x) / 3, (end.y + 2 * via.y) / 3);
                let [from, first, second, to] =
                    [from, control(from), control(to), to].map(|it| self.point(it));
                (paint, format!("{from} .. controls {first} and {second} .. {to}"))
            }
        };
        writeln!(out, "\\path[{}] {path};", self.paint(paint))
    }

    fn paint(self, paint: Paint) -> String {
        let fill = paint.fill.map(|fill| format!("fill={}", color(fill)));
        let stroke = paint.stroke.map(|(stroke, width)| {
            format!("draw={}, line width={}pt", color(stroke), self.length(width))
        });
        let options = [fill, stroke, paint.is_dashed.then(|| "dashed".into())];
        options.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    fn write_label(self, label: &Label, out: &mut String) -> fmt::Result {
        let anchor = match label.anchor {
            Anchor::Start => "base west",
            Anchor::Middle => "base",
            Anchor::End => "base east",
        };
        let baseline = Point::new(label.at.x, label.at.y + label.size * 7 / 20);
        // Scaling the ten-point font needs no font of another size.
        let scale = decimal((i64::from(label.size) * self.0 / 10).max(50));
        let series = if label.is_bold { "\\bfseries" } else { "" };
        writeln!(
            out,
            "\\node[anchor={anchor}, text={}, font=\\fontsize{{10}}{{12}}\\selectfont{series}, \
             scale={scale}] at {} {{{}}};",
            color(label.color),
            self.point(baseline),
            latex::text(&label.text)
        )
    }

    fn length(self, pixels: i32) -> String {
        decimal(i64::from(pixels) * self.0)
    }

    fn point(self, Point { x, y }: Point) -> String {
        format!("({},{})", self.length(x), self.length(y))
    }
}

fn decimal(thousandths: i64) -> String {
    let (sign, size) = (if thousandths < 0 { "-" } else { "" }, thousandths.abs());
    let text = format!("{sign}{}.{:03}", size / 1000, size % 1000);
    text.trim_end_matches('0').trim_end_matches('.').into()
}

fn color(Color([red, green, blue]): Color) -> String {
    format!("{{rgb,255:red,{red};green,{green};blue,{blue}}}")
}
