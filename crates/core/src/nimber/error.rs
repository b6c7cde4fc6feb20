//! Why a calculation has no result.

use std::fmt;

use super::limits::{MAX_BITS, MAX_BYTES, MAX_ORDER_BITS, MAX_PLACES, MAX_TERMS};

/// An operation that is undefined, or that passes one of the [limits](super::limits).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ArithmeticError {
    /// A quotient by zero, its inverse, or a negative power of it.
    DivisionByZero,
    /// No power of zero is 1.
    OrderOfZero,
    /// The order of a nimber past [`MAX_ORDER_BITS`].
    OrderTooLarge,
    /// A finite number past [`MAX_BITS`].
    NumberTooLarge,
    /// An ordinal past [`MAX_PLACES`].
    OrdinalTooLarge,
    /// An ordinal past [`MAX_TERMS`].
    TooManyTerms,
    /// An ordinal past [`MAX_BYTES`].
    TooMuchMemory,
    /// The order of an infinite ordinal, which this library cannot find.
    FiniteOnly,
    /// A nim power with an infinite exponent.
    InfiniteExponent,
}

impl ArithmeticError {
    /// A name for scripts, which never changes.
    pub fn code(self) -> &'static str {
        match self {
            Self::DivisionByZero => "division-by-zero",
            Self::OrderOfZero => "order-of-zero",
            Self::OrderTooLarge => "order-too-large",
            Self::NumberTooLarge => "number-too-large",
            Self::OrdinalTooLarge => "ordinal-too-large",
            Self::TooManyTerms => "too-many-terms",
            Self::TooMuchMemory => "too-much-memory",
            Self::FiniteOnly => "finite-only",
            Self::InfiniteExponent => "infinite-exponent",
        }
    }
}

impl fmt::Display for ArithmeticError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::DivisionByZero => out.write_str("division by zero"),
            Self::OrderOfZero => out.write_str("zero has no order"),
            Self::OrderTooLarge => write!(out, "orders are limited to {MAX_ORDER_BITS} bits"),
            Self::NumberTooLarge => write!(out, "a number has more than {MAX_BITS} bits"),
            Self::OrdinalTooLarge => write!(out, "an ordinal is not below w^(w^{MAX_PLACES})"),
            Self::TooManyTerms => write!(out, "an ordinal has more than {MAX_TERMS} terms"),
            Self::TooMuchMemory => write!(out, "an ordinal takes more than {MAX_BYTES} bytes"),
            Self::FiniteOnly => out.write_str("the operation needs a finite nimber"),
            Self::InfiniteExponent => out.write_str("a nim power needs a finite exponent"),
        }
    }
}

impl std::error::Error for ArithmeticError {}
