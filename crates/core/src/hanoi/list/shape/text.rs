//! A text as a row of atoms: words, numbers and the few signs that give it structure.

use std::borrow::Cow;

use super::lexicon::{Lexicon, Word};
use crate::hanoi::list::decode::Signs;
use crate::hanoi::list::peg_words::small;
use crate::hanoi::list::words::{End, LARGE, Token, arrow, is_letter};
use crate::work::Pace;

/// Enough for the longest list, with 32 atoms to a move.
const MAX_ATOMS: usize = 32 << 20;
/// The rest of a longer word is dropped.
const MAX_WORD_BYTES: usize = 60;
/// Units of work for one character, and for looking up a word that is new.
const CHAR_COST: u64 = 4;
const NEW_WORD_COST: u64 = 1000;
/// What stays whole where words are taken apart.
const GLUED_WORDS: &str = "from to von nach left right middle center centre links mitte rechts";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Atom {
    /// An index into the lexicon.
    Word(u16),
    /// At most [`LARGE`].
    Number(u8),
    /// An arrow, and the end that follows it.
    Arrow(End),
    Open,
    Close,
    Colon,
    /// What separates a table's cells.
    Gap,
    Break,
    /// A comment, or a part of a printed board.
    Aside,
}

impl Atom {
    /// Whether templates are made of such atoms. Other signs may come and go.
    pub fn is_value(self) -> bool {
        matches!(self, Self::Word(_) | Self::Number(_) | Self::Arrow(_))
    }

    pub fn number(self) -> Option<u8> {
        match self {
            Self::Number(number) => Some(number),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lettering {
    Words,
    /// Letter by letter, for output without spaces, such as `fromatoc`.
    Glued,
}

pub struct Text {
    pub atoms: Vec<Atom>,
    lexicon: Lexicon,
}

impl Text {
    /// `None` if it has too many atoms to be a list.
    pub async fn read(bytes: &[u8], lettering: Lettering, pace: &Pace) -> Option<Self> {
        let mut cutter = Cutter {
            text: Self {
                atoms: Vec::with_capacity(bytes.len().min(MAX_ATOMS) / 2),
                lexicon: Lexicon::new(),
            },
            lettering,
            word: String::new(),
            recent: [' '; 2],
            is_in_fraction: false,
            is_in_comment: false,
            is_assigned: false,
        };
        let mut signs = Signs::new(bytes);
        while let Some(sign) = signs.next() {
            let known = cutter.text.lexicon.len();
            sign.into_iter().for_each(|sign| cutter.take(sign));
            if cutter.text.atoms.len() > MAX_ATOMS {
                return None;
            } else if sign == Some('\n') {
                let done = bytes.len() - signs.bytes_left();
                pace.report(done as u64, 2 * bytes.len() as u64);
            }
            let new_words = (cutter.text.lexicon.len() - known) as u64;
            pace.spend(CHAR_COST + NEW_WORD_COST * new_words).await;
        }
        cutter.take('\n');
        Some(cutter.text)
    }

    /// `C := A` is a move to C. But in `A := 3 2 1` and `from := A`, the two sides are not alike.
    fn push_value(&mut self, value: Atom, is_assigned: bool) {
        let is_letter = |atom| self.word(atom).map(|word| word.letter.is_some());
        if let [.., left, Atom::Colon] = self.atoms[..]
            && is_assigned
            && left.is_value()
            && is_letter(left) == is_letter(value)
            && !matches!(self.token(left), Some(Token::Marker(_)))
        {
            self.atoms.pop();
            self.atoms.push(Atom::Arrow(End::From));
        }
        self.atoms.push(value);
    }

    pub fn word(&self, atom: Atom) -> Option<&Word> {
        match atom {
            Atom::Word(index) => Some(self.lexicon.get(index)),
            _ => None,
        }
    }

    /// What a word is known to say.
    pub fn token(&self, atom: Atom) -> Option<Token> {
        self.word(atom).map(|word| word.token)
    }

    pub fn has(&self, atoms: &[Atom], token: Token) -> bool {
        atoms.iter().any(|&atom| self.token(atom) == Some(token))
    }

    /// Whether `atom` is a letter or a word that could name a peg in any list.
    pub fn is_peg_word(&self, atom: Atom) -> bool {
        self.word(atom).is_some_and(|word| word.letter.is_some() || word.is_peg_name)
    }

    pub fn spell(&self, atom: Atom) -> Cow<'_, str> {
        match atom {
            Atom::Number(digit @ 0..10) => "0123456789"[digit.into()..=digit.into()].into(),
            Atom::Number(number) => number.to_string().into(),
            _ => self.word(atom).map_or("", |word| &word.text).into(),
        }
    }
}

struct Cutter {
    text: Text,
    lettering: Lettering,
    word: String,
    /// The last character, and the one before it.
    recent: [char; 2],
    is_in_fraction: bool,
    is_in_comment: bool,
    /// The last colon is written `:=`.
    is_assigned: bool,
}

impl Cutter {
    fn take(&mut self, sign: char) {
        let [last, earlier] = self.recent;
        self.recent = [sign, last];
        // "#3" is a number.
        let follows_hash = last == '#' || (last == ' ' && earlier == '#');
        let is_comment = follows_hash && !sign.is_ascii_digit() && !(last == '#' && sign == ' ');
        if !self.is_in_comment && (is_comment || (last, sign) == ('/', '/')) {
            self.is_in_comment = true;
            self.text.atoms.push(Atom::Aside);
        }
        if sign == '\n' {
            self.end_word(false);
            (self.is_in_comment, self.recent) = (false, [' '; 2]);
            self.text.atoms.push(Atom::Break);
        } else if self.is_in_comment {
        } else if sign.is_ascii_digit() {
            self.end_word(true);
            self.digit(sign as u8 - b'0', last, earlier);
        } else if is_letter(sign) {
            self.letter(sign, last, earlier);
        } else {
            self.end_word(false);
            self.sign(sign, last);
        }
    }

    fn digit(&mut self, digit: u8, last: char, earlier: char) {
        let follows_point = last == '.' && earlier.is_ascii_digit();
        self.is_in_fraction = follows_point || (self.is_in_fraction && last.is_ascii_digit());
        match self.text.atoms.last_mut() {
            // Spreadsheets write 1 as 1.0. Any other fraction is a measurement, or a slip.
            Some(Atom::Number(_)) if self.is_in_fraction && digit == 0 => {}
            Some(Atom::Number(value)) if self.is_in_fraction => *value = LARGE,
            Some(Atom::Number(value)) if last.is_ascii_digit() => {
                *value = value.saturating_mul(10).saturating_add(digit);
            }
            _ => self.text.push_value(Atom::Number(digit), self.is_assigned),
        }
    }

    fn letter(&mut self, letter: char, last: char, earlier: char) {
        // Chinese and Japanese have no spaces, and other Asian scripts none around a Latin letter.
        let stands_alone = |sign| ('\u{3040}'..='\u{9fff}').contains(&sign);
        let is_other_script = (last >= '\u{900}') != (letter >= '\u{900}')
            && !('\u{1e00}'..='\u{1fff}').contains(&last.max(letter));
        let is_hump = last.is_ascii_lowercase() && letter.is_ascii_uppercase();
        if is_hump || is_other_script || stands_alone(letter) || stands_alone(last) {
            self.end_word(false);
        } else if small(letter) == letter && [last, earlier].iter().all(char::is_ascii_uppercase) {
            // "to CMove disk"
            self.word.pop();
            self.end_word(false);
            self.word.push(last);
        }
        if self.word.len() < MAX_WORD_BYTES {
            self.word.push(letter);
        }
    }

    fn end_word(&mut self, before_digit: bool) {
        let mut rest = self.word.as_str();
        while let Some(first) = rest.chars().next() {
            let begins = |word: &&str| {
                rest.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word))
            };
            let length = match self.lettering {
                Lettering::Words => rest.len(),
                Lettering::Glued => {
                    GLUED_WORDS.split(' ').find(begins).map_or(first.len_utf8(), str::len)
                }
            };
            let is_prefix = before_digit && self.word.len() == 1;
            let index = self.text.lexicon.index(&rest[..length], is_prefix);
            self.text.push_value(Atom::Word(index), self.is_assigned);
            rest = &rest[length..];
        }
        self.word.clear();
    }

    fn sign(&mut self, sign: char, last: char) {
        let atom = match sign {
            '(' | '[' | '{' => Atom::Open,
            ')' | ']' | '}' => Atom::Close,
            ':' | '=' => {
                self.is_assigned = (last, sign) == (':', '=');
                Atom::Colon
            }
            ',' | ';' | '\t' | '|' | '│' | '、' => Atom::Gap,
            _ => match arrow(sign) {
                Some(Token::Arrow(end)) => Atom::Arrow(end),
                Some(_) => {
                    return self.text.atoms.extend([End::From, End::To].map(Atom::Arrow));
                }
                None => return,
            },
        };
        // Each bar may be a bare peg.
        let counts = matches!(atom, Atom::Open | Atom::Close) || matches!(sign, '|' | '│');
        if counts || self.text.atoms.last() != Some(&atom) {
            self.text.atoms.push(atom);
        }
    }
}
