//! What a text can ask the core.

use nimtower_core::hanoi::{Move, Position, Solver, gray_code};
use nimtower_core::impartial::{Coin, CoinGame, GrundySequence, HeapGame, Period};

use super::options::{calculate, puzzle};
use crate::authoring::{Budget, Cause, Flaw};

/// The most moves that `solution` spells out.
const MAX_SOLUTION: u128 = 255;
/// Enough heaps to prove the period of 0.127.
const PERIOD_SEARCH: usize = 100_000;
/// Arithmetic takes stack for each operator.
const LONGEST_CALL: usize = 400;

pub enum Value {
    /// Its digits are grouped by language.
    Count(u128),
    /// As the calculator prints it.
    Nimber(String),
    Move(Move),
    Text(String),
}

/// Evaluates what stands between `{{` and `}}`.
pub fn call(text: &str, budget: &Budget) -> Result<Vec<Value>, Flaw> {
    budget.spend()?;
    if text.len() > LONGEST_CALL {
        return Err(Cause::TooLong.of(text).with(LONGEST_CALL));
    }
    let solve = |words: &[&str]| Solution::find(&words.join("&"), budget);
    let (name, arguments) = text.trim().split_once(' ').unwrap_or((text, ""));
    let words: Vec<_> = arguments.split_whitespace().collect();
    Ok(vec![match (name, &words[..]) {
        ("moves", _) => Value::Count(solve(&words)?.fewest_moves()?),
        ("solution", _) => return solve(&words)?.moves(),
        ("move", [number, ..]) => Value::Move(solve(&words[1..])?.step(number)?.1),
        ("disk", [number, ..]) => Value::Count(solve(&words[1..])?.step(number)?.0.into()),
        ("position", [count, ..]) => {
            Value::Text(solve(&words[1..])?.after(whole(count)?)?.to_string())
        }
        ("nim", _) => Value::Nimber(calculate(arguments, budget)?),
        ("ruler", [coin]) => Value::Nimber(ruler(whole(coin)?)?),
        ("grundy", [game, heap]) => {
            let heap: usize = whole(heap)?;
            Value::Nimber(sequence(game, heap.saturating_add(1), budget)?.values[heap].to_string())
        }
        ("period", [game]) => Value::Count(period(game, budget)?.length as u128),
        ("preperiod", [game]) => Value::Count(period(game, budget)?.start as u128),
        ("count", _) => Value::Count(count(arguments)?),
        ("binary", [number, width @ ..]) => binary(whole(number)?, width)?,
        ("gray", [number, width @ ..]) => binary(gray_code(whole(number)?).into(), width)?,
        _ => return Err(Cause::NoFunction.of(text)),
    }])
}

fn whole<T: std::str::FromStr>(text: &str) -> Result<T, Flaw> {
    let number = text.trim().parse();
    number.map_err(|_| Cause::NotWhole.of(text))
}

fn binary(number: u128, width: &[&str]) -> Result<Value, Flaw> {
    let width: usize = match width {
        [] => 0,
        words => whole::<u8>(&words.join(" "))?.into(),
    };
    Ok(Value::Text(format!("{number:0width$b}")))
}

/// Ordinary arithmetic on whole numbers. Division rounds down; `^` binds tightest.
fn count(text: &str) -> Result<u128, Flaw> {
    let split = [&['+', '-'][..], &['*', '/'], &['^']].iter().find_map(|signs| text.rfind(*signs));
    let Some(at) = split else { return whole(text) };
    let (left, right) = (count(&text[..at])?, count(&text[at + 1..])?);
    let result = match text.as_bytes()[at] {
        b'+' => left.checked_add(right),
        b'-' => left.checked_sub(right),
        b'*' => left.checked_mul(right),
        b'/' => left.checked_div(right),
        _ => right.try_into().ok().and_then(|right| left.checked_pow(right)),
    };
    result.ok_or_else(|| Cause::NotACount.of(text))
}

/// The value of a head on this coin, counted from 1.
fn ruler(coin: u32) -> Result<String, Flaw> {
    let column = coin.checked_sub(1).ok_or(Cause::NotWhole.of("0"))?;
    Ok(CoinGame::Ruler.value(Coin { row: 0, column }).0.to_string())
}

fn sequence(game: &str, count: usize, budget: &Budget) -> Result<GrundySequence, Flaw> {
    let game: HeapGame = game.parse().map_err(|_| Cause::NoHeapGame.of(game))?;
    let too_large = |_| Cause::NotWhole.of((count - 1).to_string());
    budget.finish(game.sequence(count).map_err(too_large)?)
}

fn period(game: &str, budget: &Budget) -> Result<Period, Flaw> {
    let period = sequence(game, PERIOD_SEARCH, budget)?.period;
    period.ok_or_else(|| Cause::NoPeriod.of(game).with(PERIOD_SEARCH))
}

/// The solver's path from the start of a Hanoi set-up.
struct Solution {
    start: Position,
    solver: Solver,
}

impl Solution {
    fn find(query: &str, budget: &Budget) -> Result<Self, Flaw> {
        let puzzle = puzzle(query)?;
        let search = || budget.finish(Solver::search(&puzzle));
        Ok(Self {
            start: puzzle.start(),
            solver: Solver::instant(&puzzle).map_or_else(search, Ok)?,
        })
    }

    fn fewest_moves(&self) -> Result<u128, Flaw> {
        let distance = self.solver.distance(self.start);
        let fewest = distance.exact.then_some(distance.moves);
        fewest.ok_or_else(|| Cause::UpperBound.into())
    }

    fn moves(&self) -> Result<Vec<Value>, Flaw> {
        if self.fewest_moves()? > MAX_SOLUTION {
            return Err(Flaw::from(Cause::LongSolution).with(MAX_SOLUTION));
        }
        Ok(self.solver.moves(self.start).map(Value::Move).collect())
    }

    fn after(&self, count: u128) -> Result<Position, Flaw> {
        if count > self.fewest_moves()? {
            return Err(Cause::NoMove.of(count.to_string()));
        }
        Ok(self.solver.position_after(self.start, count))
    }

    /// The disk and the way of the move with this number, counted from 1.
    fn step(&self, number: &str) -> Result<(u8, Move), Flaw> {
        let number: u128 = whole(number)?;
        let step = self.after(number.saturating_sub(1))?.move_to(self.after(number)?);
        step.ok_or_else(|| Cause::NoMove.of("0"))
    }
}
