//! A test's result: moves against the minimum, as a table and a plot.

use std::rc::Rc;

use nimtower_model::code::{Exam, Row};
use yew::prelude::*;

use super::words;
use crate::i18n::{Lang, code as text};
use crate::ui::alert;

/// The plot's area, within a view box of 220 by 170.
const LEFT: f32 = 34.0;
const WIDTH: f32 = 176.0;
const BOTTOM: f32 = 148.0;
const HEIGHT: f32 = 136.0;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub exam: Option<Rc<Exam>>,
    pub shows_minimum: bool,
    /// A later run has the stage, so only the summary stays.
    pub is_brief: bool,
}

#[component]
pub fn ExamView(props: &Props) -> Html {
    let (lang, exam) = (props.lang, props.exam.as_deref());
    let rows = exam.filter(|_| !props.is_brief).map_or(&[][..], |exam| &exam.rows);
    let fault = rows.iter().find_map(|row| Some((row.disks, row.fault.as_ref()?)));
    let fault = fault.filter(|_| exam.is_some_and(|exam| !exam.ignores_n));
    let fault = fault.map(|(disks, fault)| {
        text::FaultWith { disks, fault: words::fault(lang, fault) }.text(lang)
    });
    let shows_minimum = props.shows_minimum || exam.is_some_and(|exam| exam.outcome.complete);
    html! {
        <div class="code-exam">
            <div role="status">{ exam.map(|exam| summary(exam, lang)).unwrap_or_default() }</div>
            { fault.map(alert).unwrap_or_default() }
            if !rows.is_empty() {
                <div class="code-figures card">
                    <table>
                        <thead><tr>
                            <th scope="col">{ text::disks(lang) }</th>
                            <th scope="col">{ text::moves(lang) }</th>
                            if shows_minimum { <th scope="col">{ text::minimum(lang) }</th> }
                            <th scope="col">{ text::result(lang) }</th>
                        </tr></thead>
                        <tbody>{ for rows.iter().map(|it| row(it, shows_minimum, lang)) }</tbody>
                    </table>
                    if shows_minimum && rows.len() > 1 { { plot(rows, lang) } }
                </div>
            }
        </div>
    }
}

fn summary(exam: &Exam, lang: Lang) -> Html {
    let (score, solved) =
        (exam.outcome.score, exam.rows.iter().filter(|row| row.is_solved).count());
    let (class, words) = match exam.outcome.complete {
        true if score == 100 => ("success", text::test_shortest(lang).into()),
        true => ("success", text::TestLonger { score }.text(lang)),
        false if exam.ignores_n => ("task", text::ignores_n(lang).into()),
        false if let Some((function, line)) = &exam.uncalled => {
            ("task", text::Uncalled { function, line }.text(lang))
        }
        false => ("task", text::TestFailed { solved, score }.text(lang)),
    };
    html! { <p {class}>{ words }</p> }
}

fn row(row: &Row, shows_minimum: bool, lang: Lang) -> Html {
    let (name, words) = match row {
        Row { is_solved: true, .. } if row.moves <= row.least => {
            ("shortest", text::row_shortest(lang))
        }
        Row { is_solved: true, .. } => ("longer", text::row_longer(lang)),
        Row { fault: Some(_), .. } => ("failed", text::row_error(lang)),
        _ => ("failed", text::row_unsolved(lang)),
    };
    html! {
        <tr data-result={name}>
            <th scope="row">{ row.disks }</th>
            <td>{ text::Count { count: row.moves }.text(lang) }</td>
            if shows_minimum { <td>{ text::Count { count: row.least }.text(lang) }</td> }
            <td>{ words }</td>
        </tr>
    }
}

fn plot(rows: &[Row], lang: Lang) -> Html {
    let most = rows.iter().map(|row| row.moves.max(row.least)).max().unwrap_or(0).max(1);
    let x =
        |index: usize| format!("{:.1}", LEFT + WIDTH * (index as f32 + 0.5) / rows.len() as f32);
    let y = |moves: u64| format!("{:.1}", BOTTOM - HEIGHT * moves as f32 / most as f32);
    let minimum =
        rows.iter().enumerate().map(|(index, row)| format!("{},{} ", x(index), y(row.least)));
    let dot = |(index, row): (usize, &Row)| {
        html! {
            <>
                <circle class={classes!((!row.is_solved).then_some("failed"))} cx={x(index)} cy={y(row.moves)} r="4" />
                <text x={x(index)} y="164" text-anchor="middle">{ row.disks }</text>
            </>
        }
    };
    let level = |moves: u64| {
        html! {
            <text x="30" y={y(moves)} dy="4" text-anchor="end">{ moves }</text>
        }
    };
    html! {
        <figure class="code-plot">
            <svg viewBox="0 0 220 170" aria-hidden="true">
                <path d={format!("M{LEFT} {}V{BOTTOM}h{WIDTH}", BOTTOM - HEIGHT)} />
                { level(0) }{ level(most) }
                <polyline points={minimum.collect::<String>()} />
                { for rows.iter().enumerate().map(dot) }
            </svg>
            <figcaption class="note">{ text::plot(lang) }</figcaption>
        </figure>
    }
}
