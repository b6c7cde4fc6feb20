//! The distance of every position, by a breadth-first search backwards from the goal.
//!
//! A position's index is its pegs, read as digits with disk 1 lowest. All arrangements of the two
//! or three smallest disks share one machine word, so their moves are shifts within a word, and a
//! move of a larger disk carries a masked word to another place.

use crate::hanoi::{MAX_PEGS, Move, Position, Puzzle, Variant};
use crate::work::Pace;

/// Units of work for expanding one word, and for preparing one.
const EXPAND_COST: u64 = 12;
const PREPARE_COST: u64 = 1;
/// Words between two looks at the pace.
const BATCH: usize = 256;

pub struct Table {
    variant: Variant,
    distances: Vec<u16>,
}

impl Table {
    pub async fn search(puzzle: &Puzzle, pace: &Pace) -> Self {
        let variant = puzzle.variant();
        let layout = Layout::new(variant, puzzle.disks());
        let tops = layout.tops(pace).await;
        let mut distances = pace.filled(0, tops.len() * layout.width).await;
        let mut frontier = Frontier::new(tops.len(), pace).await;
        for end in puzzle.ends() {
            let index = end.index(variant.peg_count());
            frontier.add(index / layout.width, 1 << (index % layout.width));
        }
        let (mut level, mut distance, mut done) = (Vec::new(), 0, 0);
        while frontier.take_level(&mut level) {
            for batch in level.chunks(BATCH) {
                for &(word, bits) in batch {
                    let word = word as usize;
                    fill(&mut distances[word * layout.width..], bits, distance);
                    layout.expand(word, bits, &tops[word], &mut frontier);
                    done += u64::from(bits.count_ones());
                }
                pace.report(done, distances.len() as u64);
                pace.spend(batch.len() as u64 * EXPAND_COST).await;
            }
            distance += 1;
        }
        Self { variant, distances }
    }

    pub fn distance(&self, position: Position) -> u16 {
        self.distances[position.index(self.variant.peg_count())]
    }

    /// A position one move closer to the goal: `preferred` if that is one, or else the first.
    pub fn closer(&self, position: Position, preferred: Option<Position>) -> Option<Position> {
        let distance = self.distance(position);
        let successors = self.variant.successors(position).map(|(_, next)| next);
        preferred.into_iter().chain(successors).find(|&next| self.distance(next) < distance)
    }
}

fn fill(distances: &mut [u16], mut bits: u64, distance: u16) {
    while bits != 0 {
        distances[bits.trailing_zeros() as usize] = distance;
        bits &= bits - 1;
    }
}

/// For each peg, the top one of the disks that make up a word's index, counted from 0.
type Tops = [u8; MAX_PEGS as usize];
const EMPTY: u8 = 15;

/// How moves, taken backwards, act on words.
struct Layout {
    pegs: usize,
    /// Positions in a word.
    width: usize,
    words: usize,
    /// Moves of the small disks: the positions where one applies, and how far it rotates them.
    shifts: Vec<(u64, u32)>,
    lanes: Vec<Lane>,
    /// What each large disk's peg is worth in a word's index; 0 for [`EMPTY`].
    weights: [usize; EMPTY as usize + 1],
}

/// Two pegs between which large disks can move.
struct Lane {
    pegs: [usize; 2],
    /// The positions in a word from which a disk on either peg can go back to the other.
    open: [u64; 2],
}

impl Layout {
    fn new(variant: Variant, disks: u8) -> Self {
        let pegs = usize::from(variant.peg_count());
        let small = u64::BITS.ilog(pegs as u32).min(disks.into());
        let large = u32::from(disks) - small;
        let width = pegs.pow(small);
        // The positions in a word where the `count` smallest disks are clear of both pegs.
        let clear = |count: u32, step: Move, also: &dyn Fn(usize) -> bool| {
            let blocks = |bit: usize, disk| {
                [step.from.index(), step.to.index()].contains(&(bit / pegs.pow(disk) % pegs))
            };
            let bits =
                (0..width).filter(|&bit| also(bit) && !(0..count).any(|disk| blocks(bit, disk)));
            bits.fold(0u64, |mask, bit| mask | 1 << bit)
        };
        let open = |step| {
            if variant.allows(disks, step) { clear(small, step, &|_| true) } else { 0 }
        };

        let (mut by_rotation, mut lanes) = ([0; u64::BITS as usize], Vec::new());
        for step in variant.directions() {
            let (from, to) = (step.from.index(), step.to.index());
            for disk in (0..small).filter(|&disk| variant.allows(disk as u8 + 1, step)) {
                let weight = pegs.pow(disk);
                let rotation = (from * weight).wrapping_sub(to * weight) % by_rotation.len();
                by_rotation[rotation] |= clear(disk, step, &|bit| bit / weight % pegs == to);
            }
            let open = [open(step.reversed()), open(step)];
            if from < to && open != [0; 2] {
                lanes.push(Lane { pegs: [from, to], open });
            }
        }
        let shifts = by_rotation.into_iter().zip(0..).filter(|&(mask, _)| mask != 0).collect();
        let weights =
            std::array::from_fn(
                |disk| {
                    if disk < large as usize { pegs.pow(disk as u32) } else { 0 }
                },
            );
        Self { pegs, width, words: pegs.pow(large), shifts, lanes, weights }
    }

    /// The tops of every word, built up from the largest disk.
    async fn tops(&self, pace: &Pace) -> Vec<Tops> {
        let mut tops = pace.filled([EMPTY; MAX_PEGS as usize], self.words).await;
        for (disk, &weight) in
            self.weights.iter().enumerate().rev().filter(|(_, weight)| **weight > 0)
        {
            for below in (0..self.words).step_by(weight * self.pegs) {
                let without = tops[below];
                for peg in 0..self.pegs {
                    let word = &mut tops[below + peg * weight];
                    *word = without;
                    word[peg] = disk as u8;
                }
                pace.spend(PREPARE_COST * self.pegs as u64).await;
            }
        }
        tops
    }

    /// Adds every position from which one move leads into `bits` of `word`.
    fn expand(&self, word: usize, bits: u64, tops: &Tops, frontier: &mut Frontier) {
        let shifted = |all, &(mask, by): &(u64, u32)| all | (bits & mask).rotate_left(by);
        frontier.add(word, self.shifts.iter().fold(0, shifted));
        for Lane { pegs, open } in &self.lanes {
            let side = usize::from(tops[pegs[1]] < tops[pegs[0]]);
            let (on, back) = (pegs[side], pegs[1 - side]);
            let weight = self.weights[usize::from(tops[on])];
            frontier.add(word + back * weight - on * weight, bits & open[side]);
        }
    }
}

/// The positions found so far, and those of them that form the next level.
struct Frontier {
    words: Vec<Word>,
    /// The first `active` entries are the words with fresh positions.
    queue: Vec<u32>,
    active: usize,
}

#[derive(Clone, Copy, Default)]
struct Word {
    seen: u64,
    fresh: u64,
}

impl Frontier {
    async fn new(words: usize, pace: &Pace) -> Self {
        Self {
            words: pace.filled(Word::default(), words).await,
            queue: pace.filled(0, words + 1).await,
            active: 0,
        }
    }

    /// Free of branches, since no processor could predict them.
    #[inline(always)]
    fn add(&mut self, index: usize, bits: u64) {
        let word = &mut self.words[index];
        let new = bits & !word.seen;
        self.queue[self.active] = index as u32;
        self.active += usize::from((word.fresh == 0) & (new != 0));
        word.fresh |= new;
        word.seen |= new;
    }

    /// Moves the next level into `level`, and says whether there is one.
    fn take_level(&mut self, level: &mut Vec<(u32, u64)>) -> bool {
        let queue = &self.queue[..std::mem::take(&mut self.active)];
        level.clear();
        level.extend(
            queue
                .iter()
                .map(|&index| (index, std::mem::take(&mut self.words[index as usize].fresh))),
        );
        !level.is_empty()
    }
}
