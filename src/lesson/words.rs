//! Findings, answers and flaws, in words.

use nimtower_model::authoring::Flaw;
use nimtower_model::exercise::Setup;
use nimtower_model::lesson::{Edition, Finding, Goal, Key, Progress, Status, Step, program_in};
use nimtower_model::nim::{Board, Move, MoveInWords, Playthrough, Side};
use nimtower_model::options::Keyword;
use yew::{Html, html};

use super::prose;
use crate::frame::Env;
use crate::i18n::{Lang, flaws, lessons as text};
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

pub fn facts(edition: &Edition, lang: Lang) -> String {
    text::Facts { age: edition.age, minutes: edition.minutes }.text(lang)
}

pub fn standing(progress: &Progress, lang: Lang) -> String {
    match progress.count() {
        (done, all) if done < all => text::TasksDone { done, all }.text(lang),
        _ => text::Finished { score: progress.outcome().score }.text(lang),
    }
}

pub fn flaw(Flaw { line, cause, subject, detail }: &Flaw, lang: Lang) -> String {
    let flaw = flaws::Flaw { cause: cause.keyword(), subject, detail }.text(lang);
    match line {
        Some(line) => flaws::InLine { line, flaw }.text(lang),
        None => flaw,
    }
}

pub fn finding(finding: &Finding, lang: Lang) -> String {
    match *finding {
        Finding::Wrong => text::wrong(lang).into(),
        Finding::Astray => text::astray(lang).into(),
        Finding::Length(count) => text::WrongLength { count }.text(lang),
        Finding::WrongAt(place) => text::WrongAt { place }.text(lang),
        Finding::Gives(ref value) => text::Gives { value }.text(lang),
        Finding::Lacks(ref word) => text::Lacks { word }.text(lang),
        Finding::TooLong(moves) => text::TooManyMoves { moves }.text(lang),
        Finding::Lost => text::lost(lang).into(),
        Finding::GaveAway(number) => text::GaveAway { number }.text(lang),
        Finding::LeavesWin => text::leaves_win(lang).into(),
        Finding::Holds(ref equation) => text::Holds { equation }.text(lang),
    }
}

/// What must be said before a key that isn't the one right answer.
pub fn key_label(key: &Key, lang: Lang) -> Option<&'static str> {
    match key.has_more {
        true => Some(text::for_example(lang)),
        false => (key.answers.len() > 1).then(|| text::any_of(lang)),
    }
}

/// The right answers to the step's question.
pub fn key(step: &Step, env: &Env) -> Html {
    let answers = step.question.iter().flat_map(|it| &it.key.answers).enumerate();
    let joined = answers
        .flat_map(|(index, it)| [if index > 0 { "; " } else { "" }.into(), answer(step, it, env)]);
    joined.collect()
}

/// An answer to the step's question, right or wrong, as a reader would write it.
pub fn answer(step: &Step, answer: &str, env: &Env) -> Html {
    let Some(question) = &step.question else {
        return Html::default();
    };
    let words = match &question.goal {
        Goal::Choose(_) => {
            let choice =
                answer.parse().ok().and_then(|it: usize| question.choices.get(it.checked_sub(1)?));
            return choice.map(|it| prose::line(it, env)).unwrap_or_default();
        }
        // A goal's number may be a nimber, and nimbers are never grouped. Those of lessons are small.
        Goal::Number(_) => match answer.parse() {
            Ok(count @ 100_000..) => env.lang.count(count),
            _ => answer.into(),
        },
        Goal::Numbers(_) => answer.replace(", ", ",").replace(',', ", "),
        Goal::Equation { .. } => format!("x\u{a0}=\u{a0}{answer}"),
        Goal::Text => answer.into(),
        Goal::Program => match program_in(answer) {
            Some(program) => return html! { <code class="lesson-program">{ program }</code> },
            None => text::working_program(env.lang).into(),
        },
        Goal::Evaluate { .. } => match nimtower_model::calc::quick_value(answer) {
            Some(value) => format!("{answer} = {}", value.text),
            None => answer.into(),
        },
        Goal::Cell(_) => {
            let (row, column) = answer.split_once(',').unwrap_or_default();
            text::Cell { row, column }.text(env.lang)
        }
        Goal::Win | Goal::WinningMove => first_move(step, answer, env.lang).unwrap_or_default(),
        Goal::Solve | Goal::Fewest | Goal::Reach(_) => {
            let pegs: Vec<_> = answer.chars().collect();
            let arrow = |pair: &[char]| format!("{}\u{2060}→\u{2060}{}", pair[0], pair[1]);
            Vec::from_iter(pegs.chunks_exact(2).map(arrow)).join(", ")
        }
    };
    words.into()
}

/// The pupil's first move, out of a game with the moves of both sides.
fn first_move(step: &Step, answer: &str, lang: Lang) -> Option<String> {
    let Setup::Nim(setup) = &step.exercise.as_ref()?.setup else {
        return None;
    };
    let game = Playthrough::new(setup, &setup.read_moves(answer).ok()?);
    let index = usize::from(game.mover(0) != Side::You);
    let (board, first) = (game.board_before(index), *game.moves().get(index)?);
    let words = widgets::nim::move_in_words(lang, &board, first);
    Some(match could_be_taken_inside(&board, first) {
        true => text::FirstMoveAtEnd { words }.text(lang),
        false => text::FirstMove { words }.text(lang),
    })
}

/// Whether a move at the end of a heap has a twin in its middle, as in Kayles. The words for it
/// would then describe both.
fn could_be_taken_inside(board: &Board, step: Move) -> bool {
    let cut = |step| match board.put_in_words(step)? {
        MoveInWords::Heap { heap, left, right, .. } => {
            Some(((heap, left + right), left.min(right) > 0))
        }
        _ => None,
    };
    let Some((taken, false)) = cut(step) else {
        return false;
    };
    board.moves().into_iter().filter_map(cut).any(|(other, is_inside)| is_inside && other == taken)
}
