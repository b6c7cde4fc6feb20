//! The constants that fix the product of infinite nimbers.
//!
//! For an odd prime p, the generator κ(p) has κ(p)^p = α_p, the least ordinal with no p-th root
//! below κ(p). H. W. Lenstra showed that α_p is a finite *excess* plus the sum of κ(q) over a set
//! Q of prime powers. The values here were found by J. H. Conway, H. W. Lenstra, Lieven Le Bruyn,
//! Aaron Siegel and Django Peeters. The excesses are sequence A380496 of the OEIS.

use crate::nimber::limits::MAX_PLACES;

/// Each odd prime p in turn, with its Q and its excess.
#[rustfmt::skip]
const PRIMES: [(u16, &[u16], u8); MAX_PLACES] = [
    (3, &[2], 0), (5, &[4], 0), (7, &[3], 1), (11, &[5], 1),
    (13, &[3, 4], 0), (17, &[8], 0), (19, &[9], 4), (23, &[11], 1),
    (29, &[4, 7], 0), (31, &[5], 1), (37, &[4, 9], 0), (41, &[5], 1),
    (43, &[7], 1), (47, &[23], 1), (53, &[13], 1), (59, &[29], 1),
    (61, &[3, 5], 0), (67, &[3, 11], 0), (71, &[5, 7], 0), (73, &[9], 1),
    (79, &[13], 1), (83, &[41], 1), (89, &[11], 1), (97, &[3, 16], 0),
    (101, &[25], 1), (103, &[3, 17], 0), (107, &[53], 1), (109, &[4, 9], 0),
    (113, &[4, 7], 0), (127, &[7], 1), (131, &[5, 13], 0), (137, &[17], 1),
    (139, &[3, 23], 0), (149, &[37], 1), (151, &[3, 5], 0), (157, &[13], 1),
    (163, &[81], 4), (167, &[83], 1), (173, &[4, 43], 0), (179, &[89], 1),
    (181, &[5, 9], 0), (191, &[5, 19], 0), (193, &[3, 32], 0), (197, &[4, 49], 0),
    (199, &[9, 11], 0), (211, &[5, 7], 0), (223, &[37], 1), (227, &[113], 1),
    (229, &[19], 1), (233, &[29], 1), (239, &[7, 17], 0), (241, &[3, 8], 0),
    (251, &[25], 1), (257, &[16], 0), (263, &[131], 1), (269, &[67], 1),
    (271, &[5, 27], 0), (277, &[23], 1), (281, &[5, 7], 0), (283, &[47], 1),
    (293, &[4, 73], 0), (307, &[3, 17], 0), (311, &[31], 1), (313, &[13], 1),
    (317, &[79], 1), (331, &[3, 5], 0), (337, &[7], 1), (347, &[173], 1),
    (349, &[29], 1), (353, &[8, 11], 0), (359, &[179], 1), (367, &[61], 1),
    (373, &[3, 31], 0), (379, &[7, 27], 0), (383, &[191], 1), (389, &[97], 1),
    (397, &[11], 1), (401, &[8, 25], 0), (409, &[3, 17], 0), (419, &[11, 19], 0),
    (421, &[5, 7], 0), (431, &[43], 1), (433, &[8, 9], 0), (439, &[73], 1),
    (443, &[13, 17], 0), (449, &[7, 32], 0), (457, &[19], 1), (461, &[23], 1),
    (463, &[7, 11], 0), (467, &[233], 1), (479, &[239], 1), (487, &[243], 1),
    (491, &[5, 49], 0), (499, &[83], 1), (503, &[251], 1), (509, &[4, 127], 0),
    (521, &[5, 13], 0), (523, &[9, 29], 0), (541, &[5, 27], 0), (547, &[7, 13], 0),
    (557, &[139], 1), (563, &[281], 1), (569, &[71], 1), (571, &[19], 1),
    (577, &[9, 16], 0),
];

/// The prime that a place of the exponent belongs to.
pub fn prime(place: u8) -> u16 {
    PRIMES[usize::from(place)].0
}

/// One of the ordinals that add up to α_p.
pub enum Summand {
    Finite(u64),
    /// κ(q^(`level` + 1)) for the prime q of `place`.
    Generator {
        place: u8,
        level: u16,
    },
}

/// The summands of α_p, for the prime p of `place`. They involve only smaller primes.
pub fn alpha(place: u8) -> impl Iterator<Item = Summand> {
    let (_, prime_powers, excess) = PRIMES[usize::from(place)];
    let excess = (excess != 0).then_some(Summand::Finite(excess.into()));
    prime_powers.iter().copied().map(kappa).chain(excess)
}

fn kappa(prime_power: u16) -> Summand {
    if prime_power.is_power_of_two() {
        return Summand::Finite(1 << (prime_power / 2));
    }
    let smaller = |row: &&(u16, _, _)| !prime_power.is_multiple_of(row.0);
    let place = PRIMES.iter().take_while(smaller).count() as u8;
    let level = prime_power.ilog(prime(place)) as u16 - 1;
    Summand::Generator { place, level }
}
