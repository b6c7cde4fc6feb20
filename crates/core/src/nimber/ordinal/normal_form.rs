//! The parts of a Cantor normal form, and how it is printed.

use num_bigint::BigUint;

use super::Ordinal;
use crate::nimber::effort::Effort;
use crate::nimber::{BigNimber, radix};

/// An ordinal below ω^105: a sum of ω^place·count, with falling places and no count of zero.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Exponent(pub(super) Vec<(u8, BigUint)>);

impl Exponent {
    /// Each place with its count, highest first. Zero has none.
    pub fn places(&self) -> &[(u8, BigUint)] {
        &self.0
    }

    pub(super) fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    async fn print(&self, text: &mut String, effort: Effort<'_>) {
        let bare = match self.places() {
            [(0, _)] => true,
            [(1, count)] => *count == BigUint::ONE,
            _ => false,
        };
        text.extend((!bare).then_some('('));
        for (index, (place, count)) in self.0.iter().enumerate() {
            text.extend((index > 0).then_some('+'));
            text.extend((*place > 0).then_some('w'));
            if *place > 1 {
                text.push('^');
                radix::write(&BigUint::from(*place), text, effort).await;
            }
            print_count(count, *place > 0, text, effort).await;
        }
        text.extend((!bare).then_some(')'));
    }
}

/// ω^exponent·coefficient, in ordinary arithmetic and equally as a nim product.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Term {
    /// The power of ω.
    pub exponent: Exponent,
    /// Never zero.
    pub coefficient: BigNimber,
}

impl Term {
    pub(super) fn numbers(&self) -> impl Iterator<Item = &BigUint> {
        let counts = self.exponent.0.iter().map(|(_, count)| count);
        counts.chain([&self.coefficient.0])
    }

    pub(super) fn words(&self) -> usize {
        self.numbers().map(radix::words).sum()
    }

    async fn print(&self, text: &mut String, effort: Effort<'_>) {
        let is_infinite = !self.exponent.is_zero();
        text.extend(is_infinite.then_some('w'));
        if is_infinite && self.exponent.0 != [(0, BigUint::ONE)] {
            text.push('^');
            self.exponent.print(text, effort).await;
        }
        print_count(&self.coefficient.0, is_infinite, text, effort).await;
    }
}

async fn print_count(count: &BigUint, follows_power: bool, text: &mut String, effort: Effort<'_>) {
    if !follows_power || *count != BigUint::ONE {
        text.extend(follows_power.then_some('*'));
        radix::write(count, text, effort).await;
    }
}

impl Ordinal {
    pub(in crate::nimber) async fn print(&self, effort: Effort<'_>) -> String {
        let mut text = String::new();
        if let Some(finite) = self.as_finite() {
            radix::write(&finite.0, &mut text, effort).await;
            return text;
        }
        for (done, term) in (0..).zip(self.terms()) {
            let effort = effort.part(done, self.terms().len() as u64);
            text.push(if done == 0 { '[' } else { '+' });
            term.print(&mut text, effort).await;
        }
        text + "]"
    }
}
