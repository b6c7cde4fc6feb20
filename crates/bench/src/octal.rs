//! Octal games, beside the fastest solver of the crate `ogs`. That is under the LGPL, and only this
//! benchmark links it.

use nimtower_core::impartial::HeapGame;
use ogs::{RC2Solver, RCSolver, Solver};
use web_time::Instant;

use crate::measure::{Figure, Row, seconds};

/// None of these counts proves a period, so both sides work out every value.
const GAMES: [(&str, &str, usize); 5] = [
    ("0.56, 600,000 heaps, against ogs", "0.56", 600_000),
    ("0.16, 500,000 heaps, against ogs", "0.16", 500_000),
    ("0.106, 1,000,000 heaps, against ogs", "0.106", 1_000_000),
    ("0.6, 200,000 heaps, against ogs", "0.6", 200_000),
    ("0.04, 50,000 heaps, against ogs", "0.04", 50_000),
];
/// Values between two looks at the clock.
const CHUNK: usize = 4096;

/// Gives up after so many seconds, since a solver that doesn't suit a game takes quadratic time.
type Rival = fn(code: &str, count: usize, patience: f64) -> Option<Vec<u16>>;

const RIVALS: [Rival; 4] =
    [solve::<RC2Solver>, solve::<RC2Solver<false>>, solve::<RCSolver>, solve::<RCSolver<false>>];

pub fn rows() -> Vec<Row> {
    GAMES.into_iter().map(row).collect()
}

fn row((name, code, count): (&'static str, &str, usize)) -> Row {
    let game: HeapGame = code.parse().expect("an octal code");
    let own = || game.sequence(count).expect("within the limit").finish().values;
    let (values, mut fastest) = (own(), (f64::INFINITY, RIVALS[0]));
    for rival in RIVALS {
        let start = Instant::now();
        if let Some(found) = rival(code, count, fastest.0) {
            fastest = (start.elapsed().as_secs_f64(), rival);
            assert!(found.into_iter().map(u32::from).eq(values.iter().copied()), "{code}");
        }
    }
    let baseline = seconds(|| fastest.1(code, count, f64::INFINITY));
    let seconds = seconds(own);
    Row { name, figure: Figure::Share { seconds, baseline }, target: "0.7" }
}

fn solve<S: Solver<Stats = ()>>(code: &str, count: usize, patience: f64) -> Option<Vec<u16>> {
    let start = Instant::now();
    let mut solver = S::with_capacity(code.parse().ok()?, count);
    while solver.nimbers().len() < count {
        let missing = count - solver.nimbers().len();
        solver.nth(CHUNK.min(missing) - 1);
        if start.elapsed().as_secs_f64() > patience {
            return None;
        }
    }
    Some(solver.nimbers().into())
}
