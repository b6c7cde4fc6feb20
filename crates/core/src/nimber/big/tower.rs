//! Arithmetic on words, lowest first, whose count is a power of two.
//!
//! Such a nimber is a₁F ⊕ a₀, where both halves lie in the next smaller field, F is that field's
//! size, and F ⊗ F = F ⊕ F/2.

use crate::nimber::Nimber;
use crate::nimber::effort::Effort;
use crate::nimber::logarithms::Logarithms;

/// What one product of words costs, in units of effort.
const WORD_COST: usize = 3;

/// The words that Karatsuba's method multiplies for `length` words, and about as many as each
/// function here that is not paced.
fn leaves(length: usize) -> usize {
    3usize.saturating_pow(length.ilog2())
}

pub fn cost(length: usize) -> usize {
    WORD_COST.saturating_mul(leaves(length))
}

fn halves(a: &mut [u64]) -> (&mut [u64], &mut [u64]) {
    a.split_at_mut(a.len() / 2)
}

fn add(sum: &mut [u64], other: &[u64]) {
    sum.iter_mut().zip(other).for_each(|(a, b)| *a ^= b);
}

/// Multiplies `a` by the nimber that has only its field's highest bit.
fn times_half(a: &mut [u64]) {
    if let [word] = a {
        *word = Logarithms::get().carry(*word);
    } else {
        let (low, high) = halves(a);
        add(low, high);
        times_half(low);
        times_half(high);
        times_half(high);
        low.swap_with_slice(high);
    }
}

/// Adds what `high` ⊗ F ⊗ F leaves in the lower half.
fn add_carry(low: &mut [u64], high: &[u64]) {
    let mut carry = high.to_vec();
    times_half(&mut carry);
    add(low, &carry);
}

pub fn square(a: &mut [u64]) {
    if let [word] = a {
        *word = (Nimber(*word) * Nimber(*word)).0;
    } else {
        let (low, high) = halves(a);
        square(low);
        square(high);
        add_carry(low, high);
    }
}

pub fn sqrt(a: &mut [u64]) {
    if let [word] = a {
        *word = Nimber(*word).sqrt().0;
    } else {
        let (low, high) = halves(a);
        add_carry(low, high);
        sqrt(low);
        sqrt(high);
    }
}

/// Karatsuba's method, a whole level at a time so that it can pause anywhere. A factor from a
/// smaller field multiplies each block of the other by itself.
pub async fn product(a: &[u64], b: &[u64], effort: Effort<'_>) -> Vec<u64> {
    let (long, short) = if a.len() < b.len() { (b, a) } else { (a, b) };
    let levels = short.len().ilog2();
    let factors = spread(short, levels, effort).await;
    let mut words = spread(long, levels, effort).await;
    for (word, &factor) in words.iter_mut().zip(factors.iter().cycle()) {
        *word = (Nimber(*word) * Nimber(factor)).0;
        effort.spend(WORD_COST).await;
    }
    for half in (0..levels).map(|level| 1 << level) {
        let mut joined = Vec::with_capacity(words.len() / 3 * 2);
        for block in words.chunks_exact_mut(3 * half) {
            let (result, high) = block.split_at_mut(2 * half);
            let (low, mixed) = halves(result);
            add(mixed, low);
            times_half(high);
            add(low, high);
            joined.extend_from_slice(result);
            effort.spend(cost(half)).await;
        }
        words = joined;
    }
    words
}

/// Replaces each block of 2^`levels` words by its low half, the sum of its halves and its high
/// half, and so on down to single words.
async fn spread(a: &[u64], levels: u32, effort: Effort<'_>) -> Vec<u64> {
    let mut words = a.to_vec();
    for half in (0..levels).rev().map(|level| 1 << level) {
        let mut parts = Vec::with_capacity(words.len() / 2 * 3);
        for block in words.chunks_exact_mut(2 * half) {
            let (low, high) = halves(block);
            parts.extend_from_slice(low);
            add(low, high);
            parts.extend_from_slice(block);
        }
        words = parts;
        effort.spend(words.len() / 2).await;
    }
    words
}

/// The conjugate over the norm, which is inverted in the next smaller field. Zero has no inverse.
pub async fn inverse(mut a: Vec<u64>, effort: Effort<'_>) -> Option<Vec<u64>> {
    let mut conjugates = Vec::new();
    while a.len() > 1 {
        let mut conjugate = a.clone();
        let (low, high) = halves(&mut a);
        let (sum, _) = halves(&mut conjugate);
        add(sum, high);
        let mut norm = product(low, sum, effort).await;
        square(high);
        add_carry(&mut norm, high);
        effort.spend(2 * cost(norm.len())).await;
        conjugates.push(conjugate);
        a = norm;
    }
    a[0] = Nimber(a[0]).inverse()?.0;
    while let Some(conjugate) = conjugates.pop() {
        a = product(&a, &conjugate, effort).await;
    }
    Some(a)
}
