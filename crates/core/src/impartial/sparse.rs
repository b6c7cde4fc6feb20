//! The sparse-space phenomenon, which makes long Grundy sequences affordable.
//!
//! Call a value *rare* if it has an even number of ones under some bit mask, and otherwise
//! *common*. Two common values add up to a rare one, so a split reaches a common value only if one
//! of its parts is rare. In many games a good mask leaves just a few hundred heaps rare, however
//! long the sequence grows. In some, the parity of the heap counts as one more bit.

/// How many heaps of each value serve as probes.
const PROBES_PER_VALUE: usize = 24;
/// A rare heap tries every probe and then every split, so the probes must be far fewer.
const HEAPS_PER_PROBE: usize = 16;

/// A heap and its value, as one part of a split.
#[derive(Clone, Copy)]
pub(super) struct Part {
    pub size: u32,
    pub value: u32,
}

/// A division into rare and common values, with the heaps that are rare under it.
pub(super) struct SparseSpace {
    /// None while no division leaves few enough heaps rare.
    mask: Option<usize>,
    /// The parity of the first amount whose taking splits a heap, and whether all share it. Only
    /// then can a mask be odd.
    parity: usize,
    parity_counts: bool,
    /// How many heaps have each key.
    counts: Vec<u32>,
    /// The first heap of each key, then the second of each, and so on.
    firsts: [Vec<Part>; PROBES_PER_VALUE],
    /// The rare heaps above 0, in ascending order of size.
    pub rare: Vec<Part>,
    /// Common heaps among which all values are equally frequent. Splitting these off reaches the
    /// rare values much sooner than splitting off 1, 2, 3, …, among which some values are scarce.
    pub probes: Vec<Part>,
}

impl SparseSpace {
    /// Taking one of `amounts` splits a heap.
    pub fn new(amounts: &[usize]) -> Self {
        let parity = amounts.first().map_or(0, |amount| amount % 2);
        Self {
            mask: None,
            parity,
            parity_counts: amounts.iter().all(|amount| amount % 2 == parity),
            counts: vec![0; 2],
            firsts: Default::default(),
            rare: Vec::new(),
            probes: Vec::new(),
        }
    }

    /// Whether `value` is common as the value of `heap`, or of one of its splits.
    pub fn is_common(&self, heap: usize, value: u32) -> bool {
        (self.key(heap, value) & self.mask.unwrap_or(0)).count_ones() % 2 == 1
    }

    /// Takes note of the next heap's value.
    pub fn record(&mut self, heap: usize, value: u32) {
        if heap == 0 {
            return;
        }
        let (key, size) = (self.key(heap, value), heap as u32);
        if key >= self.counts.len() {
            self.counts.resize((key + 1).next_power_of_two(), 0);
        }
        if let Some(firsts) = self.firsts.get_mut(self.counts[key] as usize) {
            firsts.push(Part { size, value });
        }
        self.counts[key] += 1;
        if self.mask.is_some() && !self.is_common(heap, value) {
            self.rare.push(Part { size, value });
        }
    }

    /// Moves on to the division that leaves the fewest of `values` rare, if that is few enough to
    /// save work.
    pub fn review(&mut self, values: &[u32]) {
        let mut balance: Vec<_> = self.counts.iter().map(|&count| count as i32).collect();
        walsh_hadamard(&mut balance);
        let masks = (0..balance.len()).filter(|mask| self.parity_counts || mask % 2 == 0);
        let best = masks.min_by_key(|&mask| balance[mask]);
        // A third of the heaps, or fewer.
        let best = best.filter(|&mask| 3 * balance[mask] < -balance[0]);
        if std::mem::replace(&mut self.mask, best) != best {
            let parts = (0..).zip(values).skip(1).map(|(size, &value)| Part { size, value });
            self.rare = parts.filter(|&it| best.is_some() && !self.holds_common(it)).collect();
        }
        let firsts = self.firsts.iter().flatten().copied();
        let common = firsts.filter(|&it| self.holds_common(it));
        self.probes = common.take(values.len() / HEAPS_PER_PROBE).collect();
    }

    fn holds_common(&self, part: Part) -> bool {
        self.is_common(part.size as usize, part.value)
    }

    fn key(&self, heap: usize, value: u32) -> usize {
        let parity = (heap + self.parity) & usize::from(self.parity_counts);
        (value as usize) << 1 | parity
    }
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
