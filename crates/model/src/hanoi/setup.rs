//! What a link or an element asks for.

use nimtower_core::hanoi::{
    DuelSolver, Goal, MAX_DISKS, MAX_PEGS, MIN_PEGS, Peg, Position, Puzzle, Rules, Variant,
};
use nimtower_core::random::Random;

use super::{BadMoves, Help, History};
use crate::options::{Keyword, Options, Problem, Reader, keywords};

pub const OPTIONS: &[&str] = &[
    "mode",
    "rules",
    "pegs",
    "start",
    "disks",
    "goal",
    "seed",
    "moves",
    "views",
    "max-moves",
    "max-seconds",
    "opponent",
    "first",
    "help",
];
pub const WORK: &[&str] = &["moves", "help"];

const USUAL_DISKS: u8 = 4;
/// A year.
const MOST_SECONDS: u64 = 365 * 24 * 60 * 60;

keywords! {
    pub enum Mode {
        Solo = "solo",
        Blind = "blind",
        Race = "race",
        Duel = "duel",
        Legend = "legend",
    }
}

keywords! {
    pub enum View {
        Moves = "moves",
        Recursion = "recursion",
        Binary = "binary",
        Graph = "graph",
    }
}

keywords! {
    pub enum Opponent {
        Perfect = "perfect",
        Human = "human",
    }
}

keywords! {
    pub enum First {
        You = "you",
        Opponent = "opponent",
    }
}

impl Keyword for Rules {
    const NAMES: &'static [(&'static str, Self)] = &[
        (Self::Classic.name(), Self::Classic),
        (Self::Cyclic.name(), Self::Cyclic),
        (Self::Linear.name(), Self::Linear),
        (Self::Triangle.name(), Self::Triangle),
    ];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Why {
    /// The legend is 64 disks from A to C under classic rules.
    Legend,
    DuelNeedsClassicRules,
    DuelIsOver,
    TriangleNeedsThreePegs,
    /// `keyword` is the word that the option takes beside positions.
    NotAPosition {
        last: Peg,
        keyword: &'static str,
    },
    TooManyDisks {
        limit: u8,
    },
    /// An earlier option has settled the number of disks.
    OtherDiskCount {
        disks: u8,
    },
    /// The computer can't play a duel with so many disks.
    ComputerDisks {
        limit: u8,
    },
    Moves(BadMoves),
}

#[derive(Clone)]
pub struct Setup {
    pub mode: Mode,
    pub puzzle: Puzzle,
    /// The start was drawn from the seed.
    pub is_random: bool,
    /// The moves already played.
    pub history: History,
    pub help: Help,
    pub views: Vec<View>,
    pub max_moves: Option<u64>,
    pub max_seconds: Option<u64>,
    pub opponent: Opponent,
    pub first: First,
}

impl Setup {
    pub fn read(options: &Options) -> (Self, Vec<Problem<Why>>) {
        let mut reader = Reader::new(options);
        let mode = reader.keyword("mode").unwrap_or(Mode::Solo);
        let variant = read_variant(&mut reader, mode);
        let (puzzle, is_random) = read_puzzle(&mut reader, mode, variant);
        let history = reader.parse("moves", |text| {
            let history = History::parse(puzzle, text).map_err(Why::Moves)?;
            if mode == Mode::Duel {
                history.duel().map_err(Why::Moves)?;
            }
            Ok(history)
        });
        let setup = Self {
            mode,
            puzzle,
            is_random,
            history: history.unwrap_or_else(|| History::new(puzzle)),
            views: reader.keywords("views"),
            max_moves: reader.number("max-moves", 1..=u64::MAX),
            max_seconds: reader.number("max-seconds", 1..=MOST_SECONDS),
            opponent: read_opponent(&mut reader, mode, &puzzle),
            first: reader.keyword("first").unwrap_or(First::You),
            help: reader.keyword("help").unwrap_or_default(),
        };
        (setup, reader.finish())
    }
}

fn read_variant(reader: &mut Reader<Why>, mode: Mode) -> Variant {
    let mut rules = reader.keyword("rules").unwrap_or_default();
    let conflict = match mode {
        Mode::Legend => Some(Why::Legend),
        Mode::Duel => Some(Why::DuelNeedsClassicRules),
        _ => None,
    };
    if let Some(why) = conflict.filter(|_| rules != Rules::Classic) {
        reader.reject("rules", why);
        rules = Rules::Classic;
    }
    let pegs = reader.number("pegs", MIN_PEGS.into()..=MAX_PEGS.into());
    let pegs = pegs.map_or(MIN_PEGS, |pegs| pegs as u8);
    let why = match Variant::new(rules, pegs) {
        Ok(_) if mode == Mode::Legend && pegs > MIN_PEGS => Why::Legend,
        Ok(variant) => return variant,
        Err(_) => Why::TriangleNeedsThreePegs,
    };
    reader.reject("pegs", why);
    Variant::new(rules, MIN_PEGS).unwrap_or(Variant::CLASSIC)
}

/// A position as spelled, in which one letter still stands for a tower; `None` for `keyword`.
fn spelled(text: &str, variant: Variant, keyword: &'static str) -> Result<Option<Position>, Why> {
    if text.eq_ignore_ascii_case(keyword) {
        return Ok(None);
    }
    let (last, limit) = (variant.last_peg(), variant.max_disks());
    let is_peg = |letter| Peg::from_letter(letter).is_some_and(|peg| variant.has(peg));
    if !text.chars().all(is_peg) {
        return Err(Why::NotAPosition { last, keyword });
    }
    let position = text.parse().ok().filter(|_| text.len() <= limit.into());
    position.map(Some).ok_or(Why::TooManyDisks { limit })
}

fn read_puzzle(reader: &mut Reader<Why>, mode: Mode, variant: Variant) -> (Puzzle, bool) {
    let is_legend = mode == Mode::Legend;
    // Whether a position is what the legend has, where that matters.
    let legendary = |position: Option<Position>, peg| match position.and_then(Position::tower_peg) {
        tower if is_legend && tower != Some(peg) => Err(Why::Legend),
        _ => Ok(position),
    };
    let mut disks = is_legend.then_some(MAX_DISKS);
    let mut agree = |count: u8| match *disks.get_or_insert(count) {
        disks if disks == count => Ok(()),
        _ if is_legend => Err(Why::Legend),
        disks => Err(Why::OtherDiskCount { disks }),
    };
    let spelled_out = |position: Option<Position>| position.map(Position::disks).filter(|&n| n > 1);

    let start = reader.parse("start", |text| {
        let start = legendary(spelled(text, variant, "random")?, Peg::A)?;
        spelled_out(start).map_or(Ok(()), &mut agree)?;
        Ok(start)
    });
    if let Some(count) = reader.number("disks", 1..=MAX_DISKS.into()) {
        let limit = variant.max_disks();
        let fits = match count as u8 {
            count if count > limit => Err(Why::TooManyDisks { limit }),
            count => agree(count),
        };
        fits.unwrap_or_else(|why| reader.reject("disks", why));
    }
    let goal = reader.parse("goal", |text| {
        let goal = legendary(spelled(text, variant, "any")?, Peg::C)?;
        spelled_out(goal).map_or(Ok(()), &mut agree)?;
        Ok(goal)
    });
    let seed = reader.number("seed", 0..=u64::MAX).unwrap_or(0);

    let usual = Puzzle::tower(variant, disks.unwrap_or(USUAL_DISKS));
    let usual = usual.expect("the number of disks was checked against the variant");
    let sized = |position: Position| position.for_disks(usual.disks()).ok();
    let goal_from = |start| match goal {
        Some(None) => Goal::any(start),
        goal => (goal.flatten().and_then(sized)).map_or(usual.goal(), Goal::Position),
    };
    let is_random = start == Some(None);
    let start = if is_random {
        let mut random = Random::new(seed);
        let draw = || Position::random(variant.peg_count(), usual.disks(), &mut random).ok();
        std::iter::from_fn(draw).find(|&start| !goal_from(start).is_reached(start))
    } else {
        start.flatten().and_then(sized)
    };
    let start = start.unwrap_or(usual.start());
    let mut puzzle = Puzzle::new(variant, start, goal_from(start)).unwrap_or(usual);
    if mode == Mode::Duel && puzzle.goal().is_reached(start) {
        let option = if goal.is_some() { "goal" } else { "start" };
        reader.reject(option, Why::DuelIsOver);
        puzzle = usual;
    }
    (puzzle, is_random)
}

/// Past the computer's limit, two people play.
fn read_opponent(reader: &mut Reader<Why>, mode: Mode, puzzle: &Puzzle) -> Opponent {
    let limit = DuelSolver::max_disks(puzzle.variant());
    let opponent = reader.keyword("opponent");
    if mode != Mode::Duel || puzzle.disks() <= limit {
        return opponent.unwrap_or(Opponent::Perfect);
    }
    if opponent == Some(Opponent::Perfect) {
        reader.reject("opponent", Why::ComputerDisks { limit });
    }
    Opponent::Human
}
