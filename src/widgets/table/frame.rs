//! The frame around one table. It takes the pointer and the keys, and scrolls to the selection.

use std::rc::Rc;

use nimtower_core::nimber::table::MAX_SIZE;
use nimtower_model::options::Keyword;
use nimtower_model::table::{Action, GRID_SPAN, Place, QuizAction, Sheet, Step, Zoom, read_cell};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::grid::Grid;
use super::picture::{Picture, cell_at};
use crate::browser::dom;
use crate::i18n::Lang;

/// Selects the cell that the keys move from, or the picture that holds it.
pub const CURSOR: &str = "[tabindex='0']";

#[derive(Clone, Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub send: Callback<Action>,
    pub sheet: Rc<Sheet>,
    /// In this table or in the other.
    pub has_selection: bool,
    pub is_asking: bool,
}

#[component]
pub fn TableFrame(props: &Props) -> Html {
    let (lang, sheet, frame) = (props.lang, &props.sheet, use_node_ref());
    use_effect_with((sheet.selected, sheet.span, frame.clone()), |(cell, _, frame)| {
        cell.and(frame.cast()).inspect(scroll_to_cursor);
    });
    let (pointer, keys) = (props.clone(), props.clone());
    let onclick = Callback::from(move |event| {
        if let Some(action) = click(&pointer.sheet, &event) {
            pointer.send.emit(action);
        }
    });
    let onkeydown = Callback::from(move |event: KeyboardEvent| {
        if let Some(action) = key(&keys, &event) {
            event.prevent_default();
            keys.send.emit(action);
        }
    });
    html! {
        <div ref={frame} class="table-frame" part="table"
            data-table={sheet.table.operation().keyword()} {onclick} {onkeydown}>
            if sheet.span > GRID_SPAN { <Picture {lang} {sheet} /> } else { <Grid {lang} {sheet} /> }
        </div>
    }
}

fn click(sheet: &Sheet, event: &MouseEvent) -> Option<Action> {
    let cell = match dom::origin(event).filter(|it| it.matches("canvas") == Ok(true)) {
        Some(_) if event.detail() == 2 => return Some(Action::ZoomInPlace(Zoom::In)),
        Some(canvas) => cell_at(&canvas, event, sheet),
        None => read_cell(&dom::attribute_at(event, "data-cell")?)?,
    };
    let operation = sheet.table.operation();
    Some(Action::Select(Place { operation, cell }))
}

/// Keys without a use here are left to the host, such as a slide deck.
fn key(props: &Props, event: &KeyboardEvent) -> Option<Action> {
    let (page, far) = (GRID_SPAN as i16, MAX_SIZE as i16);
    let stride = if event.shift_key() { page } else { 1 };
    let (operation, key) = (props.sheet.table.operation(), event.key());
    let is_large = props.sheet.table.size() > GRID_SPAN;
    let (rows, columns) = match key.as_str() {
        "Home" if event.ctrl_key() => (-far, -far),
        "End" if event.ctrl_key() => (far, far),
        _ if dom::has_modifier(event) => return None,
        "ArrowUp" => (-stride, 0),
        "ArrowDown" => (stride, 0),
        "ArrowLeft" => (0, -stride),
        "ArrowRight" => (0, stride),
        "Home" => (0, -far),
        "End" => (0, far),
        "Enter" | " " => return Some(Action::Confirm(operation)),
        "Escape" if props.has_selection => return Some(Action::Deselect),
        "+" | "=" if is_large => return Some(Action::ZoomInPlace(Zoom::In)),
        "-" if is_large => return Some(Action::ZoomInPlace(Zoom::Out)),
        // Without a page to turn to, these are a clicker's.
        "PageUp" if props.sheet.has_rows_above() => (-page, 0),
        "PageDown" if props.sheet.has_rows_below() => (page, 0),
        other => {
            let digit = other.parse().ok().filter(char::is_ascii_hexdigit)?;
            return props.is_asking.then_some(Action::Quiz(QuizAction::Type(digit)));
        }
    };
    Some(Action::Step(Step { operation, rows, columns, is_repeated: event.repeat() }))
}

/// Scrolls only the frame, never the page. The sticky headers are as large as a cell.
fn scroll_to_cursor(frame: &Element) {
    let Some(cell) = dom::find(frame, CURSOR).map(Element::unchecked_into::<HtmlElement>) else {
        return;
    };
    let nearest = |scroll: i32, start: i32, length: i32, room: i32| {
        scroll.max(start + length - room).min(start - length)
    };
    let (left, width) = (cell.offset_left(), cell.offset_width());
    let (top, height) = (cell.offset_top(), cell.offset_height());
    frame.set_scroll_left(nearest(frame.scroll_left(), left, width, frame.client_width()));
    frame.set_scroll_top(nearest(frame.scroll_top(), top, height, frame.client_height()));
}
