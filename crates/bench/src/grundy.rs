//! Grundy sequences, beside the plain mex of every option.

use nimtower_core::impartial::{GrundySequence, HeapGame, MAX_VALUES, Period};

use crate::measure::{Figure, Row, seconds};

const PERIOD: Period = Period { length: 4, start: 46_578 };
/// The fewest values of 0.127 that prove its period, so that neither side does needless work.
const PROOF: usize = 2 * (PERIOD.start + PERIOD.length) + 3;

pub fn rows() -> Vec<Row> {
    let game: HeapGame = "0.127".parse().expect("an octal code");
    let sparse = seconds(|| assert_eq!(sequence(&game, PROOF).period, Some(PERIOD)));
    let plain = seconds(|| assert_eq!(game.proven_period(&plain_mex(PROOF)), Some(PERIOD)));
    vec![
        Row {
            name: "Period of 0.127, against plain mex",
            figure: Figure::Against { seconds: sparse, baseline: plain },
            target: "10×",
        },
        Row {
            name: "Grundy's game, 1,000,000 heaps",
            figure: Figure::Seconds(seconds(|| sequence(&HeapGame::Grundy, MAX_VALUES))),
            target: "",
        },
    ]
}

fn sequence(game: &HeapGame, count: usize) -> GrundySequence {
    game.sequence(count).expect("within the limit").finish()
}

/// The values of 0.127 by a tight loop over all options, each split counted once.
fn plain_mex(count: usize) -> Vec<u32> {
    let mut values: Vec<u32> = vec![0, 1, 0];
    for heap in values.len()..count {
        let mut reached = [false; 256];
        let rest = heap - 3;
        reached[values[heap - 2] as usize] = true;
        reached[values[rest] as usize] = true;
        let larger = values[..rest].iter().rev();
        for (small, large) in values[1..=rest / 2].iter().zip(larger) {
            reached[(small ^ large) as usize] = true;
        }
        values.push(reached.iter().take_while(|&&reached| reached).count() as u32);
    }
    values
}
