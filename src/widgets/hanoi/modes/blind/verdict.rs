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
        Some(peg) => text::StartTower {
            disks: puzzle.disks(),
            peg,
        }
        .text(lang),
        None => words::position(lang, variant, start),
    };
    let task = match puzzle.goal() {
        Goal::AnyTowerExcept(peg) => text::TaskAny { peg }.text(lang),
        Goal::Position(goal) => match goal.tower_peg() {
            Some(peg) => text::TaskTower { peg }.text(lang),
            None => text::task_position(lang).into(),
        },
    };
    html! {
        <div class="cover" part="cover">
            <p class="view-title">{ text::Covered { last: variant.last_peg() }.text(lang) }</p>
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
        let button = Button::new(text::ShowLine { line }.text(lang)).action("line");
        button.on_click(handler(stage, move |stage, ()| select_line(stage, line)))
    });
    let notes = long_file
        .iter()
        .map(|name| text::LongFile { name }.text(lang))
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
        (Some(limit), _) => return Some(("task", text::OverLimit { moves, limit }.text(lang))),
        _ if !history
            .puzzle()
            .goal()
            .is_reached(history.position_at(moves)) =>
        {
            return Some(("task", text::Unfinished { moves }.text(lang)));
        }
        (_, None) => text::Solves { moves }.text(lang),
        (_, Some(least)) => match Grade::of(moves, least) {
            Grade::Shortest => text::Shortest { moves }.text(lang),
            Grade::BestKnown => text::BestKnown { moves }.text(lang),
            Grade::Longer(excess) if least.exact => text::Longer {
                moves,
                excess,
                least: least.moves,
            }
            .text(lang),
            Grade::Longer(_) => text::LongerThanKnown {
                moves,
                least: least.moves,
            }
            .text(lang),
        },
    };
    Some(("success", words))
}

fn fault(lang: Lang, report: &Report) -> Option<String> {
    let (listed, fault) = report.verdict.fault?;
    let why = match fault {
        Fault::Illegal(why) => words::illegal(lang, why).message,
        Fault::WrongDisk { named, top } => text::WrongDisk {
            named,
            peg: listed.step.from,
            top,
        }
        .text(lang),
    };
    let (number, step) = (report.verdict.played + 1, listed.step);
    Some(
        text::Fault {
            line: listed.line,
            number,
            from: step.from,
            to: step.to,
            why,
        }
        .text(lang),
    )
}

fn skipped(lang: Lang, skipped: &Skipped) -> Option<String> {
    let mut lines: Vec<_> = skipped.first.iter().map(u32::to_string).collect();
    if lines.len() < skipped.count as usize {
        lines.push("…".into());
    }
    (skipped.count > 0).then(|| {
        text::Skipped {
            count: skipped.count,
            lines: lines.join(", "),
        }
        .text(lang)
    })
}

pub fn list_error(lang: Lang, error: &ListError) -> Refusal {
    let (code, message) = match error {
        ListError::TooLarge => (
            "list-too-large",
            text::TooLarge {
                limit: MAX_LIST_BYTES >> 20,
            }
            .text(lang),
        ),
        ListError::TooManyMoves => (
            "too-many-moves",
            text::TooMany {
                limit: MAX_LIST_MOVES,
            }
            .text(lang),
        ),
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
            (code, text::FlawedLine { line, excerpt, why }.text(lang))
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
