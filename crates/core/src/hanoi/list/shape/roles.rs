//! Works out which slots hold the disk, the source and the target.

use super::slots::Slot;
use super::text::{Atom, Text};
use crate::hanoi::list::words::{End, Token};
use crate::hanoi::{ListForm, MAX_DISKS, Puzzle};

/// Where a record has the parts of its move.
#[derive(Clone)]
pub enum Roles {
    Pegs {
        form: ListForm,
        /// In the order of the text.
        pegs: [usize; 2],
        disk: Option<usize>,
    },
    /// A disk and its target. Planners name the disk that it lands on, after this word.
    Target { disk: usize, to: usize, disk_word: Option<Atom> },
    /// The peg of each disk, smallest first.
    PegPerDisk(Vec<usize>),
}

impl Roles {
    pub fn form(&self) -> ListForm {
        match self {
            Self::Pegs { form, .. } => *form,
            Self::Target { .. } => ListForm::DiskTo,
            Self::PegPerDisk(_) => ListForm::Positions,
        }
    }

    pub fn pegs(&self) -> &[usize] {
        match self {
            Self::Pegs { pegs, .. } => pegs,
            Self::Target { to, .. } => std::slice::from_ref(to),
            Self::PegPerDisk(pegs) => pegs,
        }
    }
}

pub struct Evidence<'a> {
    pub text: &'a Text,
    /// The first record.
    pub row: &'a [Atom],
    pub rows: usize,
    pub slots: &'a [Slot],
    pub puzzle: Option<&'a Puzzle>,
}

impl Evidence<'_> {
    /// The roles, or several if the shape allows several; none if these are no moves.
    pub fn roles(&self) -> Vec<Roles> {
        if let Some(plan) = self.plan() {
            return vec![plan];
        }
        let positions = self.peg_per_disk();
        if positions.as_ref().is_some_and(|roles| roles.pegs().len() > 2) {
            return Vec::from_iter(positions);
        }
        let pairs = (self.slots.iter().enumerate()).flat_map(|(index, first)| {
            self.slots[index + 1..].iter().map(move |second| (first, second))
        });
        let scored =
            pairs.filter_map(|(first, second)| Some((self.score(first, second)?, first, second)));
        let mut roles = match scored.max_by_key(|&(score, ..)| score) {
            Some((_, first, second)) => self.with_pair(first, second),
            None => Vec::from_iter(self.target()),
        };
        roles.extend(positions);
        roles
    }

    fn is_long(&self) -> bool {
        self.rows > 2
    }

    /// How much speaks for these two slots being the pegs of a move.
    fn score(&self, first: &Slot, second: &Slot) -> Option<usize> {
        let both = |test: &dyn Fn(&Slot) -> bool| test(first) && test(second);
        let count =
            |test: &dyn Fn(&Slot) -> bool| usize::from(test(first)) + usize::from(test(second));
        let all_words =
            |test: &dyn Fn(Atom) -> bool| both(&|slot| slot.distinct.iter().all(|&it| test(it)));
        let is_letter = |atom| self.text.word(atom).is_some_and(|word| word.letter.is_some());
        let is_linked = both(&|slot| slot.end.is_some()) || second.arrow.is_some();
        let is_known = all_words(&|atom| self.text.is_peg_word(atom));
        let (overlaps, agreements) = (first.overlaps(second), first.agreements(second));
        let is_lone_pair = self.rows == 3 && self.slots.len() == 2;
        let is_other = |slot: &Slot| {
            slot.before == Some(Token::Via)
                || slot.is_numeric()
                    && (slot.after == Some(Token::Disks)
                        || slot.is_counter() && !is_lone_pair && slot.end.is_none())
        };
        let is_plausible = match (self.is_long(), first.is_numeric()) {
            (true, _) => both(&Slot::varies) && overlaps || both(&|slot| slot.end.is_some()),
            (false, false) => is_linked || is_known,
            (false, true) => is_linked || second.end.is_some() || self.begins_with_disk(first),
        };
        let is_pair = is_plausible
            && first.is_numeric() == second.is_numeric()
            && both(&|slot| slot.could_be_pegs(self.text) && !is_other(slot))
            && !(second.is_numeric() && second.before == Some(Token::Disk))
            && (agreements < self.rows || is_linked);
        let is_disk = first.is_numeric()
            && (first.before == Some(Token::Disk) || first.alternates() || second.alternates());
        is_pair.then(|| {
            4 * count(&Slot::varies)
                + 3 * count(&|slot| slot.end.is_some())
                + 3 * usize::from(second.arrow.is_some())
                + 2 * usize::from(overlaps)
                + 4 * usize::from(4 * agreements <= self.rows)
                + 3 * usize::from(!is_disk)
                + [!first.is_numeric(), is_known, all_words(&is_letter)]
                    .into_iter()
                    .filter(|&it| it)
                    .count()
        })
    }

    /// Whether one or two records of numbers name the smallest disk before `first`.
    fn begins_with_disk(&self, first: &Slot) -> bool {
        matches!(self.slots, [disk, from, _] if from.at == first.at && disk.values[0] == Atom::Number(1))
    }

    fn with_pair(&self, first: &Slot, second: &Slot) -> Vec<Roles> {
        let is_other =
            |slot: &&Slot| slot.at != first.at && slot.at != second.at && !slot.is_counter();
        let others: Vec<_> = self.slots.iter().filter(is_other).collect();
        let numbers = || others.iter().copied().filter(|slot| slot.is_numeric());
        let is_bare = |slot: &&Slot| {
            first.is_numeric() && others.len() == 1 && slot.at + 1 == first.at && !self.is_long()
        };
        let disk = (numbers().find(|slot| slot.before == Some(Token::Disk)))
            .or_else(|| numbers().find(|slot| slot.is_like_disks()))
            .or_else(|| numbers().find(is_bare).filter(|slot| slot.values[0] == Atom::Number(1)));
        let is_explained = |slot: &&Slot| {
            disk.is_some_and(|disk| disk.at == slot.at) && !self.is_third_peg(slot, first, second)
                || !self.is_further_peg(slot, first, second, disk.is_some())
        };
        if !others.iter().all(is_explained) {
            return Vec::new();
        }
        let pegs = |form, [first, second]: [&Slot; 2], disk: Option<&Slot>| Roles::Pegs {
            form,
            pegs: [first.at, second.at],
            disk: disk.map(|disk| disk.at),
        };
        let is_unmarked = first.is_numeric() && [first.end, second.end, second.arrow] == [None; 3];
        let forms: &[_] = match (first.end, second.end.or(second.arrow)) {
            (None | Some(End::To), Some(End::From)) => &[ListForm::ToFrom],
            (Some(End::To), None) => &[ListForm::FromTo, ListForm::ToFrom],
            _ if is_unmarked && disk.is_some_and(|disk| disk.at == second.at + 1) => {
                &[ListForm::FromToDisk]
            }
            _ => &[ListForm::FromTo],
        };
        let mut roles: Vec<_> =
            forms.iter().map(|&form| pegs(form, [first, second], disk)).collect();
        // "Move 1 to 3" may name a peg or a disk.
        if first.is_numeric()
            && disk.is_none()
            && first.end.is_none()
            && first.varies() == self.is_long()
        {
            let (alternates, agrees) = (first.alternates(), first.agreements(second) > 0);
            let only_second_is_peg = second.before == Some(Token::Noun)
                && ![first.before, first.after].contains(&Some(Token::Noun));
            let is_named = first.before == Some(Token::Disk);
            if (is_named || only_second_is_peg) && (alternates || agrees)
                || is_named && !self.is_long()
            {
                roles.clear();
            }
            if roles.is_empty() || alternates && agrees {
                roles.push(Roles::Target { disk: first.at, to: second.at, disk_word: None });
            }
        }
        roles
    }

    /// Whether `slot` always names the peg that the other two don't, as a call's arguments do.
    fn is_third_peg(&self, slot: &Slot, first: &Slot, second: &Slot) -> bool {
        let is_name = |value| first.distinct.contains(value) || second.distinct.contains(value);
        self.is_long()
            && slot.before != Some(Token::Disk)
            && slot.agreements(first) + slot.agreements(second) == 0
            && slot.distinct.iter().all(is_name)
    }

    /// Whether `slot` looks like one more peg, so that the record is a call or several moves.
    fn is_further_peg(&self, slot: &Slot, first: &Slot, second: &Slot, has_disk: bool) -> bool {
        let is_name = |value| first.distinct.contains(value) || second.distinct.contains(value);
        let is_way = slot.before == Some(Token::Via) && self.text.has(self.row, Token::Disk);
        let letter = |slot: &Slot| {
            self.text.word(slot.values[0]).map(|it| it.letter.map(|it| it.is_ascii_uppercase()))
        };
        match (self.is_long(), slot.is_numeric()) {
            _ if is_way || slot.is_numeric() != first.is_numeric() => false,
            (false, false) => letter(slot) == letter(first),
            (false, true) => first.end.is_none() && self.slots.len() > 3,
            _ if !slot.varies() || slot.follows_from(first) || slot.follows_from(second) => false,
            (true, false) => slot.overlaps(first) || slot.overlaps(second),
            (true, true) if self.is_third_peg(slot, first, second) => true,
            (true, true) => has_disk && first.end.is_none() && slot.distinct.iter().all(is_name),
        }
    }

    /// A disk, and one peg.
    fn target(&self) -> Option<Roles> {
        let mut slots = self
            .slots
            .iter()
            .filter(|slot| !slot.is_counter() && (slot.varies() || !self.is_long()));
        let (disk, to) = (slots.next()?, slots.next()?);
        let is_disk =
            disk.is_numeric() && (disk.before == Some(Token::Disk) || disk.is_like_disks());
        // A disk that always goes "left" has a direction, and no target.
        let targets = || disk.values.iter().zip(&to.values).filter(|it| *it.0 == disk.values[0]);
        let is_target = to.could_be_pegs(self.text)
            && to.end != Some(End::From)
            && if self.is_long() {
                targets().any(|it| *it.1 != to.values[0])
            } else {
                to.end.or(to.arrow).is_some()
            };
        let is_peg = |slot: &&Slot| !slot.is_numeric() && self.text.is_peg_word(slot.values[0]);
        let has_source =
            self.slots.iter().filter(is_peg).any(|slot| slot.at != to.at && !slot.varies());
        (is_disk && is_target && !has_source && slots.all(|slot| slot.follows_from(to)))
            .then_some(Roles::Target { disk: disk.at, to: to.at, disk_word: None })
    }

    /// A planner's `move d1 d2 peg3`: a disk, what it lay on, and what it lands on.
    fn plan(&self) -> Option<Roles> {
        let [disk, left, _, reached, to] = self.slots else {
            return None;
        };
        let word = self.row[disk.at.checked_sub(1)?];
        let names_disks = |slot: &Slot| slot.varies() && slot.distinct.contains(&word);
        (disk.is_numeric() && to.is_numeric() && names_disks(left) && names_disks(reached))
            .then_some(Roles::Target { disk: disk.at, to: to.at, disk_word: Some(word) })
    }

    /// Rows of pegs in which one changes at a time. With two disks, such rows look like moves.
    fn peg_per_disk(&self) -> Option<Roles> {
        let slots: Vec<_> = self.slots.iter().filter(|slot| !slot.is_counter()).collect();
        let changes =
            |slot: &Slot| slot.values.windows(2).filter(|pair| pair[0] != pair[1]).count();
        let changed_in = |row: usize| {
            slots.iter().filter(|slot| slot.values[row] != slot.values[row - 1]).count()
        };
        let (first, last) = (*slots.first()?, *slots.last()?);
        let is_peg = |slot: &&Slot| {
            slot.is_numeric() == first.is_numeric()
                && slot.could_be_pegs(self.text)
                && slot.end.or(slot.arrow).is_none()
        };
        let has_length = match slots.len() {
            2 => {
                self.puzzle.is_some_and(|puzzle| puzzle.disks() == 2)
                    && first.values.last() == last.values.last()
            }
            disks => {
                (3..=MAX_DISKS.into()).contains(&disks)
                    && last.at - first.at + 1 == disks
                    && self.rows > 3
            }
        };
        let is_list = self.is_long()
            && has_length
            && slots.iter().all(is_peg)
            && (1..self.rows).all(|row| changed_in(row) == 1);
        let mut pegs: Vec<_> = slots.iter().map(|slot| slot.at).collect();
        // The smallest disk is at the busier end.
        if changes(first) <= changes(last) {
            pegs.reverse();
        }
        is_list.then_some(Roles::PegPerDisk(pegs))
    }
}
