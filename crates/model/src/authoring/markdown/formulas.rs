//! LaTeX as MathML.

use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};

use crate::authoring::{Cause, Flaw};

/// The converter takes stack for each level of a formula, and has no limit of its own.
const MOST_CHARACTERS: usize = 1000;
const MOST_LEVELS: i32 = 24;

/// The converter's styles, which a strict CSP would block, and the classes that do their work.
const CLASSES: [(&str, &str); 9] = [
    ("text-align: -webkit-left", "left"),
    ("text-align: -webkit-right", "right"),
    ("text-align: left", "left"),
    ("text-align: right", "right"),
    ("justify-items: start", ""),
    ("justify-items: end", ""),
    ("padding-left: 0", "after"),
    ("padding-right: 0", "before"),
    ("padding-left:1em", "apart"),
];

pub fn inline(latex: &str) -> Result<String, Flaw> {
    convert(latex, MathDisplay::Inline)
}

pub fn block(latex: &str) -> Result<String, Flaw> {
    convert(latex, MathDisplay::Block)
}

fn convert(latex: &str, display: MathDisplay) -> Result<String, Flaw> {
    if latex.chars().count() > MOST_CHARACTERS {
        return Err(Cause::TooLong.of(latex).with(MOST_CHARACTERS));
    } else if levels(latex) > MOST_LEVELS {
        return Err(Cause::TooDeep.into());
    }
    let macros = vec![("mex".into(), r"\operatorname{mex}".into())];
    let config = MathCoreConfig { macros, ..MathCoreConfig::default() };
    let converter = LatexToMathML::new(config).map_err(|_| Cause::Formula.of(latex))?;
    // Without a font made for mathematics, a prime set as an exponent is a speck.
    let converted = converter.convert_with_local_state(&latex.replace('\'', r"\text{′}"), display);
    let converted =
        converted.map_err(|error| Cause::Formula.of(latex).with(error.error_message()))?;
    // `1{,}023` is one number.
    let comma = "</mn><mo rspace=\"0\">,</mo><mn>";
    without_styles(&converted.mathml.replace(comma, ","))
        .ok_or_else(|| Cause::FormulaStyle.of(latex))
}

/// About how deeply a formula is nested: open braces, and commands in a row.
fn levels(latex: &str) -> i32 {
    let (mut open, mut chained, mut most) = (0, 0, 0);
    for symbol in latex.chars() {
        open += i32::from(symbol == '{') - i32::from(symbol == '}');
        chained = match symbol {
            '\\' => chained + 1,
            '}' | ',' | '=' | '+' | '&' => 0,
            _ => chained,
        };
        most = most.max(open).max(chained);
    }
    most
}

fn without_styles(mathml: &str) -> Option<String> {
    let mut parts = mathml.split(" style=\"");
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (style, rest) = part.split_once('"').unwrap_or((part, ""));
        let mut classes = Vec::new();
        for declaration in style.split_terminator(';').map(str::trim) {
            let known = CLASSES.iter().find(|(known, _)| *known == declaration);
            let (_, class) = known?;
            if !class.is_empty() && !classes.contains(class) {
                classes.push(*class);
            }
        }
        if !classes.is_empty() {
            plain += &format!(" class=\"{}\"", classes.join(" "));
        }
        plain += rest;
    }
    Some(plain)
}
