//! Arithmetic in the field of the 16-bit nimbers, by logarithm tables.

use std::sync::LazyLock;

/// Every nonzero 16-bit nimber is a power of this one.
const GENERATOR: u16 = 258;
/// Half the size of the field: the next Fermat 2-power F has F ⊗ F = F ⊕ `HALF`.
const HALF: u16 = 1 << 15;

/// The memory that the product's tables take once the first product has built them.
pub const TABLE_BYTES: usize = 2 * size_of::<Column>();

type Column = [u16; 1 << 16];

/// Logarithms count modulo 65,535, and both 0 and 65,535 stand for zero.
pub(super) struct Logarithms {
    log: Box<Column>,
    exp: Box<Column>,
    log_of_half: u16,
}

impl Logarithms {
    #[inline(always)]
    pub fn get() -> &'static Self {
        static TABLES: LazyLock<Logarithms> = LazyLock::new(Logarithms::build);
        &TABLES
    }

    fn build() -> Self {
        let (low, high) = (byte_products(0), byte_products(8));
        let (mut log, mut exp) = (column(), column());
        let mut power = 1u16;
        for exponent in 0..=u16::MAX {
            exp[usize::from(exponent)] = power;
            log[usize::from(power)] = exponent;
            power = low[usize::from(power & 0xff)] ^ high[usize::from(power >> 8)];
        }
        let log_of_half = log[usize::from(HALF)];
        Self {
            log,
            exp,
            log_of_half,
        }
    }

    #[inline(always)]
    fn log(&self, a: u16) -> u16 {
        self.log[usize::from(a)]
    }

    #[inline(always)]
    fn exp(&self, logarithm: u16) -> u16 {
        self.exp[usize::from(logarithm)]
    }

    /// `a` times the nimber with the given logarithm.
    #[inline(always)]
    fn scale(&self, a: u16, logarithm: u16) -> u16 {
        match a {
            0 => 0,
            _ => self.exp(add(self.log(a), logarithm)),
        }
    }

    #[inline(always)]
    fn product16(&self, a: u16, b: u16) -> u16 {
        match b {
            0 => 0,
            _ => self.scale(a, self.log(b)),
        }
    }

    #[inline(always)]
    fn times_half16(&self, a: u16) -> u16 {
        self.scale(a, self.log_of_half)
    }

    /// Karatsuba's three products, reduced by F ⊗ F = F ⊕ F/2.
    #[inline(always)]
    fn product32(&self, a: u32, b: u32) -> u32 {
        let (a1, a0, b1, b0) = ((a >> 16) as u16, a as u16, (b >> 16) as u16, b as u16);
        let low = self.product16(a0, b0);
        let high = self.product16(a0 ^ a1, b0 ^ b1) ^ low;
        let carry = match b1 {
            0 => 0,
            _ => self.scale(a1, add(self.log(b1), self.log_of_half)),
        };
        u32::from(high) << 16 | u32::from(low ^ carry)
    }

    /// `a` ⊗ 2³¹.
    #[inline(always)]
    fn times_half32(&self, a: u32) -> u32 {
        let (a1, a0) = ((a >> 16) as u16, a as u16);
        let low = self.scale(a1, add(self.log_of_half, self.log_of_half));
        u32::from(self.times_half16(a0 ^ a1)) << 16 | u32::from(low)
    }

    /// `a` ⊗ `b`.
    pub fn product(&self, a: u64, b: u64) -> u64 {
        if (a | b) >> 16 == 0 {
            return self.product16(a as u16, b as u16).into();
        }
        let (a1, a0, b1, b0) = ((a >> 32) as u32, a as u32, (b >> 32) as u32, b as u32);
        let low = self.product32(a0, b0);
        let high = self.product32(a0 ^ a1, b0 ^ b1) ^ low;
        let carry = self.times_half32(self.product32(a1, b1));
        u64::from(high) << 32 | u64::from(low ^ carry)
    }

    /// The inverse of a nonzero `a`: its conjugate over its norm, which lies in a smaller field.
    pub fn inverse(&self, a: u64) -> u64 {
        let Some((bits, a1, a0)) = halves(a) else {
            return self.exp(!self.log(a as u16)).into();
        };
        let conjugate = a1 << bits | (a0 ^ a1);
        self.product(conjugate, self.inverse(self.product(a, conjugate)))
    }

    /// The one nimber whose square is `a`.
    pub fn sqrt(&self, a: u64) -> u64 {
        match halves(a) {
            Some((bits, a1, a0)) => {
                self.sqrt(a1) << bits | self.sqrt(a0 ^ self.product(a1, 1 << (bits - 1)))
            }
            None if a == 0 => 0,
            // Halving modulo 2¹⁶ − 1 is a rotation.
            None => self.exp(self.log(a as u16).rotate_right(1)).into(),
        }
    }
}

/// The sum of two logarithms.
#[inline(always)]
fn add(a: u16, b: u16) -> u16 {
    let sum = u32::from(a) + u32::from(b);
    (sum + (sum >> 16)) as u16
}

/// The width of a half, the high half and the low half, for a nimber beyond the tables.
fn halves(a: u64) -> Option<(u32, u64, u64)> {
    let bits = if a >> 32 == 0 { 16 } else { 32 };
    (a >> bits != 0).then_some((bits, a >> bits, a & ((1 << bits) - 1)))
}

/// Allocated as a vector, since an array this large should not pass through a small stack.
fn column() -> Box<Column> {
    let zeros = vec![0; 1 << 16].into_boxed_slice();
    zeros.try_into().unwrap_or_else(|_| unreachable!())
}

/// The generator times each byte that is shifted left by `shift` bits.
fn byte_products(shift: u32) -> [u16; 256] {
    let mut products = [0; 256];
    for byte in 1..256usize {
        let rest = byte & (byte - 1);
        products[byte] = match rest {
            0 => plain_product((byte as u16) << shift, GENERATOR, 16),
            _ => products[rest] ^ products[byte ^ rest],
        };
    }
    products
}

/// The product of two nimbers of `bits` bits, without tables.
fn plain_product(a: u16, b: u16, bits: u32) -> u16 {
    if a < 2 || b < 2 {
        return a * b;
    }
    let half = bits / 2;
    let mask = (1 << half) - 1;
    let (a1, a0, b1, b0) = (a >> half, a & mask, b >> half, b & mask);
    let low = plain_product(a0, b0, half);
    let high = plain_product(a0 ^ a1, b0 ^ b1, half) ^ low;
    let carry = plain_product(plain_product(a1, b1, half), 1 << (half - 1), half);
    high << half | (low ^ carry)
}
