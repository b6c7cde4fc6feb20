//! Byte by byte, a number hardly ever reaches the edge of its type with the text around it whole.

use libfuzzer_sys::fuzzer_mutate;
use nimtower_core::random::Random;

/// The widths of the integer types, and of JavaScript's exact numbers.
const BITS: [u32; 10] = [1, 2, 6, 8, 16, 31, 32, 53, 64, 128];

/// Now and then puts a number at such an edge, and otherwise leaves the change to libFuzzer.
pub fn mutate(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let mut random = Random::new(seed.into());
    let changed = (random.below(4) == 0).then(|| with_edge(&data[..size], &mut random)).flatten();
    match changed.filter(|it| it.len() <= max_size) {
        Some(changed) => {
            data[..changed.len()].copy_from_slice(&changed);
            changed.len()
        }
        None => fuzzer_mutate(data, size, max_size),
    }
}

fn with_edge(text: &[u8], random: &mut Random) -> Option<Vec<u8>> {
    let mut runs = Vec::from_iter(text.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()));
    let numbers = Vec::from_iter((0..runs.len()).filter(|&at| runs[at][0].is_ascii_digit()));
    let largest = u128::MAX >> (128 - random.pick(&BITS)?);
    let edge = (largest - 1).saturating_add(random.below(3).into()).to_string();
    runs[*random.pick(&numbers)?] = edge.as_bytes();
    Some(runs.concat())
}
