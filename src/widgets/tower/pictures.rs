//! Pictures to choose modes and rules by, on a grid of 120 by 72. The words beside them name them.

use nimtower_core::hanoi::Rules;
use nimtower_model::hanoi::Mode;
use yew::{Html, Properties, component, html};

use super::colour::{Colour, disk_colour, gold};

#[derive(PartialEq, Properties)]
pub struct RulesProps {
    pub rules: Rules,
}

/// The pegs from above, and the ways between them.
#[component]
pub fn RulesPicture(&RulesProps { rules }: &RulesProps) -> Html {
    const CORNERS: [(i32, i32); 3] = [(33, 57), (60, 13), (87, 57)];
    const ROW: [(i32, i32); 3] = [(15, 36), (60, 36), (105, 36)];
    const RING: [(i32, i32); 3] = [(37, 52), (60, 12), (83, 52)];
    let (pegs, ways) = match rules {
        Rules::Classic => (
            CORNERS,
            "M47 57h26m-22-4-4 4 4 4m18-8 4 4-4 4M40 45l13-20m-5.5 1 5.5-1 1 5.5M39 39.5l1 5.5 5.5-1M80 45 67 25m5.5 1L67 25l-1 5.5M81 39.5 80 45l-5.5-1",
        ),
        Rules::Linear => (
            ROW,
            "M29 31h17m-4-4 4 4-4 4m4 7H29m4-4-4 4 4 4M74 31h17m-4-4 4 4-4 4m4 7H74m4-4-4 4 4 4",
        ),
        Rules::Cyclic => (
            RING,
            "M33 38a27 27 0 0 1 14-22m-5.5-1.5L47 16l-1.5 5.5M73 16a27 27 0 0 1 14 22m4-4.5L87 38l-4.5-4M74 62a27 27 0 0 1-28 0m1.5 5.5L46 62l5.5-1.5",
        ),
        Rules::Triangle => (
            CORNERS,
            "M47 53h26m-4-4 4 4-4 4M76 46 65 28m5.5 1L65 28l-1 5.5M55 28 44 46m-1-5.5 1 5.5 5.5-1",
        ),
    };
    html! {
        <svg class="picture" viewBox="0 0 120 72" aria-hidden="true">
            <path class="way" d={ways} />
            if rules == Rules::Triangle {
                <path class="way smallest" d="M30 43q1-19 16-27M74 16q15 8 16 27M75 66q-15 6-30 0" />
                <path class="way" d="m40.5 15 5.5 1-2 5.5M94 38l-4 5-4.5-4.5M47.5 71 45 66l5-2.5" />
            }
            for ((x, y), letter) in pegs.into_iter().zip(['A', 'B', 'C']) {
                <circle class="wood" cx={x.to_string()} cy={y.to_string()} r="10" />
                <text x={x.to_string()} y={y.to_string()}>{ letter }</text>
            }
        </svg>
    }
}

#[derive(PartialEq, Properties)]
pub struct ModeProps {
    pub mode: Mode,
}

#[component]
pub fn ModePicture(&ModeProps { mode }: &ModeProps) -> Html {
    let way = |d: &'static str| html! { <path class="way" {d} /> };
    let scene = match mode {
        Mode::Solo => html! {
            <>{ tower(34, 4, 9, disk_colour) }{ tower(92, 0, 9, disk_colour) }{ way("M44 16q20-16 40 0m-1-6 1 6-6 .5") }</>
        },
        // A closed eye over a list of moves.
        Mode::Blind => html! {
            <>{ tower(34, 4, 9, disk_colour) }{ way("M74 14q17 14 34 0M79 18l-3 5m11-2-1 6m9-6 1 6m7-9 3 5M78 38h26m-26 8h20m-20 8h24") }</>
        },
        Mode::Race => html! {
            <>
                { tower(24, 3, 9, disk_colour) }{ tower(96, 3, 9, disk_colour) }
                { way("M50 62V10h24v18H50") }
                <path class="solid" d="M50 10h6v6h-6zm12 0h6v6h-6zm-6 6h6v6h-6zm12 0h6v6h-6zm-18 6h6v6h-6zm12 0h6v6h-6z" />
            </>
        },
        // Two players, with one tower between them.
        Mode::Duel => html! {
            <>
                { tower(60, 4, 9, disk_colour) }
                { way("M16 22a7 7 0 1 0 .1 0zM4 54a12 13 0 0 1 24 0z") }
                <path class="way solid" d="M104 22a7 7 0 1 0 .1 0zM92 54a12 13 0 0 1 24 0z" />
            </>
        },
        // A golden tower under a temple's roof.
        Mode::Legend => html! {
            <>{ tower(60, 10, 4, gold) }{ way("M8 24Q44 18 60 3q16 15 52 21M17 23v39m86-39v39") }</>
        },
    };
    html! {
        <svg class="picture" viewBox="0 0 120 72" aria-hidden="true">
            <rect class="wood" y="63" width="120" height="7" rx="3" />
            { scene }
        </svg>
    }
}

fn tower(x: i32, disks: u8, thickness: i32, colour: fn(u8, u8) -> Colour) -> Html {
    let disk = |disk: u8| {
        let below = i32::from(disks - disk);
        let width = if disks > 3 { 54 } else { 42 } - below * (thickness + 1) * 9 / 10;
        html! {
            <rect x={(x - width / 2).to_string()} y={(63 - (below + 1) * thickness).to_string()}
                width={width.to_string()} height={thickness.to_string()} rx="3"
                class="piece" fill={colour(disk, disks).side} />
        }
    };
    html! {
        <>
            <rect class="wood" x={(x - 2).to_string()} y="19" width="4" height="45" rx="2" />
            { for (1..=disks).map(disk) }
        </>
    }
}
