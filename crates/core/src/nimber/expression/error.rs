//! Why an expression has no value.

use std::fmt;

use super::Span;
use crate::nimber::ArithmeticError;
use crate::nimber::limits::{MAX_CHARACTERS, MAX_NESTING};

/// A refused expression: the cause, the place, and what to write there instead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// The cause.
    pub kind: ErrorKind,
    /// The place. It is empty where something is missing.
    pub span: Span,
    /// Replacements for the text in `span`, one for each thing that may have been meant.
    pub spellings: Vec<String>,
}

/// The cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ErrorKind {
    /// Nothing but spaces.
    Empty,
    /// More than [`MAX_CHARACTERS`].
    TooLong,
    /// More than [`MAX_NESTING`] levels.
    TooDeep,
    /// A character that the language lacks: `5!`.
    UnknownCharacter,
    /// Raised digits: `w³`.
    Superscript,
    /// A word that is neither `w` nor a function: `log(2)`.
    UnknownName,
    /// A `0b` or `0x` number with no digits or a wrong one: `0b12`.
    BadDigits,
    /// A decimal point: `1.5`.
    Fraction,
    /// `1 +`.
    MissingOperand,
    /// `2 w`.
    MissingOperator,
    /// A parenthesis or bracket that is not closed, or closed by the other kind: `(1`.
    Unclosed,
    /// `1)`.
    Unopened,
    /// A comma outside `mex`: `1,5`.
    StrayComma,
    /// A function without parentheses, or with the wrong number of arguments: `inv(1, 2)`.
    BadCall,
    /// `2^3^2`.
    ChainedPower,
    /// `4**3`.
    DoubleStar,
    /// An exponent that is neither a signed number nor in square brackets: `w^w`.
    BadExponent,
    /// Something inside square brackets that ordinary ordinal arithmetic lacks: `[w-1]`.
    NotOrdinary,
    /// The expression is well formed, but a calculation in it fails.
    Arithmetic(ArithmeticError),
}

impl ErrorKind {
    /// A name for scripts, which never changes.
    pub fn code(self) -> &'static str {
        match self {
            Self::Empty => "empty-expression",
            Self::TooLong => "expression-too-long",
            Self::TooDeep => "nesting-too-deep",
            Self::UnknownCharacter => "unknown-character",
            Self::Superscript => "superscript",
            Self::UnknownName => "unknown-name",
            Self::BadDigits => "bad-digits",
            Self::Fraction => "fraction",
            Self::MissingOperand => "missing-operand",
            Self::MissingOperator => "missing-operator",
            Self::Unclosed => "unclosed-bracket",
            Self::Unopened => "unopened-bracket",
            Self::StrayComma => "stray-comma",
            Self::BadCall => "bad-call",
            Self::ChainedPower => "chained-power",
            Self::DoubleStar => "double-star",
            Self::BadExponent => "bad-exponent",
            Self::NotOrdinary => "not-ordinary",
            Self::Arithmetic(error) => error.code(),
        }
    }

    pub(super) fn at(self, span: Span) -> Error {
        Error { kind: self, span, spellings: Vec::new() }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.kind {
            ErrorKind::Arithmetic(error) => write!(out, "{error}"),
            ErrorKind::TooLong => write!(out, "more than {MAX_CHARACTERS} characters"),
            ErrorKind::TooDeep => write!(out, "more than {MAX_NESTING} levels of nesting"),
            kind => out.write_str(&kind.code().replace('-', " ")),
        }?;
        write!(out, " at byte {}", self.span.start)?;
        if !self.spellings.is_empty() {
            write!(out, "; write {}", self.spellings.join(" or "))?;
        }
        Ok(())
    }
}

impl std::error::Error for Error {}
