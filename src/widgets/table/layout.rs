//! The tree of components: the bar, one or two tables, and the panel beside them.

use std::rc::Rc;

use nimtower_core::nimber::table::{Cell, Operation};
use nimtower_deferred::deferred;
use nimtower_model::options::{Feature, Keyword};
use nimtower_model::table::{Action, GRID_SPAN, Op, Panel, Quiz, Sheet, Table};
use yew::{Callback, Html, html};

use super::bar::Bar;
use super::explanation::{Explanation, equation};
use super::frame::TableFrame;
use super::grid::Grid;
use super::legend;
use super::markup::block;
use super::quiz::QuizPanel;
use super::tools::Tools;
use crate::frame::{Env, when_loaded};
use crate::i18n::Lang;

pub fn view(table: &Table, send: &Callback<Action>, env: &Env) -> Html {
    let (setup, controls, lang) = (table.setup(), table.controls(), env.lang);
    let frame = |&operation: &Operation| {
        let sheet = Rc::new(Sheet::in_view(table, operation));
        html! {
            <TableFrame key={operation.keyword()} {lang} {sheet} {send}
                has_selection={setup.cell.is_some()} is_asking={table.is_asking()} />
        }
    };
    let frames = setup.op.operations().iter().map(frame).collect();
    let bar = html! {
        <Bar {lang} {send} setup={setup.clone()} origin={table.origin(setup.span())}
            may_set_up={table.shows(Feature::Setup)} has_large_cells={controls.has_large_cells} />
    };
    let tools = html! {
        <Tools env={env.clone()} {send} setup={setup.clone()} {controls} bad_entry={table.bad_entry()}
            panels={table.panels().collect::<Vec<_>>()}
            explains={table.shows(Feature::Explain) && !table.is_asking()} />
    };
    let side = vec![legend::view(setup, lang), panel(table, send, env), tools];
    let has_panel = setup.quiz.is_some() || table.shows(Feature::Explain);
    let layout = match setup.op {
        Op::Both if setup.span() < GRID_SPAN => "small-pair",
        Op::Both => "pair",
        Op::Add | Op::Mul => "single",
    };
    html! {
        <div class="tables" data-layout={layout} data-side={has_panel.then_some("panel")}
            data-span={setup.span().to_string()} data-digits={setup.notation().width().to_string()}
            data-cells={controls.has_large_cells.then_some("large")}
            data-print={controls.has_blank_sheets.then_some("blank")}>
            { bar }
            { block("table-sheets", frames) }
            { block("table-side", side) }
            { blocks_to_print(table, lang) }
        </div>
    }
}

fn panel(table: &Table, send: &Callback<Action>, env: &Env) -> Html {
    let lang = env.lang;
    let (setup, explains) = (table.setup().clone(), table.shows(Feature::Explain));
    match table.quiz().cloned() {
        Some(quiz) => when_loaded(&QUIZ_PANEL, lang, |panel| panel(table, quiz, send, lang)),
        None if explains => html! {
            <Explanation env={env.clone()} {send} {setup} revealed={table.revealed()} />
        },
        // A picture has no other place for the selected value.
        None if setup.span() > GRID_SPAN => equation(&setup, false),
        None => Html::default(),
    }
}

deferred! {
    static QUIZ_PANEL in table_more: fn(&Table, Quiz, &Callback<Action>, Lang) -> Html = quiz_panel;
}

fn quiz_panel(table: &Table, quiz: Quiz, send: &Callback<Action>, lang: Lang) -> Html {
    html! {
        <QuizPanel {lang} {send} setup={table.setup().clone()} {quiz} blank={table.blank()}
            typed={table.typed().to_owned()} bad_entry={table.bad_entry()} can_undo={table.can_undo()}
            explains={table.shows(Feature::Explain)} may_set_up={table.shows(Feature::Setup)}
            is_picking={table.controls().is_picking} />
    }
}

/// A picture has no numbers, so the Export panel prints it as blocks that do.
fn blocks_to_print(table: &Table, lang: Lang) -> Html {
    let setup = table.setup();
    if table.controls().panel != Some(Panel::Export) || !setup.prints_in_blocks() {
        return Html::default();
    }
    let (first, mut grids) = (table.origin(setup.span()), Vec::new());
    let offsets = || (0..setup.span() as u8).step_by(GRID_SPAN);
    for &operation in setup.op.operations() {
        for (down, across) in offsets().flat_map(|down| offsets().map(move |it| (down, it))) {
            let origin = Cell::new(first.row + down, first.column + across);
            let sheet = Rc::new(Sheet::on_paper(table, operation, origin, GRID_SPAN));
            grids.push(html! { <Grid {lang} {sheet} /> });
        }
    }
    block("table-blocks", grids)
}
