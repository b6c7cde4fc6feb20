//! What the marks in a table mean.

use nimtower_core::nimber::table::{Operation, powers};
use nimtower_model::options::Keyword;
use nimtower_model::table::{GRID_SPAN, Op, Overlay, Setup};
use yew::Html;

use super::markup::{block, paragraph};
use crate::i18n::{Lang, table as text};

/// The most powers that are listed one by one.
const LISTED: usize = 15;

pub fn view(setup: &Setup, lang: Lang) -> Html {
    let mut notes = Vec::new();
    if let Some(note) = overlay(setup, lang).filter(|_| setup.quiz.is_none()) {
        notes.push(paragraph("lit", note));
    }
    let products = setup.table.with_operation(Operation::Mul);
    if setup.op != Op::Add && !products.is_closed() {
        let form = if setup.span() > GRID_SPAN { "picture" } else { "grid" };
        notes.push(paragraph("outside", text::Outside { form, size: products.size() }.text(lang)));
    }
    block("table-legend", notes)
}

fn overlay(setup: &Setup, lang: Lang) -> Option<String> {
    let (notation, operation) = (setup.notation(), setup.table.operation());
    let (element, op) = (notation.spell(setup.element()), operation.keyword());
    Some(match setup.display.overlay {
        Overlay::None => return None,
        Overlay::Equal if setup.cell.is_none() => text::equal_unselected(lang).into(),
        Overlay::Equal => text::EqualNote { value: notation.spell(setup.value()?) }.text(lang),
        Overlay::Subfields => {
            let sizes: Vec<_> = setup.table.subfields().map(|size| size.to_string()).collect();
            text::SubfieldsNote { sizes: sizes.join(", ") }.text(lang)
        }
        Overlay::Inverses => text::InversesNote { op }.text(lang),
        Overlay::Squares => text::SquaresNote { op }.text(lang),
        Overlay::Powers if operation == Operation::Add => {
            text::MultiplesNote { element }.text(lang)
        }
        Overlay::Powers if setup.element() == 0 => text::powers_of_zero(lang).into(),
        Overlay::Powers => {
            let powers = powers(setup.element());
            let mut list: Vec<_> = powers.iter().map(|&power| notation.spell(power)).collect();
            if list.len() > LISTED {
                list.truncate(LISTED);
                list.push("…".into());
            }
            text::PowersNote { element, list: list.join(", "), order: powers.len() }.text(lang)
        }
    })
}
