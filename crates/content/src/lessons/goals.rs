//! Reads goals and mistakes.

use nimtower_core::nimber::expression::evaluate;
use nimtower_model::lesson::{Cells, Goal, Mistake};

use super::keep;

/// `right_choice` is the number of the choice that is marked right, if just one is.
pub fn goal(text: &str, right_choice: Option<usize>) -> Result<Goal, String> {
    let unknown = || format!("there is no goal `{text}`");
    let (kind, rest) = text.split_once(' ').unwrap_or((text, ""));
    Ok(match (kind, rest.trim()) {
        ("number", number) => Goal::Number(number.parse().map_err(|_| unknown())?),
        ("numbers", list) => Goal::Numbers(numbers(list).ok_or_else(unknown)?),
        ("equation", equation) => {
            let (left, right) = equation.split_once('=').ok_or_else(unknown)?;
            Goal::Equation(keep(left.trim()), keep(right.trim()))
        }
        ("choose", "") => Goal::Choose(right_choice.ok_or("just one choice must be `right`")?),
        ("solve", "") => Goal::Solve,
        ("fewest", "") => Goal::Fewest,
        ("reach", position) => Goal::Reach(pattern(position).ok_or_else(unknown)?),
        ("cell", conditions) => Goal::Cell(cells(conditions).ok_or_else(unknown)?),
        ("win", "") => Goal::Win,
        ("winning-move", "") => Goal::WinningMove,
        ("evaluate", rest) => {
            let (wanted, words) = rest.split_once(" using ").ok_or_else(unknown)?;
            Goal::Evaluate(value(wanted).ok_or_else(unknown)?, keep(words.trim()))
        }
        _ => return Err(unknown()),
    })
}

/// What follows `wrong` in a heading.
pub fn mistake(text: &str, goal: Goal) -> Result<Mistake, String> {
    let is_hanoi = goal.widget() == Some("hanoi");
    let (kind, rest) = text.split_once(' ').unwrap_or((text, ""));
    let mistake = match (goal, kind, rest) {
        (_, "", _) => Some(Mistake::Any),
        (Goal::Number(_), "less", "") => Some(Mistake::Less),
        (Goal::Number(_), "more", "") => Some(Mistake::More),
        (Goal::Number(_), _, "") => text
            .parse::<u128>()
            .ok()
            .map(|_| Mistake::Answer(keep(text))),
        (Goal::Numbers(_), ..) => numbers(text).map(Mistake::Answer),
        (Goal::Equation(..) | Goal::Evaluate(..), ..) => value(text).map(Mistake::Answer),
        (Goal::Cell(_), ..) => cells(text).map(Mistake::Selected),
        (_, "moves", moves) if goal.is_played() => Some(Mistake::Opening(keep(moves))),
        (_, "position", position) if is_hanoi => pattern(position).map(Mistake::Passed),
        (_, "detour", "") if is_hanoi => Some(Mistake::Detour),
        _ => None,
    };
    mistake.ok_or_else(|| format!("this goal has no mistake `{text}`"))
}

fn numbers(list: &str) -> Option<&'static str> {
    let is_number = |word: &str| word.trim().parse::<u128>().is_ok();
    list.split(',')
        .all(is_number)
        .then(|| keep(&list.replace(' ', "")))
}

fn pattern(position: &str) -> Option<&'static str> {
    let is_good = !position.is_empty() && position.chars().all(|c| matches!(c, 'A'..='H' | '?'));
    is_good.then(|| keep(position))
}

/// The value of an expression, as the calculator prints it.
fn value(expression: &str) -> Option<&'static str> {
    Some(keep(&evaluate(expression).finish().ok()?.text))
}

fn cells(conditions: &str) -> Option<Cells> {
    let mut cells = Cells::default();
    for condition in conditions.split(' ') {
        if let Some((row, column)) = condition.split_once(',') {
            cells.at = Some((row.parse().ok()?, column.parse().ok()?));
            continue;
        }
        let (name, number) = condition.split_once('=')?;
        let number = number.parse().ok()?;
        match name {
            "row" => cells.row = Some(number),
            "column" => cells.column = Some(number),
            "value" => cells.value = Some(number),
            "diagonal" if number < 2 => cells.diagonal = Some(number == 1),
            _ => return None,
        }
    }
    Some(cells)
}
