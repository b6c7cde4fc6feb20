//! A cell as the least value that earlier cells don't exclude.

use nimtower_core::nimber::explain::{Excluded, ProductMex, SumMex};
use nimtower_core::nimber::table::Cell;
use nimtower_model::table::{Action, Choice, Notation, Setup, read_cell, write_cell};
use yew::{Callback, Event, Html, html};

use super::markup::{block, paragraph};
use crate::browser::dom;
use crate::i18n::{Lang, table as text};
use crate::ui::{Button, Icon};

pub fn sum(setup: &Setup, cell: Cell, lang: Lang) -> Vec<Html> {
    let (mex, notation) = (SumMex::new(cell), setup.notation());
    let mut values = Vec::new();
    for value in 0..=mex.value.max(*mex.excluded.last().unwrap_or(&0)) {
        if mex.excluded.contains(&value) {
            values.push(paragraph("excluded", notation.spell(value)));
        } else {
            values.push(free_value(notation, value, mex.value));
        }
    }
    vec![
        paragraph("", text::sum_mex(lang)),
        block("table-values", values),
        conclusion(notation, mex.value, lang),
    ]
}

/// Each excluded value is a radio button that shows a rectangle behind it.
pub fn product(send: &Callback<Action>, setup: &Setup, cell: Cell, lang: Lang) -> Vec<Html> {
    let (mex, notation) = (ProductMex::new(cell), setup.notation());
    let (mut values, mut rectangle) = (Vec::new(), Html::default());
    let largest = mex.excluded.last().map_or(0, |excluded| excluded.value);
    for value in 0..=mex.value.max(largest) {
        let Some(excluded) = mex.excluded.iter().find(|it| it.value == value) else {
            values.push(free_value(notation, value, mex.value));
            continue;
        };
        let mut corners = excluded.rectangles.iter().map(|it| it.corners[2]);
        let shown = corners.position(|corner| Some(corner) == setup.corner());
        if let Some(index) = shown {
            rectangle = exclusion(send, notation, excluded, index, lang);
        }
        // The last one is the nearest, and the least likely to have only zeros in its corners.
        let corner = excluded.rectangles.last().map(|it| write_cell(it.corners[2]));
        values.push(html! {
            <label class="excluded">
                <input type="radio" name="corner" value={corner} checked={shown.is_some()} />
                { notation.spell(value) }
            </label>
        });
    }
    let onchange = send.reform(|event: Event| {
        let corner = read_cell(&dom::value_of(&event));
        Action::Show(Choice::Corner(corner.unwrap_or_default()))
    });
    // The form keeps the radio buttons apart from those of other tables on the page.
    let values = html! {
        <form class="table-values" aria-label={text::excluded_values(lang)} {onchange}>
            { for values }
        </form>
    };
    let rule = match setup.corner() {
        Some(_) => text::product_mex(lang),
        None => text::no_rectangle(lang),
    };
    let conclusion = conclusion(notation, mex.value, lang);
    vec![paragraph("", rule), values, conclusion, rectangle]
}

fn free_value(notation: Notation, value: u8, least: u8) -> Html {
    let class = if value == least { "least" } else { "free" };
    paragraph(class, notation.spell(value))
}

fn conclusion(notation: Notation, least: u8, lang: Lang) -> Html {
    paragraph("", text::LeastFree { value: notation.spell(least) }.text(lang))
}

/// One of the rectangles behind an excluded value, with a button for the next.
fn exclusion(
    send: &Callback<Action>,
    notation: Notation,
    excluded: &Excluded,
    index: usize,
    lang: Lang,
) -> Html {
    let (rectangles, spell) = (&excluded.rectangles, |number| notation.spell(number));
    let product = |cell: Cell| format!("({}\u{a0}⊗\u{a0}{})", spell(cell.row), spell(cell.column));
    let products = rectangles[index].corners.map(product).join(" ⊕ ");
    let values = rectangles[index].values.map(spell).join("\u{a0}⊕\u{a0}");
    let sum = format!("{products} =\u{a0}{values} =\u{a0}{}", spell(excluded.value));
    let title = text::Rectangle {
        number: index + 1,
        count: rectangles.len(),
        value: spell(excluded.value),
    }
    .text(lang);

    let next = rectangles[(index + 1) % rectangles.len()].corners[2];
    let button = Button::new(text::next_rectangle(lang)).icon_only(Icon::NEXT);
    let button = button.action("next-rectangle").disabled(rectangles.len() == 1);
    let parts = vec![
        paragraph("aside", title),
        paragraph("", sum),
        button.on_click(send.reform(move |()| Action::Show(Choice::Corner(next)))),
    ];
    block("table-rectangle", parts)
}
