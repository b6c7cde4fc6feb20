//! A power of ω as a nim product of generators.
//!
//! Place k of an exponent belongs to the k-th odd prime p. The base-p digits of its count are the
//! powers of the generators κ(p), κ(p²), …, where κ(p^(i+1)) is ω^(ω^k·p^i).

use super::{Exponent, constants};
use crate::nimber::effort::Effort;
use crate::nimber::radix;

/// κ(p^(`level` + 1)), for the prime p of `place`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Generator {
    pub place: u8,
    level: u16,
}

/// A generator to a power from 1 to p − 1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Factor {
    place: u8,
    level: u16,
    power: u16,
}

impl Factor {
    fn generator(&self) -> (u8, u16) {
        (self.place, self.level)
    }
}

/// Factors from the largest generator down, so monomials compare as their ordinals do.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Monomial(Vec<Factor>);

impl Monomial {
    pub fn generator(place: u8, level: u16) -> Self {
        let power = 1;
        Self(vec![Factor { place, level, power }])
    }

    /// For a power below the generator's prime.
    pub fn power(generator: Generator, power: u16) -> Self {
        Self::default().with_degree(generator, power)
    }

    pub fn largest_generator(&self) -> Option<Generator> {
        let &Factor { place, level, .. } = self.0.first()?;
        Some(Generator { place, level })
    }

    /// The power of a generator that none of its own exceeds.
    pub fn degree(&self, generator: Generator) -> u16 {
        match self.largest_generator() == Some(generator) {
            true => self.0[0].power,
            false => 0,
        }
    }

    /// With another power of a generator that none of its own exceeds.
    pub fn with_degree(&self, generator: Generator, power: u16) -> Self {
        let Generator { place, level } = generator;
        let factor = (power > 0).then_some(Factor { place, level, power });
        let others = &self.0[usize::from(self.degree(generator) > 0)..];
        Self(factor.into_iter().chain(others.iter().copied()).collect())
    }

    /// The monomial whose square is this one times some α_p, and the places of those.
    ///
    /// The powers of one prime are the digits of a fraction of α_p's exponent, with level 0 first.
    /// That fraction is halved by long division, with 1 added to it if it would not come out even.
    pub fn halved(&self) -> (Self, Vec<u8>) {
        let (mut half, mut alphas) = (Vec::new(), Vec::new());
        for factors in self.0.chunk_by(|a, b| a.place == b.place).rev() {
            let Factor { place, level: top, .. } = factors[0];
            let mut remainder = factors.iter().fold(0, |parity, it| (parity ^ it.power) & 1);
            alphas.extend((remainder == 1).then_some(place));
            let mut rising = factors.iter().rev().peekable();
            for level in 0..=top {
                let digit = rising.next_if(|it| it.level == level).map_or(0, |it| it.power);
                let dividend = remainder * constants::prime(place) + digit;
                let power = dividend / 2;
                remainder = dividend % 2;
                half.extend((power > 0).then_some(Factor { place, level, power }));
            }
        }
        half.reverse();
        (Self(half), alphas)
    }

    pub fn factors(&self) -> usize {
        self.0.len()
    }

    pub async fn from_exponent(exponent: &Exponent, effort: Effort<'_>) -> Self {
        let mut factors = Vec::new();
        for &(place, ref count) in &exponent.0 {
            let digits = radix::to_digits(count, constants::prime(place).into(), effort).await;
            for (level, &power) in digits.iter().enumerate().rev() {
                let level = level as u16;
                factors.extend((power != 0).then_some(Factor { place, level, power }));
            }
        }
        Self(factors)
    }

    pub async fn to_exponent(&self, effort: Effort<'_>) -> Exponent {
        let mut places = Vec::new();
        for factors in self.0.chunk_by(|a, b| a.place == b.place) {
            let Factor { place, level, .. } = factors[0];
            let mut digits = vec![0; usize::from(level) + 1];
            for factor in factors {
                digits[usize::from(factor.level)] = factor.power;
            }
            let count = radix::from_digits(&digits, constants::prime(place).into(), effort).await;
            places.push((place, count));
        }
        Exponent(places)
    }

    /// Adds the powers. Carries go down, since κ(p^(i+1))^p = κ(p^i). A carry out of κ(p) is a
    /// factor α_p, and its place is added to `alphas`, which stays in falling order.
    pub fn times(&self, other: &Self, alphas: &mut Vec<u8>) -> Self {
        let mut product = Vec::with_capacity(self.factors().max(other.factors()));
        let mut carry = None;
        let (mut left, mut right) = (self.0.as_slice(), other.0.as_slice());
        loop {
            let next = |factors: &[Factor]| factors.first().map(Factor::generator);
            let Some(generator @ (place, level)) = carry.or(next(left).max(next(right))) else {
                return Self(product);
            };
            let mut power = u16::from(carry.take().is_some());
            for factors in [&mut left, &mut right] {
                if next(factors) == Some(generator) {
                    power += factors[0].power;
                    *factors = &factors[1..];
                }
            }
            if let Some(rest) = power.checked_sub(constants::prime(place)) {
                power = rest;
                match level {
                    0 => alphas.insert(alphas.partition_point(|&other| other > place), place),
                    _ => carry = Some((place, level - 1)),
                }
            }
            product.extend((power != 0).then_some(Factor { place, level, power }));
        }
    }
}
