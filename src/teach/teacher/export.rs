//! A class's results as a file for a spreadsheet.

use js_sys::Date;
use nimtower_model::assignment::{Standing, Task};
use nimtower_model::file;
use nimtower_model::state::Millis;
use nimtower_model::teaching::Subject;
use nimtower_model::teaching::class::Gradebook;
use nimtower_model::teaching::csv::Csv;

use super::parts;
use crate::browser::files;
use crate::i18n::{Lang, results as text};
use crate::teach::words;

/// The words are in `lang`; `dialect` decides on separators and the decimal mark.
pub fn save_csv(gradebook: &Gradebook, lang: Lang, dialect: Lang) {
    let (tasks, mut csv) = (gradebook.assignment.tasks(), Csv::new(dialect));
    let quizzes = Vec::from_iter((0..tasks.len()).filter(|index| is_quiz(&tasks[*index])));
    csv.text(text::name(lang));
    csv.text(text::total_percent(lang));
    for number in 1..=tasks.len() {
        for column in ["status", "score", "moves", "seconds"] {
            csv.text(&text::Column { number, column }.text(lang));
        }
    }
    for index in &quizzes {
        csv.text(&text::Column { number: index + 1, column: "tries" }.text(lang));
    }
    csv.text(text::date(lang));
    csv.end_row();
    for (row, pupil) in gradebook.pupils.iter().enumerate() {
        csv.text(&parts::name(lang, gradebook.who(row)));
        csv.score(pupil.total);
        for cell in &pupil.cells {
            let mark = cell.standing.mark();
            csv.text(words::standing(lang, cell.standing));
            csv.number(mark.map(|it| it.score.into()));
            csv.number(mark.map(|it| it.moves.into()));
            csv.number((cell.standing != Standing::NotOpened).then_some(cell.seconds.into()));
        }
        for cell in quizzes.iter().map(|index| pupil.cells[*index]) {
            csv.number(cell.standing.mark().map(|_| cell.tries.into()));
        }
        csv.date(local_time(pupil.received.date()));
        csv.end_row();
    }
    let name =
        file::name(&format!("{} {}", text::table(lang), gradebook.assignment.title()), "csv");
    files::download(&name, "text/csv", csv.finish().as_bytes());
}

fn is_quiz(task: &Task) -> bool {
    Subject::of(task) == Subject::Table && task.is_scored()
}

/// Year, month, day, hour and minute.
fn local_time(time: Millis) -> Option<[u32; 5]> {
    let it = Some(Date::new(&(time as f64).into())).filter(|it| !it.get_time().is_nan())?;
    Some([it.get_full_year(), it.get_month() + 1, it.get_date(), it.get_hours(), it.get_minutes()])
}
