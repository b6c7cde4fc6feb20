//! Nimber arithmetic, beside the `nimber` crate.

use std::hint::black_box;

use nimber::FiniteNimber;
use nimtower_core::nimber::{BigNimber, BigUint, Nimber, Ordinal, TABLE_BYTES};
use nimtower_core::random::Random;

use crate::measure::{Figure, Row, seconds};

/// Enough different operands to reach all over the tables, so that no cache flatters them.
const WORDS: usize = 1 << 14;
/// The baseline has no tables and is slow, so it gets only the first of them.
const BASELINE_WORDS: usize = 64;

pub fn rows() -> Vec<Row> {
    let mut random = Random::new(1);
    let row = |name, figure, target| Row { name, figure, target };
    let words = random_nimber(&mut random, 64 * WORDS).0.to_u64_digits();
    let ours: Vec<_> = words.iter().map(|&word| Nimber(word)).collect();
    let theirs = words[..BASELINE_WORDS].iter().map(|&word| word.into());
    let theirs: Vec<FiniteNimber> = theirs.collect();
    let product = Figure::Against {
        seconds: per_pair(&ours, |a, b| a * b),
        baseline: per_pair(&theirs, |a, b| a * b),
    };
    let inverse = Figure::Against {
        seconds: per_pair(&ours, |a, _| a.inverse()),
        baseline: per_pair(&theirs, |a, _| a.inverse()),
    };
    let [a, b] = [(); 2].map(|()| random_nimber(&mut random, 65_536));
    let largest = Figure::Seconds(seconds(|| &a * &b));
    vec![
        row("64-bit nim product, against nimber", product, "2000×"),
        row("Its tables", Figure::Bytes(TABLE_BYTES), "512 KiB"),
        row("64-bit nim inverse, against nimber", inverse, ""),
        row("4,096-bit nim product, against nimber", wide(&mut random), ""),
        row("65,536-bit nim product", largest, ""),
        row("Nim product of two 100-term ordinals", ordinals(), ""),
    ]
}

fn random_nimber(random: &mut Random, bits: usize) -> BigNimber {
    let halves = (0..bits / 32).map(|_| random.below(u32::MAX));
    BigNimber(BigUint::new(halves.collect()))
}

/// Seconds for one `operation`, over all neighbours in `operands`.
fn per_pair<T, U>(operands: &[T], operation: impl Fn(&T, &T) -> U) -> f64 {
    let all = seconds(|| {
        for pair in black_box(operands).windows(2) {
            black_box(operation(&pair[0], &pair[1]));
        }
    });
    all / (operands.len() - 1) as f64
}

fn wide(random: &mut Random) -> Figure {
    let foreign = |nimber: &BigNimber| FiniteNimber::from(nimber.0.to_u64_digits());
    let [a, b] = [(); 2].map(|()| random_nimber(random, 4096));
    let (x, y) = (foreign(&a), foreign(&b));
    let mut expected = FiniteNimber::default();
    let baseline = seconds(|| expected = &x * &y);
    assert_eq!(foreign(&(&a * &b)), expected);
    Figure::Against { seconds: seconds(|| &a * &b), baseline }
}

fn ordinals() -> Figure {
    let parse = |text: &str| text.parse::<Ordinal>().expect("an ordinal");
    let (a, b) = (parse("[(w^w*3+1)^99]"), parse("[(w^(w+1)*5+7)^99]"));
    Figure::Seconds(seconds(|| &a * &b))
}
