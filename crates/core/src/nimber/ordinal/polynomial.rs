//! Nim products and powers of ordinals, as polynomials in the generators.

use std::collections::BTreeMap;

use num_bigint::BigUint;

use super::constants::{self, Summand};
use super::monomial::Monomial;
use super::{Ordinal, Term};
use crate::nimber::effort::Effort;
use crate::nimber::limits::{MAX_BYTES, MAX_TERMS};
use crate::nimber::{ArithmeticError, BigNimber, radix};

pub type Result<T> = std::result::Result<T, ArithmeticError>;

/// What finding and updating a term costs, in units of effort, besides reading its words.
const TERM_COST: usize = 60;

/// A monomial, times the α_p that are yet to be multiplied out. Those come first in the order, and
/// multiplying out the largest leaves only smaller ones, so equal keys meet and can cancel.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    alphas: Vec<u8>,
    monomial: Monomial,
}

impl Key {
    fn times(&self, monomial: &Monomial) -> Self {
        let mut alphas = self.alphas.clone();
        let monomial = self.monomial.times(monomial, &mut alphas);
        Self { alphas, monomial }
    }

    fn words(&self, coefficient: &BigNimber) -> usize {
        self.monomial.factors() + radix::words(&coefficient.0)
    }
}

#[derive(Default, PartialEq)]
pub struct Polynomial {
    terms: BTreeMap<Key, BigNimber>,
    words: usize,
}

impl Polynomial {
    pub fn one() -> Self {
        Self::term(Monomial::default(), BigNimber::ONE)
    }

    /// For a coefficient other than zero.
    pub fn term(monomial: Monomial, coefficient: BigNimber) -> Self {
        let mut polynomial = Self::default();
        polynomial.add_term(monomial, coefficient);
        polynomial
    }

    /// α_p, for the prime p of `place`.
    pub fn alpha(place: u8) -> Self {
        let mut alpha = Self::default();
        for summand in constants::alpha(place) {
            match summand {
                Summand::Finite(finite) => alpha.add_term(Monomial::default(), finite.into()),
                Summand::Generator { place, level } => {
                    alpha.add_term(Monomial::generator(place, level), BigNimber::ONE);
                }
            }
        }
        alpha
    }

    /// Rising.
    pub fn terms(&self) -> impl DoubleEndedIterator<Item = (&Monomial, &BigNimber)> {
        self.terms.iter().map(|(key, it)| (&key.monomial, it))
    }

    pub fn add_term(&mut self, monomial: Monomial, coefficient: BigNimber) {
        let alphas = Vec::new();
        self.add(Key { alphas, monomial }, coefficient);
    }

    pub async fn new(ordinal: &Ordinal, effort: Effort<'_>) -> Result<Self> {
        let mut polynomial = Self::default();
        for term in ordinal.terms() {
            let key = Key {
                alphas: Vec::new(),
                monomial: Monomial::from_exponent(&term.exponent, effort).await,
            };
            let coefficient = term.coefficient.clone();
            polynomial.accumulate(key, coefficient, effort).await?;
        }
        Ok(polynomial)
    }

    pub async fn into_ordinal(mut self, effort: Effort<'_>) -> Result<Ordinal> {
        let mut ordinal = Ordinal::ZERO;
        while let Some((key, coefficient)) = self.terms.pop_last() {
            effort.spend(TERM_COST + key.words(&coefficient)).await;
            ordinal.push(Term { exponent: key.monomial.to_exponent(effort).await, coefficient })?;
        }
        Ok(ordinal)
    }

    /// Nim-adds a term as it is, and returns the effort that took.
    fn add(&mut self, key: Key, coefficient: BigNimber) -> usize {
        let words = key.words(&coefficient);
        match self.terms.get_mut(&key) {
            None => {
                self.words += words;
                self.terms.insert(key, coefficient);
            }
            Some(sum) => {
                self.words -= key.words(sum);
                sum.0 ^= coefficient.0;
                if *sum == BigNimber::ZERO {
                    self.terms.remove(&key);
                } else {
                    self.words += key.words(sum);
                }
            }
        }
        TERM_COST + 4 * words
    }

    /// Nim-adds a term, with all its α_p multiplied out.
    async fn accumulate(&mut self, key: Key, factor: BigNimber, effort: Effort<'_>) -> Result<()> {
        effort.spend(self.add(key, factor)).await;
        while let Some((mut key, coefficient)) = self.pop_unfinished() {
            let place = key.alphas.remove(0);
            for summand in constants::alpha(place) {
                let cost = match summand {
                    Summand::Finite(finite) => {
                        let product = coefficient.paced_product(&finite.into(), effort).await;
                        self.add(key.clone(), product)
                    }
                    Summand::Generator { place, level } => {
                        let product = key.times(&Monomial::generator(place, level));
                        self.add(product, coefficient.clone())
                    }
                };
                effort.spend(cost).await;
            }
            // Unfinished terms get room of their own, so that they don't count against the limit.
            self.check(2)?;
        }
        self.check(1)
    }

    fn pop_unfinished(&mut self) -> Option<(Key, BigNimber)> {
        let last = self.terms.last_entry()?;
        let (key, coefficient) = (!last.key().alphas.is_empty()).then(|| last.remove_entry())?;
        self.words -= key.words(&coefficient);
        Some((key, coefficient))
    }

    fn check(&self, room: usize) -> Result<()> {
        if self.terms.len() > room * MAX_TERMS {
            Err(ArithmeticError::TooManyTerms)
        } else if self.words > room * MAX_BYTES / 8 {
            Err(ArithmeticError::TooMuchMemory)
        } else {
            Ok(())
        }
    }

    pub async fn times(&self, other: &Self, effort: Effort<'_>) -> Result<Self> {
        let mut product = Self::default();
        product.add_product(self, other, effort).await?;
        Ok(product)
    }

    /// In a square the mixed products come in pairs and cancel, so they are never formed.
    pub async fn add_product(
        &mut self,
        left: &Self,
        right: &Self,
        effort: Effort<'_>,
    ) -> Result<()> {
        let is_square = std::ptr::eq(left, right);
        for (done, term @ (key, a)) in (0..).zip(&left.terms) {
            let effort = effort.part(done, left.terms.len() as u64);
            let mut all = right.terms.iter();
            let mut itself = is_square.then_some(term);
            while let Some((other_key, b)) = if is_square { itself.take() } else { all.next() } {
                let coefficient = a.paced_product(b, effort).await;
                let key = key.times(&other_key.monomial);
                self.accumulate(key, coefficient, effort).await?;
            }
        }
        Ok(())
    }
}

impl Ordinal {
    pub(in crate::nimber) async fn nim_product(
        &self,
        other: &Self,
        effort: Effort<'_>,
    ) -> Result<Self> {
        if let (Some(a), Some(b)) = (self.as_finite(), other.as_finite()) {
            return a.paced_product(b, effort).await.try_into();
        }
        let left = Polynomial::new(self, effort).await?;
        let product = match self == other {
            true => left.times(&left, effort).await?,
            false => {
                let right = Polynomial::new(other, effort).await?;
                left.times(&right, effort).await?
            }
        };
        product.into_ordinal(effort.part(1, 1)).await
    }

    pub(in crate::nimber) async fn nim_power(
        &self,
        exponent: &BigUint,
        effort: Effort<'_>,
    ) -> Result<Self> {
        if let Some(base) = self.as_finite() {
            return base.paced_power(exponent, effort).await.try_into();
        }
        let base = Polynomial::new(self, effort).await?;
        let mut power = Polynomial::new(&Self::from(1), effort).await?;
        for (done, bit) in (0..).zip((0..exponent.bits()).rev()) {
            let effort = effort.part(done, exponent.bits());
            power = power.times(&power, effort.part(0, 2)).await?;
            if exponent.bit(bit) {
                power = power.times(&base, effort.part(1, 2)).await?;
            }
        }
        power.into_ordinal(effort.part(1, 1)).await
    }
}
