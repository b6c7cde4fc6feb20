//! The small fields, against the definitions.

use nimtower_core::nimber::Nimber;
use nimtower_core::nimber::explain::InverseSteps;
use nimtower_core::nimber::field::{BinaryPolynomial, Field, conjugates, minimal_polynomial};

fn value_at(polynomial: BinaryPolynomial, x: u8) -> Nimber {
    polynomial.exponents().map(|it| Nimber(x.into()).pow(it.into())).sum()
}

#[test]
fn the_minimal_polynomial_is_the_least_with_that_root_and_has_the_conjugates() {
    for x in 0..=255 {
        let least = (1..).map(BinaryPolynomial).find(|&it| value_at(it, x) == Nimber::ZERO);
        assert_eq!(Some(minimal_polynomial(x)), least);
        let is_root = |&y: &u8| value_at(minimal_polynomial(x), y) == Nimber::ZERO;
        let mut conjugates = conjugates(x);
        assert_eq!(conjugates.len() as u32, Nimber(x.into()).field_bits());
        conjugates.sort_unstable();
        assert!((0..=255).filter(is_root).eq(conjugates));
    }
}

#[test]
fn logarithms_and_polynomials_lead_back_to_their_element() {
    assert_eq!([2, 4, 8, 16, 256].map(|size| Field::all(size).count()), [1, 2, 0, 8, 128]);
    for field in [2, 4, 16, 256].into_iter().flat_map(|size| Field::all(size).take(8)) {
        let generator = Nimber(field.generator().into());
        for x in (0..=255).take(field.size()) {
            let power = field.logarithm(x).map(|it| generator.pow(it.into()));
            assert_eq!(power.unwrap_or_default(), Nimber(x.into()));
            assert_eq!(value_at(field.polynomial(x).unwrap(), field.generator()), Nimber(x.into()));
        }
    }
}

#[test]
fn conjugates_descend_to_the_inverse() {
    assert_eq!(InverseSteps::new(0), None);
    for x in 1..=255 {
        let steps = InverseSteps::new(x).unwrap();
        assert!(steps.descents.iter().all(|it| it.norm < it.fermat));
        assert_eq!(Nimber(x.into()).inverse(), Some(Nimber(steps.value.into())));
    }
}
