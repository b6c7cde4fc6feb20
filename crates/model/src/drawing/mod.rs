//! Pictures for notes and slides: shapes in, SVG or TikZ out. [`worked`] steps go there too.
//!
//! ```
//! use nimtower_model::drawing::{Color, Drawing, Format, Paint, Point};
//!
//! let (mut drawing, middle) = (Drawing::new(40, 40), Point::new(20, 20));
//! drawing.circle(middle, 18, Paint::fill(Color::PALE).outlined(Color::INK, 1));
//! drawing.text(middle, "ω", 16);
//! assert!(drawing.write(Format::Tikz).finish().contains("{$\\omega$}"));
//! ```

pub mod latex;
mod shape;
mod svg;
mod tikz;
pub mod worked;

use nimtower_core::work::Job;
pub use shape::{Anchor, Color, Label, Paint, Point, Shape};

/// TeX holds a whole picture in its memory, which a few times as many shapes would exceed.
pub const MOST_TIKZ_SHAPES: usize = 8000;

/// The work of writing one shape, in a [`Job`]'s units.
const SHAPE_COST: u64 = 100;

/// Lengths are pixels, from the top left corner. Later shapes cover earlier ones.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drawing {
    pub width: i32,
    pub height: i32,
    pub shapes: Vec<Shape>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Svg,
    /// A `tikzpicture` that needs no library, scaled down to fit an article's page.
    Tikz,
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Svg => "svg",
            Self::Tikz => "tex",
        }
    }

    pub fn media_type(self) -> &'static str {
        match self {
            Self::Svg => "image/svg+xml",
            Self::Tikz => "application/x-tex",
        }
    }
}

impl Drawing {
    pub fn new(width: i32, height: i32) -> Self {
        Self { width, height, shapes: Vec::new() }
    }

    pub fn rectangle(&mut self, corner: Point, width: i32, height: i32, paint: Paint) {
        self.rounded(corner, width, height, 0, paint);
    }

    pub fn rounded(&mut self, corner: Point, width: i32, height: i32, radius: i32, paint: Paint) {
        self.shapes.push(Shape::Rectangle { corner, width, height, radius, paint });
    }

    pub fn circle(&mut self, center: Point, radius: i32, paint: Paint) {
        self.shapes.push(Shape::Circle { center, radius, paint });
    }

    /// Straight lines through the points. With a fill, they close to a polygon.
    pub fn line(&mut self, points: &[Point], paint: Paint) {
        self.shapes.push(Shape::Line(points.to_vec(), paint));
    }

    /// An arrow that bends towards `via`, as a quadratic Bézier curve does.
    pub fn arrow(&mut self, from: Point, via: Option<Point>, to: Point, color: Color, width: i32) {
        let stroke = Paint::stroke(color, width);
        self.shapes.push(match via {
            Some(via) => Shape::Curve([from, via, to], stroke),
            None => Shape::Line(vec![from, to], stroke),
        });
        let head = shape::arrowhead(via.unwrap_or(from), to, 6 + 2 * width);
        self.line(&head, Paint::fill(color).outlined(color, width));
    }

    /// One line of text, centred on `at`. The label that it returns can be changed.
    pub fn text(&mut self, at: Point, text: impl Into<String>, size: i32) -> &mut Label {
        self.shapes.push(Shape::Text(Label {
            at,
            text: text.into(),
            size,
            anchor: Anchor::Middle,
            color: Color::INK,
            is_bold: false,
        }));
        match self.shapes.last_mut() {
            Some(Shape::Text(label)) => label,
            _ => unreachable!("a label has just been added"),
        }
    }

    /// Whether the file would open.
    pub fn fits(&self, format: Format) -> bool {
        format == Format::Svg
            || self.shapes.iter().map(Shape::weight).sum::<usize>() <= MOST_TIKZ_SHAPES
    }

    pub fn write(self, format: Format) -> Job<String> {
        match format {
            Format::Svg => self.write_svg(),
            Format::Tikz => {
                let scale = tikz::Scale::of(&self);
                let ends = (scale.begin(&self), tikz::END);
                self.write_with(ends, move |shape, out| scale.write(shape, out))
            }
        }
    }

    /// For a build that needs no TikZ.
    pub fn write_svg(self) -> Job<String> {
        let ends = (svg::begin(&self), svg::END);
        self.write_with(ends, svg::write)
    }

    fn write_with(
        self,
        (mut text, end): (String, &'static str),
        write: impl Fn(&Shape, &mut String) -> std::fmt::Result + 'static,
    ) -> Job<String> {
        Job::new(move |pace| async move {
            for shape in self.shapes {
                _ = write(&shape, &mut text);
                pace.spend(SHAPE_COST * shape.weight() as u64).await;
            }
            text + end
        })
    }
}
