//! The powers of a generator as a wheel, on which multiplying is adding angles.

use nimtower_core::nimber::field::Field;
use nimtower_model::table::Notation;
use yew::prelude::*;

use crate::browser::dom;
use crate::i18n::{Lang, table as text};

/// With more places than this, only those in question have a label.
const MOST_LABELS: usize = 15;

/// `factors` are the logarithms of a product's factors. A click on a label picks its element.
pub fn view(
    field: &Field,
    element: u8,
    factors: Option<[u8; 2]>,
    notation: Notation,
    on_pick: &Callback<u8>,
    lang: Lang,
) -> Html {
    let (places, chosen) = (field.powers().len(), field.logarithm(element));
    let angle = |exponent: u8| {
        let hundredths = 36_000 * usize::from(exponent) / places;
        format!("{}.{:02}", hundredths / 100, hundredths % 100)
    };
    // The circle's length counts in places, so its one dash is as long as the exponent.
    let arc = |class: &'static str, radius: &'static str, from: u8, length: u8| {
        let dashes = format!("{length} {places}");
        html! {
            <circle {class} r={radius} pathLength={places.to_string()} stroke-dasharray={dashes}
                transform={format!("rotate(-90) rotate({})", angle(from))} />
        }
    };
    let label = |exponent: u8| {
        let (power, angle) = (field.powers()[usize::from(exponent)], angle(exponent));
        let is_factor = factors.is_some_and(|both| both.contains(&exponent));
        let class =
            classes!((chosen == Some(exponent)).then_some("chosen"), is_factor.then_some("factor"));
        let upright = |radius| format!("rotate({angle}) translate(0 -{radius}) rotate(-{angle})");
        html! {
            <g {class} data-element={power.to_string()}>
                <path d="M0 0V-70" transform={format!("rotate({angle})")} />
                <g transform={upright(80)}><circle r="14" /><text y=".35em">{ notation.spell(power) }</text></g>
                <text class="exponent" y=".35em" transform={upright(104)}>{ exponent }</text>
            </g>
        }
    };
    let labelled: Vec<u8> = match places <= MOST_LABELS {
        true => (0..places as u8).collect(),
        false => [0].into_iter().chain(factors.into_iter().flatten()).chain(chosen).collect(),
    };
    let arcs = match factors {
        Some([first, second]) => {
            vec![arc("first", "38", 0, first), arc("second", "50", first, second)]
        }
        None => chosen.map(|it| arc("first", "44", 0, it)).into_iter().collect(),
    };
    let on_pick = on_pick.clone();
    let onclick = Callback::from(move |event: MouseEvent| {
        let element = dom::attribute_at(&event, "data-element").and_then(|it| it.parse().ok());
        element.into_iter().for_each(|element| on_pick.emit(element));
    });
    let generator = notation.spell(field.generator());
    html! {
        <svg class="table-wheel" viewBox="-114 -114 228 228" role="img" {onclick}
            data-width={notation.width().min(5).to_string()} aria-label={text::Wheel { generator }.text(lang)}>
            <circle class="rim" r="80" />
            { for arcs }
            { for labelled.into_iter().map(label) }
        </svg>
    }
}
