//! Timing, and the rows of the benchmark table.

use std::fmt;
use std::hint::black_box;

use web_time::Instant;

const SAMPLES: usize = 5;
const SAMPLE_SECONDS: f64 = 0.05;
/// Work that takes this long is timed once.
const SLOW_SECONDS: f64 = 2.0;

/// Seconds per call of `work`: the best of a few samples, since noise only ever adds time.
pub fn seconds<T>(mut work: impl FnMut() -> T) -> f64 {
    let mut sample = |calls: u32| {
        let start = Instant::now();
        (0..calls).for_each(|_| drop(black_box(work())));
        start.elapsed().as_secs_f64()
    };
    let (mut calls, mut best) = (1, sample(1));
    while best < SAMPLE_SECONDS {
        calls *= 2;
        best = sample(calls);
    }
    if best < SLOW_SECONDS {
        best = (1..SAMPLES).map(|_| sample(calls)).fold(best, f64::min);
    }
    best / f64::from(calls)
}

/// What a benchmark measured.
pub enum Figure {
    Seconds(f64),
    Against {
        seconds: f64,
        baseline: f64,
    },
    /// Like `Against`, but given as a share of the baseline's time.
    #[cfg(not(target_arch = "wasm32"))]
    Share {
        seconds: f64,
        baseline: f64,
    },
    Bytes(usize),
}

/// One line of the table.
pub struct Row {
    pub name: &'static str,
    pub figure: Figure,
    /// Empty where there is none.
    pub target: &'static str,
}

impl fmt::Display for Row {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let figures = match self.figure {
            Figure::Seconds(seconds) => format!("{}\t\t", duration(seconds)),
            Figure::Bytes(bytes) => format!("{} KiB\t\t", bytes.div_ceil(1024)),
            Figure::Against { seconds, baseline } => {
                let ratio = baseline / seconds;
                format!("{}\t{}\t{ratio:.0}×", duration(seconds), duration(baseline))
            }
            #[cfg(not(target_arch = "wasm32"))]
            Figure::Share { seconds, baseline } => {
                let share = seconds / baseline;
                format!("{}\t{}\t{share:.2}", duration(seconds), duration(baseline))
            }
        };
        write!(out, "{}\t{figures}\t{}", self.name, self.target)
    }
}

fn duration(seconds: f64) -> String {
    let (scale, unit) = [(1.0, "s"), (1e3, "ms"), (1e6, "µs")]
        .into_iter()
        .find(|(scale, _)| seconds * scale >= 1.0)
        .unwrap_or((1e9, "ns"));
    format!("{:.1} {unit}", seconds * scale)
}
