//! The wooden base. The rules' arrows are on its front, where no disk can hide them.

use nimtower_core::hanoi::{Move, Rules};
use yew::{Html, Properties, component, html};

use super::layout::Layout;
use super::paints::{Paint, Paints, ellipse};

#[derive(PartialEq, Properties)]
pub struct BaseProps {
    pub layout: Layout,
    pub paints: Paints,
}

#[component]
pub fn Base(&BaseProps { layout, paints }: &BaseProps) -> Html {
    let Layout { size, plate, floor, edge, bottom, .. } = layout;
    let (back, right, round) = (2 * floor - edge - plate / 8, size.x, plate / 3);
    let (inset, low) = ((edge - back).min(layout.column / 12), bottom - round);
    let top = format!(
        "M0 {edge}L{inset} {}q{} -{1} {round} -{1}H{}q{} 0 {round} {1}L{right} {edge}z",
        back + round / 4,
        round / 4,
        right - inset - round,
        round * 3 / 4,
    );
    let front = format!(
        "M0 {edge}H{right}V{low}q0 {round} -{round} {round}H{round}q-{round} 0 -{round} -{round}z"
    );
    html! {
        <svg class="base" viewBox={layout.view_box()} preserveAspectRatio="none" aria-hidden="true">
            { paints.definitions() }
            <path d={ellipse(right / 2, bottom - plate / 8, right / 2, plate * 5 / 8)}
                fill={paints.url(Paint::Shadow)} />
            <path class="wood" d={top} fill={paints.url(Paint::BaseTop)} />
            <path class="wood" d={front} fill={paints.url(Paint::BaseFront)} />
            <path class="grain" d={grain(right, inset * 2, back, edge) + &grain(right, round, edge, bottom)} />
            <path class="bevel" d={format!("M10 {edge}H{}", right - 10)} />
            <g class="tracks" stroke-width={(plate / 13).to_string()}>{ arrows(&layout) }</g>
        </svg>
    }
}

/// Long, shallow waves between two heights.
fn grain(width: i32, margin: i32, top: i32, bottom: i32) -> String {
    // Where each line starts and ends, how far down it lies and how much it swings, in percent.
    const LINES: [[i32; 4]; 7] = [
        [0, 58, 14, 9],
        [46, 100, 22, -12],
        [4, 90, 36, 13],
        [0, 34, 52, -10],
        [28, 100, 60, 14],
        [2, 72, 76, -11],
        [55, 98, 86, 8],
    ];
    let across = |percent| (width - 2 * margin) * percent / 100;
    let down = |percent| (bottom - top) * percent / 100;
    let wave = |&[from, to, depth, swing]: &[i32; 4]| {
        let (x, y, half) = (margin + across(from), top + down(depth), across(to - from) / 2);
        format!("M{x} {y}q{} {} {half} 0t{half} 0", half / 2, down(swing))
    };
    LINES.iter().map(wave).collect()
}

/// An arrow for each direction that the rules allow, unless they allow all.
fn arrows(layout: &Layout) -> Html {
    let variant = layout.variant;
    let is_restricted = variant.rules() != Rules::Classic;
    let steps = (variant.pegs()).flat_map(|from| variant.pegs().map(move |to| Move::new(from, to)));
    steps
        .filter(|&step| is_restricted && (variant.allows(1, step) || variant.allows(2, step)))
        .map(|step| arrow(layout, step))
        .collect()
}

/// Neighbours are joined directly. The way between the last peg and the first runs under the
/// others, which closes a loop that turns clockwise.
fn arrow(layout: &Layout, step: Move) -> Html {
    let (plate, line) = (layout.plate, layout.plate_line());
    let (from, to) = (layout.centre(step.from), layout.centre(step.to));
    let (sign, head) = ((to - from).signum(), plate / 6);
    let is_two_way = layout.variant.rules() != Rules::Cyclic;
    // Of two lanes, those that go to the right take the upper one.
    let lane = if is_two_way { -sign * plate * 2 / 9 } else { 0 };
    let (shaft, tip, y) = if step.from.index().abs_diff(step.to.index()) == 1 {
        let gap = sign * plate.min(layout.column * 3 / 8);
        let (y, tip) = (line + lane, to - gap);
        let back = sign * head;
        let tip_path = format!("M{} {}L{tip} {y}l{} {head}", tip - back, y - head, -back);
        (format!("M{} {y}H{tip}", from + gap), tip_path, y)
    } else {
        let (y, end) =
            (line + plate + i32::from(is_two_way) * plate / 5 + lane, line + plate * 3 / 5);
        let (from, to, bend) = (from - sign * lane, to + sign * lane, sign * plate / 3);
        let shaft = format!(
            "M{from} {end}Q{from} {y} {} {y}H{}Q{to} {y} {to} {end}",
            from + bend,
            to - bend
        );
        (shaft, format!("M{} {}L{to} {end}l{head} {head}", to - head, end + head), y)
    };
    let is_for_smallest = !layout.variant.allows(2, step);
    let dots = is_for_smallest.then(|| format!("1 {}", plate / 6));
    // Clear of the middle peg's plate.
    let badge = from + sign * layout.column / 2;
    html! {
        <g class="arrow">
            <path d={shaft} stroke-dasharray={dots} />
            <path d={tip} />
            if is_for_smallest {
                <g class="smallest" transform={format!("translate({badge} {y})scale({plate}e-2)")}>
                    <rect x="-32" y="-24" width="64" height="48" rx="18" />
                    <text>{ 1 }</text>
                </g>
            }
        </g>
    }
}
