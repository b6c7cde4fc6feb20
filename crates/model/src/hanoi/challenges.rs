//! The ladder of named challenges.

use nimtower_core::hanoi::Puzzle;

use super::{Best, Mode, Setup};
use crate::options::Options;

pub struct Challenge {
    /// Its title is the message of this name.
    pub name: &'static str,
    query: &'static str,
}

const fn challenge(name: &'static str, query: &'static str) -> Challenge {
    Challenge { name, query }
}

/// From easy to hard. Each move limit is the minimum, and a test holds it to that.
pub const CHALLENGES: &[Challenge] = &[
    challenge("first", "disks=3"),
    challenge("four", "disks=4"),
    challenge("flawless", "disks=5&max-moves=31"),
    challenge("scramble", "start=CABAB&max-moves=23"),
    challenge("detour", "start=BBA&goal=AAB&max-moves=5"),
    challenge("sprint", "disks=6&max-seconds=120"),
    challenge("row", "rules=linear&disks=3&max-moves=26"),
    challenge("circle", "rules=cyclic&disks=4&max-moves=59"),
    challenge("triangle", "rules=triangle&disks=4&max-moves=35"),
    challenge("reve", "pegs=4&disks=8&max-moves=33"),
    challenge("lucas", "disks=8&max-moves=255"),
    challenge("toymaker", "disks=10&max-moves=1023"),
];

impl Challenge {
    pub fn options(&self) -> Options {
        Options::from_query(self.query)
    }

    pub fn setup(&self) -> Setup {
        Setup::read(&self.options()).0
    }

    pub fn is(&self, other: &Setup) -> bool {
        let terms = |setup: &Setup| (setup.puzzle, setup.max_moves, setup.max_seconds);
        other.mode == Mode::Solo && terms(&self.setup()) == terms(other)
    }

    /// Whether the best for its puzzle is within its limits.
    pub fn is_met_by(&self, best: Best) -> bool {
        let setup = self.setup();
        setup.max_moves.is_none_or(|most| best.moves <= most)
            && setup
                .max_seconds
                .is_none_or(|most| best.millis < most * 1000)
    }
}

/// What to offer after a win: the next rung of the ladder, or off it a tower with one more disk.
pub fn next_challenge(won: &Setup) -> Option<Setup> {
    if let Some(rung) = CHALLENGES.iter().position(|it| it.is(won)) {
        return CHALLENGES.get(rung + 1).map(Challenge::setup);
    }
    let taller = Puzzle::tower(won.puzzle.variant(), won.puzzle.disks() + 1);
    taller.ok().map(Setup::solo)
}
