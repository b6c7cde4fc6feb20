//! A hand that shows a newcomer how to drag. It takes no input, so it is never in the way.

use nimtower_core::hanoi::{Move, Position};
use yew::{Html, Properties, component, html, use_effect_with, use_node_ref};

use super::disk::Shape;
use super::layout::{Layout, Point};
use super::motion::{Animation, Keyframe};
use super::paints::Paints;

const MILLIS: u32 = 2600;
/// After that, the hand rests on the disk.
const TIMES: u32 = 4;
/// A pointing hand, 100 high, with its fingertip at the origin.
const HAND: &str = "M-9 56V8a9 9 0 0 1 18 0v27a8 8 0 0 1 16 3a8 8 0 0 1 16 4a8 8 0 0 1 15 5v22\
                    q0 31-30 31H13q-14 0-23-12L-31 59a8 8 0 0 1 12-11zM9 35v14m16-11v12m16-8v10";

#[derive(Clone, Copy, PartialEq, Properties)]
pub struct DemoProps {
    pub layout: Layout,
    pub paints: Paints,
    pub position: Position,
    pub step: Move,
    pub disk: u8,
}

#[component]
pub fn Demo(props: &DemoProps) -> Html {
    let DemoProps { layout, paints, position, step, disk } = *props;
    let from = layout.rest(position, disk);
    let to = layout.rest(position.with(disk, step.to), disk);
    let [out, over] = [step.from, step.to].map(|peg| layout.hover(peg));
    let (mover, ghost) = (use_node_ref(), use_node_ref());
    use_effect_with([from, out, over, to], {
        let (mover, ghost) = (mover.clone(), ghost.clone());
        move |_| {
            let way = [
                (0, from, 1),
                (14, from, 1),
                (32, out, 1),
                (58, over, 1),
                (76, to, 1),
                (86, to, 1),
                (94, to, 0),
                (95, from, 0),
                (100, from, 1),
            ];
            let way = way.map(|(percent, at, opacity)| {
                Keyframe::at(percent).shifted(at - from).opacity(opacity)
            });
            let showing = [(0, 0), (14, 1), (90, 1), (94, 0), (100, 0)];
            let showing = showing.map(|(percent, opacity)| Keyframe::at(percent).opacity(opacity));
            let animations = [
                Animation::start(&mover, way, MILLIS, TIMES),
                Animation::start(&ghost, showing, MILLIS, TIMES),
            ];
            move || drop(animations)
        }
    });
    let fingertip = Point::new(layout.width(disk) / 4, layout.thickness * 2 / 3);
    let hand = format!("{}scale({}e-2)rotate(-18)", fingertip.translation(), layout.plate * 2);
    html! {
        <svg class="demo" viewBox={layout.view_box()} preserveAspectRatio="none" aria-hidden="true">
            <g ref={mover}>
                <g transform={from.translation()}>
                    <g ref={ghost} class="ghost"><g><Shape {layout} {paints} number={disk} /></g></g>
                    <path class="hand" d={HAND} transform={hand} />
                </g>
            </g>
        </svg>
    }
}
