//! The tree of the recursive solution's calls, with the running ones lit and listed beside it.
//!
//! Each call stands above the moment at which it makes its own move, so time runs left to right.

use std::fmt::Write;

use nimtower_core::hanoi::{Move, TowerPath};
use nimtower_model::hanoi::views::{LEVELS, Stack};
use yew::{Html, html};

use super::{Memory, caption, label, layer, stroke};
use crate::i18n::{Lang, hanoi_views as text};

const VIEW_BOX: &str = "-60 0 3180 2000";
const WIDTH: i32 = 2048;
const HEIGHT: i32 = 2000;
/// Where the list of calls begins.
const LIST: i32 = 2200;
/// Below this level, the nodes would run into each other.
const DOTTED_LEVELS: usize = 5;

pub fn view(memory: &Memory, lang: Lang, path: TowerPath, count: u64) -> Html {
    let Stack { hidden, calls } = Stack::of(path, count);
    let levels = LEVELS.min(path.disks().into());
    let tree = memory.tree.get_or_init(|| whole_tree(levels));

    let (mut lit, mut rules, mut spoken) = (String::new(), String::new(), String::new());
    let (mut labels, mut index, mut point) = (Vec::new(), 0, (0, 0));
    for (level, &(call, is_second)) in calls.iter().enumerate() {
        index = 2 * index + i32::from(level > 0 && is_second);
        point = node(levels, level, index);
        let ((x, y), Move { from, to }) = (point, call.trip());
        let class = if level + 1 == calls.len() {
            "call now"
        } else {
            "call"
        };
        labels.push(label(
            class,
            (LIST, y),
            format!("{}: {from} → {to}", call.disks()),
        ));
        _ = write!(lit, " {x} {y}");
        _ = write!(rules, "M{x} {y}H{}", LIST - 50);
        _ = write!(
            spoken,
            " {}",
            text::Call {
                disks: call.disks(),
                from,
                to
            }
            .text(lang)
        );
    }
    let (x, y) = point;
    let mut parts = vec![
        stroke("rule", rules),
        stroke("taken", format!("M{lit}")),
        stroke("here", format!("M{x} {y}h0")),
    ];
    parts.append(&mut labels);
    let words = match path.step(count) {
        Some((disk, Move { from, to })) => text::Innermost { disk, from, to }.text(lang),
        None => text::outermost(lang).into(),
    };
    html! {
        <>
            <div class="drawing tree" role="img" aria-label={text::CallStack { calls: spoken }.text(lang)}>
                { tree.clone() }
                { layer(VIEW_BOX, parts) }
            </div>
            { caption(words) }
            if hidden > 0 { { caption(text::HiddenCalls { count: hidden }.text(lang)) } }
        </>
    }
}

/// The place of the call with this index in its level, both counted from 0.
fn node(levels: usize, level: usize, index: i32) -> (i32, i32) {
    let x = ((2 * index + 1) * WIDTH) >> (level + 1);
    (x, (2 * level as i32 + 1) * HEIGHT / (2 * levels as i32))
}

fn whole_tree(levels: usize) -> Html {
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
    layer(
        VIEW_BOX,
        vec![stroke("edges", edges), stroke("nodes", nodes)],
    )
}
