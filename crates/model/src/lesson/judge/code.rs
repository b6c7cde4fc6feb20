//! Programs. An answer is the moves of a test. In a key, the author's program follows on further lines.

use nimtower_core::work::Pace;

use super::{Finding, Ruling};
use crate::code::{Exam, Setup, Solution, Work};
use crate::lesson::Key;

pub fn answer_in(work: &Work) -> String {
    Solution::write_all(&work.tested)
}

/// The moves alone.
pub fn condense(answer: &str) -> &str {
    answer.split('\n').next().unwrap_or_default()
}

pub fn program_in(answer: &str) -> Option<&str> {
    answer.split_once('\n').map(|(_, program)| program)
}

pub fn work_with(answer: &str) -> Work {
    let program = program_in(answer).map(String::from);
    let tested = Solution::read_all(condense(answer)).filter(|_| program.is_some());
    Work { program, tested: tested.unwrap_or_default() }
}

/// The widget itself explains a program that fails.
pub fn rule(setup: &Setup, answer: &str) -> Ruling<'static> {
    let tested = Solution::read_all(condense(answer)).unwrap_or_default();
    let exam = Exam::of(setup, tested).finish();
    match exam.rows.iter().find(|row| row.moves > row.least) {
        _ if !exam.outcome.complete => Ruling::Open,
        Some(row) => Ruling::Missed(Finding::TooLong(row.moves as usize), Box::new(|_| false)),
        None => Ruling::Met,
    }
}

pub async fn solve(setup: &Setup, pace: &Pace) -> Key {
    let solutions = vec![Solution::AsSolver; setup.tested_puzzles().len()];
    let exam = pace.run(Exam::of(setup, solutions.clone())).await;
    Key::of(exam.outcome.complete.then(|| Solution::write_all(&solutions)))
}
