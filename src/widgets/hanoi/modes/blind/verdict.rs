//! What the blind mode says: the task before a list has run, and the verdict after.

use std::rc::Rc;

use nimtower_core::hanoi::{
    Fault, Flaw, Goal, Grade, ListError, MAX_LIST_BYTES, MAX_LIST_MOVES, Skipped,
};
use nimtower_model::hanoi::blind::{self, Report};
use yew::{Html, html};

use super::{Blind, Session, Trouble};
use crate::browser::dom;
use crate::frame::Refusal;
use crate::i18n::{Lang, hanoi_blind as text};
use crate::ui::{Button, alert, handler};
use crate::widgets::hanoi::words;

/// The cloth over the board, with the task on it.
pub fn cover(session: &Session, lang: Lang) -> Html {
    let puzzle = &session.setup.puzzle;
    let (start, variant) = (puzzle.start(), puzzle.variant());
    let before = match start.tower_peg() {
        Some(peg) => text::start_tower(lang, puzzle.disks(), peg),
        None => words::position(lang, variant, start),
    };
    let task = match puzzle.goal() {
        Goal::AnyTowerExcept(peg) => text::task_any(lang, peg),
        Goal::Position(goal) => match goal.tower_peg() {
            Some(peg) => text::task_tower(lang, peg),
            None => text::task_position(lang).into(),
        },
    };
    html! {
        <div class="cover" part="cover">
            <p class="view-title">{ text::covered(lang, variant.last_peg()) }</p>
            <p>{ before }{ " " }{ task }</p>
        </div>
    }
}

pub fn view(stage: &Rc<Blind>, session: &Session, lang: Lang) -> Html {
    let (trouble, report) = (stage.trouble.borrow(), stage.report.borrow());
    let (flaw, line, skipped) = match (&*trouble, &*report) {
        (Some(Trouble::File), _) => (Some(text::unreadable(lang).into()), None, None),
        (Some(Trouble::List(error)), _) => {
            let line = match error {
                ListError::Line { line, .. } => Some(*line),
                _ => None,
            };
            (Some(list_error(lang, error).message), line, None)
        }
        (_, Some(report)) => (
            fault(lang, report),
            stage.fault_line(),
            skipped(lang, &report.skipped),
        ),
        _ => (None, None, None),
    };
    let long_file = stage.long_file.borrow();
    let show = line.filter(|_| long_file.is_none()).map(|line| {
        let button = Button::new(text::show_line(lang, line)).action("line");
        button.on_click(handler(stage, move |stage, ()| select_line(stage, line)))
    });
    let notes = long_file
        .iter()
        .map(|name| text::long_file(lang, name))
        .chain(skipped);
    let outcome = (flaw.is_none() && stage.reading.borrow().is_none())
        .then(|| outcome(session, lang))
        .flatten();
    html! {
        <div class="stack verdict" part="result">
            { flaw.map(alert).unwrap_or_default() }
            { show.unwrap_or_default() }
            <div role="status">
                if let Some((class, words)) = outcome { <p {class}>{ words }</p> }
                { for notes.map(|note| html! { <p class="note">{ note }</p> }) }
            </div>
        </div>
    }
}

/// What the moves of the history achieve, and the class to show that in.
fn outcome(session: &Session, lang: Lang) -> Option<(&'static str, String)> {
    let game = session.game();
    let (history, moves) = (game.history(), game.history().len());
    let limit = session
        .setup
        .max_moves
        .filter(|&limit| moves > limit.into());
    let least = session.coach.minimum.get();
    let words = match (limit, least) {
        _ if history.is_empty() => return None,
        (Some(limit), _) => return Some(("task", text::over_limit(lang, moves, limit))),
        _ if !history
            .puzzle()
            .goal()
            .is_reached(history.position_at(moves)) =>
        {
            return Some(("task", text::unfinished(lang, moves)));
        }
        (_, None) => text::solves(lang, moves),
        (_, Some(least)) => match Grade::of(moves, least) {
            Grade::Shortest => text::shortest(lang, moves),
            Grade::BestKnown => text::best_known(lang, moves),
            Grade::Longer(excess) if least.exact => text::longer(lang, moves, excess, least.moves),
            Grade::Longer(_) => text::longer_than_known(lang, moves, least.moves),
        },
    };
    Some(("success", words))
}

fn fault(lang: Lang, report: &Report) -> Option<String> {
    let (listed, fault) = report.verdict.fault?;
    let why = match fault {
        Fault::Illegal(why) => words::illegal(lang, why).message,
        Fault::WrongDisk { named, top } => text::wrong_disk(lang, named, listed.step.from, top),
    };
    let (number, step) = (report.verdict.played + 1, listed.step);
    Some(text::fault(
        lang,
        listed.line,
        number,
        step.from,
        step.to,
        why,
    ))
}

fn skipped(lang: Lang, skipped: &Skipped) -> Option<String> {
    let mut lines: Vec<_> = skipped.first.iter().map(u32::to_string).collect();
    if lines.len() < skipped.count as usize {
        lines.push("…".into());
    }
    (skipped.count > 0).then(|| text::skipped(lang, skipped.count, lines.join(", ")))
}

pub fn list_error(lang: Lang, error: &ListError) -> Refusal {
    let (code, message) = match error {
        ListError::TooLarge => (
            "list-too-large",
            text::too_large(lang, MAX_LIST_BYTES >> 20),
        ),
        ListError::TooManyMoves => ("too-many-moves", text::too_many(lang, MAX_LIST_MOVES)),
        ListError::NoMoves => ("no-moves", text::no_moves(lang).into()),
        ListError::Line {
            line,
            excerpt,
            flaw,
        } => {
            let (code, why) = match flaw {
                Flaw::UnknownPeg => ("unknown-peg", text::unknown_peg(lang)),
                Flaw::Incomplete => ("incomplete-move", text::incomplete(lang)),
                Flaw::Ambiguous => ("ambiguous-line", text::ambiguous(lang)),
                Flaw::MixedPegs => ("mixed-pegs", text::mixed_pegs(lang)),
                Flaw::SeveralDisks => ("several-disks", text::several_disks(lang)),
            };
            (code, text::flawed_line(lang, line, excerpt, why))
        }
    };
    Refusal::new(code, message)
}

fn select_line(stage: &Blind, line: u32) {
    if let Some(field) = &*stage.filled.borrow() {
        let (start, end) = blind::span_of_line(&field.value(), line);
        // Browsers scroll to the caret when the focus comes, and not to a selection.
        _ = field.set_selection_range(start, start);
        dom::focus(field);
        _ = field.set_selection_range(start, end);
    }
}
