//! Writing a set-up back into options.

use nimtower_core::hanoi::{Goal, Position, Puzzle};

use super::{Setup, WORK, Why};
use crate::options::{Options, Problem};

/// A position as options spell it, with one letter for a tower.
pub fn spell(position: Position) -> String {
    match position.tower_peg() {
        Some(peg) => peg.to_string(),
        None => position.to_string(),
    }
}

pub fn spell_goal(goal: Goal) -> String {
    match goal {
        Goal::Position(goal) => spell(goal),
        Goal::AnyTowerExcept(_) => "any".into(),
    }
}

/// The puzzle as options, the same however its link spelled it.
pub fn puzzle_options(puzzle: &Puzzle) -> Options {
    Options::default()
        .with("rules", puzzle.variant().rules().name())
        .with("pegs", puzzle.variant().peg_count())
        .with("start", spell(puzzle.start()))
        .with("disks", puzzle.disks())
        .with("goal", spell_goal(puzzle.goal()))
}

/// These options with a random start written out, so that they no longer depend on the seed.
pub fn pinned(options: &Options) -> Options {
    let (setup, _) = Setup::read(options);
    if !setup.is_random {
        return options.clone();
    }
    let start = setup.puzzle.start();
    options.clone().with("start", start).without(&["seed"])
}

/// The options after the user has changed one. Those that no longer fit give way to it.
pub fn changed(options: &Options, name: &str, value: &str) -> Result<Options, Problem<Why>> {
    let mut options = options.clone().without(WORK).with(name, value);
    let is_spelled_out = |start: &str| start.len() > 1 && start.parse::<Position>().is_ok();
    if name == "disks" && options.get("start").is_some_and(is_spelled_out) {
        options.set("start", "");
    }
    while let Some(problem) = Setup::read(&options).1.into_iter().next() {
        if problem.option == name || options.get(problem.option).is_none() {
            return Err(problem);
        }
        options.set(problem.option, "");
    }
    Ok(options)
}
