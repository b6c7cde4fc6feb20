//! The tree of the recursive solution's calls, with the running ones lit and listed beside it.
//!
//! Each call stands above the moment at which it makes its own move, so time runs left to right.

use std::fmt::Write;

use nimtower_core::hanoi::{Move, TowerPath};
use nimtower_model::hanoi::views::{LEVELS, Stack};
use yew::prelude::*;

use super::drawing::{caption, label, layer, stroke};
use crate::i18n::{Lang, hanoi_views as text};

const VIEW_BOX: &str = "-60 0 3180 2000";
const WIDTH: i32 = 2048;
const HEIGHT: i32 = 2000;
/// Where the list of calls begins.
const LIST: i32 = 2200;
/// Below these levels, the nodes would run into each other, and their names.
const DOTTED_LEVELS: usize = 5;
const NAMED_LEVELS: usize = 4;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub path: TowerPath,
    pub count: u64,
    /// The game has left the solution here.
    pub is_away: bool,
}

#[component]
pub fn Tree(&Props { lang, path, count, is_away }: &Props) -> Html {
    let Stack { hidden, calls } = Stack::of(path, count);
    let levels = LEVELS.min(path.disks().into());
    let (mut lit, mut rules, mut spoken) = (String::new(), String::new(), String::new());
    let (mut labels, mut index, mut point) = (Vec::new(), 0, (0, 0));
    for (level, &(call, is_second)) in calls.iter().enumerate() {
        index = 2 * index + i32::from(level > 0 && is_second);
        point = node(levels, level, index);
        let ((x, y), Move { from, to }, disks) = (point, call.trip(), call.disks());
        let class = if level + 1 == calls.len() { "call now" } else { "call" };
        labels.push(label(class, (LIST, y), format!("{disks}: {from} → {to}")));
        _ = write!(lit, " {x} {y}");
        _ = write!(rules, "M{x} {y}H{}", LIST - 50);
        _ = write!(spoken, " {}", text::Call { disks, from, to }.text(lang));
    }
    let (x, y) = point;
    let mut parts = vec![
        stroke("rule", rules),
        stroke("taken", format!("M{lit}")),
        stroke("here", format!("M{x} {y}h0")),
    ];
    parts.append(&mut labels);
    let root = calls.first().map_or(path, |(call, _)| *call);
    html! {
        <>
            <div class={classes!("drawing", "tree", is_away.then_some("away"))} role="img"
                aria-label={text::CallStack { calls: spoken }.text(lang)}>
                <Branches {levels} />
                { layer(VIEW_BOX, parts) }
                <Names {levels} {root} />
            </div>
            if hidden > 0 { { caption(text::HiddenCalls { count: hidden }.text(lang)) } }
        </>
    }
}

/// The place of the call with this index in its level, both counted from 0.
fn node(levels: usize, level: usize, index: i32) -> (i32, i32) {
    let x = ((2 * index + 1) * WIDTH) >> (level + 1);
    (x, (2 * level as i32 + 1) * HEIGHT / (2 * levels as i32))
}

#[derive(Properties, PartialEq)]
struct BranchProps {
    levels: usize,
}

#[component]
fn Branches(&BranchProps { levels }: &BranchProps) -> Html {
    let (mut edges, mut nodes) = (String::new(), String::new());
    for level in 0..levels {
        for index in 0..1 << level {
            let (x, y) = node(levels, level, index);
            let (parent_x, parent_y) = node(levels, level.saturating_sub(1), index / 2);
            _ = write!(edges, "M{parent_x} {parent_y} {x} {y}");
            if level < DOTTED_LEVELS {
                _ = write!(nodes, "M{x} {y}h0");
            }
        }
    }
    layer(VIEW_BOX, vec![stroke("edges", edges), stroke("nodes", nodes)])
}

#[derive(Properties, PartialEq)]
struct NameProps {
    levels: usize,
    root: TowerPath,
}

/// From where to where each of the upper calls takes its disks.
#[component]
fn Names(&NameProps { levels, root }: &NameProps) -> Html {
    let (mut names, mut calls) = (Vec::new(), vec![root]);
    let rise = (HEIGHT / (3 * levels as i32)).min(150);
    for level in 0..levels.min(NAMED_LEVELS) {
        for (index, call) in (0..).zip(&calls) {
            let ((x, y), Move { from, to }) = (node(levels, level, index), call.trip());
            // In the most crowded level, every second name stands below its node.
            let is_below = level + 1 == NAMED_LEVELS && index % 2 == 1;
            names.push(label(
                "name",
                (x, if is_below { y + rise } else { (y - rise).max(50) }),
                format!("{from}→{to}"),
            ));
        }
        calls = calls.iter().filter_map(|call| call.calls()).flatten().collect();
    }
    layer(VIEW_BOX, names)
}
