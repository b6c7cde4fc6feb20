//! The Grundy values of a game's first heaps, with the moves that they come from.

use std::rc::Rc;

use nimtower_core::impartial::{HeapGame, MAX_HEAP_SIZE};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strip {
    game: HeapGame,
    values: Rc<[u32]>,
}

/// What one move leaves of a heap. `right` is 0 unless the move splits it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Remainder {
    pub left: u32,
    pub right: u32,
    /// The nim-sum of the two heaps' values.
    pub value: u32,
}

impl Strip {
    /// The heaps from 0 to `last`, as far as a board could hold them.
    pub fn new(game: &HeapGame, last: u32) -> Self {
        let job = game.sequence(last.min(MAX_HEAP_SIZE) as usize + 1);
        Self {
            game: game.clone(),
            values: job.map(|job| job.finish().values).unwrap_or_default().into(),
        }
    }

    pub fn game(&self) -> &HeapGame {
        &self.game
    }

    pub fn values(&self) -> &[u32] {
        &self.values
    }

    /// Empty for a heap past the last.
    pub fn remainders(&self, heap: u32) -> Vec<Remainder> {
        if heap as usize >= self.values.len() {
            return Vec::new();
        }
        let remainder = |(left, right): (u32, u32)| Remainder {
            left,
            right,
            value: self.values[left as usize] ^ self.values[right as usize],
        };
        self.game.options(heap).map(remainder).collect()
    }

    /// The distinct values of a heap's remainders, in ascending order. Its own is their mex.
    pub fn options(&self, heap: u32) -> Vec<u64> {
        let mut values: Vec<_> = self.remainders(heap).iter().map(|it| it.value.into()).collect();
        values.sort_unstable();
        values.dedup();
        values
    }
}
