//! The named levels. Links and saves name a level by its number, so a released number keeps its
//! puzzle for ever, and new levels go at the end.

use nimtower_core::hanoi::Rules::{self, Classic, Cyclic, Linear, Triangle};
use nimtower_core::hanoi::{Goal, Puzzle, Variant};

/// The key of its texts, the rules, the number of pegs, the start, the goal and the minimum.
type Row = (&'static str, Rules, u8, &'static str, &'static str, u16);

const LEVELS: &[Row] = &[
    // Towers
    ("pair", Classic, 3, "AA", "CC", 3),
    ("first", Classic, 3, "AAA", "CCC", 7),
    ("middle", Classic, 3, "CCC", "BBB", 7),
    ("four", Classic, 3, "AAAA", "CCCC", 15),
    ("flawless", Classic, 3, "AAAAA", "CCCCC", 31),
    // Scrambles
    ("spread", Classic, 3, "CBA", "CCC", 5),
    ("home", Classic, 3, "BAACC", "CCCCC", 7),
    ("backwards", Classic, 3, "BCAB", "CCCC", 10),
    ("guests", Classic, 3, "CBCA", "CCCC", 14),
    ("scramble", Classic, 3, "CABAB", "CCCCC", 23),
    // Patterns
    ("stairs", Classic, 3, "AAA", "ABC", 5),
    ("sorting", Classic, 3, "AAAA", "BCBC", 11),
    ("swap", Classic, 3, "BCBC", "CBCB", 11),
    ("fan", Classic, 3, "AAAA", "CBAC", 15),
    ("zip", Classic, 3, "AAAAA", "CBCBC", 22),
    // Detours
    ("detour", Classic, 3, "BBA", "AAB", 5),
    ("stopover", Classic, 3, "BCA", "AAC", 6),
    ("sidestep", Classic, 3, "BBBA", "AAAB", 9),
    ("close", Classic, 3, "ACCA", "BCAC", 12),
    ("scenic", Classic, 3, "AABCA", "AAAAC", 21),
    // In a row
    ("neighbours", Linear, 3, "AA", "CC", 8),
    ("halfway", Linear, 3, "AAA", "BBB", 13),
    ("direction", Linear, 3, "CBCA", "BBBB", 19),
    ("row", Linear, 3, "AAA", "CCC", 26),
    ("shuttle", Linear, 3, "AAAA", "BBBB", 40),
    // In a circle
    ("one-way", Cyclic, 3, "AA", "BB", 5),
    ("next-door", Cyclic, 3, "AAA", "BBB", 15),
    ("long-way", Cyclic, 3, "AAA", "CCC", 21),
    ("rush-hour", Cyclic, 3, "CABA", "BBBB", 31),
    ("circle", Cyclic, 3, "AAAA", "CCCC", 59),
    // The triangle
    ("contrary", Triangle, 3, "AA", "BB", 6),
    ("tailwind", Triangle, 3, "AAA", "CCC", 13),
    ("headwind", Triangle, 3, "AAA", "BBB", 17),
    ("whirl", Triangle, 3, "CABA", "CCCC", 25),
    ("triangle", Triangle, 3, "AAAA", "CCCC", 35),
    // More pegs
    ("elbow-room", Classic, 4, "AAAA", "DDDD", 9),
    ("sweep", Classic, 4, "DCBADC", "AAAAAA", 12),
    ("split", Classic, 4, "AAAAAA", "DDDDDD", 17),
    ("five", Classic, 5, "AAAAAAA", "EEEEEEE", 19),
    ("reve", Classic, 4, "AAAAAAAA", "DDDDDDDD", 33),
    // Master class
    ("carousel", Cyclic, 4, "AAA", "DDD", 21),
    ("corridor", Linear, 4, "AAAA", "DDDD", 34),
    ("sprint", Classic, 3, "AAAAAA", "CCCCCC", 63),
    ("lucas", Classic, 3, "AAAAAAAA", "CCCCCCCC", 255),
    ("toymaker", Classic, 3, "AAAAAAAAAA", "CCCCCCCCCC", 1023),
];

const CHAPTERS: [&str; 9] =
    ["towers", "scrambles", "patterns", "detours", "row", "circle", "triangle", "pegs", "masters"];
const LEVELS_A_CHAPTER: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level {
    index: usize,
}

impl Level {
    pub const COUNT: usize = LEVELS.len();

    pub fn new(number: u64) -> Option<Self> {
        Self::all().find(|level| u64::from(level.number()) == number)
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT).map(|index| Self { index })
    }

    /// The level that has this puzzle, however a link has spelled it.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        Self::all().find(|level| level.puzzle() == *puzzle)
    }

    /// From 1.
    pub fn number(self) -> u32 {
        self.index as u32 + 1
    }

    /// The key of its title and its idea among the messages.
    pub fn name(self) -> &'static str {
        LEVELS[self.index].0
    }

    pub fn puzzle(self) -> Puzzle {
        let (_, rules, pegs, start, goal, _) = LEVELS[self.index];
        let build = || {
            let variant = Variant::new(rules, pegs).ok()?;
            Puzzle::new(variant, start.parse().ok()?, Goal::Position(goal.parse().ok()?)).ok()
        };
        build().expect("a test builds every level")
    }

    pub fn minimum(self) -> u64 {
        LEVELS[self.index].5.into()
    }
}

/// Levels of one kind, each a little harder than the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chapter {
    index: usize,
}

impl Chapter {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..CHAPTERS.len()).map(|index| Self { index })
    }

    /// The key of its title among the messages.
    pub fn name(self) -> &'static str {
        CHAPTERS[self.index]
    }

    pub fn levels(self) -> impl Iterator<Item = Level> + Clone {
        Level::all().skip(self.index * LEVELS_A_CHAPTER).take(LEVELS_A_CHAPTER)
    }
}
