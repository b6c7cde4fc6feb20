//! The Hanoi solvers, beside a plain search, and the reader of move lists.

use std::collections::{HashMap, VecDeque};

use nimtower_core::hanoi::{
    DuelSolver, ListFormat, MAX_PEGS, MoveList, Puzzle, Rules, Solver, Variant,
};
use nimtower_core::work::Job;
use web_time::Instant;

use crate::measure::{Figure, Row, seconds};

pub fn rows() -> Vec<Row> {
    let row = |name, figure, target| Row { name, figure, target };
    // First, while nothing else has raised the peak.
    let slowest_slice = largest_searches().map(longest_slice).fold(0.0, f64::max);
    let memory = Figure::Bytes(peak_memory());

    let reve = tower(Rules::Classic, 4, 10);
    let distance = || Solver::search(&reve).finish().distance(reve.start()).moves;
    let search = Figure::Against {
        seconds: seconds(|| assert_eq!(distance(), 49)),
        baseline: seconds(|| assert_eq!(plain_search(10), 49)),
    };
    let largest = tower(Rules::Cyclic, 4, 12);
    let legend = tower(Rules::Triangle, 3, 64);
    let hint = || Solver::instant(&legend).and_then(|solver| solver.next_move(legend.start()));
    let duel = || DuelSolver::search(&tower(Rules::Classic, 3, 8)).map(Job::finish);
    let [short, long] = [104_857, 1_048_570].map(list);
    let read = |text: &str| MoveList::read(text).finish().expect("a list");
    vec![
        row("Search on 4 pegs, 10 disks, against a hash map", search, "20×"),
        row("Search on 4 pegs, 12 disks, cyclic", time(|| Solver::search(&largest).finish()), ""),
        row("Searches at the limits, peak memory", memory, "64 MB"),
        row("Searches at the limits, longest slice", Figure::Seconds(slowest_slice), "50 ms"),
        row("First hint on 3 pegs, 64 disks", time(hint), "50 ms"),
        row("Solving the duel, 8 disks", time(duel), ""),
        row("Reading 104,857 moves", time(|| read(&short)), ""),
        row("Reading 1,048,570 moves", time(|| read(&long)), "10× the above"),
        row(
            "Reading them, longest slice",
            Figure::Seconds(longest_slice(MoveList::read(long))),
            "50 ms",
        ),
    ]
}

fn time<T>(work: impl FnMut() -> T) -> Figure {
    Figure::Seconds(seconds(work))
}

fn tower(rules: Rules, pegs: u8, disks: u8) -> Puzzle {
    let variant = Variant::new(rules, pegs).expect("a variant");
    Puzzle::tower(variant, disks).expect("within the limits")
}

fn largest_searches() -> impl Iterator<Item = Job<Solver>> {
    let rules = [Rules::Classic, Rules::Cyclic, Rules::Linear];
    let variants =
        (4..=MAX_PEGS).flat_map(move |pegs| rules.map(|rules| Variant::new(rules, pegs)));
    let puzzles =
        variants.flatten().flat_map(|variant| Puzzle::tower(variant, variant.exact_disks()));
    puzzles.map(|puzzle| Solver::search(&puzzle))
}

fn longest_slice<T>(mut job: Job<T>) -> f64 {
    let (mut longest, mut is_done) = (0.0, false);
    while !is_done {
        let start = Instant::now();
        is_done = job.step().is_some();
        longest = start.elapsed().as_secs_f64().max(longest);
    }
    longest
}

fn list(moves: usize) -> String {
    let puzzle = tower(Rules::Classic, 3, 20);
    let solver = Solver::search(&puzzle).finish();
    let moves = solver.moves(puzzle.start()).take(moves);
    ListFormat::Text.write(puzzle.start(), moves).finish()
}

/// The distance between two towers on four pegs, with two bits of a key for each disk.
fn plain_search(disks: u32) -> u32 {
    let goal = (1 << (2 * disks)) - 1;
    let (mut distances, mut queue) = (HashMap::from([(goal, 0)]), VecDeque::from([goal]));
    while let Some(position) = queue.pop_front() {
        let distance: u32 = distances[&position];
        let mut covered = 0u32;
        for shift in (0..2 * disks).step_by(2) {
            let from: u32 = position >> shift & 3;
            let is_top = covered >> from & 1 == 0;
            covered |= 1 << from;
            for to in (0..4).filter(|to| is_top && covered >> to & 1 == 0) {
                let next = position ^ (from ^ to) << shift;
                distances.entry(next).or_insert_with(|| {
                    queue.push_back(next);
                    distance + 1
                });
            }
        }
    }
    distances[&0]
}

/// The most memory that the whole program has held so far.
#[cfg(target_arch = "wasm32")]
fn peak_memory() -> usize {
    std::arch::wasm32::memory_size::<0>() << 16
}

/// The most memory that the whole program has held so far, or 0 where Linux isn't there to say.
#[cfg(not(target_arch = "wasm32"))]
fn peak_memory() -> usize {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mut words = status.split_whitespace().skip_while(|&word| word != "VmHWM:");
    words.nth(1).and_then(|size| size.parse().ok()).unwrap_or(0) << 10
}
