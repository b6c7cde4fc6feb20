//! What else an expression may have meant.

use super::syntax::{Instruction, Node};
use super::{Error, Operation, Span, parser, repair, tokens};

/// A longer text was made by a program, which means what it writes.
pub(super) const LONGEST: usize = 1000;

/// A whole expression that is well formed, and perhaps what was meant.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suggestion {
    /// The expression to calculate instead.
    pub text: String,
    /// How it takes what was typed.
    pub meaning: Meaning,
}

/// How a [`Suggestion`] takes what was typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Meaning {
    /// As a slip of the pen.
    Mended,
    /// `2^32` and `w^2` as ordinary powers, as papers write them.
    OrdinaryPower,
    /// `^` as exclusive or, as in programs.
    Xor,
    /// `011` as a binary number.
    Binary,
}

/// The other common meanings of an expression that is well formed.
///
/// ```
/// use nimtower_core::nimber::expression::other_meanings;
///
/// assert_eq!(other_meanings("2^32 * 2^32")[0].text, "[2^32] * [2^32]");
/// assert_eq!(other_meanings("5 ^ 3")[0].text, "5 ⊕ 3");
/// assert_eq!(other_meanings("5 * 7"), []);
/// ```
pub fn other_meanings(text: &str) -> Vec<Suggestion> {
    let Some(program) = (text.len() <= LONGEST).then(|| parse(text).ok()).flatten() else {
        return Vec::new();
    };
    let readings = [
        (Meaning::OrdinaryPower, ordinary_powers(text, &program)),
        (Meaning::Xor, exclusive_or(text, &program)),
        (Meaning::Binary, binary(text, &program)),
    ];
    let suggest = |(meaning, edits): (Meaning, Vec<Edit>)| {
        let text = (!edits.is_empty()).then(|| edited(text, edits))?;
        parse(&text).ok().map(|_| Suggestion { text, meaning })
    };
    readings.into_iter().filter_map(suggest).collect()
}

/// What a refused expression probably meant, apart from the error's own spellings.
///
/// ```
/// use nimtower_core::nimber::expression::{evaluate, mended};
///
/// let error = evaluate("2(3 + 4").finish().unwrap_err();
/// assert_eq!(mended("2(3 + 4", &error)[0].text, "2 * (3 + 4)");
/// ```
pub fn mended(text: &str, error: &Error) -> Vec<Suggestion> {
    let suggest = |text| Suggestion { text, meaning: Meaning::Mended };
    let is_its_error = text.len() <= LONGEST && text.get(error.span.clone()).is_some();
    let texts = is_its_error.then(|| repair::repairs(text, error));
    texts.into_iter().flatten().map(suggest).collect()
}

pub(super) fn parse(text: &str) -> Result<Vec<Node>, Error> {
    parser::parse(text, &tokens::split(text)?).map_err(super::spelling::advise)
}

/// A replacement. Those of one text come in its order, and don't overlap.
type Edit = (Span, String);

fn edited(text: &str, edits: Vec<Edit>) -> String {
    let mut text = text.to_owned();
    for (span, replacement) in edits.into_iter().rev() {
        text.replace_range(span, &replacement);
    }
    text
}

/// The base, the exponent and the whole of each nim power of a plain number or ω.
fn plain_powers(program: &[Node]) -> impl Iterator<Item = &[Node; 3]> {
    program.array_windows().filter(|[base, exponent, power]| {
        matches!(base.instruction, Instruction::Number | Instruction::Omega)
            && exponent.instruction == Instruction::Number
            && power.instruction == Instruction::Nim(Operation::Power { negative: false })
    })
}

fn ordinary_powers(text: &str, program: &[Node]) -> Vec<Edit> {
    let edit = |[base, exponent, power]: &[Node; 3]| {
        let (spelled, exponent) = (&text[base.span.clone()], &text[exponent.span.clone()]);
        let is_usual = spelled == "2" || base.instruction == Instruction::Omega;
        is_usual.then(|| (power.span.clone(), format!("[{spelled}^{exponent}]")))
    };
    plain_powers(program).filter_map(edit).collect()
}

/// Programmers set `^` between spaces, or have nothing else in the expression.
fn exclusive_or(text: &str, program: &[Node]) -> Vec<Edit> {
    let edit = |[base, exponent, _]: &[Node; 3]| {
        let sign = base.span.end..exponent.span.start;
        let is_xor =
            text[sign.clone()] == *" ^ " || program.len() == 3 && text[sign.clone()].trim() == "^";
        (is_xor && base.instruction == Instruction::Number).then(|| (sign, " ⊕ ".into()))
    };
    plain_powers(program).filter_map(edit).collect()
}

/// All numbers but the exponents are zeros and ones, and one of them is no likely decimal.
fn binary(text: &str, program: &[Node]) -> Vec<Edit> {
    let is_operand = |(index, node): &(usize, &Node)| {
        let next = program.get(index + 1).map(|next| next.instruction);
        node.instruction == Instruction::Number
            && !matches!(
                next,
                Some(Instruction::Nim(Operation::Power { .. }) | Instruction::OrdinaryPower)
            )
    };
    let operands = program.iter().enumerate().filter(is_operand);
    let numbers: Vec<_> =
        operands.map(|(_, node)| (node.span.start, &text[node.span.clone()])).collect();
    let are_bits = numbers.iter().all(|(_, it)| it.bytes().all(|digit| b"01".contains(&digit)));
    let is_telling = |(_, it): &(usize, &str)| it.len() > 2 || it.len() == 2 && it.starts_with('0');
    if !are_bits || !numbers.iter().any(is_telling) {
        return Vec::new();
    }
    numbers.iter().map(|&(start, _)| (start..start, "0b".into())).collect()
}
