//! A set-up as options.

use nimtower_core::hanoi::{Goal, MIN_PEGS, Peg, Position, Puzzle, Rules};

use super::{First, Mode, Opponent, Setup, View};
use crate::options::{Keyword, Options};

impl Setup {
    /// The options that differ from their defaults, and the number of disks.
    pub fn write(&self) -> Options {
        let (puzzle, variant) = (&self.puzzle, self.puzzle.variant());
        let (start, tower) = (puzzle.start(), puzzle.start().tower_peg());
        let usual_goal = Goal::Position(start.gathered_on(variant.last_peg()));
        let is_count_open = self.mode != Mode::Legend && (tower.is_some() || self.seed.is_some());
        let mut options = Options::default();
        let mut write = |is_needed: bool, name, value: &dyn ToString| {
            if is_needed {
                options.set(name, &value.to_string());
            }
        };
        write(self.mode != Mode::Solo, "mode", &self.mode.keyword());
        write(is_count_open, "disks", &puzzle.disks());
        write(variant.peg_count() != MIN_PEGS, "pegs", &variant.peg_count());
        write(variant.rules() != Rules::Classic, "rules", &variant.rules().name());
        match self.seed {
            Some(seed) => {
                write(true, "start", &"random");
                write(true, "seed", &seed);
            }
            None => write(tower != Some(Peg::A), "start", &spell(start)),
        }
        write(puzzle.goal() != usual_goal, "goal", &spell_goal(puzzle.goal()));
        for (name, limit) in [("max-moves", self.max_moves), ("max-seconds", self.max_seconds)] {
            limit.inspect(|limit| write(true, name, limit));
        }
        write(self.opponent != Opponent::Perfect, "opponent", &self.opponent.keyword());
        write(self.first != First::You, "first", &self.first.keyword());
        self.beat.inspect(|beat| write(true, "beat", beat));
        if let Some(stop) = self.stop {
            options =
                stop.write().merged(&options.without(&["rules", "pegs", "start", "disks", "goal"]));
        }
        options.with("views", View::list(&self.views))
    }
}

impl View {
    /// The value of the option `views`.
    pub fn list(views: &[Self]) -> String {
        let names: Vec<_> = views.iter().map(|view| view.keyword()).collect();
        names.join(",")
    }
}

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
