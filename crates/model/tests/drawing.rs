//! Drawings as SVG and TikZ.

#[path = "support/pdflatex.rs"]
mod pdflatex;

use nimtower_model::drawing::{
    Anchor, Color, Drawing, Format, MOST_TIKZ_SHAPES, Paint, Point, worked,
};

const ODD_TEXT: &str = "<b> & \"#1\" 50% $x_{1}^2$ ~\\input ö ω ⊕ 塔 ð\n";

fn every_shape(side: i32) -> Drawing {
    let mut drawing = Drawing::new(side, side);
    let [a, b, c] = [(1, 1), (9, 2), (5, 9)].map(|(x, y)| Point::new(x * side / 10, y * side / 10));
    let paint = Paint::fill(Color::MARK).outlined(Color::INK, 2);
    drawing.rounded(a, side / 4, side / 8, 6, paint);
    drawing.circle(b, side / 20, paint.dashed());
    drawing.line(&[a, b, c], Paint::stroke(Color::RED, 1));
    drawing.arrow(a, Some(c), b, Color::ACCENT, 2);
    drawing.arrow(a, None, a, Color::ACCENT, 2);
    drawing.text(c, ODD_TEXT, 12).is_bold = true;
    drawing.text(b, "", 12).anchor = Anchor::End;
    drawing
}

#[test]
fn an_svg_is_well_formed_and_its_text_stays_text() {
    let svg = every_shape(300).write(Format::Svg).finish();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let shapes: Vec<_> = document.root_element().children().filter(|it| it.is_element()).collect();
    let names: Vec<_> = shapes.iter().map(|it| it.tag_name().name()).collect();
    assert_eq!(names.join(" "), "rect circle polyline path polygon polyline polygon text text");
    assert_eq!(shapes[7].text().unwrap().trim(), ODD_TEXT.trim());
}

#[test]
fn tikz_compiles_and_fits_the_page_at_any_size() {
    let pictures = [300, 2000, 100_000].map(|side| every_shape(side).write(Format::Tikz).finish());
    pdflatex::compile(&pictures.join("\n"));
}

#[test]
fn formulas_get_raised_exponents_and_upright_names() {
    assert_eq!(worked::math("inv(4^-12) ⊕ 1"), r"\operatorname{inv}(4^{-12}) \oplus 1");
    assert_eq!(
        worked::math("[w^(w^2*3)+w^w]"),
        r"[\omega ^{\omega ^{2}\cdot 3}+\omega ^{\omega }]"
    );
}

#[test]
fn the_longest_worked_steps_compile_and_fit_the_page() {
    let long = format!("inv([w^w+1]) = [{}1]", "w^(w*4+2)*13+".repeat(12));
    let products = [(5, 7), (15, 15), (128, 128), (255, 255)]
        .map(|(a, b)| worked::product(a, b, &|_| "Regel 2: F ⊗ F = 3F/2"));
    let parts =
        [worked::sum(0, 0), worked::sum(255, 129), worked::equations(&[long]), products.concat()];
    pdflatex::compile(&[worked::HEADER, &parts.concat()].concat());
}

#[test]
fn the_largest_picture_is_within_the_capacity_of_tex() {
    let mut drawing = Drawing::new(1000, 1000);
    for index in 0..MOST_TIKZ_SHAPES as i32 {
        drawing.text(Point::new(index % 100 * 10, index / 10), index.to_string(), 4);
    }
    assert!(drawing.fits(Format::Tikz));
    pdflatex::compile(&drawing.clone().write(Format::Tikz).finish());
    drawing.text(Point::default(), "one more", 4);
    assert!(!drawing.fits(Format::Tikz) && drawing.fits(Format::Svg));
}
