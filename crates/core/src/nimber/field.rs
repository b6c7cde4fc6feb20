//! The fields of the nimbers below 2, 4, 16 and 256, as finite fields are usually taught.
//!
//! ```
//! use nimtower_core::nimber::field::{Field, minimal_polynomial};
//!
//! // 4 is a root of x⁴ + x + 1. Its square is 6, and its cube 14.
//! let field = Field::new(16, 4).unwrap();
//! assert_eq!(minimal_polynomial(4).to_string(), "x⁴ + x + 1");
//! assert_eq!(field.logarithm(14), Some(3));
//! assert_eq!(field.polynomial(7).unwrap().spell("g"), "g² + 1");
//! ```

use std::fmt;

use super::table::Operation::Mul;
use super::table::{FIELD_SIZES, powers};

/// A polynomial with the coefficients 0 and 1. Bit n is that of xⁿ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BinaryPolynomial(pub u16);

impl BinaryPolynomial {
    /// The exponents of its terms, falling.
    pub fn exponents(self) -> impl Iterator<Item = u32> {
        (0..u16::BITS).rev().filter(move |bit| self.0 >> bit & 1 == 1)
    }

    /// Its value at a nimber.
    pub fn at(self, x: u8) -> u8 {
        let coefficients = (0..u16::BITS).rev().map(|bit| (self.0 >> bit & 1) as u8);
        coefficients.fold(0, |value, coefficient| Mul.apply(value, x) ^ coefficient)
    }

    /// With raised digits, such as `g³ + g + 1`.
    pub fn spell(self, variable: &str) -> String {
        let term = |exponent| match exponent {
            0 => "1".into(),
            1 => variable.into(),
            _ => variable.to_owned() + &raised(exponent),
        };
        match self.0 {
            0 => "0".into(),
            _ => self.exponents().map(term).collect::<Vec<String>>().join(" + "),
        }
    }
}

/// In the variable x.
impl fmt::Display for BinaryPolynomial {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&self.spell("x"))
    }
}

/// A number in raised digits, such as `¹²`.
pub fn raised(number: u32) -> String {
    const DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let raise = |digit: u8| DIGITS[usize::from(digit - b'0')];
    number.to_string().bytes().map(raise).collect()
}

/// The element, its square, the square of that, and so on until it comes back. The last is thus
/// its square root, and the smallest field that holds it has 2 to the power of their number.
///
/// ```
/// assert_eq!(nimtower_core::nimber::field::conjugates(4), [4, 6, 5, 7]);
/// ```
pub fn conjugates(element: u8) -> Vec<u8> {
    let square = |&last: &u8| Some(Mul.apply(last, last)).filter(|&next| next != element);
    std::iter::successors(Some(element), square).collect()
}

/// The polynomial of least degree that has `element` as a root. Its roots are the [`conjugates`].
pub fn minimal_polynomial(element: u8) -> BinaryPolynomial {
    // From the highest power down.
    let mut coefficients = vec![1];
    for root in conjugates(element) {
        coefficients.push(0);
        for index in (1..coefficients.len()).rev() {
            coefficients[index] ^= Mul.apply(root, coefficients[index - 1]);
        }
    }
    BinaryPolynomial(coefficients.iter().fold(0, |bits, &bit| bits << 1 | u16::from(bit)))
}

/// One of the fields, with a generator: an element whose powers are all but 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    generator: u8,
    powers: Vec<u8>,
}

impl Field {
    /// None unless `size` is among the [`FIELD_SIZES`] and `generator` generates that field.
    pub fn new(size: usize, generator: u8) -> Option<Self> {
        let mut powers = powers(generator);
        powers.rotate_right(1);
        let generates = generator != 0 && powers.len() + 1 == size;
        (generates && FIELD_SIZES.contains(&size)).then_some(Self { generator, powers })
    }

    /// The field of `size` with each of its generators, the least first.
    pub fn all(size: usize) -> impl Iterator<Item = Self> {
        (0..=u8::MAX).take(size).filter_map(move |it| Self::new(size, it))
    }

    /// The number of its elements.
    pub fn size(&self) -> usize {
        self.powers.len() + 1
    }

    /// The base of its logarithms.
    pub fn generator(&self) -> u8 {
        self.generator
    }

    /// g⁰, g¹, …: every element but 0.
    pub fn powers(&self) -> &[u8] {
        &self.powers
    }

    /// The least exponent of the generator that gives `element`. None for 0 and outside the field.
    pub fn logarithm(&self, element: u8) -> Option<u8> {
        let exponent = self.powers.iter().position(|&power| power == element)?;
        Some(exponent as u8)
    }

    /// The polynomial of least degree whose value at the generator is `element`.
    pub fn polynomial(&self, element: u8) -> Option<BinaryPolynomial> {
        let mut candidates = (0..self.size() as u16).map(BinaryPolynomial);
        candidates.find(|polynomial| polynomial.at(self.generator) == element)
    }
}
