//! A product worked out by distributivity and the two rules for Fermat 2-powers.

use super::Formula::{self, Number};
use crate::nimber::table::Operation::{Add, Mul};

/// The Fermat 2-powers that are bytes, largest first.
const FERMAT: [u8; 3] = [16, 4, 2];

/// Why one formula equals the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rule {
    /// 0 times anything is 0.
    Zero,
    /// 1 times a nimber is that nimber.
    One,
    /// A nimber is the nim sum of the powers of two in it.
    Split,
    /// Multiplying out: each term of one sum times each term of the other.
    Distribute,
    /// A power of two is a product of distinct Fermat 2-powers, such as 8 = 4 ⊗ 2.
    Factor,
    /// Factors may be swapped and grouped at will.
    Regroup,
    /// The first rule: distinct Fermat 2-powers multiply as ordinary numbers.
    DistinctFermat,
    /// The second rule: a Fermat 2-power F has F ⊗ F = 3F/2.
    FermatSquare,
    /// Products of two powers of two are replaced by their values. Each has the factor 1 or is
    /// one of the [lemmas](ProductSteps::lemmas).
    Substitute,
    /// The terms are nim-added.
    Add,
}

/// One line of a derivation: "= `formula`, by `rule`".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// What justifies the line.
    pub rule: Rule,
    /// What the product now looks like.
    pub formula: Formula,
}

/// A chain of equalities from `left` ⊗ `right` to `value`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Derivation {
    /// The left factor.
    pub left: u8,
    /// The right factor.
    pub right: u8,
    /// At least one step. The last formula is `value`.
    pub steps: Vec<Step>,
    /// The product.
    pub value: u8,
}

/// A product's derivation, with the side calculations that it relies on.
///
/// ```
/// use nimtower_core::nimber::explain::ProductSteps;
///
/// let product = ProductSteps::new(6, 2);
/// let lines: Vec<_> = product.main.steps.iter().map(|step| step.formula.to_string()).collect();
/// assert_eq!(lines, ["(4 ⊕ 2) ⊗ 2", "(4 ⊗ 2) ⊕ (2 ⊗ 2)", "8 ⊕ 3", "11"]);
/// assert_eq!(product.lemmas.len(), 2);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProductSteps {
    /// The product that was asked for.
    pub main: Derivation,
    /// Products of two powers of two, each once and with the larger factor on the left. Each
    /// relies only on those before it.
    pub lemmas: Vec<Derivation>,
}

impl ProductSteps {
    /// Works out `left` ⊗ `right`.
    pub fn new(left: u8, right: u8) -> Self {
        let mut lemmas = Vec::new();
        let main = derive(left, right, &mut lemmas);
        Self { main, lemmas }
    }
}

fn derive(left: u8, right: u8, lemmas: &mut Vec<Derivation>) -> Derivation {
    let steps = Vec::new();
    let mut working = Working { steps, lemmas };
    let value = working.multiply(left, right);
    Derivation { left, right, steps: working.steps, value }
}

/// A derivation while it is being written. Its values come from its own rules, not from a table.
struct Working<'a> {
    steps: Vec<Step>,
    lemmas: &'a mut Vec<Derivation>,
}

impl Working<'_> {
    fn write(&mut self, rule: Rule, formula: Formula) {
        self.steps.push(Step { rule, formula });
    }

    fn conclude(&mut self, rule: Rule, value: u8) -> u8 {
        self.write(rule, Number(value));
        value
    }

    fn multiply(&mut self, a: u8, b: u8) -> u8 {
        if a == 0 || b == 0 {
            self.conclude(Rule::Zero, 0)
        } else if a == 1 || b == 1 {
            self.conclude(Rule::One, a * b)
        } else if !a.is_power_of_two() || !b.is_power_of_two() {
            self.multiply_out(a, b)
        } else if a.ilog2() & b.ilog2() == 0 {
            self.multiply_distinct(a, b)
        } else if a == b && FERMAT.contains(&a) {
            self.conclude(Rule::FermatSquare, a / 2 * 3)
        } else {
            self.take_out_fermat(a, b)
        }
    }

    fn multiply_out(&mut self, a: u8, b: u8) -> u8 {
        let (left, right) = (powers_of_two(a), powers_of_two(b));
        self.write(Rule::Split, times(sum(&left), sum(&right)));
        let (mut products, mut values) = (Vec::new(), Vec::new());
        for &a in &left {
            for &b in &right {
                products.push(times(Number(a), Number(b)));
                values.push(self.lemma(a, b));
            }
        }
        self.write(Rule::Distribute, Formula::join(Add, products));
        self.write(Rule::Substitute, sum(&values));
        self.conclude(Rule::Add, values.iter().fold(0, |sum, value| sum ^ value))
    }

    /// Two powers of two that share no Fermat factor.
    fn multiply_distinct(&mut self, a: u8, b: u8) -> u8 {
        if !FERMAT.contains(&a) || !FERMAT.contains(&b) {
            let factored = |power| product(&fermat_factors(power));
            self.write(Rule::Factor, times(factored(a), factored(b)));
        }
        self.conclude(Rule::DistinctFermat, a * b)
    }

    /// Two powers of two that share a Fermat factor: with the largest Fermat factor set aside,
    /// the rest is a product in a smaller field.
    fn take_out_fermat(&mut self, a: u8, b: u8) -> u8 {
        let fermat = fermat_factors(a.max(b))[0];
        let part = |power: u8| if power >= fermat { fermat } else { 1 };
        let (large, small) = ([part(a), part(b)], [a / part(a), b / part(b)]);
        let factored = |side: usize| product(&[large[side], small[side]]);
        self.write(Rule::Factor, times(factored(0), factored(1)));
        self.write(Rule::Regroup, times(product(&large), product(&small)));
        let mut outer = fermat;
        if large[0] == large[1] {
            outer = fermat / 2 * 3;
            self.write(Rule::FermatSquare, times(Number(outer), product(&small)));
        }
        let inner = self.lemma(small[0], small[1]);
        if small[0] > 1 && small[1] > 1 {
            self.write(Rule::Substitute, times(Number(outer), Number(inner)));
        }
        self.multiply(outer, inner)
    }

    /// The product of two powers of two, derived on the side unless it is trivial or known.
    fn lemma(&mut self, a: u8, b: u8) -> u8 {
        let (left, right) = (a.max(b), a.min(b));
        if right == 1 {
            return left;
        }
        let mut known = self.lemmas.iter();
        if let Some(lemma) = known.find(|lemma| (lemma.left, lemma.right) == (left, right)) {
            return lemma.value;
        }
        let lemma = derive(left, right, self.lemmas);
        let value = lemma.value;
        self.lemmas.push(lemma);
        value
    }
}

fn powers_of_two(number: u8) -> Vec<u8> {
    let powers = (0..u8::BITS).rev().map(|place| 1 << place);
    powers.filter(|power| number & power != 0).collect()
}

fn fermat_factors(power: u8) -> Vec<u8> {
    let divides = |fermat: &u8| power.ilog2() & fermat.ilog2() != 0;
    FERMAT.into_iter().filter(divides).collect()
}

fn sum(terms: &[u8]) -> Formula {
    Formula::join(Add, terms.iter().map(|&term| Number(term)).collect())
}

/// Leaves out factors of 1.
fn product(factors: &[u8]) -> Formula {
    let factors = factors.iter().filter(|&&factor| factor != 1);
    Formula::join(Mul, factors.map(|&factor| Number(factor)).collect())
}

fn times(left: Formula, right: Formula) -> Formula {
    Formula::Apply(Mul, vec![left, right])
}
