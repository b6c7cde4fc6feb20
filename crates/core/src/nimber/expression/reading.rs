//! Writes a parsed expression back, so that a reader can see how it was understood.

use super::Operation;
use super::literal::Literal;
use super::syntax::{Instruction, Node};
use crate::nimber::effort::Effort;

/// A mixed chain such as `a / b * c` is grouped only while it is this short, in bytes. A long one
/// would drown in parentheses.
const SHORT_CHAIN: usize = 60;

/// How tightly a piece of text holds together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Binding {
    Sum,
    Product,
    Power,
    Atom,
}

struct Piece {
    text: String,
    instruction: Instruction,
}

fn binding(instruction: Instruction) -> Binding {
    use Instruction::{Nim, OrdinaryPower, OrdinaryProduct, OrdinarySum};
    match instruction {
        Nim(Operation::Sum) | OrdinarySum => Binding::Sum,
        Nim(Operation::Product | Operation::Quotient) | OrdinaryProduct => Binding::Product,
        Nim(Operation::Power { .. }) | OrdinaryPower => Binding::Power,
        _ => Binding::Atom,
    }
}

pub async fn write(source: &str, program: &[Node], effort: Effort<'_>) -> String {
    let mut stack: Vec<Piece> = Vec::new();
    for node in program {
        let (open, between, close) = punctuation(node.instruction);
        let mut text = match node.instruction {
            Instruction::Number => {
                let literal = Literal::read(&source[node.span.clone()]);
                literal.map(|it| it.spell()).unwrap_or_default()
            }
            Instruction::Nim(Operation::Call(function)) => function.name().to_owned() + open,
            _ => open.to_owned(),
        };
        let operands = stack.drain(stack.len() - node.operands..);
        for (index, operand) in operands.enumerate() {
            text.extend((index > 0).then_some(between));
            if is_grouped(&operand, index == 0, node.instruction) {
                text.extend(["(", &operand.text, ")"]);
            } else if text.is_empty() {
                // Growing the left operand in place keeps a long chain linear.
                text = operand.text;
            } else {
                text.push_str(&operand.text);
            }
        }
        text.push_str(close);
        let instruction = node.instruction;
        stack.push(Piece { text, instruction });
        effort.spend(20).await;
    }
    stack.pop().map(|piece| piece.text).unwrap_or_default()
}

/// What stands before, between and after the operands.
pub fn punctuation(instruction: Instruction) -> (&'static str, &'static str, &'static str) {
    match instruction {
        Instruction::Number => ("", "", ""),
        Instruction::Star => ("1", "", ""),
        Instruction::Omega => ("w", "", ""),
        Instruction::Bracket => ("[", "", "]"),
        Instruction::Nim(Operation::Call(_)) => ("(", ", ", ")"),
        Instruction::Nim(Operation::Sum) => ("", " ⊕ ", ""),
        Instruction::Nim(Operation::Product) => ("", " ⊗ ", ""),
        Instruction::Nim(Operation::Quotient) => ("", " / ", ""),
        Instruction::Nim(Operation::Power { negative: true }) => ("", "^-", ""),
        Instruction::Nim(Operation::Power { .. }) | Instruction::OrdinaryPower => ("", "^", ""),
        Instruction::OrdinarySum => ("", "+", ""),
        Instruction::OrdinaryProduct => ("", "*", ""),
    }
}

fn is_grouped(operand: &Piece, is_first: bool, parent: Instruction) -> bool {
    let (inner, outer) = (binding(operand.instruction), binding(parent));
    if outer == Binding::Atom {
        return false;
    }
    let chains = is_first && outer != Binding::Power;
    let needed = inner < outer || (inner == outer && !chains);
    let helps = matches!(parent, Instruction::Nim(_))
        && inner == Binding::Product
        && (operand.instruction != parent || parent == Instruction::Nim(Operation::Quotient))
        && (outer == Binding::Sum || operand.text.len() <= SHORT_CHAIN);
    needed || helps
}
