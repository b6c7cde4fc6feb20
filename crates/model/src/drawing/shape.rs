//! What a drawing is made of.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    /// Downwards.
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The point at `distance` from this one, on the way to `other`.
    #[must_use]
    pub fn towards(self, other: Self, distance: i32) -> Self {
        let (x, y) = ((other.x - self.x) as f32, (other.y - self.y) as f32);
        let share = distance as f32 / (x * x + y * y).sqrt().max(1.0);
        let along = |length: f32| (length * share).round() as i32;
        Self::new(self.x + along(x), self.y + along(y))
    }
}

/// Red, green and blue. Drawings are made for white paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color(pub [u8; 3]);

impl Color {
    pub const INK: Self = Self([41, 35, 29]);
    pub const GREY: Self = Self([140, 129, 114]);
    pub const PALE: Self = Self([238, 234, 227]);
    pub const WHITE: Self = Self([255; 3]);
    pub const ACCENT: Self = Self([11, 102, 112]);
    pub const MARK: Self = Self([255, 223, 138]);
    pub const RED: Self = Self([165, 48, 28]);
    pub const WOOD: Self = Self([201, 154, 98]);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint {
    pub fill: Option<Color>,
    /// A colour and a width.
    pub stroke: Option<(Color, i32)>,
    pub is_dashed: bool,
}

impl Paint {
    const NONE: Self = Self { fill: None, stroke: None, is_dashed: false };

    pub fn fill(color: Color) -> Self {
        let fill = Some(color);
        Self { fill, ..Self::NONE }
    }

    pub fn stroke(color: Color, width: i32) -> Self {
        Self::NONE.outlined(color, width)
    }

    #[must_use]
    pub fn outlined(self, color: Color, width: i32) -> Self {
        let stroke = Some((color, width));
        Self { stroke, ..self }
    }

    #[must_use]
    pub fn dashed(self) -> Self {
        let is_dashed = true;
        Self { is_dashed, ..self }
    }
}

/// The part of a text that stands at its point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    /// At half the height of the digits.
    pub at: Point,
    pub text: String,
    pub size: i32,
    pub anchor: Anchor,
    pub color: Color,
    pub is_bold: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shape {
    Rectangle {
        corner: Point,
        width: i32,
        height: i32,
        radius: i32,
        paint: Paint,
    },
    Circle {
        center: Point,
        radius: i32,
        paint: Paint,
    },
    /// With a fill, it closes to a polygon.
    Line(Vec<Point>, Paint),
    /// A quadratic Bézier curve.
    Curve([Point; 3], Paint),
    Text(Label),
}

impl Shape {
    /// How many plain shapes take as much room in a file.
    pub(super) fn weight(&self) -> usize {
        match self {
            Self::Line(points, _) => points.len().div_ceil(4),
            _ => 1,
        }
    }
}

/// A triangle with its tip at `tip`, pointing away from `from`.
pub(super) fn arrowhead(from: Point, tip: Point, length: i32) -> [Point; 3] {
    let base = tip.towards(from, length);
    let (x, y) = ((tip.y - base.y) * 2 / 5, (base.x - tip.x) * 2 / 5);
    [tip, Point::new(base.x + x, base.y + y), Point::new(base.x - x, base.y - y)]
}
