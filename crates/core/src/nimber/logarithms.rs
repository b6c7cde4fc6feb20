//! Arithmetic in the field of the 16-bit nimbers, by logarithm tables.

use std::sync::LazyLock;

/// Every nonzero 16-bit nimber is a power of this one. It is chosen for the logarithm below.
const GENERATOR: u16 = 10_279;
/// The logarithm of 2¹⁵, by which the Fermat 2-power F = 2¹⁶ carries: F ⊗ F = F ⊕ 2¹⁵.
const LOG_OF_HALF: usize = 3;

const LOGS: usize = 1 << 16;
/// Enough for two logarithms and two carries, so that their sum needs no remainder.
const POWERS: usize = 2 * (LOGS + LOG_OF_HALF);

/// The memory that the product's tables take once the first product has built them.
pub const TABLE_BYTES: usize = (LOGS + POWERS) * size_of::<u16>();

pub(super) struct Logarithms {
    log: Box<[u16; LOGS]>,
    exp: Box<[u16; POWERS]>,
}

impl Logarithms {
    #[inline(always)]
    pub fn get() -> &'static Self {
        static TABLES: LazyLock<Logarithms> = LazyLock::new(Logarithms::build);
        &TABLES
    }

    fn build() -> Self {
        let (low, high) = (byte_products(0), byte_products(8));
        let (mut log, mut exp) = (zeros(), zeros());
        let mut power = 1u16;
        for entry in exp.iter_mut() {
            *entry = power;
            power = low[usize::from(power & 0xff)] ^ high[usize::from(power >> 8)];
        }
        for exponent in 0..u16::MAX {
            log[usize::from(exp[usize::from(exponent)])] = exponent;
        }
        Self { log, exp }
    }

    #[inline(always)]
    fn log(&self, a: u16) -> u16 {
        self.log[usize::from(a)]
    }

    fn exp(&self, logarithm: u16) -> u16 {
        self.exp[usize::from(logarithm)]
    }

    /// The product of the low halves of `a` and `b`, times 2¹⁵ as often as `carries` says.
    #[inline(always)]
    fn product16(&self, a: u32, b: u32, carries: usize) -> u32 {
        let (a, b) = (a as u16, b as u16);
        if a == 0 || b == 0 {
            return 0;
        }
        let sum = usize::from(self.log(a)) + usize::from(self.log(b));
        self.exp[sum + carries * LOG_OF_HALF].into()
    }

    /// Karatsuba's three products, reduced by F ⊗ F = F ⊕ F/2.
    #[inline(always)]
    fn product32(&self, a: u32, b: u32) -> u32 {
        let (a1, b1) = (a >> 16, b >> 16);
        let low = self.product16(a, b, 0);
        let high = self.product16(a ^ a1, b ^ b1, 0) ^ low;
        high << 16 | (low ^ self.product16(a1, b1, 1))
    }

    /// `a` ⊗ `b` ⊗ 2³¹, multiplied out so that no look-up waits for another product.
    #[inline(always)]
    fn carry32(&self, a: u32, b: u32) -> u32 {
        let (a1, b1) = (a >> 16, b >> 16);
        let high = self.product16(a ^ a1, b ^ b1, 1) ^ self.product16(a1, b1, 2);
        let low = self.product16(a ^ a1, b ^ b1, 2) ^ self.product16(a, b, 2);
        high << 16 | low
    }

    /// `a` ⊗ `b`.
    pub fn product(&self, a: u64, b: u64) -> u64 {
        if (a | b) >> 16 == 0 {
            return self.product16(a as u32, b as u32, 0).into();
        }
        let (a1, a0, b1, b0) = ((a >> 32) as u32, a as u32, (b >> 32) as u32, b as u32);
        let low = self.product32(a0, b0);
        let high = self.product32(a0 ^ a1, b0 ^ b1) ^ low;
        u64::from(high) << 32 | u64::from(low ^ self.carry32(a1, b1))
    }

    /// `a` ⊗ 2⁶³, which wider products need far more often than any other product.
    pub fn carry(&self, a: u64) -> u64 {
        let (a1, a0) = ((a >> 32) as u32, a as u32);
        let high = self.carry32(a0 ^ a1, 1);
        u64::from(high) << 32 | u64::from(self.carry32(a1, 1 << 31))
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

/// The width of a half, the high half and the low half, for a nimber beyond the tables.
fn halves(a: u64) -> Option<(u32, u64, u64)> {
    let bits = if a >> 32 == 0 { 16 } else { 32 };
    (a >> bits != 0).then_some((bits, a >> bits, a & ((1 << bits) - 1)))
}

/// Allocated as a vector, since an array this large should not pass through a small stack.
fn zeros<const LENGTH: usize>() -> Box<[u16; LENGTH]> {
    let zeros = vec![0; LENGTH].into_boxed_slice();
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
