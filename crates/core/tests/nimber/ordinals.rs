//! Infinite nimbers against the ring laws, and ordinary ordinal arithmetic against its own.

use nimtower_core::nimber::limits::MAX_PLACES;
use nimtower_core::nimber::{BigUint, Ordinal};
use proptest::prelude::*;

use crate::{check_values, value};

/// The text of a sum of terms in any order, with counts that carry at every small prime.
fn sum_of_terms(place: impl Strategy<Value = usize>) -> impl Strategy<Value = String> {
    let part = (place, 0..700u32).prop_map(|(place, count)| format!("+w^{place}*{count}"));
    let coefficient = prop_oneof![1..4u128, 1..300u128, any::<u128>()];
    let term = (prop::collection::vec(part, 0..4), coefficient)
        .prop_map(|(parts, coefficient)| format!("+w^(0{})*{coefficient}", parts.concat()));
    prop::collection::vec(term, 0..5).prop_map(|terms| format!("0{}", terms.concat()))
}

fn ordinal() -> impl Strategy<Value = Ordinal> {
    let place = prop_oneof![3 => 0..8usize, 1 => 0..MAX_PLACES];
    sum_of_terms(place).prop_map(|text| parse(&text.replace("+w^(", "]+[w^(")))
}

/// Below ω³, which leaves room for ordinary powers.
fn small_ordinal() -> impl Strategy<Value = String> {
    (0..3u8, 0..3u8, 0..4u8).prop_map(|(a, b, c)| format!("(w^2*{a}+w*{b}+{c})"))
}

fn parse(ordinary: &str) -> Ordinal {
    format!("[{ordinary}]").parse().unwrap()
}

proptest! {
    #[test]
    fn ordinals_form_a_ring(a in ordinal(), b in ordinal(), c in ordinal()) {
        prop_assert_eq!(&a + &b, &b + &a);
        prop_assert_eq!((&a + &b) + &c, &a + (&b + &c));
        prop_assert_eq!(&a + &a, Ordinal::ZERO);
        prop_assert_eq!(&a * &b, &b * &a);
        prop_assert_eq!((&a * &b) * &c, &a * (&b * &c));
        prop_assert_eq!(&a * (&b + &c), &a * &b + &a * &c);
        prop_assert_eq!(&a * Ordinal::from(1), a.clone());
        prop_assert_eq!(&a * &b == Ordinal::ZERO, a == Ordinal::ZERO || b == Ordinal::ZERO);
    }

    #[test]
    fn powers_are_repeated_products(a in ordinal(), exponent in 0..7usize) {
        let product: Ordinal = std::iter::repeat_n(&a, exponent).product();
        prop_assert_eq!(a.pow(exponent), Ok(product));
    }

    #[test]
    fn the_normal_form_falls_and_reads_back(a in ordinal(), b in ordinal()) {
        let product = a * b;
        prop_assert!(product.terms().is_sorted_by(|a, b| a.exponent > b.exponent));
        prop_assert_eq!(product.to_string().parse(), Ok(product));
    }

    #[test]
    fn ordinary_sums_and_products_keep_their_laws(
        [a, b, c] in [(); 3].map(|()| sum_of_terms(0..4usize).prop_map(|sum| format!("({sum})")))
    ) {
        prop_assert_eq!(parse(&format!("({a}+{b})+{c}")), parse(&format!("{a}+({b}+{c})")));
        prop_assert_eq!(parse(&format!("({a}*{b})*{c}")), parse(&format!("{a}*({b}*{c})")));
        prop_assert_eq!(parse(&format!("{a}*({b}+{c})")), parse(&format!("{a}*{b}+{a}*{c}")));
        let order = parse(&format!("{a}+{b}")).cmp(&parse(&format!("{a}+{c}")));
        prop_assert_eq!(order, parse(&b).cmp(&parse(&c)));
    }

    #[test]
    fn ordinary_powers_keep_their_laws([a, b, c] in [(); 3].map(|()| small_ordinal())) {
        prop_assert_eq!(parse(&format!("{a}^({b}+{c})")), parse(&format!("{a}^{b}*{a}^{c}")));
        prop_assert_eq!(parse(&format!("({a}^{b})^{c}")), parse(&format!("{a}^({b}*{c})")));
    }
}

#[test]
fn every_reference_product_holds() {
    let table = include_str!("../fixtures/transfinite-products.tsv");
    assert_eq!(check_values(table), 50);
}

#[test]
fn ordinary_arithmetic_does_not_commute() {
    for (expression, expected) in [
        ("[1+w]", "[w]"),
        ("[w+1]", "[w+1]"),
        ("[2*w]", "[w]"),
        ("[(w+1)*2]", "[w*2+1]"),
        ("[(w+1)^2]", "[w^2+w+1]"),
        ("[2^w]", "[w]"),
        ("[2^(w^2+3)]", "[w^w*8]"),
        ("[(w*2)^w]", "[w^w]"),
        ("[0^w]", "0"),
        ("[0^0]", "1"),
    ] {
        assert_eq!(value(expression), expected, "{expression}");
    }
}

/// x^p = α_p must have no root in the field that α_p generates, or κ(p) would not extend it. This
/// checks the table of constants wherever that field is small.
#[test]
fn no_alpha_is_a_pth_power() {
    const MOST_BITS: usize = 120;
    let primes = (3u32..).filter(|&n| (2..n).all(|divisor| n % divisor != 0));
    let mut checked = 0;
    for (place, prime) in primes.take(MAX_PLACES).enumerate() {
        let kappa = parse(&format!("w^(w^{place})"));
        let alpha = kappa.pow(prime).unwrap();
        assert!(alpha < kappa);
        let squares = std::iter::successors(Some(&alpha * &alpha), |last| Some(last * last));
        let mut squares = squares.take(MOST_BITS).take_while(|x| x.terms().len() < 50);
        let Some(index) = squares.position(|square| square == alpha) else {
            continue;
        };
        let units = (BigUint::ONE << (index + 1)) - 1u32;
        assert_eq!(&units % prime, BigUint::ZERO, "p = {prime}");
        assert_ne!(alpha.pow(units / prime), Ok(1.into()), "p = {prime}");
        checked += 1;
    }
    assert_eq!(checked, 27);
}
