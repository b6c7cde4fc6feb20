//! Claims about the arithmetic of nimbers.

use std::collections::BTreeSet;

use nimtower_core::nimber::Nimber;

fn product(a: u64, b: u64) -> u64 {
    (Nimber(a) * Nimber(b)).0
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
    assert_eq!(set((0..16).map(|it| product(it, it))), set(0..16));
    let orders = (0..16).filter_map(|it| Nimber(it).order());
    assert_eq!(set(orders), set([1, 3, 5, 15]));
    assert_eq!(set((1..=15).map(|it| Nimber(4).pow(it).0)), set(1..16));
}

#[test]
fn no_finite_field_has_room_for_a_cube_root_of_two() {
    assert_eq!(Nimber(2).order(), Some(3));
    let units = |bits: u32| u64::MAX >> (64 - bits);
    assert_eq!([2, 4, 8].map(units), [3, 3 * 5, 3 * 5 * 17]);
    assert!([16, 32, 64].map(units).iter().all(|count| count % 9 != 0));
    assert!((0..65_536).all(|x| Nimber(x).pow(3) != Nimber(2)));
}
