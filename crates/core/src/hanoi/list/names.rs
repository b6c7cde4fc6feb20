//! Which peg each name means.
//!
//! The evidence is what the names say, where the first move starts, and what a title calls the
//! goal. Where the list ends, and whether its moves are legal, is never looked at.

use super::draft::{Draft, Flawed, Place};
use super::peg_words::{self, Meaning};
use super::{Flaw, Interpretation};
use crate::hanoi::{Goal, MAX_PEGS, Peg, Position, Puzzle, Rules, Variant};

/// More readings are not offered.
pub const MAX_READINGS: usize = 8;

/// A set of pegs, with `A` in the lowest bit.
type Pegs = u8;

fn set(pegs: impl IntoIterator<Item = Peg>) -> Pegs {
    pegs.into_iter().fold(0, |set, peg| set | 1 << peg.index())
}

/// Every way to read the draft's names: at least one.
pub fn interpretations(
    draft: &Draft,
    puzzle: Option<&Puzzle>,
) -> Result<Vec<Interpretation>, Flawed> {
    let names: Vec<_> = draft.names.iter().map(|name| name.text.as_str()).collect();
    let board = Board::of(puzzle);
    let distinct = distinctive(&names);
    let readings = match literal(&names)
        .or_else(|| board.by_words(&names))
        .or_else(|| literal(&distinct))
        .or_else(|| board.by_words(&distinct))
        .or_else(|| draft.is_in_order.then(|| Peg::ALL[..names.len()].to_vec()))
        .or_else(|| by_side(&distinct))
        .or_else(|| board.by_alphabet(&distinct))
    {
        Some(pegs) => vec![pegs],
        None if puzzle.is_some() => board.by_elimination(draft, &distinct),
        None => Vec::new(),
    };
    if readings.is_empty() {
        return Err((odd_line(draft, board.count()), Flaw::UnknownPeg));
    }
    let interpretation = |pegs: Vec<Peg>| Interpretation {
        form: draft.form,
        pegs: names.iter().map(|&name| name.into()).zip(pegs).collect(),
        checks_disks: true,
    };
    let readings = readings.into_iter();
    Ok(readings.map(|pegs| interpretation(pegs).in_order()).collect())
}

/// Whether `name` is a peg's letter or a number.
pub fn is_literal(name: &str) -> bool {
    name.parse::<Peg>().is_ok() || name.parse::<u8>().is_ok()
}

/// Letters `A` to `H`, or numbers, which count from 1 unless there is a 0.
fn literal(names: &[&str]) -> Option<Vec<Peg>> {
    let first = usize::from(!names.contains(&"0"));
    let by_number = |name: &&str| Peg::new(name.parse::<usize>().ok()?.checked_sub(first)?);
    let letters: Option<_> = names.iter().map(|name| name.parse().ok()).collect();
    letters.or_else(|| names.iter().map(by_number).collect())
}

/// `L`, `M` or `C`, and `R`.
fn by_side(names: &[&str]) -> Option<Vec<Peg>> {
    let side = |name: &&str| match *name {
        "L" | "l" => Some(Peg::A),
        "M" | "m" | "C" | "c" => Some(Peg::B),
        "R" | "r" => Some(Peg::C),
        _ => None,
    };
    let pegs: Vec<_> = names.iter().map(side).collect::<Option<_>>()?;
    (set(pegs.iter().copied()).count_ones() as usize == pegs.len()).then_some(pegs)
}

/// The names without a beginning that they share, if a single letter is left: `pega` is `a`.
fn distinctive<'a>(names: &[&'a str]) -> Vec<&'a str> {
    let split = |name: &'a str| name.split_at(name.floor_char_boundary(name.len().max(1) - 1));
    let stem = names.first().map(|name| split(name).0);
    match names.iter().all(|name| Some(split(name).0) == stem) {
        true => names.iter().map(|name| split(name).1).collect(),
        false => names.to_vec(),
    }
}

fn letter(name: &str) -> Option<char> {
    name.parse().ok().map(peg_words::small)
}

/// Where the name first appears that is most likely a slip.
fn odd_line(draft: &Draft, pegs: usize) -> u32 {
    let highest = MAX_PEGS - u8::from(draft.names.iter().any(|name| name.text == "0"));
    let is_known = |name: &str| match name.parse::<u8>() {
        Ok(number) => number <= highest,
        Err(_) => is_literal(name) || peg_words::meaning(name).is_some(),
    };
    let is_crowded = draft.names.len() > pegs;
    let names = draft.names.iter();
    let odd =
        names.min_by_key(|name| (is_known(&name.text), if is_crowded { name.uses } else { 0 }));
    odd.map_or(1, |name| name.line)
}

/// The parts that a puzzle's pegs play.
struct Board {
    all: Pegs,
    start: Pegs,
    goal: Pegs,
    /// Pegs that have a disk to begin with.
    occupied: Pegs,
    /// Pegs that can change places without changing the puzzle.
    alike: Pegs,
}

impl Board {
    fn of(puzzle: Option<&Puzzle>) -> Self {
        let variant = puzzle.map_or(Variant::CLASSIC, Puzzle::variant);
        let all = set(variant.pegs());
        let base = |position: Position| set([position.peg_of(position.disks())]);
        let start = puzzle.map_or(set([Peg::A]), |puzzle| base(puzzle.start()));
        let occupied = puzzle.map_or(start, |puzzle| set(puzzle.start().pegs()));
        let last = 1 << (all & !start).ilog2();
        let (goal, needed) = match puzzle.map(Puzzle::goal) {
            Some(Goal::Position(end)) if base(end) != start => (base(end), set(end.pegs())),
            Some(Goal::Position(end)) => (last, set(end.pegs())),
            _ => (last, 0),
        };
        let alike = match variant.rules() {
            Rules::Classic => all & !occupied & !needed,
            _ => 0,
        };
        Self { all, start, goal, occupied, alike }
    }

    fn count(&self) -> usize {
        self.all.count_ones() as usize
    }

    fn pegs(&self, meaning: Meaning) -> Pegs {
        match meaning {
            Meaning::Peg(peg) => set([peg]),
            Meaning::Start => self.start,
            Meaning::Goal => self.goal,
            Meaning::Spare => self.all & !self.start & !self.goal,
        }
    }

    /// The pegs that a known word or a peg's letter can mean.
    fn known(&self, name: &str) -> Option<Pegs> {
        let meaning = name.parse().ok().map(Meaning::Peg);
        Some(self.pegs(meaning.or_else(|| peg_words::meaning(name))?))
    }

    /// Known words. Several spares take the spare pegs in turn, as long as there are any.
    fn by_words(&self, names: &[&str]) -> Option<Vec<Peg>> {
        let mut taken = 0;
        let peg = |name: &&str| {
            let pegs = self.known(name)?;
            let free = if pegs & !taken == 0 { pegs } else { pegs & !taken };
            let peg = Peg::new(free.trailing_zeros() as usize)?;
            taken |= set([peg]);
            Some(peg)
        };
        names.iter().map(peg).collect()
    }

    /// Letters that follow each other in any alphabet, such as `X`, `Y` and `Z`.
    fn by_alphabet(&self, names: &[&str]) -> Option<Vec<Peg>> {
        let code = |name: &&str| letter(name).filter(|sign| !sign.is_ascii_digit());
        let codes: Vec<_> = names.iter().map(code).collect::<Option<_>>()?;
        let (first, last) = (*codes.iter().min()? as usize, *codes.iter().max()? as usize);
        let pegs = codes.iter().map(|&code| Peg::new(code as usize - first));
        (last - first + 1 == self.count()).then(|| pegs.collect())?
    }

    /// Every way to give each name a peg of its own that agrees with what is known.
    fn by_elimination(&self, draft: &Draft, names: &[&str]) -> Vec<Vec<Peg>> {
        if names.len() > self.count() || names.iter().any(|name| name.parse::<u8>().is_ok()) {
            return Vec::new();
        }
        let by_initial = |name: &&str| {
            let meanings = peg_words::initial(letter(name)?).iter();
            Some(meanings.fold(0, |pegs, &meaning| pegs | self.pegs(meaning)))
        };
        let by_word = |name: &&str| self.known(name).unwrap_or(self.all);
        let initials: Option<Vec<_>> = names.iter().map(by_initial).collect();
        let words = names.iter().map(by_word).collect();
        let anything = vec![self.all; names.len()];
        let mut readings = Vec::new();
        for mut allowed in initials.into_iter().chain([words, anything]) {
            for (index, pegs) in allowed.iter_mut().enumerate() {
                if pegs.count_ones() > 1 {
                    *pegs &= self.by_use(draft, index);
                }
            }
            self.assign(&allowed, &mut Vec::new(), &mut readings);
            if !readings.is_empty() {
                break;
            }
        }
        readings
    }

    /// The pegs that a name can mean, given that it begins the list or that a title aims at it.
    fn by_use(&self, draft: &Draft, index: usize) -> Pegs {
        match draft.entries.first().map(|entry| entry.from) {
            Some(Place::Named(first)) if usize::from(first) == index => self.occupied,
            _ if draft.goal.as_ref() == Some(&draft.names[index].text) => self.goal,
            _ => self.all,
        }
    }

    fn assign(&self, allowed: &[Pegs], chosen: &mut Vec<Peg>, readings: &mut Vec<Vec<Peg>>) {
        let Some(pegs) = allowed.get(chosen.len()) else {
            return readings.push(chosen.clone());
        };
        let mut free = pegs & !set(chosen.iter().copied());
        while let Some(peg) = Peg::new(free.trailing_zeros() as usize)
            && readings.len() < MAX_READINGS
        {
            let before = readings.len();
            chosen.push(peg);
            self.assign(allowed, chosen, readings);
            chosen.pop();
            // Another peg of the same kind would give the same readings in other letters.
            let is_alike = readings.len() > before && self.alike & set([peg]) != 0;
            free &= !if is_alike { self.alike } else { set([peg]) };
        }
    }
}
