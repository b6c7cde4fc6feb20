//! The widget's layout: controls, one or two tables, and the panel beside them.

use std::rc::Rc;

use nimtower_core::nimber::table::{Cell, Operation};
use nimtower_model::options::{Feature, Keyword, Problem};
use nimtower_model::table::{GRID_SPAN, Op, Setup, Sheet, State, Why};
use yew::{AttrValue, Html, html};

use super::{Tables, controls, explanation, grid, legend, picture, quiz};
use crate::browser::dom;
use crate::frame::{Wire, describe};
use crate::i18n::{Lang, table as text};
use crate::ui::{alert, handler};

pub fn view(this: &Rc<Tables>, state: &State, lang: Lang) -> Html {
    let (setup, mut problems, mut tables) = (&state.setup, Vec::new(), Vec::new());
    for problem in &state.problems {
        problems.push(alert(describe_problem(lang, problem)));
    }
    for &operation in setup.op.operations() {
        tables.push(table(this, state, operation, lang));
    }
    let panel = if state.quiz.is_some() {
        quiz::panel(this, state, lang)
    } else if this.wire.shows(Feature::Explain) {
        explanation::panel(this, state, lang)
    } else if setup.span() > GRID_SPAN {
        // A picture has no other place for the selected value.
        explanation::equation(state)
    } else {
        Html::default()
    };
    let has_panel = state.quiz.is_some() || this.wire.shows(Feature::Explain);
    let layout = match setup.op {
        Op::Both if setup.span() < GRID_SPAN => "small-pair",
        Op::Both => "pair",
        Op::Add | Op::Mul => "single",
    };
    let toolbox = controls::toolbox(this, state, lang);
    let parts = vec![
        controls::bar(this, state, lang),
        block("table-sheets", tables),
        block(
            "table-side",
            vec![legend::view(state, lang), panel, toolbox],
        ),
    ];
    html! {
        <>
            { block("stack table-problems", problems) }
            <div class="tables" data-layout={layout} data-side={has_panel.then_some("panel")}
                data-print={(!this.exports_values.get()).then_some("blank")}>{ for parts }</div>
        </>
    }
}

fn table(this: &Rc<Tables>, state: &State, operation: Operation, lang: Lang) -> Html {
    let sheet = Sheet::in_view(state, operation);
    let content = if sheet.span > GRID_SPAN {
        picture::view(&state.setup, &sheet, lang)
    } else {
        grid::view(&state.setup, &sheet, lang)
    };
    let onclick = handler(this, move |this, event| this.click(operation, &event));
    let onkeydown = handler(this, move |this, event| this.key(operation, &event));
    let onkeyup = handler(this, |this, _| this.relink());
    html! {
        <div class="table-frame" part="table" data-table={operation.keyword()}
            {onclick} {onkeydown} {onkeyup}>{ content }</div>
    }
}

/// Tells the style sheet how much has to fit.
pub fn measure(wire: &Wire, setup: &Setup) {
    if let Some(root) = wire.find(".tables") {
        dom::set_style(&root, "--lines", &(setup.span() + 1).to_string());
        dom::set_style(&root, "--digits", &setup.notation().width().to_string());
    }
}

fn describe_problem(lang: Lang, problem: &Problem<Why>) -> String {
    describe(lang, problem, |why| match *why {
        Why::PowerOfTwo { least, most } => text::AcceptsPower { least, most }.text(lang),
        Why::Cell { last } => text::AcceptsCell { last }.text(lang),
        Why::Answers { blanks } => text::AcceptsAnswers { blanks }.text(lang),
        Why::Corner => text::accepts_corner(lang).into(),
    })
}

/// The selected cell, if it is in this sheet's table.
pub fn selection(setup: &Setup, sheet: &Sheet) -> Option<Cell> {
    setup.cell.filter(|_| setup.table == sheet.table)
}

pub fn caption(sheet: &Sheet, lang: Lang) -> String {
    let table = sheet.table;
    text::Caption {
        op: table.operation().keyword(),
        last: table.size() - 1,
    }
    .text(lang)
}

#[inline(never)]
pub fn block(class: &'static str, children: Vec<Html>) -> Html {
    html! { <div {class}>{ for children }</div> }
}

#[inline(never)]
pub fn paragraph(class: &'static str, content: AttrValue) -> Html {
    html! { <p {class}>{ content }</p> }
}
