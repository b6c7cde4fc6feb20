//! One peg: its whole target area, with the rod, the disks on it and the plate with its letter.

use nimtower_core::hanoi;
use yew::{AttrValue, Html, Properties, classes, component, html};

use super::disk::{Disk, DiskProps};
use super::layout::Layout;
use super::paints::{Paint, Paints, ellipse};

#[derive(PartialEq, Properties)]
pub struct PegProps {
    pub layout: Layout,
    pub paints: Paints,
    pub peg: hanoi::Peg,
    /// From the bottom up.
    pub disks: Vec<DiskProps>,
    /// What a screen reader says. A peg without a name is no button.
    pub name: Option<AttrValue>,
    pub shortcut: Option<char>,
    pub is_goal: bool,
    pub is_target: bool,
    pub is_hinted: bool,
    /// A disk is being dragged over it.
    pub is_aimed_at: bool,
}

#[component]
pub fn Peg(props: &PegProps) -> Html {
    let PegProps { layout, paints, peg, is_goal, shortcut, .. } = *props;
    let is_lifted = props.disks.iter().any(|disk| disk.is_held);
    let is_landing = props.disks.iter().any(|disk| disk.flight.is_some());
    let class = classes!(
        "peg",
        is_goal.then_some("goal"),
        props.is_target.then_some("target"),
        props.is_hinted.then_some("hinted"),
        props.is_aimed_at.then_some("aimed-at"),
        (is_lifted || is_landing).then_some("in-front"),
    );
    let left = layout.centre(peg) - layout.column / 2;
    let button = |value: &'static str| props.name.is_some().then_some(value);
    html! {
        <div {class} part="peg" data-peg={peg.to_string()} role={button("button")}
            tabindex={button("0")} aria-pressed={button(if is_lifted { "true" } else { "false" })}>
            <span class="unseen">{ props.name.clone().unwrap_or_default() }</span>
            <svg viewBox={format!("{left} 0 {} {}", layout.column, layout.size.y)}
                preserveAspectRatio="none" aria-hidden="true">
                <Rod {layout} {paints} {peg} {is_goal} {shortcut} />
                <g class="disks">
                    for disk in &props.disks {
                        <Disk key={disk.number} ..disk.clone() />
                    }
                </g>
            </svg>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct RodProps {
    layout: Layout,
    paints: Paints,
    peg: hanoi::Peg,
    is_goal: bool,
    shortcut: Option<char>,
}

/// The parts of a peg that stay as they are during a game.
#[component]
fn Rod(props: &RodProps) -> Html {
    let RodProps { layout, paints, peg, .. } = *props;
    let Layout { rod_radius: half, rod_top, floor, plate, .. } = layout;
    let (foot, shoulder, width) = (half * 2 / 5, rod_top + half, 2 * half);
    let rod = format!(
        "M-{half} {floor}V{shoulder}a{half} {half} 0 0 1 {width} 0V{floor}\
         a{half} {foot} 0 0 1 -{width} 0z"
    );
    let pointer = layout.hover(peg).y + layout.thickness / 2;
    html! {
        <g transform={format!("translate({})", layout.centre(peg))}>
            <path d={ellipse(half / 2, floor, half * 3, half)} fill={paints.url(Paint::Shadow)} />
            <path class="rod" d={rod} fill={paints.url(Paint::Rod)} />
            <path class="pointer" d="m-26-12 26 26 26-26" transform={sized(pointer, plate)} />
            <g class="plate" transform={sized(layout.plate_line(), plate)}>
                if props.is_goal {
                    <rect x="-80" y="-50" width="160" height="100" rx="50" />
                    <text class="letter" x="-27">{ peg.letter() }</text>
                    <path class="flag" d="M12 27V-25H52L41-9 52 7H12" />
                } else {
                    <circle r="50" />
                    <text class="letter">{ peg.letter() }</text>
                }
            </g>
            if let Some(key) = props.shortcut {
                <g class="shortcut" transform={sized(rod_top - plate * 3 / 4, plate)}>
                    <rect x="-45" y="-45" width="90" height="90" rx="18" />
                    <text>{ key }</text>
                </g>
            }
        </g>
    }
}

/// Puts a drawing that is 100 high at `y`, and makes it `size` high.
fn sized(y: i32, size: i32) -> String {
    format!("translate(0 {y})scale({size}e-2)")
}
