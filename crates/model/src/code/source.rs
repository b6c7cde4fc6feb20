//! As much of Python's form as it takes to trace a program and to explain its mistakes.
//! Whether it is right, and what it means, is for the interpreter to say.

use std::iter::Peekable;
use std::str::Chars;

use super::{Cause, Fault};

const BLOCK_KEYWORDS: &str = "if elif else while for def class try except finally with async";

/// A name, a keyword or a sign, outside of strings and comments.
pub struct Token {
    pub text: String,
    /// Where it begins in its statement's text.
    pub at: usize,
    /// The brackets around it.
    pub depth: usize,
}

/// A logical line.
#[derive(Default)]
pub struct Statement {
    pub line: u32,
    pub indent: usize,
    /// Without indentation and comments, but with the line breaks within it.
    pub text: String,
    pub tokens: Vec<Token>,
}

#[derive(Default)]
pub struct Source {
    /// The text with straight quotes and ordinary spaces.
    pub plain: String,
    pub statements: Vec<Statement>,
    /// The first quote or bracket without a partner.
    pub unmatched: Option<Fault>,
}

impl Token {
    pub fn is_name(&self) -> bool {
        self.text.starts_with(|first| is_in_name(first) && !first.is_ascii_digit())
    }
}

impl Statement {
    pub fn word(&self, index: usize) -> &str {
        self.tokens.get(index).map_or("", |token| &token.text)
    }

    pub fn mentions(&self, word: &str) -> bool {
        self.tokens.iter().any(|token| token.text == word)
    }

    /// Whether it begins with `if`, `def` or the like.
    pub fn is_header(&self) -> bool {
        BLOCK_KEYWORDS.split(' ').any(|keyword| keyword == self.word(0))
    }

    /// Where a header's colon is in its text.
    pub fn colon(&self) -> Option<usize> {
        let is_colon = |token: &&Token| token.text == ":" && token.depth == 0;
        let colon = self.tokens.iter().find(is_colon).filter(|_| self.is_header());
        colon.map(|token| token.at)
    }

    /// The names of a `def`'s parameters.
    pub fn parameters(&self) -> Vec<String> {
        let listed = self.tokens.iter().skip(3).take_while(|token| token.depth > 0);
        let listed: Vec<_> = listed.filter(|token| token.depth == 1).collect();
        let names = listed.split(|token| token.text == ",");
        let names = names.filter_map(|tokens| tokens.iter().find(|token| token.is_name()));
        names.map(|token| token.text.clone()).collect()
    }
}

impl Source {
    pub fn read(text: &str) -> Self {
        let text = text.replace("\r\n", "\n").replace('\r', "\n").replace(['\u{feff}', '\0'], "");
        let mut scanner = Scanner {
            rest: text.chars().peekable(),
            source: Self::default(),
            statement: Statement::default(),
            line: 1,
            brackets: Vec::new(),
        };
        while let Some(sign) = scanner.rest.next() {
            scanner.take(sign);
        }
        if let Some(&(bracket, line)) = scanner.brackets.first() {
            scanner.note(line, Cause::Unclosed(bracket));
        }
        scanner.end_statement();
        scanner.source
    }

    /// The statements in the block under the one at `index`.
    pub fn body(&self, index: usize) -> &[Statement] {
        let (header, rest) = (&self.statements[index], &self.statements[index + 1..]);
        &rest[..rest.iter().take_while(|it| it.indent > header.indent).count()]
    }
}

fn is_in_name(sign: char) -> bool {
    sign.is_ascii_alphanumeric()
        || sign == '_'
        || ('À'..'\u{2000}').contains(&sign)
        || sign > '\u{3040}'
}

/// The quote that a keyboard or a word processor has bent.
fn straight(sign: char) -> char {
    match sign {
        '“' | '”' | '„' => '"',
        '‘' | '’' | '‚' => '\'',
        _ => sign,
    }
}

struct Scanner<'a> {
    rest: Peekable<Chars<'a>>,
    source: Source,
    statement: Statement,
    line: u32,
    /// Those that are open, each with its line.
    brackets: Vec<(char, u32)>,
}

impl Scanner<'_> {
    fn take(&mut self, sign: char) {
        match straight(sign) {
            '\n' if self.brackets.is_empty() && !self.statement.text.ends_with('\\') => {
                self.source.plain.push('\n');
                self.line += 1;
                self.end_statement();
            }
            space @ (' ' | '\t' | '\u{a0}') => {
                let is_tab = space == '\t';
                self.source.plain.push(if is_tab { '\t' } else { ' ' });
                let Statement { indent, text, .. } = &mut self.statement;
                match text.is_empty() {
                    true => *indent += if is_tab { 8 - *indent % 8 } else { 1 },
                    false => text.push(' '),
                }
            }
            '#' => while self.rest.next_if(|&next| next != '\n').is_some() {},
            '\n' => self.push('\n'),
            '"' | '\'' => self.string(sign),
            _ => self.token(sign),
        }
    }

    fn push(&mut self, sign: char) {
        if self.statement.text.is_empty() {
            self.statement.line = self.line;
        }
        self.statement.text.push(sign);
        self.source.plain.push(sign);
        self.line += u32::from(sign == '\n');
    }

    fn token(&mut self, first: char) {
        let at = self.statement.text.len();
        self.push(first);
        let continues = |&next: &char| match first {
            '=' | '!' | '<' | '>' | ':' | '+' | '-' => next == '=',
            _ => is_in_name(first) && is_in_name(next),
        };
        while let Some(next) = self.rest.next_if(continues) {
            self.push(next);
        }
        if let Some(kind) = ")]}".find(first) {
            match self.brackets.pop() {
                Some((open, _)) if "([{".find(open) == Some(kind) => {}
                Some((open, line)) => self.note(line, Cause::Unclosed(open)),
                None => self.note(self.line, Cause::Unopened(first)),
            }
        }
        let (text, depth) = (self.statement.text[at..].into(), self.brackets.len());
        self.statement.tokens.push(Token { text, at, depth });
        if "([{".contains(first) {
            self.brackets.push((first, self.line));
        }
    }

    fn string(&mut self, opening: char) {
        let (quote, line) = (straight(opening), self.line);
        let is_quote = |sign: char| sign == quote || (opening != quote && straight(sign) == quote);
        let is_long = self.rest.clone().take(2).filter(|&sign| is_quote(sign)).count() == 2;
        let quotes = if is_long { 3 } else { 1 };
        let (text, at, depth) = (quote.into(), self.statement.text.len(), self.brackets.len());
        self.statement.tokens.push(Token { text, at, depth });
        (0..quotes).for_each(|_| self.push(quote));
        (1..quotes).for_each(|_| _ = self.rest.next());
        let mut closing = 0;
        while closing < quotes {
            let Some(sign) = self.rest.next_if(|&sign| is_long || sign != '\n') else {
                return self.note(line, Cause::Unclosed(quote));
            };
            closing = if is_quote(sign) { closing + 1 } else { 0 };
            self.push(if is_quote(sign) { quote } else { sign });
            if let Some(escaped) = self.rest.next_if(|_| sign == '\\') {
                self.push(escaped);
            }
        }
    }

    fn end_statement(&mut self) {
        let statement = std::mem::take(&mut self.statement);
        if !statement.text.is_empty() {
            self.source.statements.push(statement);
        }
    }

    fn note(&mut self, line: u32, cause: Cause) {
        self.source.unmatched.get_or_insert(Fault::at(line, cause));
    }
}
