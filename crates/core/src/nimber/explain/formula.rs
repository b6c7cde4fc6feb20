//! One side of an equality between small nimbers.

use std::fmt;

use crate::nimber::table::Operation;

/// Nested sums and products of bytes.
///
/// ```
/// use nimtower_core::nimber::{explain::Formula, table::Operation};
///
/// let sum = Formula::Apply(Operation::Add, vec![Formula::Number(4), Formula::Number(1)]);
/// let product = Formula::Apply(Operation::Mul, vec![sum, Formula::Number(2)]);
/// assert_eq!(product.to_string(), "(4 ⊕ 1) ⊗ 2");
/// assert_eq!(product.spell(&|n| format!("{n:b}")), "(100 ⊕ 1) ⊗ 10");
/// assert_eq!(product.value(), 10);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Formula {
    /// A nimber.
    Number(u8),
    /// The sum or product of two or more operands.
    Apply(Operation, Vec<Formula>),
}

impl Formula {
    /// Joins `operands`; a single one stands for itself.
    pub(super) fn join(operation: Operation, mut operands: Vec<Self>) -> Self {
        match operands.len() {
            1 => operands.remove(0),
            _ => Self::Apply(operation, operands),
        }
    }

    /// The nimber that the formula stands for.
    pub fn value(&self) -> u8 {
        match self {
            Self::Number(number) => *number,
            Self::Apply(operation, operands) => {
                let values = operands.iter().map(Self::value);
                values.reduce(|a, b| operation.apply(a, b)).unwrap_or(0)
            }
        }
    }

    /// The formula as text, with each number written by `number` and every inner operation in
    /// parentheses.
    pub fn spell(&self, number: &dyn Fn(u8) -> String) -> String {
        let (operation, operands) = match self {
            Self::Number(value) => return number(*value),
            Self::Apply(operation, operands) => (operation, operands),
        };
        let mut text = String::new();
        for operand in operands {
            if !text.is_empty() {
                text.extend([" ", operation.symbol(), " "]);
            }
            let (open, close) = match operand {
                Self::Number(_) => ("", ""),
                Self::Apply(..) => ("(", ")"),
            };
            text.extend([open, &operand.spell(number), close]);
        }
        text
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.spell(&|number| number.to_string()))
    }
}
