//! Findings and answers, in words.

use nimtower_model::lesson::{Finding, Goal, Status, Step, Task};
use nimtower_model::nim;
use yew::Html;

use crate::frame::Wire;
use crate::i18n::{Lang, lessons as text};
use crate::widgets;

/// The name by which styles and messages know a step's status.
pub fn status_name(status: Option<Status>) -> &'static str {
    match status {
        None => "reading",
        Some(Status::Open) => "open",
        Some(Status::Shown) => "shown",
        Some(Status::Met) => "met",
    }
}

pub fn finding(lang: Lang, finding: &Finding) -> String {
    match finding {
        Finding::Wrong => text::wrong(lang).into(),
        Finding::Astray => text::astray(lang).into(),
        Finding::Length(count) => text::wrong_length(lang, *count),
        Finding::WrongAt(place) => text::wrong_at(lang, *place),
        Finding::Gives(value) => text::gives(lang, value),
        Finding::Lacks(word) => text::lacks(lang, word),
        Finding::TooLong(moves) => text::too_many_moves(lang, *moves),
        Finding::Lost => text::lost(lang).into(),
        Finding::GaveAway(number) => text::gave_away(lang, *number),
        Finding::LeavesWin => text::leaves_win(lang).into(),
        Finding::Holds(equation) => text::holds(lang, equation),
    }
}

/// An answer that meets the task's goal, as a reader would write it.
pub fn answer(wire: &Wire, step: &Step, task: &Task, answer: &str) -> Html {
    let lang = wire.lang();
    let words = match task.goal {
        Goal::Choose(right) => return wire.prose(lang, task.choices[right - 1].get(lang)),
        Goal::Number(right) => right_number(lang, right),
        Goal::Numbers(right) => right.replace(',', ", "),
        Goal::Equation(..) => format!("x = {answer}"),
        Goal::Evaluate(value, _) => format!("{answer} = {value}"),
        Goal::Cell(_) => {
            let (row, column) = answer.split_once(',').unwrap_or_default();
            text::cell(lang, row, column)
        }
        Goal::Win | Goal::WinningMove => first_move(lang, step, answer),
        Goal::Solve | Goal::Fewest | Goal::Reach(_) => {
            let pegs: Vec<_> = answer.chars().collect();
            let arrow = |pair: &[char]| format!("{}→{}", pair[0], pair[1]);
            Vec::from_iter(pegs.chunks_exact(2).map(arrow)).join(", ")
        }
    };
    words.into()
}

/// A goal's number may be a nimber, and nimbers are never grouped. Those of lessons are small.
fn right_number(lang: Lang, number: u128) -> String {
    match number {
        ..100_000 => number.to_string(),
        _ => lang.count(number),
    }
}

/// The pupil's first move, out of a game with the moves of both sides.
fn first_move(lang: Lang, step: &Step, answer: &str) -> String {
    let game = nim::State::new(nim::Setup::read(&step.options_with(answer)).0);
    let index = usize::from(game.mover(0) != nim::Side::You);
    let board = nim::Board::new(game.position_before(index));
    let first = game.moves().get(index);
    let words = first.map(|first| widgets::nim::move_in_words(lang, &board, *first));
    text::first_move(lang, words.unwrap_or_default())
}
