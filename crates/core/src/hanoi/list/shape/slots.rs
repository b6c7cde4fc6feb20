//! What a group's records show in each place, and what the words around it say.

use super::text::{Atom, Text};
use crate::hanoi::MAX_PEGS;
use crate::hanoi::list::words::{End, LARGE, Token};

/// A place in a template whose value may differ from record to record.
pub struct Slot {
    pub at: usize,
    pub values: Vec<Atom>,
    /// The first few different values.
    pub distinct: Vec<Atom>,
    /// What "from", "to" or the like says about it.
    pub end: Option<End>,
    /// The end that an arrow before it points out.
    pub arrow: Option<End>,
    /// The words just before and after it.
    pub before: Option<Token>,
    pub after: Option<Token>,
}

/// The value that most of `values` have, if more than two thirds do.
pub fn prevailing(values: impl Iterator<Item = Atom> + Clone) -> Option<Atom> {
    // Boyer and Moore's vote.
    let vote = |(leader, lead): (Option<Atom>, usize), value| match lead {
        0 => (Some(value), 1),
        _ if leader == Some(value) => (leader, lead + 1),
        _ => (leader, lead - 1),
    };
    let leader = values.clone().fold((None, 0), vote).0?;
    let votes = values.clone().filter(|&value| value == leader).count();
    (3 * votes > 2 * values.count()).then_some(leader)
}

/// The slots of `rows`, which are equally long.
pub fn slots(text: &Text, rows: &[&[Atom]]) -> Vec<Slot> {
    let first = rows[0];
    // "from" and "von" are the same word.
    let sense = |atom| match text.token(atom) {
        Some(token @ (Token::Marker(_) | Token::Via | Token::Disk)) => Ok(token),
        _ => Err(atom),
    };
    let varies = |at: usize| rows.iter().any(|row| sense(row[at]) != sense(first[at]));
    let is_slot = |at| varies(at) || is_value(text, first, at);
    // In `source := left, target := right`, the arrows lead to keys and not to pegs.
    let assigns = Atom::Arrow(End::From);
    let has_keys = first.iter().filter(|&&atom| atom == assigns).count() > 1;
    let is_filled_in =
        |at: usize| has_keys && at > 1 && first[at - 1] == assigns && !varies(at - 2);
    let (mut slots, mut gap) = (Vec::new(), 0);
    for at in (0..first.len()).filter(|&at| is_slot(at)) {
        let words = || first[gap..at].iter().rev().filter_map(|&atom| text.token(atom));
        let marked = |end| words().any(|token| token == Token::Marker(end)).then_some(end);
        let named = words().find_map(|token| match token {
            Token::Place(end) => Some(end),
            _ => None,
        });
        let arrow = first[gap..at].iter().rev().find_map(|&atom| match atom {
            Atom::Arrow(end) => Some(end),
            _ => None,
        });
        let arrow = arrow.filter(|_| !is_filled_in(at));
        // "Disk no. 1" is a disk, and "onto the top of" leads to a target.
        let before = match words().take(2).collect::<Vec<_>>()[..] {
            [Token::Step, Token::Disk | Token::Noun] => words().nth(1),
            _ => first[gap..at].last().and_then(|&atom| text.token(atom)),
        };
        let nearest = words().find(|token| matches!(token, Token::Marker(_)));
        let end = match nearest {
            Some(Token::Marker(end)) if slots.is_empty() => Some(end),
            _ => marked(End::To).or(marked(End::From)).or(named),
        };
        let values: Vec<_> = rows.iter().map(|row| row[at]).collect();
        let mut distinct = Vec::new();
        for &value in &values {
            if distinct.len() < 2 * usize::from(MAX_PEGS) && !distinct.contains(&value) {
                distinct.push(value);
            }
        }
        let after = first.get(at + 1).and_then(|&atom| text.token(atom));
        slots.push(Slot { at, values, distinct, end, arrow, before, after });
        gap = at + 1;
    }
    slots
}

/// Whether a word or number looks like a value even where it never changes. The "a" of "de A a C"
/// and the "source" of "source A" don't: they announce one.
fn is_value(text: &Text, row: &[Atom], at: usize) -> bool {
    let Some(word) = text.word(row[at]) else {
        return row[at].number().is_some();
    };
    let letter = |atom: &Atom| text.word(*atom).and_then(|word| word.letter);
    let has_capitals = row.iter().filter_map(letter).any(|it| it.is_ascii_uppercase());
    let is_noun = |atom: &&Atom| text.token(**atom) == Some(Token::Noun);
    let next = row[at + 1..].iter().find(|atom| !is_noun(atom));
    let announces = next.is_some_and(|next| next.number().is_some() || letter(next).is_some());
    let is_article =
        next.is_some_and(|&next| next.number().is_some() || text.token(next) == Some(Token::Disk));
    let follows_marker = at > 0 && matches!(text.token(row[at - 1]), Some(Token::Marker(_)));
    let is_last = next.is_none_or(|&next| matches!(text.token(next), Some(Token::Marker(_))));
    match word.letter {
        Some(letter) => letter.is_ascii_uppercase() || !(has_capitals || is_article),
        None if word.is_peg_name => !announces,
        None => follows_marker && is_last && matches!(word.token, Token::Word | Token::Odd),
    }
}

impl Slot {
    fn numbers(&self) -> impl Iterator<Item = u8> + Clone {
        self.values.iter().filter_map(|value| value.number())
    }

    pub fn is_numeric(&self) -> bool {
        self.values[0].number().is_some()
    }

    pub fn varies(&self) -> bool {
        self.distinct.len() > 1
    }

    /// Whether it counts up or down, like the number of the move.
    pub fn is_counter(&self) -> bool {
        let steps = || self.numbers().zip(self.numbers().skip(1));
        let counts = |is_step: fn((u8, u8)) -> bool| {
            4 * steps().filter(|&step| !is_step(step)).count() < self.values.len() - 1
        };
        self.before == Some(Token::Step)
            || (self.is_numeric() && self.values.len() > 2)
                && (counts(|(a, b)| a < b || b == LARGE) || counts(|(a, b)| a > b || a == LARGE))
    }

    /// Whether its numbers are distributed like disks, of which the smallest moves most.
    pub fn is_like_disks(&self) -> bool {
        let count = |wanted| self.numbers().filter(|&number| Some(number) == wanted).count();
        let (least, most) = (self.numbers().min(), self.numbers().max());
        least <= Some(1) && !self.numbers().is_sorted() && count(least) >= count(most).max(2)
    }

    /// Whether every other value is the smallest, as with the disks of a tower on three pegs.
    pub fn alternates(&self) -> bool {
        let least = self.numbers().min();
        let is_right = |(row, number)| (Some(number) == least) == (row % 2 == 0);
        self.values.len() > 2 && self.is_numeric() && self.numbers().enumerate().all(is_right)
    }

    pub fn could_be_pegs(&self, text: &Text) -> bool {
        let is_odd = |&&value: &&Atom| match value {
            Atom::Number(number) => number > MAX_PEGS,
            _ => matches!(text.token(value), Some(Token::Pair(..))),
        };
        self.distinct.len() <= usize::from(MAX_PEGS) + 2
            && 4 * self.values.iter().filter(is_odd).count() <= self.values.len()
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.distinct.iter().any(|value| other.distinct.contains(value))
    }

    /// The number of records in which both have the same value.
    pub fn agreements(&self, other: &Self) -> usize {
        self.values.iter().zip(&other.values).filter(|(a, b)| a == b).count()
    }

    /// Whether each value follows from the other slot's, like a role after a peg's letter.
    pub fn follows_from(&self, other: &Self) -> bool {
        let pairs = || other.values.iter().zip(&self.values);
        pairs()
            .all(|(cause, value)| pairs().find(|it| it.0 == cause).is_some_and(|it| it.1 == value))
    }
}
