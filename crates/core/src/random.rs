//! Seeded choices that come out the same on every platform and in every release.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// PCG's default stream. Links hold seeds, so this never changes.
const STREAM: u64 = 0x0a02_bdbf_7bb3_c0a7;

/// A stream of pseudo-random choices.
///
/// ```
/// use nimtower_core::random::Random;
///
/// // Pinned: a link with a seed must give the same puzzle for ever.
/// assert_eq!(Random::new(0xcafe_f00d_d15e_a5e5).below(u32::MAX), 676_697_321);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Random(Pcg32);

impl Random {
    /// The stream that belongs to `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, STREAM))
    }

    /// A number below `bound`, or 0 if there is none.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    /// One of `items`, unless there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len() as u32) as usize)
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}
