//! The operations on finite nimbers, in a form that can pause.

use num_bigint::BigUint;

use super::{BigNimber, tower};
use crate::nimber::effort::Effort;
use crate::nimber::limits::MAX_ORDER_BITS;
use crate::nimber::word::GROUP_PRIMES;
use crate::nimber::{ArithmeticError, radix};

/// The prime factors of 2⁶⁴ + 1, which with [`GROUP_PRIMES`] make up 2¹²⁸ − 1.
const FURTHER_PRIMES: [u64; 2] = [274_177, 67_280_421_310_721];

impl BigNimber {
    /// The words of this nimber, filled up to the width of its field.
    fn to_field(&self) -> Vec<u64> {
        let mut words = self.0.to_u64_digits();
        words.resize(radix::words(&self.0).next_power_of_two(), 0);
        words
    }

    fn from_field(words: &[u64]) -> Self {
        let halves = |&word: &u64| [word as u32, (word >> 32) as u32];
        Self(BigUint::new(words.iter().flat_map(halves).collect()))
    }

    pub(in crate::nimber) async fn paced_product(&self, other: &Self, effort: Effort<'_>) -> Self {
        if let (Some(a), Some(b)) = (self.to_word(), other.to_word()) {
            return (a * b).into();
        }
        Self::from_field(&tower::product(&self.to_field(), &other.to_field(), effort).await)
    }

    pub(in crate::nimber) async fn paced_inverse(
        &self,
        effort: Effort<'_>,
    ) -> Result<Self, ArithmeticError> {
        let words = tower::inverse(self.to_field(), effort).await;
        let words = words.ok_or(ArithmeticError::DivisionByZero)?;
        Ok(Self::from_field(&words))
    }

    pub(in crate::nimber) async fn paced_sqrt(&self, effort: Effort<'_>) -> Self {
        let mut words = self.to_field();
        tower::sqrt(&mut words);
        effort.spend(tower::cost(words.len())).await;
        Self::from_field(&words)
    }

    pub(in crate::nimber) async fn paced_power(
        &self,
        exponent: &BigUint,
        effort: Effort<'_>,
    ) -> Self {
        let base = self.to_field();
        let exponent = fold_exponent(exponent, base.len());
        let mut power = vec![1];
        for (done, bit) in (0..).zip((0..exponent.bits()).rev()) {
            let effort = effort.part(done, exponent.bits());
            tower::square(&mut power);
            effort.spend(tower::cost(power.len())).await;
            if exponent.bit(bit) {
                power = tower::product(&power, &base, effort).await;
            }
        }
        Self::from_field(&power)
    }

    pub(in crate::nimber) async fn paced_order(
        &self,
        effort: Effort<'_>,
    ) -> Result<u128, ArithmeticError> {
        if *self == Self::ZERO {
            return Err(ArithmeticError::OrderOfZero);
        }
        if self.0.bits() > MAX_ORDER_BITS {
            return Err(ArithmeticError::OrderTooLarge);
        }
        let mut order = 1;
        for &prime in GROUP_PRIMES.iter().chain(&FURTHER_PRIMES) {
            let others = BigUint::from(u128::MAX / u128::from(prime));
            if self.paced_power(&others, effort.parts(0, 0, 1)).await != Self::ONE {
                order *= u128::from(prime);
            }
        }
        Ok(order)
    }
}

/// An exponent of at most `length` words with the same effect in the field of that width, where
/// a^(2^bits) = a. A positive exponent stays positive, so zero keeps its powers too.
fn fold_exponent(exponent: &BigUint, length: usize) -> BigUint {
    let mut folded = exponent.clone();
    while radix::words(&folded) > length {
        let digits = folded.to_u32_digits();
        folded = digits.chunks(2 * length).map(BigUint::from_slice).sum();
    }
    folded
}
