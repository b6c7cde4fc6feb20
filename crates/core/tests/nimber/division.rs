//! Inverses and square roots of infinite ordinals, checked by multiplying back.

use nimtower_core::nimber::expression::evaluate;
use nimtower_core::nimber::{ArithmeticError, Ordinal};
use nimtower_core::random::Random;

use crate::{refusal, value};

#[track_caller]
fn check(text: &str) {
    let x: Ordinal = text.parse().unwrap();
    assert_eq!(&x * x.inverse().unwrap(), Ordinal::from(1), "{text}");
    let root = x.sqrt().unwrap();
    assert_eq!(&root * &root, x, "{text}");
}

#[test]
fn small_cases_by_hand() {
    // ω³ = 2, and 2 ⊗ 3 = 1.
    for (expression, expected) in [
        ("1/w", "[w^2*3]"),
        ("w^-3", "3"),
        ("sqrt([w^2])", "[w]"),
        ("sqrt(w)", "[w^2*2]"),
        ("[w^2+3] / [w+2]", "[w+2]"),
    ] {
        assert_eq!(value(expression), expected, "{expression}");
    }
    assert_eq!(Ordinal::omega().checked_div(&Ordinal::ZERO), Err(ArithmeticError::DivisionByZero));
}

#[test]
fn random_sums_multiply_back() {
    let cases = std::env::var("PROPTEST_CASES").map_or(60, |cases| cases.parse().unwrap());
    // The bounds on the counts of ω², ω and 1 in an exponent.
    let fields = [[1, 1, 27], [1, 5, 9], [7, 1, 3], [1, 25, 1], [7, 5, 3]];
    for seed in 0..cases {
        let mut random = Random::new(seed);
        let bounds = fields[seed as usize % fields.len()];
        let mut text = String::from(if seed % 7 == 0 { "[2^70]" } else { "512" });
        for _ in 0..=random.below(5) {
            let ([a, b, c], coefficient) =
                (bounds.map(|bound| random.below(bound)), random.below(300));
            text += &format!(" + [w^(w^2*{a}+w*{b}+{c})*{coefficient}]");
        }
        check(&text);
    }
}

#[test]
fn high_generators_multiply_back() {
    for text in
        ["[w^(w^104)+1]", "[w^(w^20*5)]", "[w^(3^500)*7]", "[w^(w*5^40+3^40+1)]", "[w^(w^6)+w]"]
    {
        check(text);
    }
}

#[test]
fn an_inverse_with_too_many_terms_is_refused() {
    // It has a term for each of the 3⁹ smaller powers of ω.
    assert_eq!(refusal("1 / [w^(3^8)+1]").kind.code(), "too-many-terms");
    assert_eq!(value("[w^(3^7)+1] / [w^(3^7)+1]"), "1");
}

#[test]
fn a_long_inverse_pauses() {
    assert!(evaluate("inv([w^(w^3)+w^(w^2)+w^w+w])").step().is_none());
}
