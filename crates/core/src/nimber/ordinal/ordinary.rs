//! Cantor's arithmetic of ordinals, which is what square brackets hold.

use num_bigint::BigUint;

use super::{Exponent, Ordinal, Term};
use crate::nimber::effort::Effort;
use crate::nimber::limits::MAX_PLACES;
use crate::nimber::{ArithmeticError, BigNimber, radix};

type Result<T> = std::result::Result<T, ArithmeticError>;

impl Exponent {
    fn plus(&self, other: &Self) -> Self {
        let mut rest = other.0.clone();
        let Some((lead, count)) = rest.first_mut() else {
            return self.clone();
        };
        let kept = self.0.partition_point(|(place, _)| place > lead);
        if let Some((_, equal)) = self.0.get(kept).filter(|(place, _)| place == lead) {
            *count += equal;
        }
        Self(self.0[..kept].iter().cloned().chain(rest).collect())
    }

    fn to_ordinal(&self) -> Result<Ordinal> {
        let mut ordinal = Ordinal::ZERO;
        for (place, count) in &self.0 {
            let finite = (*place > 0).then(|| (0, BigUint::from(*place)));
            ordinal.push(Term {
                exponent: Self(finite.into_iter().collect()),
                coefficient: BigNimber(count.clone()),
            })?;
        }
        Ok(ordinal)
    }
}

impl Ordinal {
    /// The right operand swallows all terms below its first.
    pub(in crate::nimber) fn ordinary_sum(mut self, other: Self) -> Result<Self> {
        for mut term in other.terms {
            while let Some(last) = self.pop_up_to(&term.exponent) {
                if last.exponent == term.exponent {
                    term.coefficient.0 += last.coefficient.0;
                }
            }
            self.push(term)?;
        }
        Ok(self)
    }

    pub(in crate::nimber) async fn ordinary_product(
        &self,
        other: &Self,
        effort: Effort<'_>,
    ) -> Result<Self> {
        let mut product = Self::ZERO;
        let Some((lead, rest)) = self.terms.split_first() else {
            return Ok(product);
        };
        for term in &other.terms {
            let exponent = lead.exponent.plus(&term.exponent);
            let mut coefficient = term.coefficient.clone();
            let mut tail: &[Term] = &[];
            if term.exponent.is_zero() {
                let cost = radix::words(&coefficient.0) * radix::words(&lead.coefficient.0);
                effort.spend(cost).await;
                coefficient.0 *= &lead.coefficient.0;
                tail = rest;
            }
            let first = Term { exponent, coefficient };
            for term in std::iter::once(first).chain(tail.iter().cloned()) {
                effort.spend(20 + 2 * term.words()).await;
                product.push(term)?;
            }
        }
        Ok(product)
    }

    pub(in crate::nimber) async fn ordinary_power(
        self,
        mut exponent: Self,
        effort: Effort<'_>,
    ) -> Result<Self> {
        if exponent == Self::ZERO {
            return Ok(Self::from(1));
        }
        if self <= Self::from(1) {
            return Ok(self);
        }
        let finite = exponent.pop_up_to(&Exponent::default());
        let finite = finite.map_or(BigUint::ZERO, |term| term.coefficient.0);
        let infinite = match self.as_finite() {
            // n^(ω·x) is ω^x.
            Some(_) => omega_to(&exponent, 1)?,
            None => self.leading_power(&exponent, effort).await?,
        };
        let finite = self.finite_power(&finite, effort).await?;
        infinite.ordinary_product(&finite, effort).await
    }

    /// (ω^e)^`exponent`, where e is the exponent of the first term, which must exist.
    async fn leading_power(&self, exponent: &Self, effort: Effort<'_>) -> Result<Self> {
        let leading = self.terms[0].exponent.to_ordinal()?;
        omega_to(&leading.ordinary_product(exponent, effort).await?, 0)
    }

    async fn finite_power(&self, exponent: &BigUint, effort: Effort<'_>) -> Result<Self> {
        let is_limit = self.terms.last().is_some_and(|t| !t.exponent.is_zero());
        if is_limit && *exponent != BigUint::ZERO {
            // Of each factor but the last only the first power of ω counts.
            let others = BigNimber(exponent - 1u32).try_into()?;
            let others = self.leading_power(&others, effort).await?;
            return others.ordinary_product(self, effort).await;
        }
        // Each squaring doubles the bits or the terms, so a large exponent soon meets a limit.
        let mut power = Self::from(1);
        for bit in (0..exponent.bits()).rev() {
            power = power.ordinary_product(&power, effort).await?;
            if exponent.bit(bit) {
                power = power.ordinary_product(self, effort).await?;
            }
        }
        Ok(power)
    }
}

/// ω^x, where `exponent` is ω^`lowered`·x.
fn omega_to(exponent: &Ordinal, lowered: u8) -> Result<Ordinal> {
    let mut places = Vec::new();
    for term in exponent.terms() {
        let place = match term.exponent.places() {
            [] => Some(0),
            [(0, place)] => u8::try_from(place).ok(),
            _ => None,
        };
        let place = place.map(|place| place - lowered);
        let place = place.filter(|&place| usize::from(place) < MAX_PLACES);
        let place = place.ok_or(ArithmeticError::OrdinalTooLarge)?;
        places.push((place, term.coefficient.0.clone()));
    }
    let mut power = Ordinal::ZERO;
    power.push(Term { exponent: Exponent(places), coefficient: BigNimber::ONE })?;
    Ok(power)
}
