//! A parsed expression: a flat list in postfix order, so that no walk over it recurses.

use super::Span;

/// A function of the calculator.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Function {
    /// `inv`.
    Inverse,
    /// `sqrt`.
    SquareRoot,
    /// `order`.
    Order,
    /// `mex`, the only one that takes any number of arguments.
    Mex,
}

impl Function {
    /// All functions.
    pub const ALL: [Self; 4] = [Self::Inverse, Self::SquareRoot, Self::Order, Self::Mex];

    /// How it is written. Letter case is ignored.
    pub fn name(self) -> &'static str {
        match self {
            Self::Inverse => "inv",
            Self::SquareRoot => "sqrt",
            Self::Order => "order",
            Self::Mex => "mex",
        }
    }
}

/// A nim operation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operation {
    /// Of two operands.
    Sum,
    /// Of two operands.
    Product,
    /// Of a dividend and a divisor.
    Quotient,
    /// Of a base and the size of the exponent.
    Power {
        /// Whether the exponent has a minus sign.
        negative: bool,
    },
    /// Of the function's arguments.
    Call(Function),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Instruction {
    /// The number that the node's span spells.
    Number,
    /// A star alone, which is game theory's name for 1.
    Star,
    Omega,
    /// Marks the value before it as the content of square brackets.
    Bracket,
    Nim(Operation),
    OrdinarySum,
    OrdinaryProduct,
    OrdinaryPower,
}

pub(super) struct Node {
    pub instruction: Instruction,
    /// How many of the values before it the instruction replaces.
    pub operands: usize,
    /// The text of the instruction and its operands.
    pub span: Span,
}
