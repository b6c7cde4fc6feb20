//! Inverses and square roots of ordinals.
//!
//! The ordinals below a generator t form a field, and t^p lies in it. So an ordinal whose largest
//! generator is t is a polynomial in t of degree below p, with smaller ordinals as coefficients.

use std::collections::BTreeMap;

use super::Ordinal;
use super::constants;
use super::monomial::{Generator, Monomial};
use super::polynomial::{Polynomial, Result};
use crate::nimber::effort::Effort;
use crate::nimber::{ArithmeticError, BigNimber};

/// `value` = `factor` ⊗ x, for the x that is being inverted.
struct Multiple {
    value: Polynomial,
    factor: Polynomial,
}

impl Polynomial {
    /// Multiplies one generator after another away, until a finite nimber is left.
    async fn inverse(self, effort: Effort<'_>) -> Result<Self> {
        let (mut rest, mut inverse) = (self, Self::one());
        while let Some(generator) = rest.largest_generator() {
            let Multiple { value, factor } = rest.multiple_without(generator, effort).await?;
            (rest, inverse) = (value, inverse.times(&factor, effort).await?);
        }
        let (_, finite) = rest.terms().next().ok_or(ArithmeticError::DivisionByZero)?;
        let finite = Self::term(Monomial::default(), finite.paced_inverse(effort).await?);
        inverse.times(&finite, effort).await
    }

    /// Euclid's algorithm on this polynomial in t and the minimal polynomial of t. It multiplies
    /// crosswise in place of dividing, so it needs no inverses of its own.
    async fn multiple_without(self, t: Generator, effort: Effort<'_>) -> Result<Multiple> {
        // The minimal polynomial is 0 as an ordinal, so the first step is a plain product.
        let shift = Monomial::power(t, constants::prime(t.place) - self.degree(t));
        let factor = Self::term(shift, BigNimber::ONE);
        let value = self.times(&factor, effort).await?;
        let mut dividend = Multiple { value, factor };
        let mut divisor = Multiple { value: self, factor: Self::one() };
        while dividend.value.degree(t) > 0 {
            if dividend.value.degree(t) < divisor.value.degree(t) {
                std::mem::swap(&mut dividend, &mut divisor);
            }
            let shift = dividend.value.degree(t) - divisor.value.degree(t);
            let scale = divisor.value.leading(t, 0);
            let quotient = dividend.value.leading(t, shift);
            for (own, other) in
                [(&mut dividend.value, &divisor.value), (&mut dividend.factor, &divisor.factor)]
            {
                if scale != Self::one() {
                    *own = own.times(&scale, effort).await?;
                }
                own.add_product(&quotient, other, effort).await?;
            }
        }
        Ok(dividend)
    }

    fn largest_generator(&self) -> Option<Generator> {
        self.terms().next_back()?.0.largest_generator()
    }

    /// In a generator that none of its own exceeds.
    fn degree(&self, t: Generator) -> u16 {
        self.terms().next_back().map_or(0, |(it, _)| it.degree(t))
    }

    /// The leading coefficient, times t^`power`.
    fn leading(&self, t: Generator, power: u16) -> Self {
        let degree = self.degree(t);
        let terms = self.terms().rev().take_while(|(it, _)| it.degree(t) == degree);
        let mut leading = Self::default();
        for (monomial, coefficient) in terms {
            leading.add_term(monomial.with_degree(t, power), coefficient.clone());
        }
        leading
    }

    /// Squaring respects sums, so each term has a root of its own. `corrections` keeps 1/√α_p by
    /// the place of p. The recursion is shallow, since α_p involves only primes below p/2.
    async fn square_root(
        &self,
        corrections: &mut BTreeMap<u8, Self>,
        effort: Effort<'_>,
    ) -> Result<Self> {
        let mut root = Self::default();
        for (monomial, coefficient) in self.terms() {
            let (half, alphas) = monomial.halved();
            let mut correction = Self::one();
            for place in alphas {
                if !corrections.contains_key(&place) {
                    let alpha = Self::alpha(place);
                    let alpha_root = Box::pin(alpha.square_root(corrections, effort)).await?;
                    corrections.insert(place, alpha_root.inverse(effort).await?);
                }
                correction = correction.times(&corrections[&place], effort).await?;
            }
            let term = Self::term(half, coefficient.paced_sqrt(effort).await);
            root.add_product(&term, &correction, effort).await?;
        }
        Ok(root)
    }
}

/// How long these take shows only at their end, so they report no progress of their own.
impl Ordinal {
    pub(in crate::nimber) async fn nim_inverse(&self, effort: Effort<'_>) -> Result<Self> {
        if let Some(finite) = self.as_finite() {
            return finite.paced_inverse(effort).await?.try_into();
        }
        let effort = effort.parts(0, 0, 1);
        let inverse = Polynomial::new(self, effort).await?.inverse(effort).await?;
        inverse.into_ordinal(effort).await
    }

    pub(in crate::nimber) async fn nim_root(&self, effort: Effort<'_>) -> Result<Self> {
        if let Some(finite) = self.as_finite() {
            return finite.paced_sqrt(effort).await.try_into();
        }
        let effort = effort.parts(0, 0, 1);
        let square = Polynomial::new(self, effort).await?;
        let root = square.square_root(&mut BTreeMap::new(), effort).await?;
        root.into_ordinal(effort).await
    }
}
