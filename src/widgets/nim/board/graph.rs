//! A game graph, to play on and to draw.

use nimtower_model::nim::{Arrow, Editor, Graph, NODE_RADIUS, Pen, Spot};
use yew::prelude::*;

use super::{BoardProps, Felt, Scene, spot_name};
use crate::i18n::nim as text;
use crate::widgets::nim::words;

/// The side of a cell in the picture.
const UNIT: u32 = 100;
/// A longer name needs larger cells to be read.
const SHORT_NAME: usize = 3;

#[component]
pub(super) fn GraphBoard(props: &BoardProps) -> Html {
    let scene = &props.scene;
    let arrows = use_memo(scene.start.clone(), |start| start.graph().map(Graph::arrows));
    let (Some(graph), Some(arrows)) = (scene.board.graph(), &*arrows) else {
        return Html::default();
    };
    let (rows, columns) = match scene.editor {
        Some(_) => Editor::extent(graph),
        None => graph.extent(),
    };
    let is_long = graph.nodes().iter().any(|it| it.name.as_str().len() > SHORT_NAME);
    let class = classes!(
        "graph",
        is_long.then_some("long-names"),
        (arrows.len() > 3 * graph.nodes().len()).then_some("dense"),
    );
    let marked = arrows.iter().map(|it| (it, arrow_mark(props, graph, it)));
    let (plain, marked): (Vec<_>, Vec<_>) = marked.partition(|(_, mark)| mark.is_none());
    let view_box = format!("-50 -50 {} {}", columns * UNIT, rows * UNIT);
    html! {
        <Felt lang={scene.lang} {class} is_won={scene.is_won} {rows} {columns}>
            <svg viewBox={view_box}>
                <g aria-hidden="true">
                    { arrow_group(plain.iter().map(|it| it.0), None) }
                    { marked.iter().map(|&(it, mark)| arrow_group([it], mark)).collect::<Html>() }
                    { extra_arrows(props, graph, arrows) }
                </g>
                <g>{ for scene.stops.iter().map(|&spot| cell(props, graph, spot)) }</g>
            </svg>
        </Felt>
    }
}

fn cycle_steps<'a>(scene: &'a Scene, graph: &'a Graph) -> impl Iterator<Item = (Spot, Spot)> + 'a {
    let spots = scene.cycle.iter().map(|&node| graph.nodes()[node].spot);
    spots.clone().zip(spots.cycle().skip(1))
}

fn arrow_mark(props: &BoardProps, graph: &Graph, arrow: &Arrow) -> Option<&'static str> {
    let (scene, ends) = (&props.scene, [arrow.from, arrow.to]);
    let in_hand = scene.in_hand.map(|node| graph.nodes()[node].spot);
    let marks = [
        (cycle_steps(scene, graph).any(|it| it == ends.into()), "cycle"),
        (props.pointing.aimed == ends || props.pointing.line == Some(ends.into()), "aimed"),
        (scene.hinted == ends, "hinted"),
        (in_hand.or(scene.anchor()) == Some(arrow.from), "open"),
        (scene.changed == ends, "changed"),
        (graph.tokens().any(|it| graph.nodes()[it].spot == arrow.from), "playable"),
    ];
    marks.into_iter().find(|it| it.0).map(|it| it.1)
}

/// The arrow that has been refused, and the one that is being drawn.
fn extra_arrows(props: &BoardProps, graph: &Graph, arrows: &[Arrow]) -> Html {
    let is_drawing = props.scene.editor.is_some_and(|it| it.pen == Pen::Draw);
    let drawn = props.pointing.line.filter(|_| is_drawing).map(|it| (it, "sketched"));
    let refused = cycle_steps(&props.scene, graph).map(|it| (it, "cycle sketched"));
    let is_new = |&((from, to), _): &((Spot, Spot), _)| {
        from != to && !arrows.iter().any(|it| (it.from, it.to) == (from, to))
    };
    let extra = refused.chain(drawn).filter(is_new);
    extra
        .map(|((from, to), mark)| arrow_group([&graph.extra_arrow(from, to)], Some(mark)))
        .collect()
}

fn arrow_group<'a>(
    arrows: impl IntoIterator<Item = &'a Arrow>,
    mark: Option<&'static str>,
) -> Html {
    let point = |[x, y]: [f32; 2]| format!("{} {}", scaled(x), scaled(y));
    let (mut curves, mut heads) = (String::new(), String::new());
    for arrow in arrows {
        let ([start, control, end], head) = (arrow.curve.map(point), arrow.head.map(point));
        curves += &format!("M{start}Q{control} {end}");
        heads += &format!("M{}z", head.join(" "));
    }
    html! {
        <g class={classes!("arrows", mark)}><path class="curves" d={curves} /><path class="heads" d={heads} /></g>
    }
}

fn scaled(length: f32) -> i32 {
    (length * UNIT as f32).round() as i32
}

fn cell(props: &BoardProps, graph: &Graph, spot: Spot) -> Html {
    let (scene, node) = (&props.scene, graph.node_at(spot));
    let tokens = node.map_or(0, |node| graph.tokens_on(node));
    let value = node.filter(|it| scene.solved.contains(it)).map(|it| graph.value(it));
    let label = match node {
        Some(node) => words::with_value(scene.lang, words::node(scene.lang, graph, node), value),
        None => text::FreeCell { row: spot.row + 1, column: spot.column + 1 }.text(scene.lang),
    };
    let class = classes!(
        "stop",
        props.marks(spot),
        (tokens > 0).then_some("occupied"),
        props.pressed(spot).map(|_| "picked"),
        scene.can_drag(spot).then_some("draggable"),
        node.filter(|it| scene.in_hand == Some(*it)).map(|_| "in-hand"),
        node.filter(|it| scene.cycle.contains(it)).map(|_| "cycle"),
    );
    let name = node.map(|node| graph.name(node).to_string());
    let size = name.as_ref().map(|name| (72 / name.chars().count()).min(26).to_string());
    html! {
        <g key={spot_name(spot)} {class}
            transform={format!("translate({} {})", spot.column * UNIT, spot.row * UNIT)}>
            <rect x="-46" y="-46" width="92" height="92" rx="16" role="button" aria-label={label}
                aria-pressed={props.pressed(spot)} tabindex={props.tab_index(spot)}
                data-spot={spot_name(spot)} data-node={name.clone()} />
            if let Some(name) = name {
                <circle class="node" r={scaled(NODE_RADIUS).to_string()} />
                <text font-size={size} aria-hidden="true">{ name }</text>
            } else {
                <path class="free" d="M-7 0H7M0-7V7" />
            }
            if tokens > 1 { { badge("count", 26, format!("×{tokens}")) } }
            if let Some(value) = value {
                { badge(if value == 0 { "value zero" } else { "value" }, -26, value.to_string()) }
            }
        </g>
    }
}

fn badge(class: &'static str, y: i32, content: String) -> Html {
    html! {
        <g class={classes!("badge", class)} transform={format!("translate(24 {y})")} aria-hidden="true">
            <circle r="15" /><text>{ content }</text>
        </g>
    }
}
