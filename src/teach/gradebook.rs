//! A class's results as one table, on the page and as CSV.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use nimtower_model::assignment::class::{Group, Pupil};
use nimtower_model::assignment::csv::Csv;
use nimtower_model::assignment::{Attempt, Task};
use nimtower_model::file;
use nimtower_model::lang::clock;
use nimtower_model::options::Feature;
use web_sys::MouseEvent;
use yew::{Callback, Html, html};

use super::draft::Draft;
use super::results::Results;
use super::tasks;
use crate::browser::files;
use crate::frame::Instance;
use crate::i18n::{Lang, results as text};
use crate::ui::{Button, Icon, handler};

/// Drawing more at once would stall the page. A class of 35 with 10 tasks fits.
const CELLS_PER_PAGE: usize = 400;

pub struct Gradebook {
    draft: Rc<Draft>,
    page: Cell<usize>,
    /// One pupil's work on one task, with a line on whose it is.
    inspected: RefCell<Option<(Rc<Pupil>, usize, Instance)>>,
}

impl Gradebook {
    pub fn new(draft: Rc<Draft>) -> Rc<Self> {
        Rc::new(Self {
            draft,
            page: Cell::default(),
            inspected: RefCell::default(),
        })
    }

    pub fn close(&self) {
        self.inspected.take().inspect(|(.., widget)| widget.close());
    }

    pub fn view(self: &Rc<Self>, results: &Rc<Results>, group: &Group, lang: Lang) -> Html {
        let all: Rc<[Task]> = group.assignment.tasks.clone().into();
        let rows = CELLS_PER_PAGE / (all.len() + 1);
        let pages = group.pupils.len().div_ceil(rows);
        let page = self.page.get().min(pages - 1);
        let column = |(index, task): (usize, &Task)| {
            html! { <th scope="col">{ format!("{}. {}", index + 1, tasks::name(lang, task)) }</th> }
        };
        let export = |label: &'static str, action, dialect| {
            let id = group.id.clone();
            let save = handler(results, move |results, ()| {
                let class = results.class.borrow();
                class
                    .group(Some(&id))
                    .inspect(|group| save_csv(group, lang, dialect));
            });
            Button::new(label)
                .icon(Icon::DOWNLOAD)
                .action(action)
                .on_click(save)
        };
        let title = Some(group.assignment.title.as_str()).filter(|it| !it.is_empty());
        let title = title.unwrap_or(text::table(lang)).to_owned();
        let pupils = group.pupils.iter().skip(page * rows).take(rows);
        html! {
            <section class="stack">
                <div class="row apart">
                    <div>
                        <h3>{ &title }</h3>
                        <p class="note">{ text::Count { count: group.pupils.len() }.text(lang) }{ " " }{ text::inspect_how(lang) }</p>
                    </div>
                    <div class="row">
                        { export(text::csv_german(lang), "csv-de", Lang::DE) }
                        { export(text::csv_english(lang), "csv-en", Lang::EN) }
                    </div>
                </div>
                <div class="gradebook" tabindex="0" role="region" aria-label={title}>
                    <table>
                        <thead><tr>
                            <th scope="col">{ text::name(lang) }</th>
                            <th scope="col">{ text::total(lang) }</th>
                            { for all.iter().enumerate().map(column) }
                        </tr></thead>
                        <tbody>{ for pupils.map(|pupil| self.row(pupil, &all, lang)) }</tbody>
                    </table>
                </div>
                if pages > 1 { { self.pager(page, pages, lang) } }
                { self.inspection(lang) }
            </section>
        }
    }

    fn row(self: &Rc<Self>, pupil: &Rc<Pupil>, all: &Rc<[Task]>, lang: Lang) -> Html {
        let cell = |(index, (task, attempt)): (usize, (&Task, &Attempt))| {
            let mark = tasks::mark(lang, task, attempt);
            if !attempt.opened || attempt.work.is_none() {
                return html! { <td>{ mark }</td> };
            }
            let (pupil, all) = (pupil.clone(), all.clone());
            let onclick = handler(self, move |book, _: MouseEvent| {
                book.inspect(&pupil, index, &all[index])
            });
            html! { <td><button type="button" class="button quiet" {onclick}>{ mark }</button></td> }
        };
        html! {
            <tr>
                <th scope="row" title={pupil.file_name.clone()}>{ &pupil.progress.name }</th>
                <td><b>{ tasks::total(lang, pupil.score) }</b></td>
                { for all.iter().zip(&pupil.progress.attempts).enumerate().map(cell) }
            </tr>
        }
    }

    fn pager(self: &Rc<Self>, page: usize, pages: usize, lang: Lang) -> Html {
        let turn = |label: &'static str, icon, action, to: usize| {
            let button = Button::new(label)
                .icon_only(icon)
                .action(action)
                .disabled(to >= pages);
            button.on_click(handler(self, move |book, ()| {
                book.page.set(to);
                book.draft.wire.redraw();
            }))
        };
        html! {
            <div class="row centred">
                { turn(text::previous_page(lang), Icon::BACK, "previous-page", page.wrapping_sub(1)) }
                <span role="status">{ text::Page { page: page + 1, pages }.text(lang) }</span>
                { turn(text::next_page(lang), Icon::NEXT, "next-page", page + 1) }
            </div>
        }
    }

    fn inspect(&self, pupil: &Rc<Pupil>, index: usize, task: &Task) {
        self.close();
        // The teacher gets the views and explanations that the pupil had to do without.
        let mut task = Task::new(task.subject, task.options.clone().without(&["hide"]));
        task.options = task.for_pupil(&pupil.progress.attempts[index].work());
        task.set_hidden(Feature::Timer, true);
        let widget = tasks::open(
            &task,
            task.options.clone(),
            self.draft.wire.lang(),
            Callback::noop(),
        );
        self.inspected
            .replace(widget.map(|widget| (pupil.clone(), index, widget)));
        self.draft.reveal(".inspection");
    }

    fn inspection(&self, lang: Lang) -> Html {
        let Some((pupil, index, widget)) = &*self.inspected.borrow() else {
            return Html::default();
        };
        let attempt = &pupil.progress.attempts[*index];
        let time = clock(u64::from(attempt.seconds) * 1000);
        html! {
            <div class="inspection teach-preview stack" tabindex="-1">
                <div class="row apart">
                    <h3>{ text::WorkOf { name: &pupil.progress.name, number: index + 1 }.text(lang) }</h3>
                    <p class="note">{ text::Effort { moves: attempt.moves, time }.text(lang) }</p>
                </div>
                <div>{ widget.view(lang, self.draft.wire.theme()) }</div>
            </div>
        }
    }
}

/// The words are in `lang`; `dialect` decides on separators and the decimal mark.
fn save_csv(group: &Group, lang: Lang, dialect: Lang) {
    let (all, mut csv) = (&group.assignment.tasks, Csv::new(dialect));
    csv.text(text::name(lang));
    csv.text(text::total_percent(lang));
    for number in 1..=all.len() {
        for column in ["status", "score", "moves", "seconds"] {
            csv.text(&text::Column { number, column }.text(lang));
        }
    }
    csv.end_row();
    for pupil in &group.pupils {
        csv.text(&pupil.progress.name);
        csv.score(pupil.score);
        for (task, attempt) in all.iter().zip(&pupil.progress.attempts) {
            let has_figures = tasks::has_figures(task, attempt);
            csv.text(tasks::status(lang, task, attempt));
            csv.number(has_figures.then_some(attempt.score.into()));
            csv.number(has_figures.then_some(attempt.moves.into()));
            csv.number(attempt.opened.then_some(attempt.seconds.into()));
        }
        csv.end_row();
    }
    let name = file::name(
        &format!("{} {}", text::table(lang), group.assignment.title),
        "csv",
    );
    files::download(&name, "text/csv", csv.finish().as_bytes());
}
