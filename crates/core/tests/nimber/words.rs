//! 64-bit nimbers against the field laws and a second implementation.

use nimber::FiniteNimber;
use nimtower_core::nimber::{Nimber, mex};
use proptest::prelude::*;

/// Words of every length, many with zero quarters, since those take their own paths.
fn word() -> impl Strategy<Value = Nimber> {
    (any::<u64>(), 0..64u32, 0..8u32)
        .prop_map(|(bits, shift, gap)| Nimber(bits >> shift & !0xffff_u64.unbounded_shl(16 * gap)))
}

proptest! {
    #[test]
    fn words_form_a_field(a in word(), b in word(), c in word()) {
        prop_assert_eq!(a * b, b * a);
        prop_assert_eq!((a * b) * c, a * (b * c));
        prop_assert_eq!(a * (b + c), a * b + a * c);
        prop_assert_eq!(a * Nimber::ONE, a);
        prop_assert_eq!(a + -a, Nimber::ZERO);
        prop_assert_eq!((a * b).checked_div(b), (b != Nimber::ZERO).then_some(a));
        prop_assert_eq!((a * a).sqrt(), a);
    }

    #[test]
    fn products_equal_those_of_the_nimber_crate(a in word(), b in word()) {
        let expected = FiniteNimber::from(a.0) * FiniteNimber::from(b.0);
        prop_assert_eq!(FiniteNimber::from((a * b).0), expected);
    }

    #[test]
    fn powers_are_repeated_products(a in word(), exponent in 0..200usize) {
        let product: Nimber = std::iter::repeat_n(a, exponent).product();
        prop_assert_eq!(a.pow(exponent as u64), product);
    }

    #[test]
    fn every_format_reads_back(a in word()) {
        for text in [format!("{a}"), format!("*{a}"), format!("{a:#b}"), format!("{a:#X}")] {
            prop_assert_eq!(text.parse(), Ok(a));
        }
    }

    #[test]
    fn mex_is_the_least_missing_value(values in prop::collection::vec(0..9u64, 0..20)) {
        prop_assert_eq!(Some(mex(&values)), (0..).find(|n| !values.contains(n)));
    }
}

#[test]
fn every_16_bit_nimber_has_its_inverse_and_root() {
    for a in (1..1 << 16).map(Nimber) {
        assert_eq!(a / a, Nimber::ONE);
        assert_eq!(a.sqrt() * a.sqrt(), a);
    }
}

#[test]
fn orders_equal_counting() {
    for a in (1..300).map(Nimber) {
        let mut powers = std::iter::successors(Some(a), |power| Some(power * a));
        let count = powers.position(|power| power == Nimber::ONE);
        assert_eq!(a.order(), count.map(|count| count as u64 + 1));
    }
    assert_eq!(Nimber::ZERO.order(), None);
}

#[test]
fn a_plus_stands_only_at_the_start() {
    assert_eq!("+5".parse(), Ok(Nimber(5)));
    for text in ["*+1099", "0x+5", "*0b+1"] {
        assert!(text.parse::<Nimber>().is_err(), "{text}");
    }
}
