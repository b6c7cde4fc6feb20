//! The bounds on [expressions](super::expression) and [ordinals](super::Ordinal).

/// Characters in an expression.
pub const MAX_CHARACTERS: usize = 50_000;

/// Parentheses and brackets that are open at once.
pub const MAX_NESTING: usize = 100;

/// Bits in a finite number: a nimber, a coefficient or an exponent.
pub const MAX_BITS: u64 = 65_536;

/// Bits in a nimber whose order can be found.
pub const MAX_ORDER_BITS: u64 = 128;

/// Ordinals lie below ω^(ω^`MAX_PLACES`).
pub const MAX_PLACES: usize = 105;

/// Terms in an ordinal's Cantor normal form, at any step of a calculation.
pub const MAX_TERMS: usize = 10_000;

/// Bytes that all the numbers in one ordinal take together, each at least eight. The other limits
/// alone would allow gigabytes.
pub const MAX_BYTES: usize = 8 << 20;
