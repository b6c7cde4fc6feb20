//! A table, or a block of one, as a grid of numbers.

use std::rc::Rc;

use nimtower_core::nimber::table::Cell;
use nimtower_model::options::Keyword;
use nimtower_model::table::{Look, Mark, Sheet, write_cell};
use yew::prelude::*;

use crate::i18n::{Lang, table as text};

#[derive(Properties, PartialEq)]
pub struct SheetProps {
    pub lang: Lang,
    pub sheet: Rc<Sheet>,
}

#[component]
pub fn Grid(&SheetProps { lang, ref sheet }: &SheetProps) -> Html {
    let (notation, selected) = (sheet.notation, sheet.selected);
    let mut heads = vec![header("col", sheet.table.operation().symbol().into(), false)];
    for column in sheet.columns() {
        let is_lit = selected.is_some_and(|cell| cell.column == column);
        heads.push(header("col", notation.spell(column), is_lit));
    }
    let mut rows = Vec::new();
    for row in sheet.rows() {
        let is_lit = selected.is_some_and(|cell| cell.row == row);
        let mut cells = vec![header("row", notation.spell(row), is_lit)];
        for column in sheet.columns() {
            cells.push(cell(sheet, Cell { row, column }, lang));
        }
        rows.push(line(cells));
    }
    html! {
        <table class="table-grid" role="grid">
            <caption>{ caption(sheet, lang) }</caption>
            <thead>{ line(heads) }</thead>
            <tbody>{ for rows }</tbody>
        </table>
    }
}

pub fn caption(sheet: &Sheet, lang: Lang) -> String {
    let (op, last) = (sheet.table.operation().keyword(), sheet.table.size() - 1);
    text::Caption { op, last }.text(lang)
}

fn line(cells: Vec<Html>) -> Html {
    html! { <tr>{ for cells }</tr> }
}

fn header(scope: &'static str, label: String, is_lit: bool) -> Html {
    html! { <th {scope} class={if is_lit { "crossed" } else { "" }}>{ label }</th> }
}

fn cell(sheet: &Sheet, cell: Cell, lang: Lang) -> Html {
    let look = sheet.look(cell);
    let power = sheet.powers.iter().position(|&power| power == cell);
    let number = |number: usize| AttrValue::from(number.to_string());
    let is_faded = sheet.has_overlay && !look.is_lit;
    let shade = look.shade.filter(|_| sheet.is_colored && !is_faded);
    html! {
        <td data-cell={write_cell(cell)} data-marks={marks(sheet, cell)}
            data-shade={shade.map(|shade| number((shade / 16).into()))}
            data-power={power.map(|index| number(index + 1))}
            tabindex={sheet.cursor.map(|cursor| if cursor == cell { "0" } else { "-1" })}
            aria-selected={(sheet.selected == Some(cell)).then_some("true")}
            aria-description={description(look, lang)}>
            { sheet.text(cell).unwrap_or_else(|| "?".into()) }
        </td>
    }
}

/// The words by which the style sheet draws a cell.
fn marks(sheet: &Sheet, cell: Cell) -> String {
    let (look, Cell { row, column }) = (sheet.look(cell), cell);
    let mut marks = String::new();
    let mut mark = |word: &str, applies: bool| {
        if applies {
            marks += word;
            marks.push(' ');
        }
    };
    mark("row", sheet.selected.is_some_and(|it| it.row == row));
    mark("column", sheet.selected.is_some_and(|it| it.column == column));
    mark("lit", look.is_lit);
    mark("faded", sheet.has_overlay && !look.is_lit);
    mark("cited", look.is_cited);
    mark("outside", look.leaves_set());
    mark("blank", look.value.is_none());
    mark("right", look.mark == Some(Mark::Right));
    mark("wrong", matches!(look.mark, Some(Mark::Wrong(_))));
    mark("given", matches!(look.mark, Some(Mark::Given(_))));
    for [first, last] in &sheet.outlines {
        let is_inside =
            (first.row..=last.row).contains(&row) && (first.column..=last.column).contains(&column);
        mark("north", is_inside && row == first.row);
        mark("south", is_inside && row == last.row);
        mark("west", is_inside && column == first.column);
        mark("east", is_inside && column == last.column);
    }
    marks
}

fn description(look: Look, lang: Lang) -> Option<&'static str> {
    Some(match look.mark {
        Some(Mark::Right) => text::cell_right(lang),
        Some(Mark::Wrong(_)) => text::cell_wrong(lang),
        Some(Mark::Given(_)) => text::cell_given(lang),
        None if look.value.is_none() => text::cell_blank(lang),
        None if look.is_lit || look.is_cited => text::cell_lit(lang),
        None if look.leaves_set() => text::cell_outside(lang),
        None => return None,
    })
}
