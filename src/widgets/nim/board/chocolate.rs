//! Chomp's bar of chocolate.

use nimtower_model::nim::{Board, Move, Spot};
use yew::prelude::*;

use super::{BoardProps, Felt, column_numbers, row, spot_name};
use crate::i18n::nim as text;

#[component]
pub(super) fn ChocolateBar(props: &BoardProps) -> Html {
    let scene = &props.scene;
    let Board::Chomp(whole) = scene.start else {
        return Html::default();
    };
    let columns = whole.rows().fold(1, u32::max);
    let rows = (0..).zip(whole.rows()).map(|(index, length)| {
        let squares = (0..length).map(|column| square(props, Spot { row: index, column }));
        row(index + 1, "chocolate", squares)
    });
    html! {
        <Felt lang={scene.lang} class="grid" is_won={scene.is_won} rows={whole.rows().count() as u32} {columns}>
            <div class="nim-rows">
                { column_numbers(1..=columns) }
                { rows.collect::<Html>() }
            </div>
        </Felt>
    }
}

/// With the analysis, a square shows the value that a bite there leaves.
fn square(props: &BoardProps, spot: Spot) -> Html {
    let (scene, lang) = (&props.scene, props.scene.lang);
    let (row, column) = (spot.row + 1, spot.column + 1);
    let (is_gone, is_poisoned) = (!scene.stops.contains(&spot), (row, column) == (1, 1));
    let rest = scene.board.after(Move::Bite(spot)).ok();
    let value = rest.filter(|_| scene.shows_values).map(|it| it.nim_sum());
    let square = text::Square { row, column }.text(lang);
    let label = match value {
        _ if is_poisoned => text::poisoned_square(lang).into(),
        Some(value) => text::BiteLeaves { square, value }.text(lang),
        None => square,
    };
    html! {
        <button type="button" class={classes!("nim-piece", props.marks(spot), is_poisoned.then_some("poisoned"))}
            data-spot={spot_name(spot)} disabled={is_gone} aria-hidden={is_gone.then_some("true")}
            aria-label={label} tabindex={props.tab_index(spot)}>
            if let Some(value) = value {
                <span class={(value == 0).then_some("zero")} aria-hidden="true">{ value }</span>
            }
        </button>
    }
}
