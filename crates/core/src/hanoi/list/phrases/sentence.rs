//! Finds the moves in one line of tokens.

use super::meaning::{Found, Meaning, Notation, Traits};
use crate::hanoi::list::words::{End, Token};
use crate::hanoi::{Flaw, MAX_PEGS, Move, Peg};
use crate::work::Pace;

/// Units of work for one token.
const TOKEN_COST: u64 = 3;

/// One peg of a move.
#[derive(Clone, Copy)]
struct Half {
    value: u8,
    notation: Notation,
    end: Option<End>,
    is_capital: bool,
    /// A word has come after it.
    is_stale: bool,
    has_arrow: bool,
}

#[derive(Default)]
struct Sentence {
    traits: Traits,
    line: u32,
    found: Vec<Found>,
    half: Option<Half>,
    /// What the next value is: the token of a marker, a disk, a step or "via".
    expected: Option<Token>,
    disk: Option<u8>,
    names_disk: bool,
    /// Disks are named after their moves.
    disks_trail: bool,
    label: Option<u8>,
    markers: [bool; 2],
    /// Words have come, and no colon since has made them a caption.
    is_in_prose: bool,
    /// The line has begun to list the disks on each peg.
    is_in_state: bool,
    depth: u32,
}

/// The meaning of the line numbered `line`, and its moves.
pub async fn read(tokens: &[Token], line: u32, pace: &Pace) -> (Meaning, Vec<Found>) {
    let mut sentence = Sentence { line, ..Sentence::default() };
    let mut length = 0;
    while let [token, rest @ ..] = &tokens[length..] {
        if *token == Token::Hash && !matches!(rest, [Token::Number(..), ..]) {
            break;
        }
        sentence.traits.note(*token);
        length += 1;
        pace.spend(1).await;
    }
    let mut result = Ok(());
    for at in 0..length {
        result = sentence.take(&tokens[..at], tokens[at], &tokens[at + 1..length]);
        if result.is_err() {
            break;
        }
        pace.spend(TOKEN_COST).await;
    }
    (sentence.meaning(result), sentence.found)
}

impl Sentence {
    fn take(&mut self, before: &[Token], token: Token, after: &[Token]) -> Result<(), Flaw> {
        use Token::*;
        let (previous, next) = (before.last().copied(), after.first().copied());
        let is_at_arrow = matches!(previous, Some(Arrow(_))) || matches!(next, Some(Arrow(_)));
        match token {
            // In `"source": "A"` and "from source peg A", the word only announces the peg.
            Place(end) if self.depth > 0 && next == Some(Colon) => {
                self.traits.is_linked = true;
                self.expected = Some(Marker(end));
            }
            Place(_) | Peg(_, false) if matches!(after, [Noun, Peg(_, true), ..]) => {}
            Place(end) if is_at_arrow || next == Some(Marker(End::To)) || self.end().is_some() => {
                return self.peg(2 * end as u8, Notation::Letters, false);
            }
            Peg(peg, is_capital) => return self.letter(peg, is_capital, previous, next),
            Pair(step, is_capital) => return self.pair(step, is_capital, next),
            Number(value, is_two_digits) => {
                return self.number(value, is_two_digits, before, after);
            }
            Arrow(end) => return self.arrow(end, previous, next),
            Marker(end) => {
                self.markers[end as usize] = true;
                self.expected = Some(token);
            }
            Disk | Via => self.expected = Some(token),
            Step | Hash if self.expected.is_none() && previous != Some(Noun) => {
                self.expected = Some(Step)
            }
            Odd if is_at_arrow || !self.traits.has_words => return Err(Flaw::UnknownPeg),
            Word | Odd | Disks | Place(_) => self.word(),
            // Initials are no move.
            Dot if self.traits.has_words && self.half.is_some() => self.word(),
            Colon => self.is_in_prose = false,
            Open => self.depth += 1,
            Close(true) => {
                self.depth = self.depth.saturating_sub(1);
                if self.half.is_some() && !self.traits.is_linked && !self.traits.has_words {
                    return Err(Flaw::Ambiguous);
                }
            }
            Break => self.line += 1,
            Gap if self.end().is_none() => self.expected = None,
            _ => {}
        }
        Ok(())
    }

    fn end(&self) -> Option<End> {
        match self.expected {
            Some(Token::Marker(end)) => Some(end),
            _ => None,
        }
    }

    fn word(&mut self) {
        (self.is_in_prose, self.label) = (true, None);
        self.expected = self.end().map(Token::Marker);
        self.half.iter_mut().for_each(|half| half.is_stale = true);
    }

    fn letter(
        &mut self,
        peg: Peg,
        is_capital: bool,
        previous: Option<Token>,
        next: Option<Token>,
    ) -> Result<(), Flaw> {
        let is_alone = self.half.is_none() && self.end().is_none();
        match next {
            Some(Token::Colon) if is_alone => self.is_in_state = true,
            Some(Token::Close(false)) if previous.is_none() => {}
            _ => return self.peg(peg as u8, Notation::Letters, is_capital),
        }
        Ok(())
    }

    fn pair(&mut self, step: Move, is_capital: bool, next: Option<Token>) -> Result<(), Flaw> {
        use Peg::*;
        let is_word = match (step.from, step.to) {
            _ if is_capital => false,
            (A, B) => self.is_in_prose,
            (B | H, E) | (D, A) => self.is_in_prose || next == Some(Token::Word),
            _ => false,
        };
        if is_word {
            self.word();
            Ok(())
        } else if self.is_in_prose || self.half.is_some() || self.end().is_some() {
            Err(Flaw::Ambiguous)
        } else {
            self.push([step.from as u8, step.to as u8], Notation::Letters)
        }
    }

    fn number(
        &mut self,
        value: u8,
        is_two_digits: bool,
        before: &[Token],
        after: &[Token],
    ) -> Result<(), Flaw> {
        use Token::*;
        let is_alone = self.half.is_none() && self.end().is_none();
        let leads_on = matches!(after, [Arrow(_) | Marker(End::To), ..]);
        let has_partner = matches!(after, [Number(..), ..] | [Gap, Number(..), ..]);
        let follows_word = matches!(before, [.., Word | Disks | Odd] | [.., Word | Disks, Colon]);
        match (self.expected, after) {
            (Some(Disk), _) => self.name_disk(value),
            (Some(Step | Via), _) => self.expected = None,
            (_, [Disks, ..]) => {}
            (Some(_), _) if self.traits.has_letters && self.half.is_some() => {
                return Err(Flaw::MixedPegs);
            }
            // "Zug 1 von 7:"
            (Some(_), [Colon, ..]) if self.traits.has_letters => self.expected = None,
            _ if !is_alone => return self.peg(value, Notation::Numbers, false),
            (_, [Colon, ..]) if before.last() == Some(&Noun) => self.is_in_state = true,
            (_, [Close(false), ..] | [Dot, _, ..]) => {}
            (_, [Dot]) if before.is_empty() => {}
            (_, [Close(true), _, ..]) if before == [Open] => {}
            (_, [Colon, ..]) => self.label = Some(value),
            _ if leads_on && !self.traits.has_letters => {
                return self.peg(value, Notation::Numbers, false);
            }
            _ if self.is_in_state => {}
            _ if self.traits.has_letters || self.traits.is_linked => {
                let is_pair = has_partner && self.depth == 0 && !self.traits.has_words;
                if is_pair && !self.found.is_empty() {
                    return Err(Flaw::Ambiguous);
                }
                self.label = Some(value);
            }
            (_, [Word | Odd, ..]) => {}
            _ if follows_word && !has_partner => {}
            _ if is_two_digits && !self.is_in_prose => {
                return self.push([value / 10, value % 10], Notation::Digits);
            }
            _ => return self.peg(value, Notation::Numbers, false),
        }
        Ok(())
    }

    fn name_disk(&mut self, disk: u8) {
        self.disks_trail |= !self.names_disk && !self.found.is_empty() && self.depth > 0;
        (self.expected, self.names_disk) = (None, true);
        match self.found.last_mut() {
            Some(found) if self.disks_trail && self.half.is_none() => found.disk = Some(disk),
            _ => self.disk = Some(disk),
        }
    }

    fn arrow(
        &mut self,
        end: End,
        previous: Option<Token>,
        next: Option<Token>,
    ) -> Result<(), Flaw> {
        let is_value = |token| matches!(token, Some(Token::Peg(..) | Token::Number(..)));
        if let Some(half) = &mut self.half {
            half.has_arrow = true;
            half.end.get_or_insert([End::To, End::From][end as usize]);
            self.expected = Some(Token::Marker(end));
        } else if is_value(previous) && is_value(next) && !self.found.is_empty() {
            return Err(Flaw::Ambiguous);
        }
        Ok(())
    }

    fn peg(&mut self, value: u8, notation: Notation, is_capital: bool) -> Result<(), Flaw> {
        let end = self.end();
        if self.expected.take() == Some(Token::Via) {
            return Ok(());
        }
        let Some(first) = self.half.take() else {
            self.half =
                Some(Half { value, notation, end, is_capital, is_stale: false, has_arrow: false });
            return Ok(());
        };
        let is_bare_number = notation == Notation::Numbers && end.is_none();
        match (first.end, end) {
            _ if first.notation != notation => Err(Flaw::MixedPegs),
            (Some(End::To), Some(End::From)) => self.push([value, first.value], notation),
            (None | Some(End::From), Some(End::To)) => self.push([first.value, value], notation),
            // Equal neighbours betray a table whose first columns count moves or disks.
            _ if is_bare_number && first.value == value && self.traits.numbers > 2 => {
                Err(Flaw::Ambiguous)
            }
            _ if is_bare_number && self.is_in_prose => {
                self.push([first.value, value], notation)?;
                Err(Flaw::Ambiguous)
            }
            (None | Some(End::From), None) if !first.is_stale => {
                self.push([first.value, value], notation)
            }
            _ => Err(Flaw::Ambiguous),
        }
    }

    fn push(&mut self, pegs: [u8; 2], notation: Notation) -> Result<(), Flaw> {
        if pegs.iter().any(|&peg| peg > MAX_PEGS) {
            return Err(Flaw::UnknownPeg);
        }
        self.found.push(Found {
            pegs,
            notation,
            disk: self.disk.take(),
            label: self.label.take(),
            line: self.line,
        });
        self.markers = [false; 2];
        Ok(())
    }

    fn meaning(&mut self, result: Result<(), Flaw>) -> Meaning {
        if let Some(last) = self.found.last_mut() {
            last.disk = last.disk.or(self.disk.take());
        }
        let Traits { has_words, .. } = self.traits;
        let is_casual = has_words && !self.names_disk && self.found.is_empty();
        let flaw = result.err().or(match self.half {
            _ if self.markers == [true; 2] && has_words => Some(Flaw::UnknownPeg),
            _ if self.markers == [true; 2] => Some(Flaw::Incomplete),
            Some(half) if half.has_arrow => Some(Flaw::Incomplete),
            // As in "Plan B", "Welcome to a game" and "equal to 7".
            Some(Half { end: None, .. }) if is_casual => None,
            Some(half) if is_casual && half.is_stale && !half.is_capital => None,
            Some(half) if is_casual && half.notation == Notation::Numbers => {
                (self.traits.numbers > 1).then_some(Flaw::Incomplete)
            }
            Some(half) if half.notation == Notation::Numbers && self.traits.numbers == 3 => {
                Some(Flaw::Ambiguous)
            }
            Some(_) => Some(Flaw::Incomplete),
            None if self.names_disk && self.markers != [false; 2] => Some(Flaw::UnknownPeg),
            None if self.names_disk && !has_words && self.found.is_empty() => {
                Some(Flaw::Incomplete)
            }
            None => None,
        });
        let is_short = self.found.len() <= 1 && !self.names_disk;
        let is_plain = is_short && !self.traits.is_linked;
        let is_figure = self.traits.has_large && self.traits.numbers != 2;
        let has_no_pair = self.found.is_empty() || self.half.is_some();
        match flaw {
            None if self.found.is_empty() => Meaning::Prose,
            _ if is_short && self.traits.has_disks => Meaning::Margin(Flaw::SeveralDisks),
            None => Meaning::Moves,
            Some(flaw) if is_plain && has_no_pair && (has_words || is_figure) => {
                Meaning::Margin(flaw)
            }
            Some(flaw) => Meaning::Flawed(flaw),
        }
    }
}
