//! The worked steps of an evaluation with small values.

use std::fmt;

use super::syntax::Instruction;
use super::{Function, Operation};
use crate::nimber::Ordinal;
use crate::nimber::explain::ProductSteps;
use crate::nimber::table::{Operation::Mul, powers};

/// An evaluation with more nim operations than this lists none.
pub const MAX_STEPS: usize = 40;

/// Words that the operands of a step may take, and its value too.
const MAX_STEP_WORDS: usize = 24;

/// One nim operation of an evaluation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// What was done.
    pub operation: Operation,
    /// To which values.
    pub operands: Vec<Ordinal>,
    /// With what result.
    pub value: Ordinal,
}

/// An equation in the calculator's language, such as `5 ⊗ 7 = 13`.
impl fmt::Display for Step {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (open, between, close) = super::reading::punctuation(Instruction::Nim(self.operation));
        if let Operation::Call(function) = self.operation {
            out.write_str(function.name())?;
        }
        let operands: Vec<_> = self.operands.iter().map(Ordinal::to_string).collect();
        let operands = operands.join(between);
        write!(out, "{open}{operands}{close} = {}", self.value)
    }
}

/// How to do a step on nimbers below 256 by hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Working {
    /// Binary addition of these two, without carries.
    Sum(u8, u8),
    /// Distributivity and the rules for Fermat 2-powers.
    Product(ProductSteps),
    /// The dividend times the divisor's inverse.
    Quotient(ProductSteps),
    /// The check that the operand times the value is 1.
    Inverse(ProductSteps),
    /// The check that the value times itself is the operand.
    SquareRoot(ProductSteps),
    /// The operand's powers from the first, up to the one that is 1.
    Order(Vec<u8>),
    /// Powers repeat, so the exponent shrinks to a remainder; then square and multiply.
    Power {
        /// The base's order.
        order: u8,
        /// The exponent, with its sign, modulo the order.
        remainder: u8,
        /// The products that lead from the base to that power. None for a remainder below 2.
        chain: Vec<PowerStep>,
    },
}

/// base^`exponent` = `left` ⊗ `right` = `value`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PowerStep {
    /// The exponent reached.
    pub exponent: u8,
    /// The power before this one.
    pub left: u8,
    /// That power again, or the base.
    pub right: u8,
    /// The power reached.
    pub value: u8,
}

impl Step {
    /// How to do this step by hand, if its nimbers are below 256 and there is anything to show.
    ///
    /// ```
    /// use nimtower_core::nimber::expression::{Working, evaluate};
    ///
    /// let steps = evaluate("order(2)").finish()?.steps;
    /// assert_eq!(steps[0].working(), Some(Working::Order(vec![2, 3, 1])));
    /// # Ok::<(), nimtower_core::nimber::expression::Error>(())
    /// ```
    pub fn working(&self) -> Option<Working> {
        let byte = |value: &Ordinal| u8::try_from(value.to_word()?.0).ok();
        let (a, value) = (byte(self.operands.first()?)?, byte(&self.value)?);
        let second = self.operands.get(1);
        Some(match self.operation {
            Operation::Sum => Working::Sum(a, byte(second?)?),
            Operation::Product => Working::Product(ProductSteps::new(a, byte(second?)?)),
            Operation::Quotient => {
                let inverse = second?.to_word()?.inverse()?;
                Working::Quotient(ProductSteps::new(a, byte(&inverse.into())?))
            }
            Operation::Power { negative } if a != 0 => {
                let order = powers(a).len() as u32;
                let rest = u32::try_from(&second?.as_finite()?.0 % order).ok()?;
                let remainder = if negative { (order - rest) % order } else { rest } as u8;
                Working::Power { order: order as u8, remainder, chain: power_chain(a, remainder) }
            }
            Operation::Call(Function::Inverse) => Working::Inverse(ProductSteps::new(a, value)),
            Operation::Call(Function::SquareRoot) => {
                Working::SquareRoot(ProductSteps::new(value, value))
            }
            Operation::Call(Function::Order) => Working::Order(powers(a)),
            Operation::Power { .. } | Operation::Call(Function::Mex) => return None,
        })
    }
}

fn power_chain(base: u8, exponent: u8) -> Vec<PowerStep> {
    if exponent < 2 {
        return Vec::new();
    }
    let is_even = exponent.is_multiple_of(2);
    let mut chain = power_chain(base, if is_even { exponent / 2 } else { exponent - 1 });
    let left = chain.last().map_or(base, |step| step.value);
    let right = if is_even { left } else { base };
    chain.push(PowerStep { exponent, left, right, value: Mul.apply(left, right) });
    chain
}

/// Collects the steps of an evaluation, and gives up once they are too many or too large to read.
#[derive(Default)]
pub(super) struct Journal {
    steps: Vec<Step>,
    abandoned: bool,
}

impl Journal {
    /// Copies what a step needs before the calculation consumes it.
    pub fn note(&mut self, instruction: Instruction, operands: &[Ordinal]) -> Option<Step> {
        let Instruction::Nim(operation) = instruction else {
            return None;
        };
        let words: usize = operands.iter().map(|value| value.words().max(1)).sum();
        self.abandoned |= words > MAX_STEP_WORDS || self.steps.len() == MAX_STEPS;
        (!self.abandoned).then(|| Step {
            operation,
            operands: operands.to_vec(),
            value: Ordinal::ZERO,
        })
    }

    pub fn complete(&mut self, noted: Option<Step>, value: &Ordinal) {
        let Some(step) = noted else { return };
        self.abandoned |= value.words() > MAX_STEP_WORDS;
        if !self.abandoned {
            let value = value.clone();
            self.steps.push(Step { value, ..step });
        }
    }

    pub fn into_steps(self) -> Vec<Step> {
        if self.abandoned { Vec::new() } else { self.steps }
    }
}
