//! Reads goals and mistakes as authors write them.

use crate::authoring::markdown::calculate;
use crate::authoring::{Budget, Cause, Flaw};
use crate::exercise::Kind;
use crate::lesson::{Cells, Goal, GoalKind, Mistake};
use crate::options::Keyword;

pub fn kind(name: &str) -> Result<GoalKind, Flaw> {
    let names = || Vec::from_iter(GoalKind::all().map(GoalKind::keyword)).join(", ");
    GoalKind::from_keyword(name).ok_or_else(|| Cause::NoGoal.of(name).with(names()))
}

/// From what follows the keyword.
pub fn goal(kind: GoalKind, text: &str, budget: &Budget) -> Result<Goal, Flaw> {
    let example = if kind.example().is_empty() { kind.keyword() } else { kind.example() };
    match Goal::read(kind, text).ok_or_else(|| Cause::GoalForm.of(text).with(example))? {
        Goal::Evaluate { value, words } => {
            Ok(Goal::Evaluate { value: calculate(&value, budget)?, words })
        }
        goal => Ok(goal),
    }
}

/// What follows `wrong` in a heading.
pub fn mistake(text: &str, goal: GoalKind, budget: &Budget) -> Result<Mistake, Flaw> {
    let is_hanoi = goal.widget() == Some(Kind::Hanoi);
    let mistake = match (goal, text.parse().ok()) {
        (_, any @ Some(Mistake::Any)) => any,
        (GoalKind::Number, side @ Some(Mistake::Less | Mistake::More)) => side,
        (GoalKind::Number | GoalKind::Numbers, _) => {
            Goal::read(goal, text).map(|_| Mistake::Answer(text.replace(", ", ",")))
        }
        (GoalKind::Equation | GoalKind::Evaluate, _) => {
            calculate(text, budget).ok().map(Mistake::Answer)
        }
        (GoalKind::Cell, _) => Cells::read(text).map(Mistake::Selected),
        (_, opening @ Some(Mistake::Opening(_))) if goal.is_played() => opening,
        (_, turn @ Some(Mistake::Passed(_) | Mistake::Detour)) if is_hanoi => turn,
        _ => None,
    };
    mistake.ok_or_else(|| Cause::NoSuchMistake.of(text))
}
