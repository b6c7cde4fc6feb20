//! Splits an expression into numbers, names and signs.

use super::{Error, ErrorKind, Function, Span};
use crate::nimber::ArithmeticError;
use crate::nimber::limits::{MAX_BITS, MAX_CHARACTERS};
use crate::nimber::word::split_radix;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Number,
    Omega,
    Function(Function),
    Plus,
    NimPlus,
    Minus,
    /// A product, or the star of game theory.
    Star,
    DoubleStar,
    Times,
    NimTimes,
    Slash,
    Caret,
    Comma,
    Open,
    Close,
    OpenBracket,
    CloseBracket,
    End,
}

pub struct Token {
    pub kind: Kind,
    pub span: Span,
}

pub fn within_length(text: &str) -> Result<&str, Error> {
    match text.char_indices().nth(MAX_CHARACTERS) {
        Some((start, _)) => Err(ErrorKind::TooLong.at(start..text.len())),
        None => Ok(text),
    }
}

/// The tokens of `text`, with an [`End`](Kind::End) after the last.
pub fn split(text: &str) -> Result<Vec<Token>, Error> {
    let (mut tokens, mut end) = (Vec::new(), 0);
    loop {
        let rest = text[end..].trim_start();
        let start = text.len() - rest.len();
        let (kind, length) = first_token(rest);
        let span = if length == 0 {
            end..end
        } else {
            start..start + length
        };
        end = span.end;
        let kind =
            kind.map_err(|kind| superscript(rest, start).unwrap_or(kind.at(span.clone())))?;
        tokens.push(Token { kind, span });
        if kind == Kind::End {
            return Ok(tokens);
        }
    }
}

/// Refuses raised digits at the start of `text`. Keyboards with a dead `^` key type them unasked.
fn superscript(text: &str, start: usize) -> Option<Error> {
    let (mut spelling, mut end) = (String::from("^"), start);
    for raised in text.chars() {
        let mut pairs = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻".chars().zip("0123456789-".chars());
        let Some((_, plain)) = pairs.find(|&(known, _)| known == raised) else {
            break;
        };
        spelling.push(plain);
        end += raised.len_utf8();
    }
    (end > start).then(|| Error {
        spellings: vec![spelling],
        ..ErrorKind::Superscript.at(start..end)
    })
}

/// What `text` starts with, and its length in bytes.
fn first_token(text: &str) -> (Result<Kind, ErrorKind>, usize) {
    let Some(first) = text.chars().next() else {
        return (Ok(Kind::End), 0);
    };
    let kind = match first {
        '0'..='9' => return number(text),
        'a'..='z' | 'A'..='Z' => return name(text),
        '*' if text.starts_with("**") => return (Ok(Kind::DoubleStar), 2),
        'ω' => Kind::Omega,
        '+' => Kind::Plus,
        '⊕' => Kind::NimPlus,
        '-' | '−' => Kind::Minus,
        '*' | '∗' => Kind::Star,
        '×' | '·' | '⋅' => Kind::Times,
        '⊗' => Kind::NimTimes,
        '/' | '÷' => Kind::Slash,
        '^' | 'ˆ' => Kind::Caret,
        ',' => Kind::Comma,
        '(' => Kind::Open,
        ')' => Kind::Close,
        '[' => Kind::OpenBracket,
        ']' => Kind::CloseBracket,
        _ => return (Err(ErrorKind::UnknownCharacter), first.len_utf8()),
    };
    (Ok(kind), first.len_utf8())
}

fn run(text: &str, belongs: fn(&u8) -> bool) -> usize {
    text.bytes().take_while(belongs).count()
}

fn name(text: &str) -> (Result<Kind, ErrorKind>, usize) {
    let name = &text[..run(text, u8::is_ascii_alphabetic)];
    let is_named = |function: &Function| name.eq_ignore_ascii_case(function.name());
    let kind = match Function::ALL.into_iter().find(is_named) {
        Some(function) => Ok(Kind::Function(function)),
        None if name.eq_ignore_ascii_case("w") => Ok(Kind::Omega),
        None => Err(ErrorKind::UnknownName),
    };
    (kind, name.len())
}

fn number(text: &str) -> (Result<Kind, ErrorKind>, usize) {
    let length = match split_radix(text) {
        (_, 10) => run(text, u8::is_ascii_digit),
        _ => run(text, u8::is_ascii_alphanumeric),
    };
    if let Some(decimals) = text[length..].strip_prefix('.') {
        let length = length + 1 + run(decimals, u8::is_ascii_digit);
        return (Err(ErrorKind::Fraction), length);
    }
    let (digits, radix) = split_radix(&text[..length]);
    let kind = if digits.is_empty() || !digits.chars().all(|digit| digit.is_digit(radix)) {
        Err(ErrorKind::BadDigits)
    } else if is_plainly_too_large(digits, radix) {
        Err(ErrorKind::Arithmetic(ArithmeticError::NumberTooLarge))
    } else {
        Ok(Kind::Number)
    };
    (kind, length)
}

/// Judges by length alone, so the refusal comes before any long work.
fn is_plainly_too_large(digits: &str, radix: u32) -> bool {
    let millibits_per_digit = match radix {
        10 => 3321,
        _ => 1000 * u64::from(radix.ilog2()),
    };
    let after_first = digits.trim_start_matches('0').len().saturating_sub(1);
    after_first as u64 * millibits_per_digit >= 1000 * MAX_BITS
}
