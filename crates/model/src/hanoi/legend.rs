//! The 64 golden disks: where to jump.

use nimtower_core::hanoi::{Puzzle, TimeSpan};

use super::History;

/// The stops of the slider.
pub const STOPS: u32 = 1024;
/// From the start of 1883, when Lucas told the tale, to the start of 1970.
const SECONDS_BEFORE_1970: u64 = 31_776 * 86_400;

/// Moves that take a lifetime of 80 years.
pub const LIFETIME: u64 = 80 * TimeSpan::YEAR;
/// Moves that take as long as the universe is old.
pub const UNIVERSE: u64 = 13_800_000_000 * TimeSpan::YEAR;

/// Whether a history holds the whole solution.
pub(super) fn is_whole(history: &History) -> bool {
    history.len() == u64::MAX.into() && history.ends_at_goal()
}

/// The whole solution, with `count` moves made.
pub(super) fn solution(puzzle: Puzzle, count: u64) -> History {
    let mut whole = History::new(puzzle);
    whole.run(u64::MAX.into());
    whole.seek(count.into());
    whole
}

/// The moves made by `now`, in milliseconds since 1970, if they began in 1883.
pub fn since_lucas(now: u64) -> u64 {
    SECONDS_BEFORE_1970 + now / 1000
}

/// The stop at or before a move.
pub fn stop_of(count: u64) -> u32 {
    match count {
        u64::MAX => STOPS,
        _ => (count >> (u64::BITS - STOPS.ilog2())) as u32,
    }
}

/// The move at a stop.
pub fn count_at(stop: u32) -> u64 {
    (1u64 << (u64::BITS - STOPS.ilog2())).saturating_mul(stop.into())
}

/// A move's number, written out, grouped in thousands, or as a power such as `2^64 - 1`.
pub fn read_count(text: &str) -> Option<u64> {
    let is_space = |sign| matches!(sign, ' ' | '\u{a0}' | '\u{202f}');
    let text: String = text.split(is_space).collect();
    let (term, is_less, offset) = match text.split_once(['+', '-', '−']) {
        Some((term, offset)) => (term, !text.contains('+'), whole(offset)?),
        None => (&*text, false, 0),
    };
    let term = match term.split_once('^') {
        Some((base, exponent)) => whole(base)?.checked_pow(whole(exponent)?.try_into().ok()?)?,
        None => whole(term)?,
    };
    let count = if is_less { term.checked_sub(offset) } else { term.checked_add(offset) };
    count?.try_into().ok()
}

/// Digits, in groups of three if in groups at all: `1.5` is no fifteen.
fn whole(text: &str) -> Option<u128> {
    let mut value = 0u128;
    for (index, group) in text.split([',', '.', '\'', '’', '_']).enumerate() {
        if (index > 0 && group.len() != 3) || group.starts_with('+') {
            return None;
        }
        value = value.checked_mul(1000)?.checked_add(group.parse().ok()?)?;
    }
    Some(value)
}
