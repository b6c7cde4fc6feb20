//! The graph of all positions, with the player's path and a shortest one.

use std::fmt::Write;

use nimtower_core::hanoi::{Graph, Position, Rules, Solver, Spot};
use nimtower_model::hanoi::views::{self, Trail};
use nimtower_model::hanoi::{Action, History, spell};
use yew::prelude::*;

use super::drawing::{caption, label, layer, stroke};
use crate::browser::dom;
use crate::i18n::{Lang, hanoi_views as text};

const VIEW_BOX: &str = "-1800 -330 3600 3200";
const VIEW_WIDTH: i32 = 3600;
const VIEW_TOP: i32 = 330;
/// Half the triangle's base, and its height.
const HALF_BASE: i32 = 1500;
const HEIGHT: i32 = 2598;
/// With more disks, the nodes have no room for dots, and for names.
const DOTTED_DISKS: u8 = 4;
const NAMED_DISKS: u8 = 3;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub graph: Graph,
    pub history: History,
    /// With one, distances and a shortest path are shown.
    pub solver: Option<Solver>,
    pub may_travel: bool,
    pub send: Callback<Action>,
}

pub enum Message {
    Point(Option<Position>),
    Arrow(Spot),
    /// Goes to this node, or else to the one that is pointed at.
    Choose(Option<Position>),
}

#[derive(Default)]
pub struct GraphView {
    /// The node under the pointer or the arrow keys.
    pointed: Option<Position>,
    trail: Trail,
    taken: String,
    /// It serves for as long as the game stays on it.
    shortest: Vec<Position>,
}

impl GraphView {
    fn follow(&mut self, Props { graph, history, solver, .. }: &Props) {
        let here = history.position();
        self.taken = line(*graph, self.trail.follow(history));
        match self.shortest.iter().position(|&position| position == here) {
            Some(passed) => drop(self.shortest.drain(..passed)),
            None => {
                let path = solver.iter().flat_map(|it| it.path(here));
                self.shortest = [here].into_iter().chain(path.map(|(_, at)| at)).collect();
            }
        }
    }
}

impl Component for GraphView {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let mut view = Self::default();
        view.follow(context.props());
        view
    }

    fn changed(&mut self, context: &Context<Self>, earlier: &Props) -> bool {
        let props = context.props();
        if (props.history.puzzle(), &props.solver) != (earlier.history.puzzle(), &earlier.solver) {
            *self = Self::default();
        }
        self.follow(props);
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let props = context.props();
        let from = self.pointed.unwrap_or(props.history.position());
        let pointed = match message {
            Message::Point(at) => at,
            Message::Arrow(direction) => views::beyond(props.graph, from, direction).or(Some(from)),
            Message::Choose(at) => {
                props.send.emit(Action::Travel(at.unwrap_or(from)));
                self.pointed
            }
        };
        std::mem::replace(&mut self.pointed, pointed) != pointed
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let &Props { lang, graph, ref history, ref solver, may_travel, .. } = context.props();
        let (puzzle, here, link) = (history.puzzle(), history.position(), context.link());
        let ends: Vec<_> = puzzle.ends().collect();
        let paths = vec![
            stroke("shortest", line(graph, &self.shortest)),
            stroke("taken", self.taken.clone()),
            stroke("goal", dots(graph, &ends)),
            stroke("pointed", dots(graph, self.pointed.as_slice())),
            stroke("here", dots(graph, &[here])),
        ];
        let position = self.pointed.unwrap_or(here);
        let words = match solver {
            Some(solver) => {
                text::NodeDistance { position, distance: solver.distance(position).moves }
                    .text(lang)
            }
            None => text::Node { position }.text(lang),
        };
        let onclick =
            link.callback(move |event: MouseEvent| Message::Choose(node_at(graph, &event)));
        let onpointermove =
            link.callback(move |event: PointerEvent| Message::Point(node_at(graph, &event)));
        let (onpointerleave, onblur) =
            (link.callback(|_| Message::Point(None)), link.callback(|_| Message::Point(None)));
        let is_one_way = matches!(puzzle.variant().rules(), Rules::Cyclic | Rules::Triangle);
        html! {
            <>
                <div class="drawing triangle" role="application" tabindex="0"
                    aria-label={text::graph_keys(lang)} data-disks={puzzle.disks().to_string()}
                    {onclick} {onpointermove} {onpointerleave} {onblur} onkeydown={link.batch_callback(key)}>
                    <Triangle {graph} />
                    { layer(VIEW_BOX, paths) }
                </div>
                <p aria-live={if self.pointed.is_some() { "polite" } else { "off" }}>{ words }</p>
                <p class="note key">
                    <span>{ text::your_path(lang) }</span>
                    if solver.is_some() { <span>{ text::shortest_path(lang) }</span> }
                </p>
                if is_one_way { { caption(text::one_way(lang)) } }
                if may_travel { { caption(text::pick_node(lang)) } }
            </>
        }
    }
}

fn key(event: KeyboardEvent) -> Option<Message> {
    let arrow = |across, down| Message::Arrow(Spot { across, down });
    let message = match &*event.key() {
        _ if dom::has_modifier(&event) => return None,
        "ArrowLeft" => arrow(-1, 0),
        "ArrowRight" => arrow(1, 0),
        "ArrowUp" => arrow(0, -1),
        "ArrowDown" => arrow(0, 1),
        "Enter" | " " => Message::Choose(None),
        _ => return None,
    };
    event.prevent_default();
    Some(message)
}

fn place(graph: Graph, position: Position) -> (i32, i32) {
    let (Spot { across, down }, side) = (graph.spot(position), i32::from(graph.side()));
    (i32::from(across) * HALF_BASE / side, i32::from(down) * HEIGHT / side)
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
    positions.iter().map(|&at| line(graph, &[at]) + "h0").collect()
}

#[derive(Properties, PartialEq)]
struct TriangleProps {
    graph: Graph,
}

#[component]
fn Triangle(&TriangleProps { graph }: &TriangleProps) -> Html {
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
