//! A small, still picture of a position: a few flat shapes, cheap enough to show by the dozen.

use nimtower_core::hanoi::{Goal, Peg, Position, Variant};
use yew::{AttrValue, Html, Properties, component, html};

use super::colour::disk_colour;

const COLUMN: i32 = 100;
const THICKEST: i32 = 24;
const BASE: i32 = 12;
const LETTERS: i32 = 32;

#[derive(PartialEq, Properties)]
pub struct ThumbnailProps {
    pub variant: Variant,
    pub position: Position,
    /// Shown as flags, or as outlines where it is no tower.
    #[prop_or_default]
    pub goal: Option<Goal>,
    /// For screen readers. Without it the picture is decoration.
    #[prop_or_default]
    pub label: Option<AttrValue>,
    /// Gives the pegs their letters and the disks their numbers.
    #[prop_or_default]
    pub is_labelled: bool,
}

#[component]
pub fn Thumbnail(props: &ThumbnailProps) -> Html {
    let &ThumbnailProps { variant, position, goal, is_labelled, .. } = props;
    let disks = i32::from(position.disks());
    // A labelled picture grows to keep its numbers legible; the others all have one height.
    let tallest = variant.pegs().map(|peg| position.height(peg).into()).max();
    let stacked = tallest.filter(|_| is_labelled && goal.is_none()).unwrap_or(disks);
    let floor = if is_labelled { THICKEST * stacked.clamp(2, 12) + 16 } else { 136 };
    let thickness = ((floor - 16) / stacked).min(THICKEST);
    let middle = |peg: Peg| peg.index() as i32 * COLUMN + COLUMN / 2;
    let top = |position: Position, disk| floor - (i32::from(position.level(disk)) + 1) * thickness;
    let shape = |position: Position, disk: u8, fill: Option<String>| {
        let width = 92 - 58 * (disks - i32::from(disk)) / (disks - 1).max(4);
        let class = if fill.is_some() { "piece" } else { "outline" };
        html! {
            <rect {class} {fill} rx="9"
                x={(middle(position.peg_of(disk)) - width / 2).to_string()} width={width.to_string()}
                y={top(position, disk).to_string()} height={thickness.to_string()} />
        }
    };
    let disk = |disk| {
        let colour = disk_colour(disk, position.disks());
        html! {
            <>
                { shape(position, disk, Some(colour.side)) }
                if is_labelled && thickness == THICKEST {
                    <text class={if colour.is_dark { "on-dark" } else { "on-light" }}
                        x={middle(position.peg_of(disk)).to_string()}
                        y={(top(position, disk) + thickness / 2).to_string()}>{ disk }</text>
                }
            </>
        }
    };
    let is_goal = |&peg: &Peg| goal.is_some_and(|goal| goal.is_reached(position.gathered_on(peg)));
    let flag = |peg| format!("M{} 4l34 13-34 13z", middle(peg) + 3);
    let flags: String = variant.pegs().filter(is_goal).map(flag).collect();
    let rods: String = variant.pegs().map(|peg| format!("M{} 6V{floor}", middle(peg))).collect();
    let width = i32::from(variant.peg_count()) * COLUMN;
    let height = floor + BASE + i32::from(is_labelled) * LETTERS;
    html! {
        <svg class="thumbnail" viewBox={format!("0 0 {width} {height}")} aria-label={&props.label}
            role={props.label.is_some().then_some("img")}
            aria-hidden={props.label.is_none().then_some("true")}>
            <path class="rods" d={rods} />
            <rect class="slab" y={floor.to_string()} width={width.to_string()}
                height={BASE.to_string()} rx="5" />
            <path class="flags" d={flags} />
            if let Some(Goal::Position(end)) = goal && end.tower_peg().is_none() {
                { for (1..=end.disks()).map(|disk| shape(end, disk, None)) }
            }
            { for (1..=position.disks()).map(disk) }
            for peg in variant.pegs().filter(|_| is_labelled) {
                <text x={middle(peg).to_string()} y={(height - LETTERS / 2 + 2).to_string()}>
                    { peg.letter() }
                </text>
            }
        </svg>
    }
}
