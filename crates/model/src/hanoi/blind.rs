//! Solving blind: a written list becomes a history to watch, and a verdict.

use miniserde::{Deserialize, Serialize};
use nimtower_core::hanoi::{
    Interpretation, ListError, Move, Puzzle, ReadError, Reading, Skipped, Solver, TowerPath,
    Verdict,
};
use nimtower_core::work::Job;

use super::{History, solvers};
use crate::saving::{Record, Sort, Summary};
use crate::stored::Stored;
use crate::widget_id::WidgetId;

/// Units of work for adding one move to a history.
const MOVE_COST: u64 = 10;
/// The same for finding a move of the solver.
const SOLVER_COST: u64 = 200;
const LONG: usize = 4096;

/// What was typed, so that it outlasts a reload.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub text: String,
}

impl Draft {
    /// A longer text is neither saved nor shown in the text field.
    pub const MAX_BYTES: usize = 50_000;
    /// Follows the name of its game.
    pub(super) const SUFFIX: &str = "/draft";
}

impl Stored for Draft {
    const VERSION: u32 = 1;
}

impl Record for Draft {
    const WIDGET: WidgetId = WidgetId::Hanoi;

    fn is_named(name: &str) -> bool {
        name.ends_with(Self::SUFFIX)
    }

    fn merge(&self, other: &Self) -> Option<Self> {
        (self == other).then(|| self.clone())
    }

    fn summary(&self, _: &str) -> Summary {
        Sort::Draft.into()
    }
}

/// What the checker found in a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub verdict: Verdict,
    pub skipped: Skipped,
    pub interpretation: Interpretation,
    pub first_move: Move,
    /// The number of disks for which the list is evidently written, if that is not the puzzle's.
    pub other_disks: Option<u8>,
}

/// Reads and checks a list. The history holds its moves up to the first fault, all still to be made.
pub fn run(
    puzzle: Puzzle,
    text: Vec<u8>,
    chosen: Option<Interpretation>,
) -> Job<Result<(History, Report), ReadError>> {
    Job::new(|pace| async move {
        let reading = pace.run(Reading::of(text, Some(puzzle), chosen)).await?;
        let Reading { list, interpretation, other_disks, .. } = reading;
        let first_move = list.moves.first().ok_or(ListError::NoMoves)?.step;
        let verdict = list.check(&puzzle, &pace).await;
        let mut history = History::new(puzzle);
        let mut steps = list.steps().take(verdict.played).peekable();
        // As far as a long list agrees with the solver, it is kept and saved as a mere count.
        if let Some(solver) = solvers::without_search(&puzzle).filter(|_| verdict.played > LONG) {
            let mut agreed = 0;
            for step in solver_moves(&puzzle, &solver) {
                if steps.next_if_eq(&step).is_none() {
                    break;
                }
                agreed += 1;
                pace.report(agreed, verdict.played as u64);
                pace.spend(SOLVER_COST).await;
            }
            history.run(agreed.into());
        }
        for step in steps {
            _ = history.push(step);
            pace.spend(MOVE_COST).await;
        }
        history.seek(0);
        let skipped = list.skipped;
        Ok((history, Report { verdict, skipped, interpretation, first_move, other_disks }))
    })
}

/// The classic tower's moves have a closed form, which is far quicker than asking for each.
fn solver_moves(puzzle: &Puzzle, solver: &Solver) -> Box<dyn Iterator<Item = Move>> {
    let end = solver.position_after(puzzle.start(), u128::MAX);
    match TowerPath::all(puzzle).find(|path| path.position(path.length()) == end) {
        Some(path) => Box::new((1..).map_while(move |number| Some(path.step(number)?.1))),
        None => Box::new(solver.moves(puzzle.start())),
    }
}

pub fn defines_python_function(text: &str) -> bool {
    text.lines().map(str::trim).any(|line| line.starts_with("def ") && line.ends_with(':'))
}

/// Where a line of a text field starts and ends, in UTF-16 units as browsers count.
pub fn span_of_line(text: &str, line: u32) -> (u32, u32) {
    let mut lengths = text.split('\n').map(|line| line.encode_utf16().count() as u32);
    let before = lengths.by_ref().take(line.saturating_sub(1) as usize);
    let start = before.map(|length| length + 1).sum();
    (start, start + lengths.next().unwrap_or(0))
}
