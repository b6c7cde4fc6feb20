//! LaTeX as MathML.

use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};

use super::Mistake;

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

pub fn inline(latex: &str) -> Result<String, Mistake> {
    convert(latex, MathDisplay::Inline)
}

pub fn block(latex: &str) -> Result<String, Mistake> {
    convert(latex, MathDisplay::Block)
}

fn convert(latex: &str, display: MathDisplay) -> Result<String, Mistake> {
    let mistake = |why: String| format!("in the formula `{latex}`: {why}");
    let macros = vec![("mex".into(), r"\operatorname{mex}".into())];
    let config = MathCoreConfig {
        macros,
        ..MathCoreConfig::default()
    };
    let converter = LatexToMathML::new(config).map_err(|(error, ..)| error.error_message())?;
    // Without a font made for mathematics, a prime set as an exponent is a speck.
    let converted = converter.convert_with_local_state(&latex.replace('\'', r"\text{′}"), display);
    let converted = converted.map_err(|error| mistake(error.error_message()))?;
    // `1{,}023` is one number.
    let comma = "</mn><mo rspace=\"0\">,</mo><mn>";
    without_styles(&converted.mathml.replace(comma, ",")).map_err(mistake)
}

fn without_styles(mathml: &str) -> Result<String, Mistake> {
    let mut parts = mathml.split(" style=\"");
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (style, rest) = part.split_once('"').unwrap_or((part, ""));
        let mut classes = Vec::new();
        for declaration in style.split_terminator(';').map(str::trim) {
            let known = CLASSES.iter().find(|(known, _)| *known == declaration);
            let (_, class) = known.ok_or(format!("it needs the inline style `{declaration}`"))?;
            if !class.is_empty() && !classes.contains(class) {
                classes.push(*class);
            }
        }
        if !classes.is_empty() {
            plain += &format!(" class=\"{}\"", classes.join(" "));
        }
        plain += rest;
    }
    Ok(plain)
}
