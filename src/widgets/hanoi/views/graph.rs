//! The graph of all positions, with the player's path and a shortest one.

use std::fmt::Write;
use std::rc::Rc;

use nimtower_core::hanoi::{Goal, Graph, MAX_GRAPH_DISKS, Position, Puzzle, Rules, Solver, Spot};
use nimtower_model::hanoi::{Action, Mode, spell, views};
use nimtower_model::options::Feature;
use yew::{Html, KeyboardEvent, MouseEvent, PointerEvent, html};

use super::{Session, absent, caption, label, layer, stroke};
use crate::browser::dom;
use crate::i18n::{Lang, hanoi_views as text};
use crate::ui::handler;

const VIEW_BOX: &str = "-1800 -330 3600 3200";
const VIEW_WIDTH: i32 = 3600;
const VIEW_TOP: i32 = 330;
/// Half the triangle's base, and its height.
const HALF_BASE: i32 = 1500;
const HEIGHT: i32 = 2598;
/// With more disks, the nodes have no room for dots, and for names.
const DOTTED_DISKS: u8 = 4;
const NAMED_DISKS: u8 = 3;

pub fn view(session: &Rc<Session>, lang: Lang) -> Html {
    let (puzzle, here, memory) = (
        session.setup.puzzle,
        session.position(),
        &session.view_memory,
    );
    let Some(graph) = Graph::new(puzzle.variant(), puzzle.disks()) else {
        return absent(
            text::NeedsSmallBoard {
                disks: MAX_GRAPH_DISKS,
            }
            .text(lang),
        );
    };
    // Both would get round a teacher's `hide`.
    let is_solo = session.setup.mode == Mode::Solo;
    let can_travel = is_solo && session.wire.shows(Feature::Solve);
    let is_coached = session.setup.mode != Mode::Duel && session.wire.shows(Feature::Hint);
    let solver = session.coach.solver().filter(|_| is_coached);
    let mut shortest = memory.shortest.borrow_mut();
    match shortest.iter().position(|&position| position == here) {
        Some(passed) => drop(shortest.drain(..passed)),
        None => {
            let path = solver.iter().flat_map(|it| it.path(here));
            *shortest = [here].into_iter().chain(path.map(|(_, at)| at)).collect();
        }
    }
    let pointed = memory.pointed.get();
    let ends: Vec<_> = puzzle.ends().collect();
    let paths = vec![
        stroke("shortest", line(graph, &shortest)),
        stroke(
            "taken",
            line(
                graph,
                memory.trail.borrow_mut().follow(session.game().history()),
            ),
        ),
        stroke("goal", dots(graph, &ends)),
        stroke("pointed", dots(graph, pointed.as_slice())),
        stroke("here", dots(graph, &[here])),
    ];
    let shown = pointed.unwrap_or(here);
    let words = match &solver {
        Some(solver) => text::NodeDistance {
            position: shown,
            distance: solver.distance(shown).moves,
        }
        .text(lang),
        None => text::Node { position: shown }.text(lang),
    };

    let travel = handler(session, move |session, to: Option<Position>| {
        let here = session.position();
        let to = to.filter(|&to| can_travel && to != here);
        let task = to.and_then(|to| Puzzle::new(puzzle.variant(), here, Goal::Position(to)).ok());
        if let Some(solver) = task.and_then(|task| Solver::instant(&task)) {
            _ = session.act(Action::Travel(solver));
        }
    });
    let point = handler(session, |session, at: Option<Position>| {
        if session.view_memory.pointed.replace(at) != at {
            session.wire.redraw();
        }
    });
    let onclick = travel.reform(move |event: MouseEvent| node_at(graph, &event));
    let onpointermove = point.reform(move |event: PointerEvent| node_at(graph, &event));
    let (onpointerleave, onblur) = (point.reform(|_| None), point.reform(|_| None));
    let onkeydown = handler(session, move |session, event: KeyboardEvent| {
        let from = session.view_memory.pointed.get().unwrap_or(here);
        let go = |across, down| {
            point.emit(views::beyond(graph, from, Spot { across, down }).or(Some(from)));
        };
        match &*event.key() {
            _ if dom::has_modifier(&event) => return,
            "ArrowLeft" => go(-1, 0),
            "ArrowRight" => go(1, 0),
            "ArrowUp" => go(0, -1),
            "ArrowDown" => go(0, 1),
            "Enter" | " " => travel.emit(Some(from)),
            _ => return,
        }
        event.prevent_default();
    });
    let is_one_way = matches!(puzzle.variant().rules(), Rules::Cyclic | Rules::Triangle);
    html! {
        <>
            <div class="drawing triangle" role="application" tabindex="0"
                aria-label={text::graph_keys(lang)} data-disks={puzzle.disks().to_string()}
                {onclick} {onpointermove} {onpointerleave} {onblur} {onkeydown}>
                { memory.triangle.get_or_init(|| whole_graph(graph)).clone() }
                { layer(VIEW_BOX, paths) }
            </div>
            <p aria-live={if pointed.is_some() { "polite" } else { "off" }}>{ words }</p>
            <p class="note key">
                <span>{ text::your_path(lang) }</span>
                if solver.is_some() { <span>{ text::shortest_path(lang) }</span> }
            </p>
            if is_one_way { { caption(text::one_way(lang)) } }
            if can_travel { { caption(text::pick_node(lang)) } }
        </>
    }
}

fn place(graph: Graph, position: Position) -> (i32, i32) {
    let (Spot { across, down }, side) = (graph.spot(position), i32::from(graph.side()));
    (
        i32::from(across) * HALF_BASE / side,
        i32::from(down) * HEIGHT / side,
    )
}

/// Offsets are in the element's own pixels, however a host has scaled it.
fn node_at(graph: Graph, event: &MouseEvent) -> Option<Position> {
    let width = dom::origin(event)?.client_width().max(1);
    let x = event.offset_x() * VIEW_WIDTH / width - VIEW_WIDTH / 2;
    let y = event.offset_y() * VIEW_WIDTH / width - VIEW_TOP;
    let side = 100 * i32::from(graph.side());
    views::nearest(graph, x * side / HALF_BASE, y * side / HEIGHT)
}

fn line(graph: Graph, positions: &[Position]) -> String {
    let mut path = String::new();
    for &position in positions {
        let (x, y) = place(graph, position);
        _ = write!(path, "{}{x} {y}", if path.is_empty() { 'M' } else { ' ' });
    }
    path
}

fn dots(graph: Graph, positions: &[Position]) -> String {
    positions
        .iter()
        .map(|&at| line(graph, &[at]) + "h0")
        .collect()
}

fn whole_graph(graph: Graph) -> Html {
    let edges: String = graph.edges().map(|edge| line(graph, &edge)).collect();
    let positions: Vec<_> = graph.positions().collect();
    let disks = positions[0].disks();
    let mut parts = vec![stroke("edges", edges)];
    if disks <= DOTTED_DISKS {
        parts.push(stroke("nodes", dots(graph, &positions)));
    }
    for position in positions {
        let ((x, y), spot) = (place(graph, position), graph.spot(position));
        // Names stand outside where they can, clear of the paths along the sides.
        let beside = match y {
            HEIGHT => (x, y + 190),
            1.. if spot.across.abs() == spot.down => (x + 230 * x.signum(), y - 40),
            _ => (x, y - 170),
        };
        if disks <= NAMED_DISKS {
            parts.push(label("name", beside, position.to_string()));
        } else if position.tower_peg().is_some() {
            parts.push(label("name corner", beside, spell(position)));
        }
    }
    layer(VIEW_BOX, parts)
}
