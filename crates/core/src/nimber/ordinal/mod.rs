//! Nimbers below ω^(ω^105).

mod constants;
mod division;
mod monomial;
mod normal_form;
mod ordinary;
mod polynomial;

use std::fmt;
use std::str::FromStr;

use num_bigint::BigUint;

use super::effort::at_once;
use super::limits::{MAX_BITS, MAX_BYTES, MAX_TERMS};
use super::operators::ring_operators;
use super::{ArithmeticError, BigNimber, Nimber, expression};
pub use normal_form::{Exponent, Term};

/// An ordinal below ω^(ω^105), in Cantor normal form. Its operators are the nim operations, and
/// its order is that of the ordinals.
///
/// An operator panics if its result passes one of the [limits](super::limits). The `checked_`
/// methods return the error.
///
/// ```
/// use nimtower_core::nimber::Ordinal;
///
/// let omega = Ordinal::omega();
/// assert_eq!(&omega * &omega * &omega, Ordinal::from(2));
/// assert_eq!((&omega + Ordinal::from(2)).pow(2u32)?.to_string(), "[w^2+3]");
///
/// let large: Ordinal = "[w^(w^2)]".parse()?;
/// assert!(large > omega);
/// assert_eq!(large.pow(7u32)?.to_string(), "[w+1]");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ordinal {
    terms: Vec<Term>,
    /// The size of all numbers in the terms.
    words: usize,
}

impl Ordinal {
    /// The neutral element of the sum.
    pub const ZERO: Self = Self { terms: Vec::new(), words: 0 };

    /// ω, the first infinite ordinal.
    pub fn omega() -> Self {
        Self::single(Exponent(vec![(0, BigUint::ONE)]), BigNimber::ONE)
    }

    /// The terms of the Cantor normal form, largest first. Zero has none.
    pub fn terms(&self) -> &[Term] {
        &self.terms
    }

    /// The same nimber as a finite one, if it is.
    pub fn as_finite(&self) -> Option<&BigNimber> {
        static ZERO: BigNimber = BigNimber::ZERO;
        match self.terms.first() {
            None => Some(&ZERO),
            Some(term) => term.exponent.is_zero().then_some(&term.coefficient),
        }
    }

    /// The same nimber as a word, if it fits one.
    pub fn to_word(&self) -> Option<Nimber> {
        self.as_finite()?.to_word()
    }

    /// The nim sum.
    pub fn checked_add(&self, other: &Self) -> Result<Self, ArithmeticError> {
        self.clone().nim_sum(other.clone())
    }

    /// The nim product.
    pub fn checked_mul(&self, other: &Self) -> Result<Self, ArithmeticError> {
        at_once(async |effort| self.nim_product(other, effort).await)
    }

    /// The nim quotient.
    pub fn checked_div(&self, divisor: &Self) -> Result<Self, ArithmeticError> {
        self.checked_mul(&divisor.inverse()?)
    }

    /// The ordinal that gives 1 when multiplied by this one. It often has far more terms.
    ///
    /// ```
    /// # use nimtower_core::nimber::Ordinal;
    /// assert_eq!(Ordinal::omega().inverse()?.to_string(), "[w^2*3]");
    /// # Ok::<(), nimtower_core::nimber::ArithmeticError>(())
    /// ```
    pub fn inverse(&self) -> Result<Self, ArithmeticError> {
        at_once(async |effort| self.nim_inverse(effort).await)
    }

    /// The square root. Every ordinal has exactly one, but it may pass a limit.
    pub fn sqrt(&self) -> Result<Self, ArithmeticError> {
        at_once(async |effort| self.nim_root(effort).await)
    }

    /// The nim product of `exponent` copies of this ordinal. 0⁰ is 1.
    pub fn pow(&self, exponent: impl Into<BigUint>) -> Result<Self, ArithmeticError> {
        let exponent = exponent.into();
        at_once(async |effort| self.nim_power(&exponent, effort).await)
    }

    pub(super) fn words(&self) -> usize {
        self.words
    }

    /// Leaves the terms above those of `other` in place, so a long sum of falling terms is quick.
    pub(super) fn nim_sum(mut self, other: Self) -> Result<Self, ArithmeticError> {
        let mut rising = Vec::new();
        if let Some(first) = other.terms.first() {
            rising.extend(std::iter::from_fn(|| self.pop_up_to(&first.exponent)));
        }
        for mut term in other.terms {
            while let Some(own) = rising.pop_if(|own| own.exponent >= term.exponent) {
                match own.exponent == term.exponent {
                    true => term.coefficient.0 ^= own.coefficient.0,
                    false => self.push(own)?,
                }
            }
            self.push(term)?;
        }
        while let Some(own) = rising.pop() {
            self.push(own)?;
        }
        Ok(self)
    }

    /// One term that is known to be nonzero and within the limits.
    fn single(exponent: Exponent, coefficient: BigNimber) -> Self {
        let term = Term { exponent, coefficient };
        Self { words: term.words(), terms: vec![term] }
    }

    /// Appends a term below all others, unless it is zero. The limits are enforced here.
    fn push(&mut self, term: Term) -> Result<(), ArithmeticError> {
        let words = self.words + term.words();
        if term.coefficient == BigNimber::ZERO {
            Ok(())
        } else if term.numbers().any(|number| number.bits() > MAX_BITS) {
            Err(ArithmeticError::NumberTooLarge)
        } else if self.terms.len() == MAX_TERMS {
            Err(ArithmeticError::TooManyTerms)
        } else if words > MAX_BYTES / 8 {
            Err(ArithmeticError::TooMuchMemory)
        } else {
            self.words = words;
            self.terms.push(term);
            Ok(())
        }
    }

    /// Removes the last term, if its exponent is at most `exponent`.
    fn pop_up_to(&mut self, exponent: &Exponent) -> Option<Term> {
        let term = self.terms.pop_if(|last| last.exponent <= *exponent)?;
        self.words -= term.words();
        Some(term)
    }
}

ring_operators!(Ordinal, |a, b| a.checked_add(b).expect("the sum passes a limit"), |a, b| a
    .checked_mul(b)
    .expect("the product passes a limit"));

impl From<u64> for Ordinal {
    fn from(value: u64) -> Self {
        match value {
            0 => Self::ZERO,
            _ => Self::single(Exponent::default(), value.into()),
        }
    }
}

impl From<Nimber> for Ordinal {
    fn from(nimber: Nimber) -> Self {
        nimber.0.into()
    }
}

/// Fails past [`MAX_BITS`].
impl TryFrom<BigNimber> for Ordinal {
    type Error = ArithmeticError;

    fn try_from(coefficient: BigNimber) -> Result<Self, Self::Error> {
        let mut ordinal = Self::ZERO;
        ordinal.push(Term { exponent: Exponent::default(), coefficient })?;
        Ok(ordinal)
    }
}

/// A decimal number, or the Cantor normal form in square brackets: `[w^(w*2)+w^w*4+w+1]`.
impl fmt::Display for Ordinal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&at_once(async |effort| self.print(effort).await))
    }
}

/// Reads any [expression], and so everything that `Display` writes within an expression's length.
impl FromStr for Ordinal {
    type Err = expression::Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let evaluation = expression::evaluate(text).finish()?;
        Ok(evaluation.value)
    }
}
