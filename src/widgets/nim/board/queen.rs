//! Wythoff's game as a queen on a chess board. Up to 10,201 squares are a few paths, and only those
//! that she can reach are buttons.

use std::collections::BTreeMap;
use std::fmt::Write;

use nimtower_core::impartial::Wythoff;
use nimtower_model::nim::{Board, Spot, Square};
use yew::prelude::*;

use super::{BoardProps, Felt, spot_name};
use crate::i18n::nim as text;
use crate::widgets::nim::words;

/// The side of a square in the picture.
const UNIT: u32 = 40;
const MOST_NUMBERS_ON_A_SIDE: u32 = 20;
const CROWN: &str = "M10 33h20v-3l-1-2 5-15-8 9-1-13-5 12-5-12-1 13-8-9 5 15-1 2z";

#[component]
pub(super) fn QueenBoard(props: &BoardProps) -> Html {
    let scene = &props.scene;
    let Board::Wythoff(start) = scene.start else {
        return Html::default();
    };
    let [rows, columns] = start.heaps().map(|heap| heap + 1);
    let margin = UNIT * number_step(start) * 3 / 4;
    let view_box =
        format!("-{margin} -{margin} {} {}", columns * UNIT + margin, rows * UNIT + margin);
    let class = classes!("squares", scene.shows_values.then_some("valued"));
    html! {
        <Felt lang={scene.lang} {class} is_won={scene.is_won} rows={rows + 1} columns={columns + 1}>
            <svg viewBox={view_box}>
                <Ground {start} shows_values={scene.shows_values} />
                <g>{ for scene.changed.first().map(|&from| trail(from, scene.home())) }</g>
                <g>{ for scene.stops.iter().map(|&spot| stop(props, spot)) }</g>
            </svg>
        </Felt>
    }
}

fn number_step(start: Wythoff) -> u32 {
    match start.heaps().into_iter().fold(0, u32::max).div_ceil(MOST_NUMBERS_ON_A_SIDE) {
        ..=1 => 1,
        2 => 2,
        _ => 5,
    }
}

fn middle(index: u32) -> String {
    (index * UNIT + UNIT / 2).to_string()
}

fn trail(from: Spot, to: Spot) -> Html {
    let [x1, y1, x2, y2] = [from.column, from.row, to.column, to.row].map(middle);
    html! { <line class="trail" {x1} {y1} {x2} {y2} /> }
}

fn stop(props: &BoardProps, spot: Spot) -> Html {
    let (scene, Spot { row, column }) = (&props.scene, spot);
    let (lang, is_queen) = (scene.lang, spot == scene.home());
    let name = match is_queen {
        true => text::Queen { row, column }.text(lang),
        false => text::Square { row, column }.text(lang),
    };
    let position = Wythoff::new([row, column]).ok().filter(|_| scene.shows_values);
    let label = words::with_value(lang, name, position.map(|it| it.value().0));
    html! {
        <g key={spot_name(spot)} class={classes!("stop", props.marks(spot))} role="button" aria-label={label}
            data-spot={spot_name(spot)} tabindex={props.tab_index(spot)}
            transform={format!("translate({} {})", column * UNIT, row * UNIT)}>
            <rect x="1" y="1" width="38" height="38" rx="4" />
            if is_queen {
                <path class="queen" d={CROWN} />
            } else {
                <circle cx="20" cy="20" r="5" />
            }
        </g>
    }
}

#[derive(Properties, PartialEq)]
struct GroundProps {
    start: Wythoff,
    shows_values: bool,
}

/// The squares with their numbers, which no move changes.
#[component]
fn Ground(&GroundProps { start, shows_values }: &GroundProps) -> Html {
    let squares = Square::up_to(start);
    let mut paths = BTreeMap::<_, String>::new();
    for &Square { spot, color, .. } in &squares {
        let chequer = [[240, 220, 180], [205, 165, 112]][(spot.row + spot.column) as usize % 2];
        let path = paths.entry(if shows_values { color } else { chequer });
        let (x, y) = (spot.column * UNIT, spot.row * UNIT);
        _ = write!(path.or_default(), "M{x} {y}h{UNIT}v{UNIT}H{x}z");
    }
    let paths = paths.into_iter().map(|([red, green, blue], d)| {
        html! { <path fill={format!("rgb({red},{green},{blue})")} {d} /> }
    });
    let has_digits = shows_values && Square::have_digits(start);
    let digits = squares.iter().filter(|_| has_digits).map(|Square { spot, value, .. }| {
        html! { <text x={middle(spot.column)} y={middle(spot.row)} class={(*value == 0).then_some("zero")}>{ value }</text> }
    });
    let ([last_row, last_column], step) = (start.heaps(), number_step(start));
    let (edge, size) = (format!("-{}", UNIT * step * 3 / 8), (16 * step).to_string());
    let numbers = |last| (0..=last).step_by(step as usize);
    html! {
        <g aria-hidden="true" data-ground="squares">
            <g class="tiles">{ for paths }</g>
            <g class="digits">{ for digits }</g>
            <g class="numbers" font-size={size}>
                { for numbers(last_row).map(|row| html! { <text x={edge.clone()} y={middle(row)}>{ row }</text> }) }
                { for numbers(last_column).map(|it| html! { <text x={middle(it)} y={edge.clone()}>{ it }</text> }) }
            </g>
        </g>
    }
}
