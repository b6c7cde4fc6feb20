//! What a text can ask the core.

use nimtower_core::hanoi::{Move, Position, Solver, gray_code};
use nimtower_core::impartial::{Coin, CoinGame, GrundySequence, HeapGame, Period};

use super::Mistake;
use super::options::{calculate, puzzle};

/// The most moves that `solution` spells out.
const MAX_SOLUTION: u128 = 255;
/// Enough heaps to prove the period of 0.127.
const PERIOD_SEARCH: usize = 100_000;

pub enum Value {
    /// Its digits are grouped by language.
    Count(u128),
    /// As the calculator prints it.
    Nimber(String),
    Move(Move),
    Text(String),
}

/// Evaluates what stands between `{{` and `}}`.
pub fn call(text: &str) -> Result<Vec<Value>, Mistake> {
    let (name, arguments) = text.trim().split_once(' ').unwrap_or((text, ""));
    let words: Vec<_> = arguments.split_whitespace().collect();
    Ok(vec![match (name, &words[..]) {
        ("moves", _) => Value::Count(Task::read(arguments)?.fewest_moves()?),
        ("solution", _) => return Task::read(arguments)?.solution(),
        ("move", [number, ..]) => Value::Move(Task::read(&words[1..].join(" "))?.step(number)?.1),
        ("disk", [number, ..]) => {
            Value::Count(Task::read(&words[1..].join(" "))?.step(number)?.0.into())
        }
        ("position", [count, ..]) => {
            let task = Task::read(&words[1..].join(" "))?;
            Value::Text(task.after(whole(count)?)?.to_string())
        }
        ("nim", _) => Value::Nimber(calculate(arguments)?),
        ("ruler", [coin]) => Value::Nimber(ruler(whole(coin)?)?),
        ("grundy", [game, heap]) => {
            let heap: usize = whole(heap)?;
            Value::Nimber(sequence(game, heap.saturating_add(1))?.values[heap].to_string())
        }
        ("period", [game]) => Value::Count(period(game)?.length as u128),
        ("preperiod", [game]) => Value::Count(period(game)?.start as u128),
        ("count", _) => Value::Count(count(arguments)?),
        ("binary", [number, width @ ..]) => binary(whole(number)?, width)?,
        ("gray", [number, width @ ..]) => binary(gray_code(whole(number)?).into(), width)?,
        _ => return Err("there is no such function, or it takes other arguments".into()),
    }])
}

fn whole<T: std::str::FromStr>(text: &str) -> Result<T, Mistake> {
    let number = text.trim().parse();
    number.map_err(|_| format!("`{}` is not a whole number in range", text.trim()))
}

fn binary(number: u128, width: &[&str]) -> Result<Value, Mistake> {
    let width: usize = match width {
        [] => 0,
        words => whole::<u8>(&words.join(" "))?.into(),
    };
    Ok(Value::Text(format!("{number:0width$b}")))
}

/// Ordinary arithmetic on whole numbers. Division rounds down; `^` binds tightest.
fn count(text: &str) -> Result<u128, Mistake> {
    let split = [&['+', '-'][..], &['*', '/'], &['^']]
        .iter()
        .find_map(|signs| text.rfind(*signs));
    let Some(at) = split else { return whole(text) };
    let (left, right) = (count(&text[..at])?, count(&text[at + 1..])?);
    let result = match text.as_bytes()[at] {
        b'+' => left.checked_add(right),
        b'-' => left.checked_sub(right),
        b'*' => left.checked_mul(right),
        b'/' => left.checked_div(right),
        _ => right
            .try_into()
            .ok()
            .and_then(|right| left.checked_pow(right)),
    };
    result.ok_or_else(|| format!("`{}` is not a count", text.trim()))
}

/// The value of a head on this coin, counted from 1.
fn ruler(coin: u32) -> Result<String, Mistake> {
    let column = coin.checked_sub(1).ok_or("coins are counted from 1")?;
    Ok(CoinGame::Ruler.value(Coin { row: 0, column }).0.to_string())
}

fn sequence(game: &str, count: usize) -> Result<GrundySequence, Mistake> {
    let game: HeapGame = game
        .parse()
        .map_err(|_| format!("`{game}` is not a heap game"))?;
    Ok(game
        .sequence(count)
        .map_err(|_| "the heap is too large")?
        .finish())
}

fn period(game: &str) -> Result<Period, Mistake> {
    let period = sequence(game, PERIOD_SEARCH)?.period;
    period.ok_or_else(|| format!("{PERIOD_SEARCH} heaps prove no period"))
}

/// A Hanoi set-up, and the solver's path from its start.
struct Task {
    start: Position,
    solver: Solver,
}

impl Task {
    fn read(options: &str) -> Result<Self, Mistake> {
        let puzzle = puzzle(&options.replace(' ', "&"))?;
        let solver = Solver::instant(&puzzle).unwrap_or_else(|| Solver::search(&puzzle).finish());
        Ok(Self {
            start: puzzle.start(),
            solver,
        })
    }

    fn fewest_moves(&self) -> Result<u128, Mistake> {
        let distance = self.solver.distance(self.start);
        let fewest = distance.exact.then_some(distance.moves);
        fewest.ok_or_else(|| "only an upper bound is known".into())
    }

    fn solution(&self) -> Result<Vec<Value>, Mistake> {
        if self.fewest_moves()? > MAX_SOLUTION {
            return Err(format!("the solution has more than {MAX_SOLUTION} moves"));
        }
        Ok(self.solver.moves(self.start).map(Value::Move).collect())
    }

    fn after(&self, count: u128) -> Result<Position, Mistake> {
        if count > self.fewest_moves()? {
            return Err(format!("the solution has no move {count}"));
        }
        Ok(self.solver.position_after(self.start, count))
    }

    /// The disk and the way of the move with this number, counted from 1.
    fn step(&self, number: &str) -> Result<(u8, Move), Mistake> {
        let number: u128 = whole(number)?;
        let step = self
            .after(number.saturating_sub(1))?
            .move_to(self.after(number)?);
        step.ok_or_else(|| "moves are counted from 1".into())
    }
}
