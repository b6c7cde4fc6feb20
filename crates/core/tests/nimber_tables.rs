//! The tables and their explanations against the mex definitions.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use nimtower_core::nimber::Nimber;
use nimtower_core::nimber::explain::Formula::{self, Apply, Number};
use nimtower_core::nimber::explain::{
    Derivation, ProductMex, ProductSteps, Rule, SumMex, binary_columns,
};
use nimtower_core::nimber::table::Operation::{self, Add, Mul};
use nimtower_core::nimber::table::{Cell, SizeError, Table, powers, subfield_of};

const FERMAT: [u8; 3] = [2, 4, 16];

/// Fills a table in reading order, each cell with the least value that `options` leaves out.
fn by_mex(options: impl Fn(&[[u8; 256]], usize, usize, &mut [bool; 256])) -> Vec<[u8; 256]> {
    let mut table = vec![[0; 256]; 256];
    for a in 0..256 {
        for b in 0..256 {
            let mut seen = [false; 256];
            options(&table, a, b, &mut seen);
            table[a][b] = seen.iter().position(|&seen| !seen).unwrap() as u8;
        }
    }
    table
}

/// Sums and products from the definitions alone.
fn defined(operation: Operation, a: u8, b: u8) -> u8 {
    static SUMS: LazyLock<Vec<[u8; 256]>> = LazyLock::new(|| {
        by_mex(|sums, a, b, seen| {
            (0..a).for_each(|row| seen[usize::from(sums[row][b])] = true);
            (0..b).for_each(|column| seen[usize::from(sums[a][column])] = true);
        })
    });
    static PRODUCTS: LazyLock<Vec<[u8; 256]>> = LazyLock::new(|| {
        by_mex(|products, a, b, seen| {
            for row in &products[..a] {
                for (corner, left) in row[..b].iter().zip(&products[a]) {
                    seen[usize::from(row[b] ^ left ^ corner)] = true;
                }
            }
        })
    });
    let table = if operation == Add { &SUMS } else { &PRODUCTS };
    table[usize::from(a)][usize::from(b)]
}

fn table(operation: Operation, size: usize) -> Table {
    Table::new(operation, size).unwrap()
}

/// The whole 16×16 table, and a spread of the largest.
fn sample() -> impl Iterator<Item = Cell> {
    let large = table(Mul, 256).cells().step_by(771);
    table(Mul, 16).cells().chain(large)
}

#[test]
fn the_largest_tables_equal_the_mex_definitions() {
    for operation in [Add, Mul] {
        let table = table(operation, 256);
        assert_eq!(table.cells().count(), 65_536);
        for cell in table.cells() {
            assert_eq!(table.value(cell), defined(operation, cell.row, cell.column));
        }
    }
}

#[test]
fn products_equal_the_reference() {
    let lines = include_str!("fixtures/nim-products-16.tsv").lines().skip(2);
    let numbers = |line: &str| line.split('\t').skip(1).map(|n| n.parse().unwrap()).collect();
    let expected: Vec<Vec<u8>> = lines.map(numbers).collect();
    let rows = (0..16).map(|row| table(Mul, 16).row(row).collect());
    assert_eq!(rows.collect::<Vec<Vec<u8>>>(), expected);
}

#[test]
fn sizes_are_powers_of_two_from_2_to_256() {
    let sizes: Vec<_> = (0..2000).filter(|&n| Table::new(Add, n).is_ok()).collect();
    assert_eq!(sizes, [2, 4, 8, 16, 32, 64, 128, 256]);
    assert_eq!(Table::new(Mul, 512), Err(SizeError));
}

#[test]
fn patterns_match_the_values() {
    for size in (1..=8).map(|bits| 1 << bits) {
        for table in [table(Add, size), table(Mul, size)] {
            let leaves = table.cells().any(|cell| table.leaves_set(cell));
            assert_eq!(table.is_closed(), !leaves);
        }
        assert!(table(Add, size).inverses().eq(table(Add, size).squares()));
    }
    assert!(table(Mul, 128).subfields().eq([2, 4, 16]));
    let smallest = [1, 3, 4, 16].map(|row| subfield_of(Cell::new(row, 0)));
    assert_eq!(smallest, [2, 4, 16, 256]);
    assert_eq!(table(Mul, 256).inverses().count(), 255);
    assert_eq!(powers(0), [0]);
    for element in 1..=255 {
        let nimber = Nimber(element.into());
        let expected = (1..=nimber.order().unwrap()).map(|n| nimber.pow(n).0 as u8);
        assert!(expected.eq(powers(element)));
    }
}

#[test]
fn every_sum_is_explained() {
    for cell @ Cell { row, column } in sample() {
        let mut totals = [0; 3];
        for place in binary_columns(row, column) {
            assert_eq!(place.sum, place.left != place.right);
            for (total, digit) in totals.iter_mut().zip([place.left, place.right, place.sum]) {
                *total += u8::from(digit) * place.weight;
            }
        }
        assert_eq!(totals, [row, column, defined(Add, row, column)]);

        let sum = SumMex::new(cell);
        assert!((0..column).map(|b| defined(Add, row, b)).eq(sum.left.clone()));
        assert!((0..row).map(|a| defined(Add, a, column)).eq(sum.above.clone()));
        let seen: BTreeSet<u8> = sum.left.into_iter().chain(sum.above).collect();
        assert!(seen.into_iter().eq(sum.excluded));
        assert_eq!(sum.value, totals[2]);
    }
}

#[test]
fn every_rectangle_excludes_its_value() {
    for cell @ Cell { row, column } in sample() {
        let product = ProductMex::new(cell);
        assert_eq!(product.value, defined(Mul, row, column));
        assert!(product.excluded.is_sorted_by(|a, b| a.value < b.value));
        let mut far_corners = BTreeSet::new();
        for excluded in product.excluded {
            assert!(!excluded.rectangles.is_empty());
            for rectangle in excluded.rectangles {
                let [above, left, far] = rectangle.corners;
                assert!(far.row < row && far.column < column && far_corners.insert(far));
                assert_eq!(above, Cell::new(far.row, column));
                assert_eq!(left, Cell::new(row, far.column));
                let values = rectangle.corners.map(|at| defined(Mul, at.row, at.column));
                assert_eq!(rectangle.values, values);
                assert_eq!(values[0] ^ values[1] ^ values[2], excluded.value);
            }
        }
        assert_eq!(far_corners.len(), usize::from(row) * usize::from(column));
    }
}

#[test]
fn every_step_of_every_product_follows_by_its_rule() {
    for Cell { row, column } in sample() {
        let ProductSteps { main, lemmas } = ProductSteps::new(row, column);
        assert_eq!((main.left, main.right), (row, column));
        check(&main, &lemmas);
        for (index, lemma) in lemmas.iter().enumerate() {
            check(lemma, &lemmas[..index]);
        }
    }
}

fn check(derivation: &Derivation, lemmas: &[Derivation]) {
    let Derivation { left, right, .. } = *derivation;
    let mut before = &Apply(Mul, vec![Number(left), Number(right)]);
    for step in &derivation.steps {
        let after = &step.formula;
        assert_ne!(before, after);
        assert_eq!(value(after), defined(Mul, left, right), "{after}");
        assert!(follows(step.rule, before, after, lemmas), "{before} = {after} by {:?}", step.rule);
        before = after;
    }
    assert_eq!(*before, Number(derivation.value));
}

fn value(formula: &Formula) -> u8 {
    match formula {
        Number(number) => *number,
        Apply(operation, operands) => {
            let values = operands.iter().map(value);
            values.reduce(|a, b| defined(*operation, a, b)).unwrap()
        }
    }
}

fn numbers(formula: &Formula) -> Vec<u8> {
    match formula {
        Number(number) => vec![*number],
        Apply(_, operands) => operands.iter().flat_map(numbers).collect(),
    }
}

/// The pairs of parts in which two formulas differ.
fn changes<'a>(before: &'a Formula, after: &'a Formula) -> Vec<(&'a Formula, &'a Formula)> {
    match (before, after) {
        _ if before == after => Vec::new(),
        (Apply(a, old), Apply(b, new)) if a == b && old.len() == new.len() => {
            let pairs = old.iter().zip(new);
            pairs.flat_map(|(old, new)| changes(old, new)).collect()
        }
        _ => vec![(before, after)],
    }
}

/// Whether `rule`, and nothing more, turns `before` into `after`.
fn follows(rule: Rule, before: &Formula, after: &Formula, lemmas: &[Derivation]) -> bool {
    let sorted = |formula| {
        let mut numbers = numbers(formula);
        numbers.sort_unstable();
        numbers
    };
    let distinct = |numbers: &[u8]| numbers.is_sorted_by(|a, b| a < b);
    let each_change = |holds: &dyn Fn(&[u8], &[u8]) -> bool| {
        let same = |old, new| value(old) == value(new) && holds(&sorted(old), &sorted(new));
        let changes = changes(before, after);
        changes.into_iter().all(|(old, new)| same(old, new))
    };
    match rule {
        Rule::Zero => numbers(before).contains(&0),
        Rule::One => numbers(before).contains(&1),
        Rule::Add => matches!(before, Apply(Add, terms) if terms.len() == numbers(before).len()),
        Rule::Regroup => sorted(before) == sorted(after),
        Rule::Split => each_change(&|old, new| {
            distinct(new) && new.iter().all(|n| n.is_power_of_two()) && old == [new.iter().sum()]
        }),
        Rule::Factor => each_change(&|old, new| {
            let largest_is_fermat = new.last().is_some_and(|n| FERMAT.contains(n));
            distinct(new) && largest_is_fermat && old == [new.iter().product()]
        }),
        Rule::DistinctFermat => each_change(&|old, new| {
            distinct(old) && old.iter().all(|n| FERMAT.contains(n)) && new == [old.iter().product()]
        }),
        Rule::FermatSquare => {
            each_change(&|old, new| FERMAT.iter().any(|&f| old == [f, f] && new == [3 * f / 2]))
        }
        Rule::Substitute => each_change(&|old, new| {
            let cites = |lemma: &Derivation| old == [lemma.right, lemma.left];
            old == [1, new[0]] || lemmas.iter().any(cites)
        }),
        Rule::Distribute => {
            let Apply(Mul, sums) = before else {
                return false;
            };
            let times = |a| numbers(&sums[1]).into_iter().map(move |b| [a, b]);
            let pairs = numbers(&sums[0]).into_iter().flat_map(times);
            let products = pairs.map(|pair| Apply(Mul, pair.map(Number).to_vec()));
            *after == Apply(Add, products.collect())
        }
    }
}
