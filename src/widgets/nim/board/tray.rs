//! Tokens, pins and coins. Each is one button, which the styles dress.

use nimtower_model::nim::{Spot, Tray};
use yew::prelude::*;

use super::{BoardProps, Felt, column_numbers, row, spot_name};
use crate::i18n::nim as text;
use crate::widgets::nim::words;

#[component]
pub(super) fn TrayBoard(props: &BoardProps) -> Html {
    let scene = &props.scene;
    let Some(tray) = scene.board.tray() else {
        return Html::default();
    };
    let columns = tray.widths().iter().copied().fold(1, u32::max);
    let has_coins = tray.coin_game().is_some();
    let rows = (0..).zip(tray.widths()).map(|(index, &width)| {
        let heap = scene.start.heaps().get(index as usize);
        let pieces = (0..width).map(|column| piece(props, tray, Spot { row: index, column }));
        row(tray.number(index), heap.map_or("coin", |it| words::piece(&it.game)), pieces)
    });
    html! {
        <Felt lang={scene.lang} class={classes!(has_coins.then_some("grid"))} is_won={scene.is_won}
            rows={tray.widths().len() as u32} {columns}>
            <div class="nim-rows">
                if has_coins { { column_numbers((0..columns).map(|it| tray.number(it))) } }
                { rows.collect::<Html>() }
            </div>
        </Felt>
    }
}

fn piece(props: &BoardProps, tray: &Tray, spot: Spot) -> Html {
    let lang = props.scene.lang;
    let (row, column) = (tray.number(spot.row), tray.number(spot.column));
    let (mut class, token) = (classes!("nim-piece", props.marks(spot)), tray.token(spot));
    let side = tray.coin(spot).map(|up| if up { "heads" } else { "tails" });
    let (mut label, mut badge) = (None, None);
    if let Some(token) = token {
        let (place, size) = (token.before + 1, token.before + 1 + token.after);
        label = Some(text::Token { row, place, size }.text(lang));
        badge = (token.after == 0).then_some(size.into());
        let left = spot.column.checked_sub(1);
        let touches = left.is_some_and(|column| tray.is_occupied(Spot { column, ..spot }));
        class.push((token.before == 0 && touches).then_some("cut"));
    } else if let Some((side, game)) = side.zip(tray.coin_game()) {
        let name = text::Coin { row, column, side }.text(lang);
        badge = props.scene.shows_values.then(|| game.value(spot).0);
        label = Some(words::with_value(lang, name, badge));
    }
    let is_gone = label.is_none();
    html! {
        <button type="button" {class} data-spot={spot_name(spot)}
            data-heap={token.map(|token| (token.heap + 1).to_string())} data-side={side}
            disabled={is_gone} aria-hidden={is_gone.then_some("true")} aria-label={label}
            aria-pressed={props.pressed(spot)} tabindex={props.tab_index(spot)}>
            if let Some(badge) = badge { <span aria-hidden="true">{ badge }</span> }
        </button>
    }
}
