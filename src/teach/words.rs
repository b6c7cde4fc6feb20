//! The words for tasks, marks and dates, which pupil and teacher both see.

use js_sys::{Date, Object, Reflect};
use nimtower_model::assignment::{Activity, BadCode, MAX_CODE, MAX_TASKS, Score, Standing, Task};
use nimtower_model::exercise::Setup;
use nimtower_model::state::Millis;
use nimtower_model::teaching::Subject;

use crate::i18n::{Lang, assignment as text};

pub fn task_name(lang: Lang, task: &Task) -> String {
    match task.activity() {
        Activity::Exercise(Setup::Hanoi(setup)) => {
            text::Tower { disks: setup.puzzle.disks() }.text(lang)
        }
        Activity::Exercise(Setup::Table(_)) if task.is_scored() => text::quiz(lang).into(),
        Activity::Exercise(Setup::Table(_)) => text::table(lang).into(),
        Activity::Exercise(Setup::Nim(setup)) if setup.fill.is_some() => text::strip(lang).into(),
        Activity::Exercise(Setup::Nim(_)) => text::nim(lang).into(),
        Activity::Exercise(Setup::Calc(_)) => text::calculator(lang).into(),
        Activity::Exercise(Setup::Code(_)) => text::program(lang).into(),
        Activity::Lesson(_, setup) => {
            let title = setup.as_ref().ok().map(|it| it.title(lang)).filter(|it| !it.is_empty());
            let is_question = Subject::of(task) == Subject::Question;
            title.unwrap_or_else(|| {
                if is_question { text::question(lang) } else { text::lesson(lang) }.into()
            })
        }
    }
}

/// Such as "2. Nim game".
pub fn numbered_name(lang: Lang, index: usize, task: &Task) -> String {
    format!("{}. {}", index + 1, task_name(lang, task))
}

pub fn standing(lang: Lang, standing: Standing) -> &'static str {
    match standing {
        Standing::NotOpened => text::not_opened(lang),
        Standing::Opened => text::opened(lang),
        Standing::TooLong => text::too_long(lang),
        Standing::Unscored { is_answered: true } => text::answered(lang),
        Standing::Unscored { .. } | Standing::Unfinished(_) => text::unfinished(lang),
        Standing::Done(mark) if mark.assisted => text::done_with_help(lang),
        Standing::Done(_) => text::done(lang),
    }
}

pub fn total(lang: Lang, total: Option<Score>) -> String {
    let spell = |it: Score| text::Percent { score: it.spell(lang.decimal_separator()) }.text(lang);
    total.map_or("–".into(), spell)
}

pub fn bad_code(lang: Lang, why: BadCode) -> String {
    match why {
        BadCode::Damaged => text::code_damaged(lang).into(),
        BadCode::Newer => text::code_newer(lang).into(),
        BadCode::TooLong => text::CodeTooLong { tasks: MAX_TASKS, characters: MAX_CODE }.text(lang),
    }
}

/// A day and a time of day, in the device's time zone. Empty for a time that no calendar has.
pub fn moment(lang: Lang, time: Millis) -> String {
    let (date, style) = (Date::new(&(time as f64).into()), Object::new());
    _ = Reflect::set(&style, &"dateStyle".into(), &"medium".into());
    _ = Reflect::set(&style, &"timeStyle".into(), &"short".into());
    match date.get_time().is_nan() {
        true => String::new(),
        false => date.to_locale_string(lang.tag(), &style).into(),
    }
}
