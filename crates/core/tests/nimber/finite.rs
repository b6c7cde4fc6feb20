//! Finite nimbers beyond a word, against the field laws and the rules for Fermat 2-powers.

use nimtower_core::nimber::{ArithmeticError, BigInt, BigNimber, BigUint, Nimber};
use nimtower_core::random::Random;
use proptest::prelude::*;

/// Nimbers of up to `halves` times 32 bits, so that fields of different sizes meet.
fn nimber(halves: usize) -> impl Strategy<Value = BigNimber> {
    let half = prop_oneof![4 => any::<u32>(), 1 => Just(0)];
    prop::collection::vec(half, 0..=halves).prop_map(|halves| BigNimber(BigUint::new(halves)))
}

fn two_to(exponent: u32) -> BigNimber {
    BigNimber(BigUint::ONE << exponent)
}

/// Multiplies out (a₁F ⊕ a₀)(b₁F ⊕ b₀) with F ⊗ F = F ⊕ F/2, and no short cut above a word.
fn schoolbook(a: &BigUint, b: &BigUint) -> BigUint {
    if let (Ok(a), Ok(b)) = (u64::try_from(a), u64::try_from(b)) {
        return (Nimber(a) * Nimber(b)).0.into();
    }
    let half = a.bits().max(b.bits()).next_power_of_two() / 2;
    let mask = (BigUint::ONE << half) - 1u32;
    let (a1, a0, b1, b0) = (a >> half, a & &mask, b >> half, b & &mask);
    let top = schoolbook(&a1, &b1);
    let low = schoolbook(&a0, &b0) ^ schoolbook(&top, &(BigUint::ONE << (half - 1)));
    (top ^ schoolbook(&a1, &b0) ^ schoolbook(&a0, &b1)) << half | low
}

fn assert_field_laws(a: &BigNimber, b: &BigNimber, c: &BigNimber) {
    assert_eq!(a * b, b * a);
    assert_eq!((a * b) * c, a * (b * c));
    assert_eq!(a * (b + c), a * b + a * c);
    assert_eq!(a * BigNimber::ONE, *a);
    assert_eq!(a + -a.clone(), BigNimber::ZERO);
    let is_divisor = *b != BigNimber::ZERO;
    assert_eq!((a * b).checked_div(b).as_ref(), is_divisor.then_some(a));
    assert_eq!((a * a).sqrt(), *a);
}

proptest! {
    #[test]
    fn finite_nimbers_form_a_field(a in nimber(40), b in nimber(40), c in nimber(9)) {
        assert_field_laws(&a, &b, &c);
    }

    #[test]
    fn products_follow_the_rules_for_fermat_powers(a in nimber(16), b in nimber(16)) {
        prop_assert_eq!((&a * &b).0, schoolbook(&a.0, &b.0));
    }

    #[test]
    fn powers_are_repeated_products(a in nimber(9), exponent in 0..40usize) {
        let product: BigNimber = std::iter::repeat_n(&a, exponent).product();
        prop_assert_eq!(a.pow(-(exponent as i32)).ok(), product.inverse());
        prop_assert_eq!(a.pow(exponent), Ok(product));
    }

    #[test]
    fn exponents_add_however_large(a in nimber(5), m in nimber(20), n in nimber(20)) {
        let power = |exponent: BigUint| a.pow(BigInt::from(exponent)).unwrap();
        prop_assert_eq!(power(&m.0 + &n.0), power(m.0) * power(n.0));
    }

    #[test]
    fn the_order_is_the_least_exponent_that_gives_one(a in nimber(4), mask in 0..512u32) {
        const PRIMES: [u128; 9] = [3, 5, 17, 257, 641, 65_537, 274_177, 6_700_417, 67_280_421_310_721];
        prop_assert_eq!(PRIMES.iter().product::<u128>(), u128::MAX);
        let a = if a == BigNimber::ZERO { BigNimber::ONE } else { a };
        let chosen = (0..9).filter(|index| mask >> index & 1 == 1).map(|index| PRIMES[index]);
        let a = a.pow(chosen.product::<u128>()).unwrap();
        let order = a.order().unwrap();
        prop_assert_eq!(a.pow(order), Ok(BigNimber::ONE));
        for prime in PRIMES.into_iter().filter(|&prime| order.is_multiple_of(prime)) {
            prop_assert_ne!(a.pow(order / prime), Ok(BigNimber::ONE));
        }
    }

    #[test]
    fn every_format_reads_back(a in nimber(40)) {
        for text in [format!("{a}"), format!("*{a}"), format!("{a:#b}"), format!("{a:#X}")] {
            prop_assert_eq!(crate::value(&text), a.to_string());
            prop_assert_eq!(text.parse(), Ok(a.clone()));
        }
    }
}

#[test]
fn the_field_laws_hold_at_65536_bits() {
    let mut random = Random::new(1);
    let mut halves = || (0..2048).map(|_| random.below(u32::MAX)).collect();
    let [a, b, c] = [(); 3].map(|()| BigNimber(BigUint::new(halves())));
    assert_field_laws(&a, &b, &c);
}

#[test]
fn fermat_powers_obey_their_two_rules() {
    for bits in (0..16).map(|n| 1 << n) {
        let (fermat, smaller) = (two_to(bits), BigNimber(two_to(bits).0 - 1u32));
        assert_eq!((&fermat * &fermat).0, &fermat.0 * 3u32 / 2u32);
        assert_eq!((&fermat * &smaller).0, &fermat.0 * &smaller.0);
    }
}

#[test]
fn zero_has_no_inverse_and_no_order() {
    assert_eq!(BigNimber::ZERO.inverse(), None);
    assert_eq!(BigNimber::ZERO.order(), Err(ArithmeticError::OrderOfZero));
    assert_eq!(BigNimber::ZERO.pow(0), Ok(BigNimber::ONE));
    assert_eq!(BigNimber::ZERO.pow(u128::MAX), Ok(BigNimber::ZERO));
}

#[test]
fn only_numbers_parse() {
    for text in ["", "*", "0x", "0b2", "1_000", "+1", "1 ", "ω"] {
        assert!(text.parse::<BigNimber>().is_err(), "{text}");
    }
}
