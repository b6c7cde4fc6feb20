//! Worked steps as LaTeX, for course notes. They need `amsmath`.

use std::fmt::Write;

use nimtower_core::nimber::explain::{Derivation, ProductSteps, Rule, binary_columns};

use super::latex;

/// The characters of a formula that fit an article's line: beside a reason, and alone.
const BESIDE_REASON: usize = 32;
const WHOLE_LINE: usize = 56;

/// The comment that a copied text begins with.
pub const HEADER: &str = "% Needs \\usepackage{amsmath}.\n";

/// A formula in the calculator's language, without dollar signs.
pub fn math(formula: &str) -> String {
    let mut text = String::new();
    // What each open bracket closes with, and whether a plain exponent is open.
    let (mut closings, mut is_raised) = (Vec::new(), false);
    let mut characters = formula.chars().peekable();
    while let Some(character) = characters.next() {
        let is_signed = character == '-' && text.ends_with('{');
        if is_raised && !character.is_ascii_alphanumeric() && !is_signed {
            is_raised = false;
            text.push('}');
        }
        match character {
            '^' => {
                text += "^{";
                match characters.next_if_eq(&'(') {
                    Some(_) => closings.push('}'),
                    None => is_raised = true,
                }
            }
            '(' => {
                text.push('(');
                closings.push(')');
            }
            ')' => text.extend(closings.pop()),
            'w' => text += "\\omega ",
            '*' => text += "\\cdot ",
            'a'..='z' => {
                text.extend(["\\operatorname{", character.encode_utf8(&mut [0; 4])]);
                text.extend(std::iter::from_fn(|| characters.next_if(char::is_ascii_lowercase)));
                text.push('}');
            }
            _ => match latex::sign(character) {
                Some(command) => text += command,
                None => text.push(character),
            },
        }
    }
    text.extend(is_raised.then_some('}').into_iter().chain(closings.into_iter().rev()));
    text
}

/// Equations, one below the other.
pub fn equations(equations: &[String]) -> String {
    let row = |equation: &String| {
        let lines: Vec<_> = broken(equation, WHOLE_LINE).iter().map(|it| math(it)).collect();
        ["&", &lines.join(" \\\\\n  &\\qquad {} ")].concat()
    };
    align(equations.iter().map(row).collect())
}

/// A nim sum in binary columns.
pub fn sum(left: u8, right: u8) -> String {
    let columns = binary_columns(left, right);
    let row = |number: u8| -> String {
        let digit = |weight| if number & weight == 0 { " & 0" } else { " & 1" };
        let digits: String = columns.iter().map(|it| digit(it.weight)).collect();
        number.to_string() + &digits
    };
    format!(
        "\\[\\begin{{array}}{{r|*{{{}}}{{c}}}}\n  {} \\\\\n  \\oplus\\; {} \\\\ \\hline\n  =\\; {}\n\\end{{array}}\\]\n",
        columns.len(),
        row(left),
        row(right),
        row(left ^ right)
    )
}

/// A nim product step by step, and then its side calculations.
pub fn product(left: u8, right: u8, reason: &dyn Fn(Rule) -> &'static str) -> String {
    let ProductSteps { main, lemmas } = ProductSteps::new(left, right);
    let derivations = [&main].into_iter().chain(lemmas.iter().rev());
    align(derivations.flat_map(|it| derivation(it, reason)).collect())
}

fn derivation(derivation: &Derivation, reason: &dyn Fn(Rule) -> &'static str) -> Vec<String> {
    let mut rows = Vec::new();
    for step in &derivation.steps {
        for (index, line) in broken(&step.formula.to_string(), BESIDE_REASON).iter().enumerate() {
            let mut row = String::new();
            if rows.is_empty() {
                _ = write!(row, "{} \\otimes {} ", derivation.left, derivation.right);
            }
            _ = match index {
                0 => write!(
                    row,
                    "&= {} && \\text{{\\small {}}}",
                    math(line),
                    latex::text(reason(step.rule))
                ),
                _ => write!(row, "&\\quad {{}} {}", math(line)),
            };
            rows.push(row);
        }
    }
    rows
}

fn align(rows: Vec<String>) -> String {
    let rows = rows.join(" \\\\\n  ");
    format!("{{\\allowdisplaybreaks\\begin{{align*}}\n  {rows}\n\\end{{align*}}}}%\n")
}

/// Lines of about `width` characters. Each further one begins with a sign that no parenthesis holds.
fn broken(formula: &str, width: usize) -> Vec<String> {
    let (mut terms, mut depth) = (vec![String::new()], 0);
    for character in formula.chars() {
        depth += i32::from(character == '(') - i32::from(character == ')');
        match terms.last_mut() {
            Some(term) if depth > 0 || !"⊕⊗=+".contains(character) => term.push(character),
            _ => terms.push(character.into()),
        }
    }
    let mut lines: Vec<String> = Vec::new();
    for term in terms {
        match lines.last_mut() {
            Some(line) if line.chars().chain(term.chars()).count() <= width => *line += &term,
            _ => lines.push(term),
        }
    }
    lines
}
