//! A drawing as an SVG file.

use std::fmt::{self, Write};

use super::{Anchor, Color, Drawing, Label, Paint, Point, Shape};
use crate::link::escape;

pub const END: &str = "</svg>\n";

pub fn begin(Drawing { width, height, .. }: &Drawing) -> String {
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" font-family=\"sans-serif\" text-anchor=\"middle\" \
         stroke-linejoin=\"round\">\n"
    )
}

pub fn write(shape: &Shape, out: &mut String) -> fmt::Result {
    let paint = match shape {
        Shape::Text(label) => return write_label(label, out),
        Shape::Rectangle { corner: Point { x, y }, width, height, radius, paint } => {
            write!(out, "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\"")?;
            if *radius > 0 {
                write!(out, " rx=\"{radius}\"")?;
            }
            paint
        }
        Shape::Circle { center: Point { x, y }, radius, paint } => {
            write!(out, "<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\"")?;
            paint
        }
        Shape::Line(points, paint) => {
            let element = paint.fill.map_or("polyline", |_| "polygon");
            let pairs: Vec<_> = points.iter().map(pair).collect();
            write!(out, "<{element} points=\"{}\"", pairs.join(" "))?;
            paint
        }
        Shape::Curve(points, paint) => {
            let [from, via, to] = points.each_ref().map(pair);
            write!(out, "<path d=\"M{from} Q{via} {to}\"")?;
            paint
        }
    };
    write_paint(paint, out)?;
    out.write_str("/>\n")
}

fn write_paint(paint: &Paint, out: &mut String) -> fmt::Result {
    write!(out, " fill=\"{}\"", paint.fill.map_or("none".into(), hex))?;
    if let Some((color, width)) = paint.stroke {
        write!(out, " stroke=\"{}\" stroke-width=\"{width}\"", hex(color))?;
    }
    if paint.is_dashed {
        out.push_str(" stroke-dasharray=\"4 4\"");
    }
    Ok(())
}

fn write_label(label: &Label, out: &mut String) -> fmt::Result {
    // Office programs ignore `dominant-baseline`.
    let (x, y, size) = (label.at.x, label.at.y + label.size * 7 / 20, label.size);
    let anchor = match label.anchor {
        Anchor::Start => " text-anchor=\"start\"",
        Anchor::Middle => "",
        Anchor::End => " text-anchor=\"end\"",
    };
    let weight = if label.is_bold { " font-weight=\"bold\"" } else { "" };
    // XML has no way to write these.
    let text =
        label.text.replace(|it: char| it < ' ' || matches!(it, '\u{fffe}' | '\u{ffff}'), " ");
    writeln!(
        out,
        "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" fill=\"{}\"{anchor}{weight}>{}</text>",
        hex(label.color),
        escape(&text)
    )
}

fn pair(Point { x, y }: &Point) -> String {
    format!("{x},{y}")
}

fn hex(Color([red, green, blue]): Color) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
