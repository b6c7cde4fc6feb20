//! Changing one thing about a set-up. What no longer fits gives way.

use std::ops::RangeInclusive;

use nimtower_core::hanoi::{
    DuelSolver, Goal, MAX_DISKS, MAX_PEGS, MIN_PEGS, Peg, Position, Puzzle, Rules, Variant,
};

use super::read::{random_start, spelled};
use super::{First, MOST_SECONDS, Mode, Opponent, Setup, USUAL_DISKS, Why};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Mode(Mode),
    Rules(Rules),
    Pegs(u8),
    Disks(u8),
    Start(Position),
    /// Draws a start from this seed.
    Shuffle(u64),
    Goal(Goal),
    Ends(Position, Goal),
    Opponent(Opponent),
    First(First),
    MaxMoves(Option<u64>),
    MaxSeconds(Option<u64>),
}

/// A part of the set-up form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Rules,
    Pegs,
    Disks,
    Start,
    Goal,
    Opponent,
    MaxMoves,
    MaxSeconds,
}

/// Why what was typed into a field is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadEntry {
    NotIn(RangeInclusive<u64>),
    Other(Why),
}

impl Setup {
    /// What a text in a field asks for. `seed` serves a random start.
    pub fn read_field(&self, field: Field, text: &str, seed: u64) -> Result<Change, BadEntry> {
        let (text, variant, start) = (text.trim(), self.puzzle.variant(), self.puzzle.start());
        let number = |range: RangeInclusive<u64>| {
            let number = text.parse().ok().filter(|number| range.contains(number));
            number.ok_or(BadEntry::NotIn(range))
        };
        let limit = |most| (!text.is_empty()).then(|| number(1..=most)).transpose();
        let position = |usual: Peg, keyword| match text {
            "" => Ok(Some(start.gathered_on(usual))),
            text => spelled(text, variant, keyword).map_err(BadEntry::Other),
        };
        let disks = start.disks();
        Ok(match field {
            Field::Pegs => Change::Pegs(number(MIN_PEGS.into()..=self.most_pegs().into())? as u8),
            Field::Disks => match (number(1..=MAX_DISKS.into())? as u8, variant.max_disks()) {
                (disks, limit) if disks <= limit => Change::Disks(disks),
                (_, limit) => return Err(BadEntry::Other(Why::TooManyDisks { limit })),
            },
            Field::Start => match position(Peg::A, "random")? {
                Some(start) => Change::Start(start.for_disks(disks).unwrap_or(start)),
                None => Change::Shuffle(seed),
            },
            Field::Goal => match position(variant.last_peg(), "any")?.map(|it| it.for_disks(disks))
            {
                Some(Ok(goal)) => Change::Goal(Goal::Position(goal)),
                Some(Err(_)) => return Err(BadEntry::Other(Why::OtherDiskCount { disks })),
                None => Change::Goal(Goal::any(start)),
            },
            Field::MaxMoves => Change::MaxMoves(limit(u64::MAX)?),
            Field::MaxSeconds => Change::MaxSeconds(limit(MOST_SECONDS)?),
            Field::Rules => Change::Rules(variant.rules()),
            Field::Opponent => Change::Opponent(self.opponent),
        })
    }

    pub fn most_pegs(&self) -> u8 {
        match (self.mode, self.puzzle.variant().rules()) {
            (Mode::Legend, _) | (_, Rules::Triangle) => MIN_PEGS,
            _ => MAX_PEGS,
        }
    }

    /// The set-up after a change, and the fields that had to give way.
    pub fn changed(&self, change: Change) -> (Self, Vec<Field>) {
        let mut wanted = Wanted::of(self);
        match change {
            Change::Mode(mode) if self.mode == Mode::Legend => {
                (wanted.rest.mode, wanted.disks) = (mode, USUAL_DISKS);
            }
            Change::Mode(mode) => wanted.rest.mode = mode,
            Change::Rules(rules) => wanted.rules = rules,
            Change::Pegs(pegs) => wanted.pegs = pegs,
            Change::Disks(disks) => wanted.disks = disks,
            Change::Start(start) => {
                (wanted.start, wanted.disks, wanted.rest.seed) = (start, start.disks(), None);
            }
            Change::Shuffle(seed) => wanted.rest.seed = Some(seed),
            Change::Goal(goal) => wanted.goal = Some(goal),
            Change::Ends(start, goal) => {
                (wanted.start, wanted.goal, wanted.rest.seed) = (start, Some(goal), None);
            }
            Change::Opponent(opponent) => wanted.rest.opponent = opponent,
            Change::First(first) => wanted.rest.first = first,
            Change::MaxMoves(limit) => wanted.rest.max_moves = limit,
            Change::MaxSeconds(limit) => wanted.rest.max_seconds = limit,
        }
        wanted.fitted()
    }
}

/// The parts of a set-up, which need not fit together.
struct Wanted {
    rules: Rules,
    pegs: u8,
    disks: u8,
    start: Position,
    /// None for a tower on the last peg, whichever that is.
    goal: Option<Goal>,
    rest: Setup,
}

impl Wanted {
    fn of(setup: &Setup) -> Self {
        let (puzzle, variant) = (setup.puzzle, setup.puzzle.variant());
        let usual = Goal::Position(puzzle.start().gathered_on(variant.last_peg()));
        Self {
            rules: variant.rules(),
            pegs: variant.peg_count(),
            disks: puzzle.disks(),
            start: puzzle.start(),
            goal: Some(puzzle.goal()).filter(|&goal| goal != usual),
            rest: Setup { stop: None, beat: None, ..setup.clone() },
        }
    }

    fn fitted(self) -> (Setup, Vec<Field>) {
        let mut setup = self.rest.clone();
        let (is_legend, is_duel) = (setup.mode == Mode::Legend, setup.mode == Mode::Duel);
        let rules = if is_legend || is_duel { Rules::Classic } else { self.rules };
        let pegs = if is_legend || rules == Rules::Triangle { MIN_PEGS } else { self.pegs };
        let variant = Variant::new(rules, pegs).unwrap_or(Variant::CLASSIC);
        let disks = if is_legend { MAX_DISKS } else { self.disks.clamp(1, variant.max_disks()) };
        let usual = Puzzle::tower(variant, disks).unwrap_or(setup.puzzle);
        if is_legend {
            let views = setup.views;
            return (Setup { mode: Mode::Legend, views, ..Setup::solo(usual) }, Vec::new());
        }

        let fit = |position: Position| {
            let tower = position.tower_peg().map(|peg| usual.start().gathered_on(peg));
            Some(tower.unwrap_or(position)).filter(|&position| usual.fits(position))
        };
        let goal_from = |start| match self.goal {
            Some(Goal::Position(goal)) => fit(goal).map(Goal::Position),
            Some(Goal::AnyTowerExcept(_)) => Some(Goal::any(start)),
            None => Some(usual.goal()),
        };
        let goal_or_usual = |start| goal_from(start).unwrap_or(usual.goal());
        let start = match setup.seed {
            Some(seed) => random_start(&usual, seed, goal_or_usual),
            None => fit(self.start),
        };
        let from = start.unwrap_or(usual.start());
        let is_over = is_duel && goal_or_usual(from).is_reached(from);
        let puzzle = Puzzle::new(variant, from, goal_or_usual(from)).ok();
        setup.puzzle = puzzle.filter(|_| !is_over).unwrap_or(usual);
        if is_duel && disks > DuelSolver::max_disks(variant) {
            setup.opponent = Opponent::Human;
        }
        let yielded = [
            (Field::Rules, rules != self.rules),
            (Field::Pegs, pegs != self.pegs),
            (Field::Disks, disks != self.disks),
            (Field::Start, start != Some(setup.puzzle.start())),
            (Field::Goal, goal_from(from) != Some(setup.puzzle.goal())),
            (Field::Opponent, setup.opponent != self.rest.opponent),
        ];
        let yielded = yielded.into_iter().filter_map(|(field, has)| has.then_some(field));
        (setup, yielded.collect())
    }
}
