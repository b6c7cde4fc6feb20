//! What to write instead of a power that could be read in more than one way.

use super::parser::{self, Refusal};
use super::tokens::{self, Kind, Token};
use super::{Error, ErrorKind, Span};

/// Refuses the power of `base` whose sign is the first of `tokens`, and guesses at its meaning.
pub fn power(
    kind: ErrorKind,
    text: &str,
    base: Span,
    tokens: &[Token],
    is_ordinary: bool,
) -> Error {
    let (exponent, rest) = split_operand(tokens);
    let is_chain = matches!(rest[0].kind, Kind::Caret | Kind::DoubleStar);
    let outer = if is_chain { split_operand(rest).0 } else { &[] };
    let last = outer.last().or(exponent.last()).unwrap_or(&tokens[0]);
    let span = base.start..last.span.end;

    let has_omega = exponent.iter().any(|token| token.kind == Kind::Omega);
    let (a, b, c) = (&text[base], spelled(text, exponent), spelled(text, outer));
    let inner = match b.strip_prefix(['(', '{']) {
        Some(inner) => inner.strip_suffix([')', '}']).unwrap_or(inner),
        None => b.strip_prefix('*').unwrap_or(b),
    };
    let is_literal = inner.trim_start_matches('-').chars().all(char::is_numeric);
    let mut guesses = match (kind, is_chain) {
        (ErrorKind::BadExponent, true) => vec![format!("[{a}^({b}^{c})]")],
        (_, true) => vec![format!("({a}^{b})^{c}"), format!("{a}^[{b}^{c}]")],
        (ErrorKind::DoubleStar, _) => vec![format!("{a}^{b}"), format!("{a} * *{b}")],
        _ if has_omega => vec![format!("[{a}^{b}]")],
        _ if is_literal => vec![format!("{a}^{inner}")],
        _ => vec![format!("{a}^[{inner}]")],
    };
    // Fermat 2-powers are written so in every text on nimbers.
    match (a, is_chain) {
        ("2", true) if b == "2" && !is_ordinary => guesses.insert(0, format!("[2^(2^{c})]")),
        ("2", false) if inner.starts_with("2^") && !is_ordinary => {
            guesses.insert(0, format!("[2^({inner})]"))
        }
        _ => {}
    }
    Error { spellings: guesses, ..kind.at(span) }
}

/// Keeps the guesses that are well formed where they would stand.
pub fn advise(refusal: Refusal) -> Error {
    let Refusal { mut error, ordinary } = refusal;
    error.spellings.retain_mut(|spelling| {
        if !ordinary {
            return is_well_formed(spelling);
        }
        *spelling = spelling.replace('[', "(").replace(']', ")");
        is_well_formed(&format!("[{spelling}]"))
    });
    error
}

fn is_well_formed(text: &str) -> bool {
    tokens::split(text).is_ok_and(|tokens| parser::parse(text, &tokens).is_ok())
}

fn spelled<'a>(text: &'a str, tokens: &[Token]) -> &'a str {
    match (tokens.first(), tokens.last()) {
        (Some(first), Some(last)) => &text[first.span.start..last.span.end],
        _ => "",
    }
}

/// What looks like one operand after the first token, and the tokens after that.
fn split_operand(tokens: &[Token]) -> (&[Token], &[Token]) {
    let tokens = &tokens[1..];
    let mut depth = 0;
    for (index, token) in tokens.iter().enumerate() {
        match token.kind {
            Kind::Open | Kind::OpenBracket | Kind::OpenBrace => depth += 1,
            Kind::Close | Kind::CloseBracket | Kind::CloseBrace if depth > 0 => depth -= 1,
            Kind::Close | Kind::CloseBracket | Kind::CloseBrace | Kind::End => {
                return tokens.split_at(index);
            }
            Kind::Plus | Kind::Minus | Kind::Star | Kind::Function(_) | Kind::Radical => continue,
            _ => {}
        }
        if depth == 0 {
            return tokens.split_at(index + 1);
        }
    }
    (&[], tokens)
}
