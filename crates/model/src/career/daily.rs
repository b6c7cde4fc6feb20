//! The daily puzzle. It depends on the date alone, and links name it by its date, so nothing here
//! may ever change what a date gives.

use std::ops::RangeInclusive;

use nimtower_core::hanoi::{Goal, Position, Puzzle, Rules, Solver, Variant};
use nimtower_core::random::Random;

use super::date::{Date, Weekday};

/// What sort of puzzle a day of the week has. All have three pegs, and so need no search.
struct Recipe {
    rules: Rules,
    disks: u8,
    ends_in_tower: bool,
    minimum: RangeInclusive<u64>,
}

fn recipe(weekday: Weekday) -> Recipe {
    let (rules, disks, ends_in_tower, minimum) = match weekday {
        Weekday::Monday => (Rules::Classic, 4, true, 8..=11),
        Weekday::Tuesday => (Rules::Classic, 4, false, 12..=15),
        Weekday::Wednesday => (Rules::Classic, 5, true, 17..=23),
        Weekday::Thursday => (Rules::Cyclic, 4, true, 24..=31),
        Weekday::Friday => (Rules::Linear, 4, false, 32..=38),
        Weekday::Saturday => (Rules::Classic, 6, true, 39..=50),
        Weekday::Sunday => (Rules::Classic, 6, false, 52..=63),
    };
    Recipe { rules, disks, ends_in_tower, minimum }
}

/// The fewest moves that the puzzles of this weekday can take.
pub fn daily_range(weekday: Weekday) -> RangeInclusive<u64> {
    recipe(weekday).minimum
}

/// The puzzle of a date, and its minimum.
pub fn daily_puzzle(date: Date) -> (Puzzle, u64) {
    let (recipe, mut random) = (recipe(date.weekday()), Random::new(date.number().into()));
    loop {
        if let Some(found) = recipe.draw(&mut random) {
            return found;
        }
    }
}

impl Recipe {
    /// A random puzzle, if it happens to be as hard as it should be.
    fn draw(&self, random: &mut Random) -> Option<(Puzzle, u64)> {
        let start = Position::random(3, self.disks, random).ok()?;
        let scattered = Position::random(3, self.disks, random).ok()?;
        let home = scattered.peg_of(self.disks);
        let end = if self.ends_in_tower { scattered.gathered_on(home) } else { scattered };
        let puzzle =
            Puzzle::new(Variant::new(self.rules, 3).ok()?, start, Goal::Position(end)).ok()?;
        let minimum = Solver::instant(&puzzle)?.distance(start).moves.try_into().ok()?;
        let uses_every_disk = start.peg_of(self.disks) != home;
        (uses_every_disk && self.minimum.contains(&minimum)).then_some((puzzle, minimum))
    }
}
