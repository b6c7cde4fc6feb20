//! A class's results as one table.

use std::rc::Rc;

use nimtower_model::assignment::Task;
use nimtower_model::teaching::class::{Cell, Gradebook};
use nimtower_model::teaching::page::{Action, Collect};
use yew::prelude::*;

use super::{export, parts};
use crate::i18n::{Lang, results as text};
use crate::teach::task::TaskMark;
use crate::teach::words;
use crate::ui::{Button, Icon, checkbox};

#[derive(Properties, PartialEq)]
pub struct TableProps {
    pub lang: Lang,
    pub gradebook: Rc<Gradebook>,
    /// The page, the number of pages, and the rows on each.
    pub paging: (usize, usize, usize),
    pub send: Callback<Action>,
}

#[component]
pub fn Table(
    &TableProps { lang, ref gradebook, paging: (page, pages, rows), ref send }: &TableProps,
) -> Html {
    let column = |(index, task): (usize, &Rc<Task>)| {
        html! { <th scope="col">{ words::numbered_name(lang, index, task) }</th> }
    };
    let export = |label: &'static str, action, dialect| {
        let gradebook = gradebook.clone();
        let save = Callback::from(move |()| export::save_csv(&gradebook, lang, dialect));
        Button::new(label).icon(Icon::DOWNLOAD).action(action).on_click(save)
    };
    let turn = |label: &'static str, icon, action, to: usize| {
        let button = Button::new(label).icon_only(icon).action(action).disabled(to >= pages);
        button.on_click(send.reform(move |()| Action::TablePage(to)))
    };
    let title = Some(gradebook.assignment.title()).filter(|it| !it.is_empty());
    let (title, count) = (title.unwrap_or(text::table(lang)), gradebook.pupils.len());
    html! {
        <section class="stack">
            <div class="row apart">
                <div>
                    <h3>{ title }</h3>
                    <p class="note">{ text::Count { count }.text(lang) }{ " " }{ text::inspect_how(lang) }</p>
                </div>
                <div class="row">
                    { name_switch(gradebook, lang, send) }
                    { export(text::csv_german(lang), "csv-de", Lang::DE) }
                    { export(text::csv_english(lang), "csv-en", Lang::EN) }
                </div>
            </div>
            <div class="gradebook" tabindex="0" role="region" aria-label={title.to_owned()}>
                <table>
                    <thead><tr>
                        <th scope="col">{ text::name(lang) }</th>
                        <th scope="col">{ text::total(lang) }</th>
                        { for gradebook.assignment.tasks().iter().enumerate().map(column) }
                        <th scope="col">{ text::date(lang) }</th>
                    </tr></thead>
                    <tbody>{ for (page * rows..count).take(rows).map(|it| row(gradebook, it, lang, send)) }</tbody>
                </table>
            </div>
            if pages > 1 {
                <div class="row centred">
                    { turn(text::previous_page(lang), Icon::BACK, "previous-page", page.wrapping_sub(1)) }
                    <span role="status">{ text::Page { page: page + 1, pages }.text(lang) }</span>
                    { turn(text::next_page(lang), Icon::NEXT, "next-page", page + 1) }
                </div>
            }
        </section>
    }
}

pub fn name_switch(gradebook: &Gradebook, lang: Lang, send: &Callback<Action>) -> Html {
    let on_change = send.reform(|hides| Action::Collect(Collect::HideNames(hides)));
    checkbox(text::hide_names(lang), gradebook.hides_names, on_change)
}

fn row(gradebook: &Gradebook, row: usize, lang: Lang, send: &Callback<Action>) -> Html {
    let pupil = &gradebook.pupils[row];
    let cell = |(task, &Cell { standing, tries, .. }): (usize, &Cell)| {
        let mark = html! { <TaskMark {lang} {standing} {tries} /> };
        let onclick = send.reform(move |_| Action::Inspect(row, task));
        match pupil.written_work(task) {
            Some(_) => {
                html! { <td><button type="button" class="button quiet" {onclick}>{ mark }</button></td> }
            }
            None => html! { <td>{ mark }</td> },
        }
    };
    let file = pupil.received.file.clone().filter(|_| !gradebook.hides_names);
    html! {
        <tr>
            <th scope="row" title={file}>{ parts::name(lang, gradebook.who(row)) }</th>
            <td><b>{ words::total(lang, pupil.total) }</b></td>
            { for pupil.cells.iter().enumerate().map(cell) }
            <td class="note date">{ words::moment(lang, pupil.received.date()) }</td>
        </tr>
    }
}
