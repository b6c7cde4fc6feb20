//! The tokens of a move list, and the German and English words behind them.

use crate::hanoi::{Move, Peg};

/// An end of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    From,
    To,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// A peg by its letter or by a name such as "left", and whether it is a capital letter.
    Peg(Peg, bool),
    /// `AC`, and whether it is in capitals.
    Pair(Move, bool),
    /// A number, at most [`LARGE`], and whether it has exactly two digits.
    Number(u8, bool),
    /// "from" or "to".
    Marker(End),
    /// "source" or "target": a column's title, a key, or a name for `A` or `C`.
    Place(End),
    /// An arrow, and the end that follows it.
    Arrow(End),
    /// "via", whose peg is no part of the move.
    Via,
    Disk,
    /// A word for the whole tower, as in a title.
    Disks,
    /// "peg".
    Noun,
    /// "step", which a running number follows.
    Step,
    /// A word that is usual in a move and says nothing.
    Filler,
    /// Any other word.
    Word,
    /// What could be a mistyped peg or move, such as `X` or `ACB`.
    Odd,
    Colon,
    Dot,
    /// What separates a table's cells.
    Gap,
    Open,
    /// A closing bracket, and whether one was open.
    Close(bool),
    Hash,
    /// A line break within brackets.
    Break,
}

/// Stands for every number from here up.
pub const LARGE: u8 = u8::MAX;

const WORDS: [(Token, &str); 15] = [
    (Token::Marker(End::From), "from off von vom aus"),
    (Token::Marker(End::To), "to onto into nach auf zu zum zur"),
    (Token::Place(End::From), "source src origin start quelle quellstab startstab"),
    (Token::Place(End::To), "target destination dest dst goal end ziel zielstab"),
    (Token::Peg(Peg::A, false), "left links linken linker"),
    (
        Token::Peg(Peg::B, false),
        "middle center centre mitte mittleren mittlerer auxiliary aux spare helper temp hilf \
         hilfe hilfsstab ablage",
    ),
    (Token::Peg(Peg::C, false), "right rechts rechten rechter"),
    (Token::Via, "via using über ueber mittels"),
    (Token::Disk, "disk disc ring plate scheibe"),
    (Token::Disks, "disks discs rings plates scheiben hanoi"),
    (
        Token::Noun,
        "peg rod pole tower stack pillar post pin needle stab stange turm stapel pfosten säule",
    ),
    (Token::Step, "step schritt nr no"),
    (
        Token::Filler,
        "move moved moving take put place it the top then and zug bewege bewegen lege ziehe \
         verschiebe setze nimm die der den dem oberste dann und of on at st nd rd th",
    ),
    (Token::Word, "ok ms n s in is"),
    (Token::Odd, "ii iii"),
];

/// Letters that fit into a [`Spelling`]'s key.
const KEY_LETTERS: usize = 12;

/// As much of a word as is needed to look it up.
#[derive(Clone, Copy, Default)]
pub struct Spelling {
    /// Five bits a letter, with one code for all beyond `a` to `z`.
    key: u64,
    length: usize,
    capitals: usize,
    pegs: usize,
    first: Option<Peg>,
    last: Option<Peg>,
}

impl Spelling {
    pub fn with(mut self, letter: char) -> Self {
        let code = if letter.is_ascii() { letter as u64 } else { 31 };
        if self.length < KEY_LETTERS {
            self.key = self.key << 5 | code & 31;
        }
        self.last = Peg::from_letter(letter);
        if self.length == 0 {
            self.first = self.last;
        }
        self.length += 1;
        self.capitals += usize::from(letter.is_ascii_uppercase());
        self.pegs += usize::from(self.last.is_some());
        self
    }
}

pub struct Vocabulary(Vec<(u64, Token)>);

impl Vocabulary {
    pub fn new() -> Self {
        let mut keys = Vec::new();
        for (token, words) in WORDS {
            for word in words.split_ascii_whitespace() {
                let spelling = word.chars().fold(Spelling::default(), Spelling::with);
                keys.push((spelling.key, token));
            }
        }
        Self(keys)
    }

    /// The token for `word`. A single letter before a digit is short for a disk or a peg.
    pub fn token(&self, word: Spelling, before_digit: bool) -> Token {
        let is_capital = word.capitals == word.length;
        match (word.length, word.first, word.last) {
            (1, Some(Peg::D), _) if before_digit => Token::Disk,
            (1, None, _) if before_digit => Token::Noun,
            (1, Some(peg), _) => Token::Peg(peg, is_capital),
            (2, Some(from), Some(to)) => Token::Pair(Move { from, to }, is_capital),
            _ => match self.0.iter().find(|(key, _)| *key == word.key) {
                Some(&(_, token)) => token,
                None if word.length <= 2 || word.pegs == word.length => Token::Odd,
                None => Token::Word,
            },
        }
    }
}

/// The arrow that `sign` is. One that points both ways is [`Token::Odd`].
pub fn arrow(sign: char) -> Option<Token> {
    match sign {
        '<' | '←' | '⇐' | '↤' | '⟵' | '⟸' | '⬅' | '◀' | '◄' => {
            Some(Token::Arrow(End::From))
        }
        '↔' | '⇔' | '⇄' | '⟷' => Some(Token::Odd),
        '>' | '»' | '→'..='⇿' | '➔'..='➾' | '⟶'..='⟿' | '⮕' | '▶' | '►' => {
            Some(Token::Arrow(End::To))
        }
        _ => None,
    }
}

/// Close enough to Unicode's letters, without its tables.
pub fn is_letter(sign: char) -> bool {
    sign.is_ascii_alphabetic() || matches!(sign, 'À'..='\u{1fff}' | '\u{3040}'..='\u{d7ff}')
}
