//! The pattern behind a group of records: its fixed words, and the roles of its slots.

use super::records::{ATOM_COST, Group, Groups, Key};
use super::roles::{Evidence, Roles};
use super::slots::{prevailing, slots};
use super::text::{Atom, Text};
use crate::hanoi::list::words::{End, Token};
use crate::hanoi::{MAX_DISKS, Puzzle};
use crate::work::Pace;

/// No record of a move or a position has more values.
const MAX_VALUES: usize = MAX_DISKS as usize + 4;

#[derive(Clone)]
pub struct Template {
    pub key: Key,
    /// How many records have its key.
    pub count: usize,
    /// Several, if the shape allows several.
    pub roles: Vec<Roles>,
    /// Its fixed words, each with its place.
    pub words: Vec<(usize, Atom)>,
    /// The values that evidently name pegs.
    pub names: Vec<Atom>,
    pub has_arrow: bool,
    /// It says "disk".
    pub names_disk: bool,
    /// It speaks of several disks or of a tower.
    pub names_tower: bool,
    /// Words or an arrow say which peg is which.
    pub is_directed: bool,
}

/// Whether `values` speak of more than one disk: "3 disks", or "the tower from".
pub fn names_tower(text: &Text, values: &[Atom]) -> bool {
    let is_tower = |pair: &[Atom]| {
        [pair[0], pair[1]].map(|atom| text.token(atom))
            == [Token::Noun, Token::Marker(End::From)].map(Some)
    };
    !text.has(values, Token::Disk)
        && (text.has(values, Token::Disks) || values.windows(2).any(is_tower))
}

impl Template {
    /// The templates of all groups that have one, the likeliest first.
    pub async fn all(
        text: &Text,
        groups: &Groups,
        puzzle: Option<&Puzzle>,
        pace: &Pace,
    ) -> Vec<Self> {
        let mut templates = Vec::new();
        for (&key, group) in groups.iter().filter(|(key, _)| key.1 <= MAX_VALUES) {
            templates.extend(Self::of(text, key, group, puzzle));
            pace.spend(ATOM_COST * (key.1 * key.1 * group.rows.len()) as u64).await;
        }
        if let Some(best) = (0..templates.len()).max_by_key(|&index| templates[index].rank()) {
            templates.swap(0, best);
        }
        templates
    }

    fn of(text: &Text, key: Key, group: &Group, puzzle: Option<&Puzzle>) -> Option<Self> {
        let fixed = |rows: &[&[Atom]], is_wanted: &dyn Fn(usize, Atom) -> bool| -> Vec<_> {
            let word = |at| Some((at, prevailing(rows.iter().map(|row| row[at]))?));
            let words = (0..key.1).filter_map(word);
            words.filter(|&(at, atom)| text.word(atom).is_some() && is_wanted(at, atom)).collect()
        };
        // A title may happen to have the key of the moves.
        let mut rows: Vec<_> = group.rows.iter().map(Vec::as_slice).collect();
        let common = fixed(&rows, &|_, atom| !text.is_peg_word(atom));
        rows.retain(|row| misses(&common, row) <= (common.len() / 2).max(1));
        let row = *rows.first()?;
        let slots = slots(text, &rows);
        let roles = Evidence { text, row, rows: rows.len(), slots: &slots, puzzle }.roles();
        let pegs = roles.first()?.pegs();
        let peg_slots = || slots.iter().filter(|slot| pegs.contains(&slot.at));
        let uses = |name| {
            peg_slots().flat_map(|slot| &slot.values).filter(|&&value| value == name).count()
        };
        let mut names = Vec::new();
        for &name in peg_slots().flat_map(|slot| &slot.distinct) {
            let is_evident = name.number().is_some()
                || text.is_peg_word(name)
                || rows.len() < 3
                || uses(name) > 1;
            if is_evident && !names.contains(&name) {
                names.push(name);
            }
        }
        let counts_disks = slots
            .iter()
            .any(|slot| slot.after == Some(Token::Disks) && slot.distinct != [Atom::Number(1)]);
        let names_tower = names_tower(text, row);
        if counts_disks || names_tower && rows.len() < 3 {
            return None;
        }
        Some(Self {
            key,
            count: group.count,
            words: fixed(&rows, &|at, _| !pegs.contains(&at)),
            names,
            has_arrow: row.iter().any(|atom| matches!(atom, Atom::Arrow(_))),
            names_disk: text.has(row, Token::Disk),
            names_tower,
            is_directed: peg_slots().any(|slot| slot.end.or(slot.arrow).is_some()),
            roles,
        })
    }

    /// Whether it recurs and names both pegs of each move, which nothing else beats.
    pub fn is_complete(&self) -> bool {
        self.count > 2 && matches!(self.roles[0], Roles::Pegs { .. })
    }

    pub fn rank(&self) -> impl Ord + use<> {
        let has_words = self.names.iter().any(|name| name.number().is_none());
        let is_move = [
            !self.names_tower,
            self.is_directed,
            has_words,
            self.names_disk,
            !self.words.is_empty(),
        ];
        (self.is_complete(), self.count > 2, is_move, self.count)
    }

    /// Whether a record with this template's key is one of its moves.
    pub fn fits(&self, text: &Text, values: &[Atom]) -> bool {
        let pegs = self.roles[0].pegs();
        let is_name = |&&at: &&usize| {
            let value = values[at];
            value.number().is_some()
                || self.names.contains(&value)
                || text.word(value).is_some_and(|word| word.letter.is_some())
        };
        let (named, misses) = (pegs.iter().filter(is_name).count(), misses(&self.words, values));
        match named {
            _ if named == pegs.len() => misses <= (self.words.len() / 3).max(1),
            0 => misses == 0 && self.words.len() > 1,
            _ => misses == 0 && (self.has_arrow || !self.words.is_empty()),
        }
    }

    /// How many of its fixed words occur among `values`.
    pub fn shared_words(&self, values: &[Atom]) -> usize {
        self.words.iter().filter(|(_, word)| values.contains(word)).count()
    }

    /// Whether `other` words the same moves a little differently, as a base case often does.
    pub fn is_akin(&self, text: &Text, other: &Self) -> bool {
        let words: Vec<_> = other.words.iter().map(|&(_, word)| word).collect();
        let is_name = |name: &Atom| {
            self.names.contains(name)
                || text.is_peg_word(*name) && text.is_peg_word(self.names[0])
                || name.number().and(self.names[0].number()).is_some()
        };
        let is_same_kind =
            other.roles.len() == 1 && other.roles[0].pegs().len() == self.roles[0].pegs().len();
        let is_worded_alike =
            self.names_disk && other.names_disk && other.is_directed == self.is_directed
                || other.count > 2
                    && 3 * self.shared_words(&words) > 2 * self.words.len().max(words.len());
        !self.names.is_empty()
            && is_same_kind
            && is_worded_alike
            && !other.names_tower
            && other.names.iter().all(is_name)
    }
}

/// How many of the fixed `words` a record lacks.
fn misses(words: &[(usize, Atom)], values: &[Atom]) -> usize {
    words.iter().filter(|&&(at, word)| values[at] != word).count()
}
