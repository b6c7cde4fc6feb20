//! How to find an inverse without knowing it.

use crate::nimber::Nimber;
use crate::nimber::table::Operation::Mul;

/// A product that lands in a smaller field.
///
/// With F the largest Fermat 2-power up to `number`, that is a·F + b. Its conjugate has F ⊕ 1 in
/// the place of F, and their product is below F.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Descent {
    /// At least 2.
    pub number: u8,
    /// F.
    pub fermat: u8,
    /// `number` ⊕ a.
    pub conjugate: u8,
    /// `number` ⊗ `conjugate`.
    pub norm: u8,
}

/// Multiplies by conjugates until 1 is left. The inverse is the product of those conjugates.
///
/// ```
/// use nimtower_core::nimber::explain::InverseSteps;
///
/// let steps = InverseSteps::new(15).unwrap();
/// let products: Vec<_> = steps.descents.iter().map(|it| (it.number, it.conjugate)).collect();
/// assert_eq!((products, steps.value), (vec![(15, 12), (3, 2)], 4));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct InverseSteps {
    /// Each begins with the norm of the one before. None for the inverse of 1.
    pub descents: Vec<Descent>,
    /// The inverse.
    pub value: u8,
}

impl InverseSteps {
    /// None for 0.
    pub fn new(mut number: u8) -> Option<Self> {
        let (mut descents, mut value) = (Vec::new(), 1);
        while number > 1 {
            let fermat = 1 << (Nimber(number.into()).field_bits() / 2);
            let conjugate = number ^ (number / fermat);
            let norm = Mul.apply(number, conjugate);
            descents.push(Descent { number, fermat, conjugate, norm });
            (number, value) = (norm, Mul.apply(value, conjugate));
        }
        (number == 1).then_some(Self { descents, value })
    }
}
