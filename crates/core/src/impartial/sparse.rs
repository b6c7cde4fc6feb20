//! The sparse-space phenomenon, which makes long Grundy sequences affordable.
//!
//! Call a value *rare* if it has an even number of ones under some bit mask, and otherwise
//! *common*. Two common values add up to a rare one, so a split reaches a common value only if one
//! of its parts is rare. In many games a good mask leaves just a few hundred heaps rare, however
//! long the sequence grows. In some, the parity of the heap counts as one more bit.

/// A division into rare and common values, with the heaps that are rare under it.
pub(super) struct SparseSpace {
    mask: usize,
    /// The parity of every amount whose taking splits a heap. It matters only if `mask` is odd.
    parity: usize,
    /// The rare heaps above 0 and their values, in ascending order of size.
    pub rare: Vec<(usize, u32)>,
}

impl SparseSpace {
    /// The division that leaves the fewest heaps rare, if that is few enough to save work.
    /// All `values` are below `bound`, a power of two; taking one of `amounts` splits a heap.
    pub fn find(values: &[u32], bound: usize, amounts: &[usize]) -> Option<Self> {
        let parity = amounts.first()? % 2;
        let mut balance = vec![0i32; 2 * bound];
        for (heap, &value) in values.iter().enumerate().skip(1) {
            balance[key(heap + parity, value)] += 1;
        }
        walsh_hadamard(&mut balance);
        let parity_counts = amounts.iter().all(|amount| amount % 2 == parity);
        let masks = (0..balance.len()).filter(|mask| parity_counts || mask % 2 == 0);
        let mut space = Self {
            mask: masks.min_by_key(|&mask| balance[mask])?,
            parity,
            rare: Vec::new(),
        };
        for (heap, &value) in values.iter().enumerate().skip(1) {
            space.record(heap, value);
        }
        (space.rare.len() < values.len() / 3).then_some(space)
    }

    /// Whether `value` is common as the value of `heap`, or of one of its splits.
    pub fn is_common(&self, heap: usize, value: u32) -> bool {
        (key(heap + self.parity, value) & self.mask).count_ones() % 2 == 1
    }

    /// Takes note of the next heap's value.
    pub fn record(&mut self, heap: usize, value: u32) {
        if !self.is_common(heap, value) {
            self.rare.push((heap, value));
        }
    }
}

fn key(heap: usize, value: u32) -> usize {
    (value as usize) << 1 | heap & 1
}

/// Turns counts per key into, for each mask, the count of rare keys less that of common ones.
fn walsh_hadamard(counts: &mut [i32]) {
    for level in 0..counts.len().trailing_zeros() {
        for block in counts.chunks_exact_mut(2 << level) {
            let (low, high) = block.split_at_mut(1 << level);
            for (low, high) in low.iter_mut().zip(high) {
                (*low, *high) = (*low + *high, *low - *high);
            }
        }
    }
}
