//! What the teacher's page and the player both need to know about a task: its widget, its name,
//! and how an attempt at it is shown.

use nimtower_model::assignment::{Attempt, BadCode, MAX_CODE, MAX_TASKS, Score, Subject, Task};
use nimtower_model::hanoi;
use nimtower_model::options::{Keyword, Options};
use yew::{Callback, Html, html};

use crate::frame::{Host, Instance, Kind, Signal};
use crate::i18n::{Lang, assignment as text};
use crate::lesson::BuiltIn;
use crate::ui::Icon;
use crate::widgets;
use nimtower_model::lesson::Library;

pub fn kind(subject: Subject) -> Option<&'static Kind> {
    let modules = [
        widgets::hanoi::KINDS,
        widgets::table::KINDS,
        widgets::nim::KINDS,
        widgets::calc::KINDS,
        crate::lesson::KINDS,
    ];
    modules
        .into_iter()
        .flatten()
        .find(|kind| kind.page == subject.keyword())
}

/// The task's widget, which saves nothing by itself.
pub fn open(
    task: &Task,
    options: Options,
    lang: Lang,
    on_signal: Callback<Signal>,
) -> Option<Instance> {
    let host = Host {
        on_signal,
        ..Host::default()
    };
    Some(Instance::open(kind(task.subject)?, options, lang, host))
}

pub fn name(lang: Lang, task: &Task) -> String {
    let options = &task.options;
    match task.subject {
        Subject::Hanoi => text::Tower {
            disks: hanoi::Setup::read(options).0.puzzle.disks(),
        }
        .text(lang),
        Subject::Table if task.is_scored() => text::quiz(lang).into(),
        Subject::Table => text::table(lang).into(),
        Subject::Nim => text::nim(lang).into(),
        Subject::Calc => text::calculator(lang).into(),
        Subject::Lesson => {
            let title = BuiltIn::course()
                .find(options.get("name").unwrap_or_default())
                .map(|it| it.edition(lang).title.clone());
            title.unwrap_or(text::lesson(lang).into())
        }
    }
}

pub fn status(lang: Lang, task: &Task, attempt: &Attempt) -> &'static str {
    match attempt {
        Attempt { opened: false, .. } => text::not_opened(lang),
        _ if !task.is_scored() => text::opened(lang),
        Attempt {
            complete: false,
            work: None,
            ..
        } => text::too_long(lang),
        Attempt {
            complete: false, ..
        } => text::unfinished(lang),
        Attempt { assisted: true, .. } => text::done_with_help(lang),
        Attempt { .. } => text::done(lang),
    }
}

/// Whether the attempt's score and moves mean something.
pub fn has_figures(task: &Task, attempt: &Attempt) -> bool {
    task.is_scored() && attempt.opened && (attempt.complete || attempt.work.is_some())
}

/// The score and the status, as a table shows them.
pub fn mark(lang: Lang, task: &Task, attempt: &Attempt) -> Html {
    html! {
        <span class="task-mark">
            if attempt.complete { { Icon::CHECK.view() } }
            if has_figures(task, attempt) { <b>{ text::Percent { score: attempt.score }.text(lang) }</b>{ " " } }
            <span class="note">{ status(lang, task, attempt) }</span>
        </span>
    }
}

pub fn total(lang: Lang, score: Option<Score>) -> String {
    let spell = |score: Score| {
        text::Percent {
            score: score.spell(lang.decimal_separator()),
        }
        .text(lang)
    };
    score.map_or("–".into(), spell)
}

pub fn bad_code(lang: Lang, why: BadCode) -> String {
    match why {
        BadCode::Damaged => text::code_damaged(lang).into(),
        BadCode::Newer => text::code_newer(lang).into(),
        BadCode::TooLong => text::CodeTooLong {
            tasks: MAX_TASKS,
            characters: MAX_CODE,
        }
        .text(lang),
    }
}
