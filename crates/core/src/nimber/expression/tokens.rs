//! Splits an expression into numbers, names and signs.

use super::literal::Literal;
use super::vocabulary::{self, plain, run};
use super::{Error, ErrorKind, Function, Span};
use crate::nimber::limits::MAX_CHARACTERS;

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
    OpenBrace,
    CloseBrace,
    /// `√`, which needs no parentheses.
    Radical,
    /// `\frac`.
    Fraction,
    End,
}

impl Kind {
    fn ends_operand(self) -> bool {
        use Kind::{Close, CloseBrace, CloseBracket, Number, Omega};
        matches!(self, Number | Omega | Close | CloseBracket | CloseBrace)
    }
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
    let (mut tokens, mut end) = (Vec::<Token>::new(), 0);
    loop {
        let mut rest = skip_layout(&text[end..]);
        // Spreadsheets begin with an equals sign, and exercises end with one.
        if let Some(after) = rest.strip_prefix(['=', '＝']).map(skip_layout) {
            let is_last = skip_layout(after.trim_start_matches('?')).is_empty();
            rest = if is_last {
                ""
            } else if end == 0 {
                after
            } else {
                rest
            };
        }
        let start = text.len() - rest.len();
        let follows_operand = tokens.last().is_some_and(|last| last.kind.ends_operand());
        let (kind, length) = first_token(rest, follows_operand);
        let span = if length == 0 { end..end } else { start..start + length };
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
    (end > start)
        .then(|| Error { spellings: vec![spelling], ..ErrorKind::Superscript.at(start..end) })
}

/// Skips spaces, and all that LaTeX needs only for its looks.
fn skip_layout(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(vocabulary::is_blank);
        match command(text) {
            Some((name, length)) if vocabulary::is_layout(&name) => text = &text[length..],
            // Around a number, its braces only group.
            Some((name, length))
                if vocabulary::is_font(&name) && starts_with_digit(&text[length..]) =>
            {
                text = &text[length..];
            }
            _ => return text,
        }
    }
}

fn starts_with_digit(argument: &str) -> bool {
    let content = argument.strip_prefix('{').unwrap_or_default();
    content.starts_with(|it: char| it.is_ascii_digit())
}

/// The name of the LaTeX command that `text` starts with, and the length of the command.
fn command(text: &str) -> Option<(String, usize)> {
    let rest = text.strip_prefix('\\')?;
    let (name, length) = match run(rest, char::is_ascii_alphabetic) {
        (_, 0) => rest.chars().next().map(|it| (plain(it).into(), it.len_utf8()))?,
        word => word,
    };
    Some((name, length + 1))
}

/// A token's kind, and its length in bytes.
type Found = (Result<Kind, ErrorKind>, usize);

fn first_token(text: &str, follows_operand: bool) -> Found {
    let Some(first) = text.chars().next() else {
        return (Ok(Kind::End), 0);
    };
    if let Some(literal) = Literal::read(text) {
        return number(&literal, &text[literal.length..]);
    }
    if let Some((name, length)) = command(text) {
        return latex(&name, length, &text[length..], follows_operand);
    }
    match run(text, char::is_ascii_alphabetic) {
        _ if text.starts_with("**") => (Ok(Kind::DoubleStar), 2),
        (_, 0) => {
            let kind = vocabulary::sign(plain(first));
            (kind.ok_or(ErrorKind::UnknownCharacter), first.len_utf8())
        }
        (name, length) if name == "x" && follows_operand => (Ok(Kind::Times), length),
        (name, length) => (vocabulary::word(&name).ok_or(ErrorKind::UnknownName), length),
    }
}

fn number(literal: &Literal, rest: &str) -> Found {
    match rest.strip_prefix('.') {
        Some(decimals) => {
            let (_, length) = run(decimals, char::is_ascii_digit);
            (Err(ErrorKind::Fraction), literal.length + 1 + length)
        }
        None => (literal.check().map(|()| Kind::Number), literal.length),
    }
}

/// The command `name` of this `length`, with the `rest` of the text after it.
fn latex(name: &str, length: usize, rest: &str, follows_operand: bool) -> Found {
    // One word or sign in another type, as in `\operatorname{mex}`.
    let argument = rest.strip_prefix('{').filter(|_| vocabulary::is_font(name));
    if let Some((content, _)) = argument.and_then(|it| it.split_once('}')) {
        let word = content.trim();
        if !word.contains('{')
            && let (Ok(kind), read) = first_token(word, follows_operand)
            && read == word.len()
            && !matches!(kind, Kind::End | Kind::Number)
        {
            return (Ok(kind), length + content.len() + 2);
        }
    }
    let kind = match name {
        "{" => Some(Kind::OpenBrace),
        "}" => Some(Kind::CloseBrace),
        "sqrt" if !rest.starts_with('[') => Some(Kind::Radical),
        _ => vocabulary::word(name),
    };
    (kind.ok_or(ErrorKind::UnknownName), length)
}
