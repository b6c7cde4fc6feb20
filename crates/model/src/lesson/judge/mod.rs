//! Judges answers through the core, and finds right ones.
//!
//! An answer is a short text: what was typed, the number of a choice, a cell, or a game's moves.

mod hanoi;
mod nim;
mod table;
mod typed;

pub use typed::LONGEST_TYPED;

use super::{Goal, Mistake, Step, Text};
use crate::options::Options;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The game goes on, or the text is no answer.
    Open,
    Met,
    Missed(Miss),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Miss {
    pub finding: Finding,
    /// The first of the author's hints that fits.
    pub hint: Option<Text>,
}

/// What the core can say about a wrong answer, without giving the right one away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    Wrong,
    /// The game isn't over, but has taken a turn that the author foresaw.
    Astray,
    /// The list should have this many numbers.
    Length(usize),
    /// The first wrong number of a list, counted from 1.
    WrongAt(usize),
    /// The left side of the equation, or the expression, has this value.
    Gives(String),
    /// The expression has the right value, but lacks this word.
    Lacks(&'static str),
    /// The goal was reached in this many moves, and fewer will do.
    TooLong(usize),
    /// The game ended without meeting the goal.
    Lost,
    /// The game is lost, and could be won until the pupil's move with this number.
    GaveAway(usize),
    /// After this move the opponent can win.
    LeavesWin,
    /// The selected cell, as an equation.
    Holds(String),
}

/// A goal's own judgement: a verdict, but for the choice of a hint.
enum Ruling<'a> {
    Open,
    Met,
    /// With a test of whether a mistake describes the answer.
    Missed(Finding, Fits<'a>),
    /// The game goes on, unless a named mistake describes it.
    Playing(Fits<'a>),
}

type Fits<'a> = Box<dyn Fn(Mistake) -> bool + 'a>;

impl Step {
    pub fn judge(&self, answer: &str) -> Verdict {
        let Some(task) = &self.task else {
            return Verdict::Open;
        };
        let (answer, options) = (answer.trim(), self.options());
        let ruling = match task.goal {
            Goal::Solve | Goal::Fewest | Goal::Reach(_) => hanoi::rule(task.goal, options, answer),
            _ if answer.is_empty() => Ruling::Open,
            Goal::Win | Goal::WinningMove => nim::rule(task.goal, options, answer),
            Goal::Cell(cells) => table::rule(cells, &options, answer),
            _ => typed::rule(task, answer),
        };
        let named = |fits: Fits| {
            let fitting = task.hints.iter().find(|hint| fits(hint.mistake));
            fitting.map(|hint| hint.text)
        };
        let (finding, hint) = match ruling {
            Ruling::Open => return Verdict::Open,
            Ruling::Met => return Verdict::Met,
            Ruling::Missed(finding, fits) => (finding, named(fits).or(task.general_hint())),
            Ruling::Playing(fits) => match named(fits) {
                None => return Verdict::Open,
                hint => (Finding::Astray, hint),
            },
        };
        Verdict::Missed(Miss { finding, hint })
    }

    /// An answer that meets the goal, if there is one.
    pub fn solution(&self) -> Option<String> {
        let goal = self.task.as_ref()?.goal;
        let found = match goal {
            Goal::Solve | Goal::Fewest | Goal::Reach(_) => hanoi::solve(goal, self.options()),
            Goal::Win | Goal::WinningMove => nim::solve(goal, self.options()),
            Goal::Cell(cells) => table::solve(cells, &self.options()),
            _ => typed::solve(goal),
        };
        found.filter(|answer| self.judge(answer) == Verdict::Met)
    }

    /// The answer that the widget's work amounts to, if the goal is met in the widget.
    pub fn answer_in(&self, work: &Options) -> Option<String> {
        let answer = work.get(self.answer_option()?).unwrap_or_default();
        Some(match self.widget {
            "hanoi" => answer.trim_start_matches("none").replace(',', ""),
            "nim" => answer.trim_matches(',').into(),
            _ => answer.into(),
        })
    }

    /// The options that open the widget with this answer in it.
    pub fn options_with(&self, answer: &str) -> Options {
        match self.answer_option().filter(|_| !answer.is_empty()) {
            Some(_) if self.widget == "hanoi" => hanoi::with_moves(self.options(), answer),
            Some(option) => self.options().with(option, answer),
            None => self.options(),
        }
    }

    /// The option of the widget that holds the answer.
    pub fn answer_option(&self) -> Option<&'static str> {
        Some(match self.task.as_ref()?.goal.widget()? {
            "table" => "cell",
            "calc" => "expr",
            _ => "moves",
        })
    }

    /// The answer as it is kept: with the same verdict, and short.
    pub(super) fn condense(&self, answer: &str) -> String {
        match self.task.as_ref().map(|task| task.goal) {
            Some(Goal::Solve | Goal::Reach(_)) => hanoi::condense(self.options(), answer),
            _ => answer.trim().into(),
        }
    }
}

/// Whether a list of moves, separated by commas, begins with those of `opening`.
fn begins_with(moves: &str, opening: &str) -> bool {
    let rest = moves.strip_prefix(opening);
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(','))
}
