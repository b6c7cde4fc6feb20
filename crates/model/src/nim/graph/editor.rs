//! Drawing a graph by picks on its grid.

use super::layout::{self, GRID_SIDE};
use super::{Graph, GraphFault, NodeName};
use crate::nim::spot::{Spot, grid};
use crate::options::keywords;

/// The rows and columns that there is always room for.
const LEAST_GRID: (u32, u32) = (4, 6);

keywords! {
    /// What a pick does.
    #[derive(Default)]
    pub enum Pen {
        /// A free cell gets a node. Two picks add or remove the arrow between them.
        #[default]
        Draw = "draw",
        Token = "token",
        /// Two picks: a node, and the free cell for it.
        Move = "move",
        Erase = "erase",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Editor {
    pub pen: Pen,
    /// The first of two picks.
    pub anchor: Option<Spot>,
}

impl Editor {
    /// The rows and columns on offer, with one to spare each way.
    pub fn extent(graph: &Graph) -> (u32, u32) {
        let (rows, columns) = graph.extent();
        let room = |used: u32, least| (used + 1).clamp(least, GRID_SIDE);
        (room(rows, LEAST_GRID.0), room(columns, LEAST_GRID.1))
    }

    pub fn stops(graph: &Graph) -> Vec<Spot> {
        let (rows, columns) = Self::extent(graph);
        grid(rows, columns).collect()
    }

    /// Gives the changed graph, if this pick completes a change.
    pub fn pick(&mut self, graph: &Graph, spot: Spot) -> Result<Option<Graph>, GraphFault> {
        let anchor = self.anchor.take().and_then(|at| graph.node_at(at));
        let mut sketch = Sketch::of(graph);
        match (self.pen, anchor, graph.node_at(spot)) {
            (_, Some(first), Some(second)) if first == second => return Ok(None),
            (Pen::Draw, None, Some(_)) | (Pen::Move, _, Some(_)) => {
                self.anchor = Some(spot);
                return Ok(None);
            }
            (Pen::Draw, from, to) => {
                let to = to.map_or_else(|| sketch.add_node(spot), |node| Some(graph.name(node)));
                if let Some(edge) = from.map(|node| graph.name(node)).zip(to) {
                    toggle(&mut sketch.edges, edge);
                }
            }
            (Pen::Move, Some(node), None) => sketch.nodes[node].1 = Some(spot),
            (Pen::Token, _, Some(node)) => {
                toggle(&mut sketch.tokens, graph.name(node));
                if sketch.tokens.is_empty() {
                    return Err(GraphFault::LastToken);
                }
            }
            (Pen::Erase, _, Some(node)) => sketch.remove_node(graph.name(node)),
            (_, _, None) => return Ok(None),
        }
        sketch.finish().map(Some)
    }

    /// A drag from a node does what two picks do.
    pub fn drag(
        &mut self,
        graph: &Graph,
        from: Spot,
        to: Spot,
    ) -> Result<Option<Graph>, GraphFault> {
        if graph.node_at(from).is_none() || matches!(self.pen, Pen::Token | Pen::Erase) {
            return Ok(None);
        }
        self.anchor = Some(from);
        self.pick(graph, to)
    }
}

impl Graph {
    /// One node, to begin a drawing with.
    pub(in crate::nim) fn blank() -> Result<Self, GraphFault> {
        let first = NodeName::letters().take(1);
        Self::new(first.map(|name| (name, Some(Spot { row: 1, column: 0 }))), [], &[])
    }

    /// The same graph, laid out in layers.
    #[must_use]
    pub fn tidied(&self) -> Self {
        let mut nodes = self.nodes.to_vec();
        for (node, spot) in nodes.iter_mut().zip(layout::in_layers(&self.game)) {
            node.spot = spot;
        }
        Self { nodes: nodes.into(), ..self.clone() }
    }
}

/// A graph in the middle of a change.
struct Sketch {
    nodes: Vec<(NodeName, Option<Spot>)>,
    edges: Vec<(NodeName, NodeName)>,
    tokens: Vec<NodeName>,
}

impl Sketch {
    fn of(graph: &Graph) -> Self {
        Self {
            nodes: graph.nodes.iter().map(|it| (it.name, Some(it.spot))).collect(),
            edges: graph.named_edges().collect(),
            tokens: graph.tokens().map(|node| graph.name(node)).collect(),
        }
    }

    fn add_node(&mut self, spot: Spot) -> Option<NodeName> {
        let is_free = |name: &NodeName| !self.nodes.iter().any(|it| it.0.matches(name));
        let name = NodeName::letters().find(is_free)?;
        self.nodes.push((name, Some(spot)));
        Some(name)
    }

    fn remove_node(&mut self, name: NodeName) {
        self.nodes.retain(|node| node.0 != name);
        self.edges.retain(|edge| edge.0 != name && edge.1 != name);
        self.tokens.retain(|token| *token != name);
    }

    fn finish(self) -> Result<Graph, GraphFault> {
        Graph::new(self.nodes, self.edges, &self.tokens)
    }
}

fn toggle<T: PartialEq>(items: &mut Vec<T>, item: T) {
    match items.iter().position(|known| *known == item) {
        Some(index) => drop(items.remove(index)),
        None => items.push(item),
    }
}
