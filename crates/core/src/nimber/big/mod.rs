//! Finite nimbers of any size.

mod paced;
mod tower;

use std::fmt;
use std::str::FromStr;

use num_bigint::{BigInt, BigUint, Sign};

use super::effort::at_once;
use super::operators::{number_formats, operator, ring_operators};
use super::word::split_radix;
use super::{ArithmeticError, Nimber, radix};

/// A finite nimber of any size. A product or quotient stays in the field of its operands.
///
/// Division by zero panics, as it does for integers; [`BigNimber::checked_div`] does not.
///
/// ```
/// use nimtower_core::nimber::BigNimber;
///
/// // 2⁶⁴ is a Fermat 2-power, so its square is one and a half times as large.
/// let fermat: BigNimber = "0x10000000000000000".parse()?;
/// let square = &fermat * &fermat;
/// assert_eq!(format!("{square:x}"), "18000000000000000");
/// assert_eq!(&square / &fermat, fermat);
/// assert_eq!(square.sqrt(), fermat);
/// # Ok::<(), nimtower_core::nimber::ParseNimberError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BigNimber(pub BigUint);

impl BigNimber {
    /// The neutral element of the sum.
    pub const ZERO: Self = Self(BigUint::ZERO);
    /// The neutral element of the product.
    pub const ONE: Self = Self(BigUint::ONE);

    /// The nimber that gives 1 when multiplied by this one. Zero has none.
    pub fn inverse(&self) -> Option<Self> {
        at_once(async |effort| self.paced_inverse(effort).await).ok()
    }

    /// The quotient, unless `divisor` is zero.
    pub fn checked_div(&self, divisor: &Self) -> Option<Self> {
        Some(self * divisor.inverse()?)
    }

    /// The square root. Every nimber has exactly one.
    pub fn sqrt(&self) -> Self {
        at_once(async |effort| self.paced_sqrt(effort).await)
    }

    /// The power with a whole exponent of any size and sign. 0⁰ is 1.
    ///
    /// ```
    /// use nimtower_core::nimber::{ArithmeticError, BigNimber};
    ///
    /// assert_eq!(BigNimber::from(165).pow(-2), Ok(BigNimber::from(71)));
    /// assert_eq!(BigNimber::ZERO.pow(-1), Err(ArithmeticError::DivisionByZero));
    /// ```
    pub fn pow(&self, exponent: impl Into<BigInt>) -> Result<Self, ArithmeticError> {
        let (sign, exponent) = exponent.into().into_parts();
        let power = at_once(async |effort| self.paced_power(&exponent, effort).await);
        match sign {
            Sign::Minus => power.inverse().ok_or(ArithmeticError::DivisionByZero),
            _ => Ok(power),
        }
    }

    /// The least positive exponent that gives 1, for a nonzero nimber of up to 128 bits.
    ///
    /// ```
    /// assert_eq!(nimtower_core::nimber::BigNimber::from(165).order(), Ok(255));
    /// ```
    pub fn order(&self) -> Result<u128, ArithmeticError> {
        at_once(async |effort| self.paced_order(effort).await)
    }

    /// The same nimber as a word, if it fits one.
    pub fn to_word(&self) -> Option<Nimber> {
        u64::try_from(&self.0).ok().map(Nimber)
    }
}

ring_operators!(BigNimber, |a, b| BigNimber(&a.0 ^ &b.0), |a, b| {
    at_once(async |effort| a.paced_product(b, effort).await)
});
operator!(BigNimber, Div div, DivAssign div_assign, |a, b| {
    a.checked_div(b).expect("division by zero")
});
number_formats!(BigNimber);

impl From<u64> for BigNimber {
    fn from(value: u64) -> Self {
        Self(value.into())
    }
}

impl From<Nimber> for BigNimber {
    fn from(nimber: Nimber) -> Self {
        nimber.0.into()
    }
}

/// Text that is not a decimal, `0b` or `0x` number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseNimberError;

impl fmt::Display for ParseNimberError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("expected a decimal, 0b or 0x number")
    }
}

impl std::error::Error for ParseNimberError {}

/// Reads decimal, `0b` and `0x` numbers, with or without the star of game theory.
impl FromStr for BigNimber {
    type Err = ParseNimberError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (digits, radix) = split_radix(text.strip_prefix('*').unwrap_or(text));
        let number = at_once(async |effort| radix::read(digits, radix, effort).await);
        number.map(Self).ok_or(ParseNimberError)
    }
}
