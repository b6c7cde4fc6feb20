//! Carries out a parsed expression on a stack of values.

use num_bigint::BigUint;

use super::literal::Literal;
use super::steps::{Journal, Step};
use super::syntax::{Instruction, Node};
use super::{Error, ErrorKind, Function, Operation};
use crate::nimber::effort::Effort;
use crate::nimber::limits::MAX_BYTES;
use crate::nimber::{ArithmeticError, BigNimber, Ordinal, mex, radix};

/// Words that the values on the stack may take together: room for a few of the largest ordinals.
const MAX_WAITING_WORDS: usize = 4 * MAX_BYTES / 8;

type Value = Result<Ordinal, ArithmeticError>;

pub async fn run(
    text: &str,
    program: &[Node],
    effort: Effort<'_>,
) -> Result<(Ordinal, Vec<Step>), Error> {
    // The last sixteenth of the progress is left for printing the value.
    let total: u64 = program.iter().map(weight).sum();
    let shares = total + total.div_ceil(15);
    let (mut stack, mut journal) = (Vec::new(), Journal::default());
    let (mut waiting_words, mut done) = (0, 0);
    for node in program {
        let effort = effort.parts(done, weight(node), shares);
        done += weight(node);
        let operands = stack.split_off(stack.len() - node.operands);
        let words: usize = operands.iter().map(Ordinal::words).sum();
        waiting_words -= words;
        effort.spend(30 + 4 * words).await;

        let noted = journal.note(node.instruction, &operands);
        let refuse = |error| ErrorKind::Arithmetic(error).at(node.span.clone());
        let source = &text[node.span.clone()];
        let value = apply(node.instruction, source, operands, effort).await;
        let value = value.map_err(refuse)?;
        journal.complete(noted, &value);
        waiting_words += value.words();
        if waiting_words > MAX_WAITING_WORDS {
            return Err(refuse(ArithmeticError::TooMuchMemory));
        }
        stack.push(value);
    }
    Ok((stack.pop().unwrap_or_default(), journal.into_steps()))
}

/// A guess at a node's share of the time, for reporting progress.
fn weight(node: &Node) -> u64 {
    match node.instruction {
        Instruction::Nim(Operation::Power { .. }) => 10_000,
        Instruction::Nim(Operation::Product | Operation::Quotient) => 1000,
        _ => 1,
    }
}

async fn apply(
    instruction: Instruction,
    source: &str,
    operands: Vec<Ordinal>,
    effort: Effort<'_>,
) -> Value {
    let mut operands = operands.into_iter();
    if instruction == Instruction::Nim(Operation::Call(Function::Mex)) {
        let words: Vec<u64> = operands.filter_map(|x| Some(x.to_word()?.0)).collect();
        return Ok(mex(&words).into());
    }
    let a = operands.next().unwrap_or_default();
    let b = operands.next().unwrap_or_default();
    match instruction {
        Instruction::Number => {
            let number = match Literal::read(source) {
                Some(Literal { digits, radix, .. }) => radix::read(&digits, radix, effort).await,
                None => None,
            };
            BigNimber(number.unwrap_or_default()).try_into()
        }
        Instruction::Star => Ok(1.into()),
        Instruction::Omega => Ok(Ordinal::omega()),
        Instruction::Bracket => Ok(a),
        Instruction::OrdinarySum => a.ordinary_sum(b),
        Instruction::OrdinaryProduct => a.ordinary_product(&b, effort).await,
        Instruction::OrdinaryPower => a.ordinary_power(b, effort).await,
        Instruction::Nim(Operation::Sum) => a.nim_sum(b),
        Instruction::Nim(Operation::Product) => a.nim_product(&b, effort).await,
        Instruction::Nim(Operation::Quotient) => {
            a.nim_product(&b.nim_inverse(effort).await?, effort).await
        }
        Instruction::Nim(Operation::Power { negative }) => {
            let exponent = &b.as_finite().ok_or(ArithmeticError::InfiniteExponent)?.0;
            let base = match negative && *exponent != BigUint::ZERO {
                true => a.nim_inverse(effort).await?,
                false => a,
            };
            base.nim_power(exponent, effort).await
        }
        Instruction::Nim(Operation::Call(Function::SquareRoot)) => a.nim_root(effort).await,
        Instruction::Nim(Operation::Call(Function::Order)) => {
            let finite = a.as_finite().ok_or(ArithmeticError::FiniteOnly)?;
            BigNimber(finite.paced_order(effort).await?.into()).try_into()
        }
        Instruction::Nim(Operation::Call(_)) => a.nim_inverse(effort).await,
    }
}
