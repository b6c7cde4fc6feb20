//! The controls that are always in view: the operation, the quiz, and zooming.

use nimtower_core::nimber::table::Cell;
use nimtower_model::table::{Action, Change, Choice, GRID_SPAN, Op, Setup, Zoom};
use yew::prelude::*;

use super::markup::{block, keyword_choice};
use crate::i18n::{Lang, table as text};
use crate::ui::{Button, Icon};

const UP: Icon = Icon("m5 15 7-7 7 7");
const DOWN: Icon = Icon("m5 9 7 7 7-7");
const LENS: Icon = Icon("m20 20-5-5M4 10.5a6.5 6.5 0 1 0 0-.01m3.5 0h6m-3-3v6");

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub send: Callback<Action>,
    pub setup: Setup,
    /// The top left cell in view.
    pub origin: Cell,
    pub may_set_up: bool,
    pub has_large_cells: bool,
}

#[component]
pub fn Bar(props: &Props) -> Html {
    let (lang, setup, mut controls) = (props.lang, &props.setup, Vec::new());
    let on = |action: Action| props.send.reform(move |()| action.clone());
    if props.may_set_up {
        let ops =
            [(Op::Add, text::add(lang)), (Op::Mul, text::mul(lang)), (Op::Both, text::both(lang))];
        let on_pick = props.send.reform(|op| Action::SetUp(Change::Op(op)));
        controls.push(keyword_choice(text::operation(lang), &ops, setup.op, on_pick));
        let is_quiz = setup.quiz.is_some();
        let button = Button::new(text::quiz(lang)).action("quiz").pressed(is_quiz);
        controls.push(button.on_click(on(Action::SetUp(Change::Quiz(!is_quiz)))));
    }
    if setup.table.size() > GRID_SPAN {
        let buttons = zoom_buttons(props).map(|(label, icon, action, is_at_end)| {
            let button = Button::new(label).icon_only(icon).disabled(is_at_end);
            button.on_click(on(action))
        });
        controls.push(block("segments", buttons.into()));
    }
    // Only a narrow screen shows this one.
    if setup.span() == GRID_SPAN {
        let button = Button::new(text::large_cells(lang)).icon_only(LENS);
        let button = button.action("large-cells").pressed(props.has_large_cells);
        let toggle = Choice::LargeCells(!props.has_large_cells);
        controls.push(button.on_click(on(Action::Show(toggle))));
    }
    block("row table-bar", controls)
}

/// Each button's label, icon and action, and whether it has come to its end.
fn zoom_buttons(props: &Props) -> [(&'static str, Icon, Action, bool); 6] {
    let (lang, Cell { row, column }) = (props.lang, props.origin);
    let (span, size) = (props.setup.span(), props.setup.table.size());
    let last = (size - span) as u8;
    let [zoom_out, zoom_in] = [Zoom::Out, Zoom::In].map(Action::Zoom);
    [
        (text::zoom_out(lang), Icon::MINUS, zoom_out, span == size),
        (text::zoom_in(lang), Icon::PLUS, zoom_in, span == GRID_SPAN),
        (text::pan_left(lang), Icon::BACK, Action::Pan(0, -1), column == 0),
        (text::pan_up(lang), UP, Action::Pan(-1, 0), row == 0),
        (text::pan_down(lang), DOWN, Action::Pan(1, 0), row == last),
        (text::pan_right(lang), Icon::NEXT, Action::Pan(0, 1), column == last),
    ]
}
