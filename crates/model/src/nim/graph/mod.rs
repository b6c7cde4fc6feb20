//! A game graph with names, a layout and tokens.

mod editor;
mod layout;
mod name;
mod text;

use std::rc::Rc;

pub use editor::{Editor, Pen};
pub use layout::{Arrow, NODE_RADIUS};
pub use name::{MAX_NAME_BYTES, NodeName};
use nimtower_core::impartial::{GameGraph, GraphError, MAX_NODES};
pub(super) use text::{read_edges, read_names, read_nodes};

use super::spot::Spot;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub name: NodeName,
    /// Its cell in the grid that the graph is drawn on.
    pub spot: Spot,
}

/// Nodes are known by their index, in the order of their names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graph {
    nodes: Rc<[Node]>,
    game: Rc<GameGraph>,
    /// In ascending order, and never empty.
    tokens: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GraphFault {
    BadName,
    BadEdge,
    /// A place is unreadable, off the grid or taken.
    BadPlace,
    NoNodes,
    TooManyNodes,
    /// Each has an edge to the next, and the last has one to the first.
    Cycle(Vec<NodeName>),
    UnknownNode(NodeName),
    TooManyTokens,
    LastToken,
}

impl Graph {
    /// An edge may bring new nodes. If any node lacks a spot, all are laid out. Without `tokens`,
    /// one lies where the longest game begins.
    pub fn new(
        nodes: impl IntoIterator<Item = (NodeName, Option<Spot>)>,
        edges: impl IntoIterator<Item = (NodeName, NodeName)>,
        tokens: &[NodeName],
    ) -> Result<Self, GraphFault> {
        let edges: Vec<_> = edges.into_iter().collect();
        let ends = edges.iter().flat_map(|&(from, to)| [(from, None), (to, None)]);
        let mut known: Vec<(NodeName, Option<Spot>)> = Vec::new();
        for (name, spot) in nodes.into_iter().chain(ends) {
            if known.iter().any(|it| it.0.matches(&name)) {
                continue;
            }
            if spot.is_some_and(|at| !layout::holds(at) || known.iter().any(|it| it.1 == spot)) {
                return Err(GraphFault::BadPlace);
            }
            if known.len() == MAX_NODES {
                return Err(GraphFault::TooManyNodes);
            }
            known.push((name, spot));
        }
        known.sort_unstable_by_key(|it| it.0);
        let index = |name: &NodeName| known.iter().position(|it| it.0.matches(name));
        let edges = edges.iter().filter_map(|(from, to)| index(from).zip(index(to)));
        let game = GameGraph::new(known.len(), edges).map_err(|error| match error {
            GraphError::Cycle(nodes) => {
                GraphFault::Cycle(nodes.iter().map(|&it| known[it].0).collect())
            }
            _ => GraphFault::TooManyNodes,
        })?;
        let highest = (0..known.len()).rev().max_by_key(|&node| game.height(node));
        let spots: Option<Vec<_>> = known.iter().map(|it| it.1).collect();
        let spots = spots.unwrap_or_else(|| layout::in_layers(&game));
        let nodes = known.iter().zip(spots);
        let graph = Self {
            nodes: nodes.map(|(&(name, _), spot)| Node { name, spot }).collect(),
            tokens: vec![highest.ok_or(GraphFault::NoNodes)?],
            game: Rc::new(game),
        };
        graph.with_tokens(tokens)
    }

    /// The same graph with other tokens, if any are given.
    pub fn with_tokens(mut self, names: &[NodeName]) -> Result<Self, GraphFault> {
        if names.len() > MAX_NODES {
            return Err(GraphFault::TooManyTokens);
        }
        if !names.is_empty() {
            let find = |&name| self.find(name).ok_or(GraphFault::UnknownNode(name));
            self.tokens = names.iter().map(find).collect::<Result<_, _>>()?;
            self.tokens.sort_unstable();
        }
        Ok(self)
    }

    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    pub fn name(&self, node: usize) -> NodeName {
        self.nodes[node].name
    }

    pub fn find(&self, name: NodeName) -> Option<usize> {
        self.nodes.iter().position(|node| node.name.matches(&name))
    }

    pub fn node_at(&self, spot: Spot) -> Option<usize> {
        self.nodes.iter().position(|node| node.spot == spot)
    }

    pub fn options(&self, node: usize) -> &[usize] {
        self.game.options(node)
    }

    pub fn value(&self, node: usize) -> u64 {
        self.game.value(node).0
    }

    pub fn height(&self, node: usize) -> usize {
        self.game.height(node)
    }

    /// The node of each token.
    pub fn tokens(&self) -> impl Iterator<Item = usize> {
        self.tokens.iter().copied()
    }

    pub fn tokens_on(&self, node: usize) -> usize {
        self.tokens().filter(|&it| it == node).count()
    }

    /// The nodes from the end positions backwards, so that each comes after all its options.
    pub fn solving_order(&self) -> Vec<usize> {
        let mut order: Vec<_> = (0..self.nodes.len()).collect();
        order.sort_unstable_by_key(|&node| (self.height(node), self.nodes[node].spot.row, node));
        order
    }

    /// A name as this graph writes it.
    pub(super) fn spelling(&self, text: &str) -> Option<NodeName> {
        let name = NodeName::new(text)?;
        Some(self.find(name).map_or(name, |node| self.name(node)))
    }

    /// The edges that a token can take.
    pub(super) fn slides(&self) -> impl Iterator<Item = (NodeName, NodeName)> {
        let open = self.edges().filter(|(from, _)| self.tokens.contains(from));
        open.map(|(from, to)| (self.name(from), self.name(to)))
    }

    pub(super) fn slide(&mut self, from: usize, to: usize) {
        if let Ok(token) = self.tokens.binary_search(&from) {
            self.tokens[token] = to;
            self.tokens.sort_unstable();
        }
    }

    fn edges(&self) -> impl Iterator<Item = (usize, usize)> {
        let nodes = 0..self.nodes.len();
        nodes.flat_map(|from| self.options(from).iter().map(move |&to| (from, to)))
    }

    fn named_edges(&self) -> impl Iterator<Item = (NodeName, NodeName)> {
        self.edges().map(|(from, to)| (self.name(from), self.name(to)))
    }
}
