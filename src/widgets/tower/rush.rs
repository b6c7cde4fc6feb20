//! The disks of a run that is too fast for flights. In one layer over the pegs they keep their
//! elements from move to move, where each would otherwise be built anew inside its next peg.

use yew::{Html, html};

use super::disk::{Disk, DiskProps};
use super::layout::Layout;

pub fn layer(layout: &Layout, disk: impl Fn(u8) -> DiskProps) -> Html {
    html! {
        <svg viewBox={layout.view_box()} preserveAspectRatio="none" aria-hidden="true">
            <g class="disks">
                for number in (1..=layout.disks).rev() {
                    <Disk key={number} ..disk(number) />
                }
            </g>
        </svg>
    }
}
