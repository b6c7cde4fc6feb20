//! Claims about the arithmetic of nimbers.

use std::collections::BTreeSet;

use nimtower_core::nimber::Nimber;
use nimtower_core::nimber::expression::evaluate;

fn product(a: u64, b: u64) -> u64 {
    (Nimber(a) * Nimber(b)).0
}

fn value(text: &str) -> String {
    evaluate(text).finish().unwrap().text
}

fn set(values: impl IntoIterator<Item = u64>) -> BTreeSet<u64> {
    values.into_iter().collect()
}

fn products_below(size: u64) -> BTreeSet<u64> {
    set((0..size).flat_map(|a| (0..size).map(move |b| product(a, b))))
}

#[test]
fn the_worked_examples_split_their_numbers_rightly() {
    let sum = |parts: &[u64]| parts.iter().fold(Nimber(0), |sum, &it| sum + Nimber(it)).0;
    let splits: [(u64, &[u64]); 6] = [
        (3, &[2, 1]),
        (5, &[4, 1]),
        (6, &[4, 2]),
        (11, &[8, 2, 1]),
        (13, &[8, 4, 1]),
        (80, &[64, 16]),
    ];
    for (number, parts) in splits {
        assert_eq!((sum(parts), parts.iter().sum()), (number, number));
    }
    assert_eq!([product(2, 4), product(2, 2)], [8, 3]);
    assert_eq!((0..16).find(|&it| product(4, it) != 4 * it), Some(4));
}

#[test]
fn the_rules_for_fermat_two_powers_hold() {
    for power in [2, 4, 16, 256, 65_536] {
        assert!((0..power).all(|smaller| product(power, smaller) == power * smaller));
        assert_eq!(product(power, power), 3 * power / 2);
    }
}

#[test]
fn only_the_nimbers_below_a_fermat_two_power_keep_their_products() {
    let is_closed = |&size: &u64| products_below(size) == set(0..size);
    assert_eq!(set((2..=40).filter(is_closed)), set([2, 4, 16]));
    assert_eq!(products_below(8), set(0..16));
}

#[test]
fn the_field_of_sixteen_has_the_rows_roots_and_orders_that_the_lesson_names() {
    for row in 1..16 {
        assert_eq!(set((0..16).map(|it| product(row, it))), set(0..16));
    }
    let over_units = |term: &str| {
        set((1..16).map(|x| value(&term.replace('x', &x.to_string())).parse().unwrap()))
    };
    assert_eq!(over_units("x^2"), set(1..16));
    assert_eq!(over_units("x^3"), set([1, 8, 10, 13, 14]));
    assert_eq!(over_units("order(x)"), set([1, 3, 5, 15]));
    assert_eq!(set((1..=15).map(|it| Nimber(4).pow(it).0)), set(1..16));
}

#[test]
fn no_finite_field_has_room_for_a_cube_root_of_two() {
    assert_eq!(Nimber(2).order(), Some(3));
    let units = |bits: u32| u64::MAX >> (64 - bits);
    assert_eq!([2, 4, 8].map(units), [3, 3 * 5, 3 * 5 * 17]);
    assert!((1..=6).all(|n| !units(1 << n).is_multiple_of(9)));
    assert!((0..65_536).all(|x| Nimber(x).pow(3) != Nimber(2)));
}

#[test]
fn the_calculator_gives_the_values_that_the_lessons_name() {
    for (claim, result) in [("order(4)", "15"), ("2*4", "8"), ("w^9", "1"), ("256*256", "384")] {
        assert_eq!(value(claim), result);
    }
    for (base, first_finite) in [("w", 3), ("[w^w]", 5)] {
        let is_finite = |power: &u32| !value(&format!("{base}^{power}")).contains('w');
        assert_eq!((1..9).find(is_finite), Some(first_finite));
    }
}
