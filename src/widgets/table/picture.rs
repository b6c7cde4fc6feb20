//! A large table as a picture, with one pixel to a cell.

use std::fmt::Write;

use nimtower_core::nimber::table::Cell;
use nimtower_model::table::{Base, Look, Sheet};
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement, ImageData};
use yew::prelude::*;

use super::grid::{SheetProps, caption};
use super::markup::{block, paragraph};
use crate::i18n::table as text;

const CITED: [u8; 4] = [255, 110, 20, 255];
const BLANK: [u8; 4] = [255, 20, 130, 255];
/// The opacity of the cells that an overlay leaves out.
const FADED: u8 = 50;

#[component]
pub fn Picture(&SheetProps { lang, ref sheet }: &SheetProps) -> Html {
    let (span, canvas) = (sheet.span, use_node_ref());
    use_effect_with((sheet.clone(), canvas.clone()), |(sheet, canvas)| {
        canvas.cast().and_then(|canvas| paint(&canvas, sheet));
    });
    let axis = |class, first: u8| {
        let step = span / if sheet.notation.base == Base::Binary { 4 } else { 8 };
        let label = |offset| sheet.notation.spell(first + offset as u8);
        let ticks = (0..span).step_by(step);
        block(class, ticks.map(|offset| paragraph("", label(offset))).collect())
    };
    let selected = sheet.selected;
    let Cell { row, column } = sheet.origin;
    html! {
        <div class="table-picture">
            { paragraph("symbol", sheet.table.operation().symbol()) }
            { axis("axis across", column) }
            { axis("axis down", row) }
            <canvas ref={canvas} width={span.to_string()} height={span.to_string()} tabindex="0" role="application"
                aria-label={text::Picture { caption: caption(sheet, lang) }.text(lang)} />
            <svg viewBox={format!("{column} {row} {span} {span}")} aria-hidden="true">
                { line("outlines", outlines(sheet, selected)) }
                { line("ring", selected.map(|cell| ring(cell, span / 32)).unwrap_or_default()) }
            </svg>
            { paragraph("note", text::picture_in_print(lang)) }
        </div>
    }
}

/// A dark line on a light one shows against every colour.
fn line(class: &'static str, path: String) -> Html {
    html! { <g {class}><path d={path.clone()} /><path d={path} /></g> }
}

/// A path around a cell that may be only a pixel or two wide.
fn ring(Cell { row, column }: Cell, radius: usize) -> String {
    format!("M{column}.5 {row}.5m0-{radius}a{radius} {radius} 0 1 0 .01 0z")
}

/// A path around the sheet's outlines, and around the selected row and column.
fn outlines(sheet: &Sheet, selected: Option<Cell>) -> String {
    let mut boxes = sheet.outlines.clone();
    if let Some(Cell { row, column }) = selected {
        boxes.push([Cell::new(row, 0), Cell::new(row, u8::MAX)]);
        boxes.push([Cell::new(0, column), Cell::new(u8::MAX, column)]);
    }
    let mut path = String::new();
    for [Cell { row, column }, last] in boxes {
        let (right, bottom) = (usize::from(last.column) + 1, usize::from(last.row) + 1);
        _ = write!(path, "M{column} {row}H{right}V{bottom}H{column}z");
    }
    path
}

fn paint(canvas: &HtmlCanvasElement, sheet: &Sheet) -> Option<()> {
    let mut pixels = Vec::with_capacity(4 * sheet.looks.len());
    for look in &sheet.looks {
        pixels.extend_from_slice(&pixel(sheet, look));
    }
    let span = sheet.span as u32;
    let image = ImageData::new_with_u8_clamped_array(Clamped(&pixels), span).ok()?;
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context.put_image_data(&image, 0.0, 0.0).ok()
}

fn pixel(sheet: &Sheet, look: &Look) -> [u8; 4] {
    let [red, green, blue] = match (look.value, look.color()) {
        (None, _) => return BLANK,
        _ if look.is_cited || look.is_lit && sheet.outlines.is_empty() => return CITED,
        // A value that leaves the set is a shade of red.
        (Some(value), None) => [255 - value / 3, 190 - value / 2, 170 - value / 2],
        (_, Some(color)) if sheet.is_colored => color,
        (_, Some([_, green, _])) => [green; 3],
    };
    let is_faded = sheet.has_overlay && !look.is_lit;
    [red, green, blue, if is_faded { FADED } else { u8::MAX }]
}

/// The cell under the pointer. Offsets are in the canvas's own pixels, even if the host scales it.
pub fn cell_at(canvas: &Element, event: &MouseEvent, sheet: &Sheet) -> Cell {
    let (span, origin) = (sheet.span as i32, sheet.origin);
    let along =
        |offset: i32| (offset * span / canvas.client_width().max(1)).min(span - 1).max(0) as u8;
    Cell {
        row: origin.row + along(event.offset_y()),
        column: origin.column + along(event.offset_x()),
    }
}
