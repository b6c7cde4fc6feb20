//! One pupil's work on a task, or that of two side by side.

use std::rc::Rc;

use super::class::{Gradebook, Pupil};
use crate::assignment::{Activity, Task, Work};
use crate::exercise;
use crate::hanoi::History;
use crate::state::Millis;

/// From one move of a replay to the next.
const MOVE_MILLIS: Millis = 700;

#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub task: usize,
    /// One or two.
    pub sides: Vec<Side>,
    /// How many moves are shown, where two games of Hanoi stand side by side.
    pub moves: u32,
    /// When the next move is shown, while they play by themselves.
    next_move: Option<Millis>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Side {
    pub pupil: Rc<Pupil>,
    pub work: Rc<Work>,
    history: Option<Rc<History>>,
}

impl Side {
    fn new(gradebook: &Gradebook, row: usize, task: usize) -> Option<Self> {
        let pupil = gradebook.pupils.get(row)?.clone();
        let asked = gradebook.assignment.tasks().get(task)?;
        let work = pupil.work(task, asked)?;
        let history = history_in(asked, &work).map(Rc::new);
        Some(Self { pupil, work: Rc::new(work), history })
    }

    pub fn row(&self, gradebook: &Gradebook) -> Option<usize> {
        gradebook.pupils.iter().position(|it| Rc::ptr_eq(it, &self.pupil))
    }

    /// The moves, if this is a game of Hanoi.
    pub fn history(&self) -> Option<&History> {
        self.history.as_deref()
    }
}

/// The game of Hanoi that was played as a task, or as the answer to a single question.
fn history_in(task: &Task, work: &Work) -> Option<History> {
    let game = match (task.activity(), work) {
        (_, Work::Exercise(game)) => game.clone(),
        (Activity::Lesson(_, Ok(setup)), Work::Lesson(work)) => {
            let responses = setup.responses(work);
            let is_played = responses.len() == 1 && !responses[0].answer.is_empty();
            let response = responses.first().filter(|_| is_played)?;
            setup.lesson()?.steps().get(response.step)?.work_with(&response.answer)?
        }
        _ => return None,
    };
    match game {
        exercise::Work::Hanoi(game) => Some(game.history),
        _ => None,
    }
}

impl Comparison {
    /// Opens a pupil's work, beside the last one that was opened on the same task.
    pub(super) fn with(
        earlier: Option<Self>,
        gradebook: &Gradebook,
        row: usize,
        task: usize,
    ) -> Option<Self> {
        let side = Side::new(gradebook, row, task)?;
        let earlier = earlier.filter(|it| it.task == task).map(|it| it.sides);
        let other = earlier.into_iter().flatten().rfind(|it| !Rc::ptr_eq(&it.pupil, &side.pupil));
        Some(Self::new(task, other.into_iter().chain([side]).collect()))
    }

    /// The work of the pupils in these rows.
    pub(super) fn of(gradebook: &Gradebook, rows: [usize; 2], task: usize) -> Option<Self> {
        let sides = rows.into_iter().map(|row| Side::new(gradebook, row, task));
        Some(Self::new(task, sides.collect::<Option<_>>()?))
    }

    /// The best work on a task beside the poorest, finished work first.
    pub(super) fn of_extremes(gradebook: &Gradebook, task: usize) -> Option<Self> {
        let mut rows = gradebook.rows_with_work(task);
        rows.sort_by_key(|row| {
            let mark = gradebook.pupils[*row].cells[task].standing.mark().unwrap_or_default();
            (!mark.complete, std::cmp::Reverse(mark.score))
        });
        let is_done = |row: &&usize| gradebook.pupils[**row].cells[task].standing.is_done();
        let (best, others) = rows.split_first()?;
        let poorest = others.iter().rfind(is_done).or(others.first())?;
        Self::of(gradebook, [*best, *poorest], task)
    }

    fn new(task: usize, sides: Vec<Side>) -> Self {
        Self { task, sides, moves: 0, next_move: None }
    }

    pub fn most_moves(&self) -> u32 {
        let lengths = self.sides.iter().filter_map(Side::history).map(History::cursor);
        lengths.max().unwrap_or(0).try_into().unwrap_or(u32::MAX)
    }

    pub fn is_playing(&self) -> bool {
        self.next_move.is_some()
    }

    pub(super) fn next_move(&self) -> Option<Millis> {
        self.next_move
    }

    pub(super) fn seek(&mut self, moves: u32) {
        (self.moves, self.next_move) = (moves.min(self.most_moves()), None);
    }

    pub(super) fn play(&mut self, now: Millis) {
        if self.moves == self.most_moves() {
            self.moves = 0;
        }
        self.next_move = Some(now + MOVE_MILLIS);
    }

    pub(super) fn advance(&mut self, now: Millis) {
        self.seek(self.moves.saturating_add(1));
        self.next_move = (self.moves < self.most_moves()).then_some(now + MOVE_MILLIS);
    }
}
