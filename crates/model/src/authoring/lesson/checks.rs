//! Checks that a step's goal makes sense, and finds its answers.

use nimtower_core::hanoi::{MIN_PEGS, Puzzle};

use crate::authoring::markdown::check_options;
use crate::authoring::{Budget, Cause, Flaw};
use crate::exercise::{Exercise, Kind, Setup};
use crate::lesson::{Goal, GoalKind, Mistake, Step, Verdict};
use crate::options::{Feature, Keyword};
use crate::{hanoi, nim};

/// Judging searches all positions after each move, and must not be felt.
const MOST_POSITIONS: u128 = 20_000;
const ALWAYS_HIDDEN: [Feature; 3] = [Feature::Setup, Feature::Share, Feature::Timer];

/// The widget as a step shows it.
pub fn staged(mut exercise: Exercise, goal: Option<GoalKind>) -> Exercise {
    ALWAYS_HIDDEN.into_iter().for_each(|it| exercise.set_hidden(it, true));
    if matches!(&exercise.setup, Setup::Hanoi(it) if it.max_seconds.is_some()) {
        exercise.set_hidden(Feature::Timer, false);
    }
    // The minimum is that of the whole tower.
    if goal == Some(GoalKind::Reach) {
        exercise.set_hidden(Feature::Minimum, true);
    }
    // Answers are judged by replaying them, so chance must come out the same each time.
    let (kind, options) = (exercise.kind(), exercise.write());
    match options.get("seed").is_none() && (kind == Kind::Nim || kind.needs_seed(&options)) {
        true => Exercise::read(kind, &options.with("seed", 1)),
        false => exercise,
    }
}

/// Gives the step's question its key.
pub fn solve(step: &mut Step, budget: &Budget) -> Result<(), Flaw> {
    let Some(goal) = step.goal().map(Goal::kind).filter(|it| *it != GoalKind::Text) else {
        return Ok(());
    };
    if let Some(kind) = goal.widget() {
        let exercise = step.exercise.as_ref().filter(|it| it.kind() == kind);
        let exercise = exercise.ok_or_else(|| Cause::NeedsWidget.of(kind.keyword()))?;
        check_widget(goal, exercise)?;
        let at_first = step.answer_in(&exercise.start).unwrap_or_default();
        if step.judge(&at_first) == Verdict::Met {
            return Err(Cause::MetAlready.into());
        }
    }
    let key = budget.finish(step.find_key())?;
    if key.answers.is_empty() {
        return Err(match step.exercise.as_ref().map(|it| &it.setup) {
            Some(Setup::Nim(_)) if goal.is_played() => Cause::Unwinnable,
            Some(Setup::Hanoi(it)) if goal.is_played() && it.mode == hanoi::Mode::Duel => {
                Cause::Unwinnable
            }
            _ => Cause::Unsolvable,
        }
        .into());
    }
    if let Some(question) = &mut step.question {
        question.key = key;
    }
    Ok(())
}

fn has_too_many_positions(puzzle: &Puzzle) -> bool {
    let pegs = u128::from(puzzle.variant().peg_count());
    pegs.saturating_pow(puzzle.disks().into()) > MOST_POSITIONS
}

fn check_widget(goal: GoalKind, exercise: &Exercise) -> Result<(), Flaw> {
    if goal.is_played() && exercise.start.write().get("moves").is_some() {
        return Err(Cause::MovesBesideGoal.into());
    }
    let suits_mode = match &exercise.setup {
        Setup::Hanoi(setup) => {
            if has_too_many_positions(&setup.puzzle) {
                return Err(Flaw::from(Cause::TooManyPositions).with(MOST_POSITIONS));
            }
            matches!(setup.mode, hanoi::Mode::Solo | hanoi::Mode::Blind)
                || setup.mode == hanoi::Mode::Duel && goal == GoalKind::Solve
        }
        Setup::Nim(setup) if goal == GoalKind::Win && setup.opponent == nim::Opponent::Human => {
            return Err(Cause::NeedsComputer.into());
        }
        Setup::Nim(setup) => setup.fill.is_none(),
        Setup::Table(setup) => setup.quiz.is_none() && setup.op.operations().len() == 1,
        Setup::Calc(_) => true,
        Setup::Code(setup) => {
            let puzzles = setup.tested_puzzles();
            if puzzles
                .iter()
                .any(|it| it.variant().peg_count() > MIN_PEGS && has_too_many_positions(it))
            {
                return Err(Flaw::from(Cause::TooManyPositions).with(MOST_POSITIONS));
            }
            true
        }
    };
    suits_mode.then_some(()).ok_or(Cause::ModeBesideGoal.into())
}

/// Whether the mistake of the hint with this index describes the solution or, in a game, the way
/// to it.
pub fn is_right(
    step: &Step,
    index: usize,
    mistake: &Mistake,
    budget: &Budget,
) -> Result<bool, Flaw> {
    budget.spend()?;
    let solution = step.solution().unwrap_or_default();
    Ok(match (mistake, &step.exercise) {
        (Mistake::Answer(answer), _) => {
            step.judge(answer) == Verdict::Met
                || format!("{solution},").starts_with(&format!("{answer},"))
        }
        (Mistake::Opening(moves), Some(exercise)) => {
            let options = exercise.write().with("moves", moves);
            check_options(exercise.kind(), &options, budget)?;
            let answer = step.answer_in(&exercise.setup.read_work(&options)).unwrap_or_default();
            // A game of Nim gets its hint once it is lost, however well it began.
            step.goal() != Some(&Goal::Win)
                && (solution.starts_with(&answer) || step.judge(&answer) == Verdict::Met)
        }
        (Mistake::Passed(_), _) => {
            for end in (0..solution.len()).step_by(2) {
                budget.spend_on(end)?;
                if matches!(step.judge(&solution[..end]), Verdict::Missed(it) if it.hint == Some(index))
                {
                    return Ok(true);
                }
            }
            false
        }
        _ => false,
    })
}
