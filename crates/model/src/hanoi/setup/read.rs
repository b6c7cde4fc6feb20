//! Reading a link, or an element's attributes.

use nimtower_core::hanoi::{
    DuelSolver, Goal, MAX_DISKS, MAX_PEGS, MIN_PEGS, Peg, Position, Puzzle, Rules, Variant,
};
use nimtower_core::random::Random;

use super::write::puzzle_options;
use super::{First, MOST_SECONDS, Mode, Opponent, Setup, USUAL_DISKS};
use crate::career::{BadDate, Stop};
use crate::hanoi::{BadMoves, Clock, History, Work};
use crate::options::{Options, Problem, Reader};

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
    NotAClock,
    Daily(BadDate),
    /// A level or a daily puzzle has settled the mode and the puzzle.
    SetByStop,
}

pub fn read(options: &Options) -> (Setup, Work, Vec<Problem<Why>>) {
    let mut reader = Reader::new(options);
    let stop = Stop::read(&mut reader, Why::Daily);
    let (mode, (puzzle, seed)) = match stop {
        Some(stop) => (Mode::Solo, (puzzle_at(&mut reader, stop), None)),
        None => {
            let mode = reader.keyword("mode").unwrap_or(Mode::Solo);
            let variant = read_variant(&mut reader, mode);
            (mode, read_puzzle(&mut reader, mode, variant))
        }
    };
    let history = reader.parse("moves", |text| {
        let history = History::parse(puzzle, text).map_err(Why::Moves)?;
        if mode == Mode::Duel {
            history.duel().map_err(Why::Moves)?;
        }
        Ok(history)
    });
    let setup = Setup {
        mode,
        puzzle,
        seed,
        views: reader.keywords("views"),
        max_moves: reader.number("max-moves", 1..=u64::MAX),
        max_seconds: reader.number("max-seconds", 1..=MOST_SECONDS),
        opponent: read_opponent(&mut reader, mode, &puzzle),
        first: reader.keyword("first").unwrap_or(First::You),
        stop,
        beat: reader.number("beat", 1..=u64::MAX),
    };
    let work = Work {
        history: history.unwrap_or_else(|| History::new(puzzle)),
        help: reader.keyword("help").unwrap_or_default(),
        clock: (reader.parse("clock", |text| Clock::parse(text).ok_or(Why::NotAClock)))
            .unwrap_or_default(),
        list: reader.text("list").unwrap_or_default().into(),
    };
    (setup, work, reader.finish())
}

impl Setup {
    /// Like [`read`], for those who need no work.
    pub fn read(options: &Options) -> (Self, Vec<Problem<Why>>) {
        let (setup, _, problems) = read(options);
        (setup, problems)
    }
}

/// The puzzle of a level or a day. The options that say otherwise are the bad ones.
fn puzzle_at(reader: &mut Reader<Why>, stop: Stop) -> Puzzle {
    let puzzle = stop.puzzle();
    let settled = puzzle_options(&puzzle).with("mode", "solo");
    for option in ["mode", "rules", "pegs", "start", "disks", "goal"] {
        let values = reader.text(option).zip(settled.get(option));
        if values.is_some_and(|(asked, settled)| !asked.eq_ignore_ascii_case(settled)) {
            reader.reject(option, Why::SetByStop);
        }
    }
    puzzle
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
pub(super) fn spelled(
    text: &str,
    variant: Variant,
    keyword: &'static str,
) -> Result<Option<Position>, Why> {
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

fn read_puzzle(reader: &mut Reader<Why>, mode: Mode, variant: Variant) -> (Puzzle, Option<u64>) {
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
    let mut seed = (start == Some(None)).then_some(seed);
    let start = match seed {
        Some(seed) => random_start(&usual, seed, goal_from),
        None => start.flatten().and_then(sized),
    };
    let start = start.unwrap_or(usual.start());
    let mut puzzle = Puzzle::new(variant, start, goal_from(start)).unwrap_or(usual);
    if mode == Mode::Duel && puzzle.goal().is_reached(start) {
        let option = if goal.is_some() { "goal" } else { "start" };
        reader.reject(option, Why::DuelIsOver);
        (puzzle, seed) = (usual, None);
    }
    (puzzle, seed)
}

/// A position for the board of `puzzle` that is not yet its goal.
pub(super) fn random_start(
    puzzle: &Puzzle,
    seed: u64,
    goal_from: impl Fn(Position) -> Goal,
) -> Option<Position> {
    let (pegs, mut random) = (puzzle.variant().peg_count(), Random::new(seed));
    let draw = || Position::random(pegs, puzzle.disks(), &mut random).ok();
    std::iter::from_fn(draw).find(|&start| !goal_from(start).is_reached(start))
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
