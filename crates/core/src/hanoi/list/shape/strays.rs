//! What a record is that fits no template.

use super::records::Records;
use super::template::{Template, names_tower};
use super::text::{Atom, Text};
use crate::hanoi::list::words::{LARGE, Token};
use crate::hanoi::{Flaw, MAX_PEGS};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stray {
    /// Nothing suggests a move.
    Prose,
    /// Certainly no move, though it may name pegs: a trace, or a counter.
    Trace,
    /// No move before or after the list, but a flaw within it.
    Title(Flaw),
    /// Within the list, it has to be read by its words or reported.
    Doubtful(Flaw),
    /// It has to be read by its words or reported, wherever it is.
    NearMiss(Flaw),
}

pub struct Context<'a> {
    pub text: &'a Text,
    pub template: &'a Template,
    /// Where the list's first move starts.
    pub source: Option<Atom>,
    /// The moves before the record.
    pub moves: usize,
    /// Other records have its key.
    pub recurs: bool,
}

impl Context<'_> {
    pub fn judge(&self, record: &Records) -> Stray {
        let Self { text, template, .. } = *self;
        let values = &record.values[..];
        let pegs: Vec<_> = values.iter().copied().filter(|&value| self.is_name(value)).collect();
        let is_pair = |&value: &Atom| matches!(text.token(value), Some(Token::Pair(_, true)));
        let flaw = if pegs.len() < 2 { Flaw::Incomplete } else { Flaw::Ambiguous };
        let unless_recurring = |stray| {
            if self.recurs && template.count > 2 { Stray::Trace } else { stray }
        };
        if values.iter().any(is_pair) || record.is_piece && pegs.len() > 1 {
            Stray::Doubtful(Flaw::Ambiguous).or_near_miss(values.len() <= 2 || record.is_piece)
        } else if let Some(stray) = self.count(values) {
            stray
        } else if names_tower(text, values) && !template.names_tower && pegs.len() <= 4 {
            unless_recurring(if pegs.len() < 2 {
                Stray::Prose
            } else {
                Stray::Title(Flaw::SeveralDisks)
            })
        } else if self.is_call(record, &pegs) {
            unless_recurring(Stray::Title(Flaw::Ambiguous))
        } else if self.states_task(record, &pegs) {
            Stray::Title(Flaw::Ambiguous)
        } else if self.is_near_miss(values, pegs.len()) {
            let is_full = values.len() >= template.key.1 && pegs.len() < 2;
            Stray::NearMiss(if is_full { Flaw::UnknownPeg } else { flaw })
        } else if pegs.is_empty() || self.recurs && (pegs.len() < 2 || self.is_unrelated(values)) {
            Stray::Prose
        } else {
            Stray::Doubtful(flaw)
        }
    }

    fn is_name(&self, value: Atom) -> bool {
        self.template.names.contains(&value)
    }

    /// Words that are neither the template's nor names of pegs.
    fn foreign<'a>(&'a self, values: &'a [Atom]) -> impl Iterator<Item = Token> {
        let is_own =
            |value| self.is_name(value) || self.template.words.iter().any(|it| it.1 == value);
        let foreign = values.iter().filter(move |&&value| !is_own(value));
        foreign.filter_map(|&value| self.text.token(value))
    }

    /// A number that counts the moves or the disks, alone or after a word.
    fn count(&self, values: &[Atom]) -> Option<Stray> {
        let is_count = |number: u8, moves: usize| moves.min(LARGE.into()) == number.into();
        let (number, is_alone) = match *values {
            [Atom::Number(number)] => (number, true),
            [word @ Atom::Word(_), Atom::Number(number)] if !self.is_name(word) => (number, false),
            _ => return None,
        };
        let counts_along =
            [self.moves, self.moves + 1].into_iter().any(|moves| is_count(number, moves))
                || is_count(number.saturating_add(1), self.moves);
        let digits = [number / 10, number % 10].map(Atom::Number);
        let is_move = digits.into_iter().all(|digit| self.is_name(digit)) && number > 9;
        match self.moves {
            _ if self.recurs && counts_along && !is_alone => Some(Stray::Trace),
            _ if self.recurs && counts_along => Some(Stray::Prose),
            _ if !is_alone => None,
            _ if is_move && !is_count(number, self.template.count) => {
                Some(Stray::NearMiss(Flaw::Ambiguous))
            }
            0 => Some(Stray::Prose),
            moves => Some(
                Stray::Doubtful(Flaw::Incomplete)
                    .or_near_miss(!is_count(number, moves) && self.is_name(values[0])),
            ),
        }
    }

    /// `solve(3, A, C)`, or three different pegs in a row.
    fn is_call(&self, record: &Records, pegs: &[Atom]) -> bool {
        let values = &record.values;
        let calls = record.atoms.windows(2).any(|pair| matches!(pair, [Atom::Word(_), Atom::Open]));
        let numbers = values.iter().filter(|value| value.number().is_some()).count();
        let is_word = |atom: &Atom| atom.number().is_none();
        let has_three = matches!(*pegs, [a, b, c] if a != b && b != c && a != c && is_word(&a));
        let is_unknown = self.foreign(values).any(|token| token == Token::Word);
        let is_single =
            self.text.has(values, Token::Disk) || self.text.has(values, Token::Via) && !is_unknown;
        !is_single
            && (calls && (has_three || numbers > 3 || numbers > 0 && is_unknown && pegs.len() > 1)
                || has_three && is_unknown)
    }

    /// "Solving from A to C": in words of its own, it starts where the list starts.
    fn states_task(&self, record: &Records, pegs: &[Atom]) -> bool {
        let values = &record.values;
        // "Solution: A -> C" is the first move, after a caption.
        let after_colon =
            record.atoms.rsplit(|&atom| atom == Atom::Colon).next().unwrap_or_default();
        let rest = after_colon.iter().filter(|atom| atom.is_value()).count();
        let has_caption = rest < values.len() && rest == self.template.key.1 && self.moves == 0;
        let words: Vec<_> = pegs.iter().filter(|peg| peg.number().is_none()).collect();
        self.template.count > 2
            && !self.recurs
            && !has_caption
            && (words.len() == 2 || words.is_empty() && pegs.len() == 2)
            && pegs.first().copied() == self.source
            && !self.text.has(values, Token::Disk)
            && self.foreign(values).any(|token| token == Token::Word)
    }

    fn is_near_miss(&self, values: &[Atom], pegs: usize) -> bool {
        let (words, shared) = (self.template.words.len(), self.template.shared_words(values));
        let foreign = self.foreign(values).count();
        let has_arrow = values.iter().any(|value| matches!(value, Atom::Arrow(_)));
        let has_marker =
            values.iter().any(|&it| matches!(self.text.token(it), Some(Token::Marker(_))));
        let is_numbered = self.source.is_some_and(|name| name.number().is_some());
        let highest = if is_numbered { Some(MAX_PEGS) } else { None };
        let has_other_number = values.iter().any(|it| it.number() > highest);
        let is_beginning =
            self.template.words.iter().take(2).all(|&(at, word)| values.get(at) == Some(&word));
        let names_move =
            self.text.has(values, Token::Disk) && (has_marker || has_arrow) && pegs > 0;
        names_move
            || match (words, foreign) {
                (0 | 1, 0) if self.recurs && self.is_unrelated(values) => false,
                (0 | 1, 0) => pegs > 0 && (has_arrow || !has_other_number || shared > 0),
                (0 | 1, 1) => pegs == 1 && has_arrow && self.template.has_arrow,
                (_, 0) => is_beginning || 2 * shared >= words && pegs > 0,
                (_, 1) if is_beginning && self.ends_within_word(values) => true,
                (_, 1) => 3 * shared >= 2 * words && pegs > 0,
                _ => false,
            }
    }

    /// Whether its last word is the beginning of the template's word in that place.
    fn ends_within_word(&self, values: &[Atom]) -> bool {
        let is_cut = |&(at, word): &(usize, Atom)| {
            at + 1 == values.len()
                && self.text.spell(word).starts_with(&*self.text.spell(values[at]))
        };
        self.template.words.iter().any(is_cut)
    }

    /// Whether it lacks all that marks the template's moves, like the rows of a drawn board.
    fn is_unrelated(&self, values: &[Atom]) -> bool {
        let has_arrow = values.iter().any(|value| matches!(value, Atom::Arrow(_)));
        let is_marked = self.template.has_arrow || !self.template.words.is_empty();
        let has_pegs =
            values.iter().filter(|it| it.number().is_none() && self.is_name(**it)).count() == 2;
        is_marked && !has_arrow && !has_pegs && self.template.shared_words(values) == 0
    }
}

impl Stray {
    fn or_near_miss(self, is_near_miss: bool) -> Self {
        match self {
            Self::Doubtful(flaw) if is_near_miss => Self::NearMiss(flaw),
            _ => self,
        }
    }
}
