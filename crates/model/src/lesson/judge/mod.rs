//! Judges answers through the core, and finds right ones.
//!
//! An answer is a short text: what was typed, the number of a choice, a cell, or a game's moves.

mod code;
mod hanoi;
mod nim;
mod table;
mod typed;

pub use code::program_in;
use nimtower_core::work::Job;
pub use typed::{LONGEST_TEXT, LONGEST_TYPED};

use super::{Goal, Key, Mistake, Step};
use crate::exercise::{Setup, Work};
use crate::options::Options;

/// A key lists no more right answers than this.
const MOST_LISTED: usize = 12;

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
    /// The index of the first of the author's hints that fits.
    pub hint: Option<usize>,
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
    Lacks(String),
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
    /// The game goes on, unless a named mistake describes where it stands.
    Playing(Fits<'a>),
}

type Fits<'a> = Box<dyn Fn(&Mistake) -> bool + 'a>;

impl Step {
    pub fn judge(&self, answer: &str) -> Verdict {
        let Some(question) = &self.question else {
            return Verdict::Open;
        };
        let (goal, answer) = (&question.goal, answer.trim());
        let ruling = match (self.judged_setup(), goal) {
            (Some(Setup::Hanoi(setup)), _) => hanoi::rule(goal, setup, answer),
            _ if answer.is_empty() => Ruling::Open,
            (Some(Setup::Code(setup)), _) => code::rule(setup, answer),
            (Some(Setup::Nim(setup)), _) => nim::rule(goal, setup, answer),
            (Some(Setup::Table(setup)), Goal::Cell(cells)) => table::rule(*cells, setup, answer),
            _ => typed::rule(question, answer),
        };
        let named = |fits: Fits| question.hints.iter().position(|hint| fits(&hint.mistake));
        let (finding, hint) = match ruling {
            Ruling::Open => return Verdict::Open,
            Ruling::Met => return Verdict::Met,
            Ruling::Missed(finding, fits) => (finding, named(fits).or(question.general_hint())),
            Ruling::Playing(fits) => match named(fits) {
                None => return Verdict::Open,
                hint => (Finding::Astray, hint),
            },
        };
        Verdict::Missed(Miss { finding, hint })
    }

    /// Searches for the right answers. The key is empty if the goal can't be met.
    pub fn find_key(&self) -> Job<Key> {
        let step = self.clone();
        Job::new(|pace| async move {
            let mut key = match (step.judged_setup(), step.goal()) {
                (_, None) => Key::default(),
                (Some(Setup::Hanoi(setup)), Some(goal)) => hanoi::solve(goal, setup, &pace).await,
                (Some(Setup::Nim(setup)), Some(goal)) => nim::solve(goal, setup, &pace).await,
                (Some(Setup::Table(setup)), Some(Goal::Cell(cells))) => {
                    table::solve(*cells, setup, &pace).await
                }
                (Some(Setup::Code(setup)), _) => code::solve(setup, &pace).await,
                (_, Some(goal)) => typed::solve(goal, &pace).await,
            };
            key.has_more |= key.answers.len() > MOST_LISTED;
            key.answers.truncate(MOST_LISTED);
            let is_met = key.answers.first().is_some_and(|it| step.judge(it) == Verdict::Met);
            if is_met { key } else { Key::default() }
        })
    }

    /// An answer that meets the goal.
    pub fn solution(&self) -> Option<&str> {
        self.question.as_ref()?.key.answers.first().map(String::as_str)
    }

    /// The answer that the widget's work amounts to, if the goal is met in the widget.
    pub fn answer_in(&self, work: &Work) -> Option<String> {
        Some(match (self.judged_setup()?, work) {
            (Setup::Hanoi(_), Work::Hanoi(work)) => hanoi::answer_in(work),
            (_, Work::Nim(work)) => crate::nim::spell_moves(&work.moves),
            (_, Work::Table(work)) => table::answer_in(work),
            (_, Work::Calc(work)) => work.expression.clone().unwrap_or_default(),
            (_, Work::Code(work)) => code::answer_in(work),
            (_, Work::Hanoi(_)) => return None,
        })
    }

    /// The widget's work that amounts to this answer, if the goal is met in the widget.
    pub fn work_with(&self, answer: &str) -> Option<Work> {
        let setup = self.judged_setup()?;
        let (option, value) = match setup {
            Setup::Hanoi(_) => ("moves", hanoi::with_commas(answer)),
            Setup::Nim(_) => ("moves", answer.into()),
            Setup::Table(_) => ("cell", answer.into()),
            Setup::Calc(_) => ("expr", answer.into()),
            Setup::Code(_) => return Some(Work::Code(code::work_with(answer))),
        };
        Some(setup.read_work(&Options::default().with(option, value)))
    }

    /// The answer as it is kept: with the same verdict, and short.
    pub(super) fn condense(&self, answer: &str) -> String {
        match (self.judged_setup(), self.goal()) {
            (Some(Setup::Hanoi(setup)), Some(Goal::Solve | Goal::Reach(_))) => {
                hanoi::condense(setup, answer)
            }
            (Some(Setup::Code(_)), _) => code::condense(answer).into(),
            (_, Some(goal)) => typed::tidy(goal, answer.trim()),
            (_, None) => String::new(),
        }
    }

    /// The set-up of the widget in which the goal is met.
    fn judged_setup(&self) -> Option<&Setup> {
        let setup = &self.exercise.as_ref()?.setup;
        (self.goal()?.kind().widget()? == setup.kind()).then_some(setup)
    }
}

impl Key {
    fn of(answers: impl IntoIterator<Item = String>) -> Self {
        let answers = answers.into_iter().collect();
        Self { answers, has_more: false }
    }
}

/// Whether a list of moves, separated by commas, begins with those of `opening`.
fn begins_with(moves: &str, opening: &str) -> bool {
    let rest = moves.strip_prefix(opening);
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(','))
}
