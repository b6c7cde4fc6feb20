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
        Finding::Length(count) => text::WrongLength { count: *count }.text(lang),
        Finding::WrongAt(place) => text::WrongAt { place: *place }.text(lang),
        Finding::Gives(value) => text::Gives { value }.text(lang),
        Finding::Lacks(word) => text::Lacks { word }.text(lang),
        Finding::TooLong(moves) => text::TooManyMoves { moves: *moves }.text(lang),
        Finding::Lost => text::lost(lang).into(),
        Finding::GaveAway(number) => text::GaveAway { number: *number }.text(lang),
        Finding::LeavesWin => text::leaves_win(lang).into(),
        Finding::Holds(equation) => text::Holds { equation }.text(lang),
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
            text::Cell { row, column }.text(lang)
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
    let reading = <nim::Game as nimtower_model::state::Model>::read(&step.options_with(answer));
    let game = nim::Playthrough::new(&reading.setup, &reading.work.moves);
    let index = usize::from(game.mover(0) != nim::Side::You);
    let board = game.board_before(index);
    let first = game.moves().get(index);
    let words = first.map(|first| widgets::nim::move_in_words(lang, &board, *first));
    text::FirstMove {
        r#move: words.unwrap_or_default(),
    }
    .text(lang)
}
