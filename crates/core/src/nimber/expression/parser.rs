//! The grammar. It recurses only into parentheses and brackets, whose depth is limited.

use super::syntax::{Instruction, Node};
use super::tokens::{Kind, Token};
use super::{Error, ErrorKind, Function, Operation, Span};
use crate::nimber::limits::MAX_NESTING;

/// An error, and whether it lies inside square brackets.
pub struct Refusal {
    pub error: Error,
    pub ordinary: bool,
}

/// Turns tokens that finish with [`Kind::End`] into postfix order.
pub fn parse(text: &str, tokens: &[Token]) -> Result<Vec<Node>, Refusal> {
    let mut parser =
        Parser { text, tokens, next: 0, depth: 0, ordinary: false, program: Vec::new() };
    match parser.whole() {
        Ok(()) => Ok(parser.program),
        Err(error) => Err(Refusal { error, ordinary: parser.ordinary }),
    }
}

type Parsed = Result<(), Error>;

struct Parser<'a> {
    text: &'a str,
    tokens: &'a [Token],
    next: usize,
    depth: usize,
    ordinary: bool,
    program: Vec<Node>,
}

impl Parser<'_> {
    fn peek(&self) -> Kind {
        self.tokens[self.next].kind
    }

    fn span(&self) -> Span {
        self.tokens[self.next].span.clone()
    }

    fn accept(&mut self, kind: Kind) -> bool {
        let found = self.peek() == kind;
        self.next += usize::from(found);
        found
    }

    fn refuse(&self, kind: ErrorKind) -> Parsed {
        Err(kind.at(self.span()))
    }

    /// The text from the token at `first` to the last one read.
    fn span_from(&self, first: usize) -> Span {
        self.tokens[first].span.start..self.tokens[self.next - 1].span.end
    }

    fn emit(&mut self, instruction: Instruction, operands: usize, first: usize) {
        self.program.push(Node { instruction, operands, span: self.span_from(first) });
    }

    fn whole(&mut self) -> Parsed {
        if self.peek() == Kind::End {
            return self.refuse(ErrorKind::Empty);
        }
        self.sum()?;
        match self.peek() {
            Kind::End => Ok(()),
            Kind::Close | Kind::CloseBracket | Kind::CloseBrace => self.refuse(ErrorKind::Unopened),
            _ => self.refuse_leftover(),
        }
    }

    fn refuse_leftover(&self) -> Parsed {
        match self.peek() {
            Kind::Comma => self.refuse(ErrorKind::StrayComma),
            _ => self.refuse(ErrorKind::MissingOperator),
        }
    }

    fn sum(&mut self) -> Parsed {
        let first = self.next;
        self.product()?;
        loop {
            let instruction = match (self.peek(), self.ordinary) {
                (Kind::Plus | Kind::NimPlus | Kind::Minus, false) => {
                    Instruction::Nim(Operation::Sum)
                }
                (Kind::Plus, true) => Instruction::OrdinarySum,
                (Kind::NimPlus | Kind::Minus, true) => return self.refuse(ErrorKind::NotOrdinary),
                _ => return Ok(()),
            };
            self.next += 1;
            self.product()?;
            self.emit(instruction, 2, first);
        }
    }

    fn product(&mut self) -> Parsed {
        let first = self.next;
        self.power()?;
        loop {
            let instruction = match (self.peek(), self.ordinary) {
                (Kind::Star | Kind::Times | Kind::NimTimes, false) => {
                    Instruction::Nim(Operation::Product)
                }
                (Kind::Slash, false) => Instruction::Nim(Operation::Quotient),
                (Kind::Star | Kind::Times, true) => Instruction::OrdinaryProduct,
                (Kind::NimTimes | Kind::Slash, true) => return self.refuse(ErrorKind::NotOrdinary),
                _ => return Ok(()),
            };
            self.next += 1;
            self.power()?;
            self.emit(instruction, 2, first);
        }
    }

    fn power(&mut self) -> Parsed {
        // Every nimber is its own negative, and a star only says that a nimber follows.
        while !self.ordinary && self.accept(Kind::Minus) {}
        let first = self.next;
        if !self.ordinary && self.accept(Kind::Star) {
            self.starred(first)?;
        } else {
            self.operand()?;
        }
        let base = self.span_from(first);
        let misspelled = |parser: &Self, kind, sign| {
            let tokens = &parser.tokens[sign..];
            Err(super::spelling::power(kind, parser.text, base, tokens, parser.ordinary))
        };
        let sign = self.next;
        if self.peek() == Kind::DoubleStar {
            return misspelled(self, ErrorKind::DoubleStar, sign);
        }
        if !self.accept(Kind::Caret) {
            return Ok(());
        }
        let mut instruction = Instruction::OrdinaryPower;
        let is_braced = !self.ordinary && self.holds_braced_literal();
        self.next += usize::from(is_braced);
        if !self.ordinary {
            let negative = !self.accept(Kind::Plus) && self.accept(Kind::Minus);
            instruction = Instruction::Nim(Operation::Power { negative });
            if let Kind::Omega
            | Kind::Open
            | Kind::OpenBrace
            | Kind::Star
            | Kind::Function(_)
            | Kind::Radical
            | Kind::Fraction = self.peek()
            {
                return misspelled(self, ErrorKind::BadExponent, sign);
            }
        }
        self.operand()?;
        self.next += usize::from(is_braced);
        if let Kind::Caret | Kind::DoubleStar = self.peek() {
            return misspelled(self, ErrorKind::ChainedPower, sign);
        }
        self.emit(instruction, 2, first);
        Ok(())
    }

    /// Whether the next tokens are an exponent as LaTeX has it: `{15}` or `{-1}`.
    fn holds_braced_literal(&self) -> bool {
        use Kind::{CloseBrace, Minus, Number, OpenBrace, Plus};
        let kind = |offset: usize| self.tokens.get(self.next + offset).map(|token| token.kind);
        let sign = usize::from(matches!(kind(1), Some(Plus | Minus)));
        [kind(0), kind(1 + sign), kind(2 + sign)] == [OpenBrace, Number, CloseBrace].map(Some)
    }

    /// What follows the star at `first`. Alone, a star is 1.
    fn starred(&mut self, first: usize) -> Parsed {
        match self.peek() {
            Kind::Number | Kind::Omega | Kind::OpenBracket => self.operand(),
            Kind::OpenBrace if self.holds_braced_literal() => self.operand(),
            Kind::Open | Kind::OpenBrace | Kind::Function(_) | Kind::Radical | Kind::Fraction => {
                self.refuse(ErrorKind::MissingOperand)
            }
            _ => {
                self.emit(Instruction::Star, 0, first);
                Ok(())
            }
        }
    }

    fn operand(&mut self) -> Parsed {
        let first = self.next;
        match self.peek() {
            Kind::Number | Kind::Omega => {
                let instruction = match self.peek() {
                    Kind::Number => Instruction::Number,
                    _ => Instruction::Omega,
                };
                self.next += 1;
                self.emit(instruction, 0, first);
            }
            Kind::Open => self.group(Kind::Close, Self::sum)?,
            Kind::OpenBrace => self.group(Kind::CloseBrace, Self::sum)?,
            Kind::OpenBracket => {
                let was_ordinary = std::mem::replace(&mut self.ordinary, true);
                self.group(Kind::CloseBracket, Self::sum)?;
                self.ordinary = was_ordinary;
                if !was_ordinary {
                    self.emit(Instruction::Bracket, 1, first);
                }
            }
            Kind::Function(_) | Kind::Minus | Kind::Radical | Kind::Fraction if self.ordinary => {
                return self.refuse(ErrorKind::NotOrdinary);
            }
            Kind::Function(function) => self.call(function)?,
            Kind::Radical => self.prefixed(Operation::Call(Function::SquareRoot), 1)?,
            Kind::Fraction => self.prefixed(Operation::Quotient, 2)?,
            _ => return self.refuse(ErrorKind::MissingOperand),
        }
        Ok(())
    }

    /// A sign with its operands after it. It counts as a level of nesting, as `√√2` recurses.
    fn prefixed(&mut self, operation: Operation, operands: usize) -> Parsed {
        let first = self.next;
        self.nested(|parser| (0..operands).try_for_each(|_| parser.operand()))?;
        self.emit(Instruction::Nim(operation), operands, first);
        Ok(())
    }

    fn call(&mut self, function: Function) -> Parsed {
        let first = self.next;
        self.next += 1;
        let mut arguments = 0;
        let has_parentheses = matches!(self.peek(), Kind::Open | Kind::OpenBrace);
        let close = if self.peek() == Kind::Open { Kind::Close } else { Kind::CloseBrace };
        // The mex of a set, as in `mex({0, 1})`.
        let is_set = function == Function::Mex
            && self.peek() == Kind::Open
            && self.tokens[self.next + 1].kind == Kind::OpenBrace;
        if has_parentheses {
            let mut list = |parser: &mut Self| {
                let mut more = !matches!(parser.peek(), Kind::Close | Kind::CloseBrace);
                while more {
                    parser.sum()?;
                    arguments += 1;
                    more = parser.accept(Kind::Comma);
                }
                Ok(())
            };
            self.group(close, |parser| match is_set {
                true => parser.group(Kind::CloseBrace, list),
                false => list(parser),
            })?;
        }
        if !has_parentheses || (arguments != 1 && function != Function::Mex) {
            return Err(ErrorKind::BadCall.at(self.span_from(first)));
        }
        let instruction = Instruction::Nim(Operation::Call(function));
        self.emit(instruction, arguments, first);
        Ok(())
    }

    /// Skips a token, and reads the `content` one level deeper.
    fn nested(&mut self, content: impl FnOnce(&mut Self) -> Parsed) -> Parsed {
        if self.depth == MAX_NESTING {
            return self.refuse(ErrorKind::TooDeep);
        }
        self.next += 1;
        self.depth += 1;
        content(self)?;
        self.depth -= 1;
        Ok(())
    }

    /// Reads an opening token, the `content`, and `close`.
    fn group(&mut self, close: Kind, content: impl FnOnce(&mut Self) -> Parsed) -> Parsed {
        let opening = self.span();
        self.nested(content)?;
        if self.accept(close) {
            return Ok(());
        }
        match self.peek() {
            Kind::End | Kind::Close | Kind::CloseBracket | Kind::CloseBrace => {
                Err(ErrorKind::Unclosed.at(opening))
            }
            _ => self.refuse_leftover(),
        }
    }
}
