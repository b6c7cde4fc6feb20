//! What a class made of one task, for the projector.

mod games;
mod questions;

use std::ops::RangeInclusive;
use std::rc::Rc;

use nimtower_core::hanoi::{Move, Position, Puzzle};
use nimtower_core::work::{Job, Pace};

use super::class::Gradebook;
use crate::assignment::{Activity, Work};
use crate::exercise::{self, Setup};
use crate::nim;
use crate::table::{Place, Quiz};

/// More can't be read from the back of a room.
const MOST_BARS: usize = 8;
const MOST_MISTAKES: usize = 3;
/// More than a slice, so that a job may pause after each pupil.
const WHOLE_SLICE: u64 = u64::MAX;

#[derive(Debug, PartialEq)]
pub struct Discussion {
    pub task: usize,
    pub finished: usize,
    pub opened: usize,
    pub topics: Vec<Topic>,
}

/// The task as a whole, or one of its questions.
#[derive(Debug, PartialEq)]
pub struct Topic {
    /// The index of the lesson's step.
    pub step: Option<usize>,
    pub findings: Vec<Finding>,
}

#[derive(Debug, PartialEq)]
pub enum Finding {
    Scores(Vec<Count<RangeInclusive<u64>>>),
    /// Of the games that were finished. The fewest possible count as right.
    MoveCounts(Vec<Count<RangeInclusive<u64>>>),
    /// What each pupil answered first. None stands for all the rarer answers.
    Answers(Vec<Count<Option<String>>>),
    WrongAnswers(Vec<Count<String>>),
    WrongCells(Vec<Count<(Place, u8)>>),
    /// Each pupil's first move that brought the goal no closer, with the position before it.
    WastedMoves(Puzzle, Vec<Count<(Position, Move)>>),
    /// Each pupil's first move that gave a won game away, with the board before it.
    LosingMoves(Vec<Count<(nim::Board, nim::Move)>>),
    /// Each with its row in the table.
    Texts(Vec<(usize, String)>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count<T> {
    pub value: T,
    pub pupils: usize,
    pub is_right: bool,
}

impl Discussion {
    pub fn of(gradebook: Rc<Gradebook>, index: usize) -> Job<Self> {
        Job::new(|pace| async move {
            let task = &gradebook.assignment.tasks()[index];
            let standings =
                Vec::from_iter(gradebook.pupils.iter().map(|it| it.cells[index].standing));
            let (mut exercises, mut lessons) = (Vec::new(), Vec::new());
            for (row, pupil) in gradebook.pupils.iter().enumerate() {
                match pupil.work(index, task) {
                    Some(Work::Exercise(work)) => exercises.push((work, standings[row].is_done())),
                    Some(Work::Lesson(work)) => lessons.push((row, work)),
                    None => {}
                }
                pace.spend(WHOLE_SLICE).await;
            }
            let scores = standings.iter().filter_map(|it| Some(it.mark()?.score.into()));
            let scores = Finding::Scores(spread(scores.collect(), Some(100)));
            let (findings, steps) = match task.activity() {
                Activity::Exercise(setup) => {
                    (about_exercise(setup, &exercises, scores, &pace).await, Vec::new())
                }
                Activity::Lesson(_, Ok(setup)) => {
                    let steps = questions::topics(setup, &lessons, &pace).await;
                    (Vec::from_iter((steps.len() > 1).then_some(scores)), steps)
                }
                Activity::Lesson(_, Err(_)) => Default::default(),
            };
            let mut topics =
                Vec::from_iter([Topic { step: None, findings }].into_iter().chain(steps));
            topics.iter_mut().for_each(|topic| topic.findings.retain(|it| !it.is_empty()));
            topics.retain(|topic| !topic.findings.is_empty());
            Self {
                task: index,
                finished: standings.iter().filter(|it| it.is_done()).count(),
                opened: gradebook
                    .pupils
                    .iter()
                    .filter(|it| it.received.submission.answers[index].opened)
                    .count(),
                topics,
            }
        })
    }
}

impl Finding {
    fn is_empty(&self) -> bool {
        match self {
            Self::Scores(bars) | Self::MoveCounts(bars) => bars.is_empty(),
            Self::Answers(bars) => bars.iter().all(|bar| bar.pupils == 0),
            Self::WrongAnswers(bars) => bars.is_empty(),
            Self::WrongCells(bars) => bars.is_empty(),
            Self::WastedMoves(_, moves) => moves.is_empty(),
            Self::LosingMoves(moves) => moves.is_empty(),
            Self::Texts(texts) => texts.is_empty(),
        }
    }
}

/// Each piece of work comes with whether it is finished.
async fn about_exercise(
    setup: &Setup,
    works: &[(exercise::Work, bool)],
    scores: Finding,
    pace: &Pace,
) -> Vec<Finding> {
    match setup {
        Setup::Hanoi(_) | Setup::Nim(_) => games::findings(setup, works, pace).await,
        Setup::Table(setup) => {
            let quizzes = works.iter().filter_map(|(work, _)| match work {
                exercise::Work::Table(work) => Quiz::new(setup, work),
                _ => None,
            });
            let blanks = quizzes.flat_map(|quiz| quiz.blanks).filter(|it| !it.is_right());
            let wrong = blanks.filter_map(|it| Some((it.place, it.answer?)));
            vec![scores, Finding::WrongCells(commonest(wrong, MOST_BARS))]
        }
        Setup::Code(_) => vec![scores],
        Setup::Calc(_) => {
            let expressions = works.iter().filter_map(|(work, _)| match work {
                exercise::Work::Calc(work) => Some((work.expression.clone()?, false)),
                _ => None,
            });
            vec![Finding::Answers(questions::spread_of_answers(expressions))]
        }
    }
}

/// Each value once, the commonest first.
fn commonest<T: PartialEq>(values: impl IntoIterator<Item = T>, most: usize) -> Vec<Count<T>> {
    let mut counts: Vec<Count<T>> = Vec::new();
    for value in values {
        match counts.iter_mut().find(|count| count.value == value) {
            Some(count) => count.pupils += 1,
            None => counts.push(Count { value, pupils: 1, is_right: false }),
        }
    }
    counts.sort_by_key(|count| std::cmp::Reverse(count.pupils));
    counts.truncate(most);
    counts
}

/// A bar for each number, in order. Where those are too many, neighbours share one, but never `best`.
fn spread(mut numbers: Vec<u64>, best: Option<u64>) -> Vec<Count<RangeInclusive<u64>>> {
    numbers.sort_unstable();
    let mut different = numbers.clone();
    different.dedup();
    let mut others = different.clone();
    others.retain(|number| Some(*number) != best);
    let width = match different.len() <= MOST_BARS {
        true => 1,
        false => others.len().div_ceil(MOST_BARS - 1),
    };
    let bar = |value: RangeInclusive<u64>, is_right| Count {
        pupils: numbers
            .iter()
            .filter(|it| value.contains(it) && (Some(**it) == best) == is_right)
            .count(),
        value,
        is_right,
    };
    let mut bars =
        Vec::from_iter(others.chunks(width).map(|it| bar(it[0]..=it[it.len() - 1], false)));
    bars.extend(best.filter(|_| !numbers.is_empty()).map(|best| bar(best..=best, true)));
    bars.sort_by_key(|bar| *bar.value.start());
    bars
}
