//! Nimbers that fit a machine word.

use std::num::ParseIntError;
use std::str::FromStr;

use super::logarithms::Logarithms;
use super::operators::{number_formats, operator, ring_operators};

/// The prime factors of 2⁶⁴ − 1, the number of nonzero words. None is repeated.
pub(super) const GROUP_PRIMES: [u64; 7] = [3, 5, 17, 257, 641, 65_537, 6_700_417];

/// A nimber below 2⁶⁴. These form a field, so no operation overflows.
///
/// Division by zero panics, as it does for integers; [`Nimber::checked_div`] does not.
///
/// ```
/// use nimtower_core::nimber::Nimber;
///
/// assert_eq!(Nimber(5) + Nimber(7), Nimber(2));
/// assert_eq!(Nimber(5) * Nimber(7), Nimber(13));
/// assert_eq!(Nimber(13) / Nimber(7), "*5".parse()?);
/// assert_eq!([3, 4, 5].map(Nimber).iter().sum::<Nimber>(), Nimber(2));
/// assert_eq!(format!("{0} {0:04b} {0:#x}", Nimber(5)), "5 0101 0x5");
/// # Ok::<(), std::num::ParseIntError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Nimber(pub u64);

impl Nimber {
    /// The value of a lost position, and the neutral element of the sum.
    pub const ZERO: Self = Self(0);
    /// The neutral element of the product.
    pub const ONE: Self = Self(1);

    /// The nimber that gives 1 when multiplied by this one. Zero has none.
    ///
    /// ```
    /// # use nimtower_core::nimber::Nimber;
    /// assert_eq!(Nimber(4).inverse(), Some(Nimber(15)));
    /// assert_eq!(Nimber(0).inverse(), None);
    /// ```
    pub fn inverse(self) -> Option<Self> {
        (self != Self::ZERO).then(|| Self(Logarithms::get().inverse(self.0)))
    }

    /// The quotient, unless `divisor` is zero.
    pub fn checked_div(self, divisor: Self) -> Option<Self> {
        Some(self * divisor.inverse()?)
    }

    /// The square root. Every nimber has exactly one.
    ///
    /// ```
    /// # use nimtower_core::nimber::Nimber;
    /// assert_eq!(Nimber(6).sqrt(), Nimber(4));
    /// ```
    pub fn sqrt(self) -> Self {
        Self(Logarithms::get().sqrt(self.0))
    }

    /// The product of `exponent` copies of this nimber. 0⁰ is 1.
    ///
    /// ```
    /// # use nimtower_core::nimber::Nimber;
    /// assert_eq!(Nimber(2).pow(3), Nimber(1));
    /// ```
    pub fn pow(self, exponent: u64) -> Self {
        let bits = (0..u64::BITS - exponent.leading_zeros()).rev();
        bits.fold(Self::ONE, |power, bit| match exponent >> bit & 1 {
            0 => power * power,
            _ => power * power * self,
        })
    }

    /// The least positive exponent that gives 1. Zero has none.
    ///
    /// ```
    /// # use nimtower_core::nimber::Nimber;
    /// assert_eq!(Nimber(4).order(), Some(15));
    /// ```
    pub fn order(self) -> Option<u64> {
        let needed = |prime: &u64| self.pow(u64::MAX / prime) != Self::ONE;
        (self != Self::ZERO).then(|| GROUP_PRIMES.into_iter().filter(needed).product())
    }

    /// The width in bits of the smallest field 0..2^(2ⁿ) that holds this nimber.
    ///
    /// ```
    /// # use nimtower_core::nimber::Nimber;
    /// assert_eq!([1, 3, 4, 15, 16].map(|n| Nimber(n).field_bits()), [1, 2, 4, 4, 8]);
    /// ```
    pub fn field_bits(self) -> u32 {
        (u64::BITS - self.0.leading_zeros()).next_power_of_two()
    }
}

ring_operators!(Nimber, |a, b| Nimber(a.0 ^ b.0), |a, b| Nimber(
    Logarithms::get().product(a.0, b.0)
));
operator!(Nimber, Div div, DivAssign div_assign, |a, b| {
    a.checked_div(*b).expect("division by zero")
});
number_formats!(Nimber);

impl From<u64> for Nimber {
    fn from(value: u64) -> Self {
        Self(value)
    }
}

impl From<Nimber> for u64 {
    fn from(nimber: Nimber) -> Self {
        nimber.0
    }
}

/// Reads decimal, `0b` and `0x` numbers, with or without the star of game theory.
impl FromStr for Nimber {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (digits, radix) = split_radix(text.strip_prefix('*').unwrap_or(text));
        // Like a `u64` it may begin with a plus. But `*+5` is a sum, and `0x+5` no number.
        let number =
            if digits.starts_with('+') { text.parse() } else { u64::from_str_radix(digits, radix) };
        number.map(Self)
    }
}

/// The digits of a number, and the radix that its prefix names.
pub(super) fn split_radix(text: &str) -> (&str, u32) {
    match text.split_at_checked(2) {
        Some(("0b" | "0B", digits)) => (digits, 2),
        Some(("0x" | "0X", digits)) => (digits, 16),
        _ => (text, 10),
    }
}
