//! One disk, with its shadow and the piece of rod that runs through its hole.

use nimtower_core::hanoi::Peg;
use yew::{Html, NodeRef, Properties, classes, component, html, use_effect_with, use_node_ref};

use super::colour::{disk_colour, gold};
use super::layout::{Layout, Point};
use super::motion::{Flight, Pose};
use super::paints::{Paint, Paints, ellipse};

#[derive(Clone, PartialEq, Properties)]
pub struct DiskProps {
    pub layout: Layout,
    pub paints: Paints,
    pub number: u8,
    pub peg: Peg,
    pub pose: Pose,
    /// How it came into this pose.
    pub flight: Option<Flight>,
    pub is_held: bool,
    pub is_hinted: bool,
    pub is_frozen: bool,
    pub is_golden: bool,
}

#[component]
pub fn Disk(props: &DiskProps) -> Html {
    let (root, rod) = (use_node_ref(), use_node_ref());
    use_effect_with(props.pose, {
        let (root, rod, flight) = (root.clone(), rod.clone(), props.flight.clone());
        move |_| {
            let animations = flight.map(|flight| flight.start(&root, &rod));
            move || drop(animations)
        }
    });
    let class = classes!(
        "disk",
        props.is_held.then_some("held"),
        props.is_hinted.then_some("hinted"),
        props.is_frozen.then_some("frozen"),
    );
    html! {
        <g ref={root} {class} data-disk={props.number.to_string()} data-on={props.peg.to_string()}
            transform={props.pose.drag.map(Point::translation)}>
            <g transform={props.pose.place.translation()}>
                <Shape layout={props.layout} paints={props.paints} number={props.number}
                    is_golden={props.is_golden} rod={props.pose.is_on_rod().then_some(rod)} />
            </g>
        </g>
    }
}

#[derive(PartialEq, Properties)]
pub struct ShapeProps {
    pub layout: Layout,
    pub paints: Paints,
    pub number: u8,
    #[prop_or_default]
    pub is_golden: bool,
    /// For the piece of rod in the hole, if there is to be one.
    #[prop_or_default]
    pub rod: Option<NodeRef>,
}

/// A disk around the middle of its upper face. A drag leaves these props as they are.
#[component]
pub fn Shape(props: &ShapeProps) -> Html {
    let ShapeProps { layout, paints, number, .. } = *props;
    let colour = if props.is_golden { gold } else { disk_colour }(number, layout.disks);
    let (height, depth) = (layout.thickness, layout.depth(number));
    let bulge = (height / 4).min(layout.width(1) / 6);
    let radius = (layout.width(number) - bulge) / 2;
    let (waist, width) = (height / 2, 2 * radius);
    let side = format!(
        "M-{radius} 0q-{bulge} {waist} 0 {height}a{radius} {depth} 0 0 0 {width} 0\
         q{bulge} -{waist} 0 -{height}z"
    );
    let hole = layout.rod_radius * 8 / 5;
    let hole_depth = (hole * 2 / 5).min(depth * 3 / 5);
    // The rod is behind every disk, so the part in front of this one's far half is drawn again.
    let rod = props.rod.clone().map(|rod| {
        let (half, far) = (layout.rod_radius, depth + 15);
        let d = format!("M-{half} -{far}V0a{half} {hole_depth} 0 0 0 {} 0V-{far}z", 2 * half);
        html! { <path ref={rod} {d} fill={paints.url(Paint::Rod)} /> }
    });
    html! {
        <>
            <path class="shadow" fill={paints.url(Paint::Shadow)}
                d={ellipse(0, height + depth / 4, radius + bulge * 3 / 2, depth + height / 7)} />
            <path class="side" d={side.clone()} fill={colour.side} />
            <path d={side} fill={paints.url(Paint::Round)} />
            <path class="face" d={ellipse(0, 0, radius, depth)} fill={colour.face} />
            <path class="hole" d={ellipse(0, 0, hole, hole_depth)} />
            { rod.unwrap_or_default() }
            if let Some(digits) = layout.digits() {
                <text class={colour.is_dark.then_some("on-dark")} y={(waist + depth).to_string()}
                    font-size={digits.to_string()}>{ number }</text>
            }
        </>
    }
}
