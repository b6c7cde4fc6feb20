//! Cuts a text into lines of tokens.

use crate::hanoi::list::decode::{EXCERPT_BYTES, Signs};
use crate::hanoi::list::words::{End, LARGE, Spelling, Token, Vocabulary, arrow, is_letter};
use crate::hanoi::{ListError, MAX_LIST_MOVES, Peg};
use crate::work::Pace;

/// Enough for the longest list as JSON objects on one line.
const MAX_TOKENS: usize = 16 * (MAX_LIST_MOVES + 1);
/// Units of work for one character.
const CHAR_COST: u64 = 4;

/// A line, or several if a bracket ends the first and so holds them together.
#[derive(Default)]
pub struct Line {
    pub number: u32,
    pub excerpt: String,
    pub tokens: Vec<Token>,
}

/// The word or number that is being read.
#[derive(Clone, Copy)]
enum Partial {
    Nothing,
    Word(Spelling),
    Number {
        value: u8,
        digits: u8,
    },
    /// The digits after a point, and what the number is if they end here.
    Fraction(Token),
}

pub struct Lexer<'a> {
    signs: Signs<'a>,
    vocabulary: Vocabulary,
    partial: Partial,
    previous: char,
    breaks: u32,
    depth: u32,
    is_quoted: bool,
    /// A bracket has ended a line and is still open.
    is_held: bool,
    /// The last colon is written `:=`.
    is_assigned: bool,
    pub line: Line,
}

impl<'a> Lexer<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self {
            signs: Signs::new(bytes),
            vocabulary: Vocabulary::new(),
            partial: Partial::Nothing,
            previous: ' ',
            breaks: 0,
            depth: 0,
            is_quoted: false,
            is_held: false,
            is_assigned: false,
            line: Line::default(),
        }
    }

    pub fn bytes_left(&self) -> usize {
        self.signs.bytes_left()
    }

    /// Reads the next line into [`Self::line`].
    pub async fn advance(&mut self, pace: &Pace) -> Result<(), ListError> {
        self.line.number = self.breaks + 1;
        self.line.excerpt.clear();
        self.line.tokens.clear();
        self.depth = 0;
        while let Some(next) = self.signs.next() {
            pace.spend(CHAR_COST).await;
            let ends_line = next.is_some_and(|next| self.take(next));
            if ends_line {
                return Ok(());
            } else if self.line.tokens.len() > MAX_TOKENS {
                return Err(ListError::TooManyMoves);
            }
        }
        self.finish_partial(false);
        Ok(())
    }

    /// Takes one character, and says whether it ends the line.
    fn take(&mut self, next: char) -> bool {
        let previous = std::mem::replace(&mut self.previous, next);
        if next == '\n' {
            return self.end_line();
        }
        if self.line.excerpt.len() < EXCERPT_BYTES {
            self.line.excerpt.push(next.max(' '));
        }
        if next.is_ascii_digit() {
            self.digit(next as u8 - b'0', previous);
        } else if is_letter(next) {
            self.letter(next, previous);
        } else {
            self.finish_partial(false);
            self.sign(next, previous);
        }
        false
    }

    fn end_line(&mut self) -> bool {
        self.finish_partial(false);
        self.breaks += 1;
        self.is_quoted = false;
        self.is_held |= self.line.tokens.last() == Some(&Token::Open);
        if self.is_held {
            self.line.tokens.push(Token::Break);
        }
        !self.is_held
    }

    fn digit(&mut self, digit: u8, previous: char) {
        // Spreadsheets write 1 as 1.0. Any other fraction is a measurement, or a slip.
        let fraction = |whole| match whole {
            Token::Number(..) if digit == 0 => whole,
            _ => Token::Odd,
        };
        self.partial = match (self.partial, &self.line.tokens[..]) {
            (Partial::Number { value, digits }, _) => Partial::Number {
                value: value.saturating_mul(10).saturating_add(digit),
                digits: digits.saturating_add(1),
            },
            (Partial::Fraction(whole @ Token::Number(..)), _) if digit == 0 => {
                Partial::Fraction(whole)
            }
            (Partial::Fraction(_), _) => Partial::Fraction(Token::Number(LARGE, false)),
            (_, &[.., whole @ (Token::Number(..) | Token::Odd), Token::Dot]) if previous == '.' => {
                self.line.tokens.truncate(self.line.tokens.len() - 2);
                Partial::Fraction(fraction(whole))
            }
            _ => {
                self.finish_partial(true);
                Partial::Number { value: digit, digits: 1 }
            }
        };
    }

    fn letter(&mut self, letter: char, previous: char) {
        let is_hump = previous.is_ascii_lowercase() && letter.is_ascii_uppercase();
        let word = match self.partial {
            Partial::Word(word) if !is_hump => word,
            _ => {
                self.finish_partial(false);
                Spelling::default()
            }
        };
        self.partial = Partial::Word(word.with(letter));
    }

    fn finish_partial(&mut self, before_digit: bool) {
        let token = match std::mem::replace(&mut self.partial, Partial::Nothing) {
            Partial::Nothing => return,
            Partial::Word(word) => self.vocabulary.token(word, before_digit),
            Partial::Number { value, digits } => Token::Number(value, digits == 2),
            Partial::Fraction(token) => token,
        };
        // The "a" of "Move a disk" is no peg.
        if let [.., Token::Filler | Token::Word | Token::Odd, article] = &mut self.line.tokens[..]
            && *article == Token::Peg(Peg::A, false)
            && matches!(token, Token::Word | Token::Disk)
        {
            *article = Token::Filler;
        }
        // `C := A` is a move to C, but `A := 3 2 1` and `from := A` are none.
        if let [.., left, sign @ Token::Colon] = &mut self.line.tokens[..]
            && self.is_assigned
            && matches!(
                (*left, token),
                (Token::Number(..), Token::Number(..))
                    | (Token::Peg(..), Token::Peg(..) | Token::Place(_))
                    | (Token::Place(_), Token::Place(_))
            )
        {
            *sign = Token::Arrow(End::From);
        }
        self.line.tokens.push(token);
    }

    fn sign(&mut self, sign: char, previous: char) {
        let token = match sign {
            _ if let Some(arrow) = arrow(sign) => arrow,
            ':' | '=' => {
                self.is_assigned = (previous, sign) == (':', '=');
                Token::Colon
            }
            '.' => Token::Dot,
            ',' | ';' | '\t' | '|' | '│' if !self.is_quoted => Token::Gap,
            '(' | '[' | '{' => {
                self.depth += 1;
                Token::Open
            }
            ')' | ']' | '}' => {
                let was_open = self.depth > 0;
                (self.depth, self.is_held) = (self.depth.saturating_sub(1), false);
                Token::Close(was_open)
            }
            '#' => Token::Hash,
            '/' if previous == '/' => Token::Hash,
            _ => return self.is_quoted ^= sign == '"',
        };
        // An arrow may take several signs, as in `==>`.
        match (self.line.tokens.last_mut(), token) {
            (Some(Token::Colon | Token::Arrow(_)), Token::Colon) => {}
            (Some(last @ Token::Arrow(End::From)), Token::Arrow(End::To)) => *last = Token::Odd,
            (Some(last @ (Token::Colon | Token::Arrow(_))), Token::Arrow(_)) => *last = token,
            _ => self.line.tokens.push(token),
        }
    }
}
