//! Any finite impartial game, given by its positions and moves.

use std::error::Error;
use std::fmt::{self, Display, Formatter};

use crate::nimber::{Nimber, mex};

/// The most nodes in a [`GameGraph`].
pub const MAX_NODES: usize = 60;

/// A directed graph without cycles, whose nodes are numbered from 0. A move slides a token along
/// an edge, and several tokens are a sum of games.
///
/// ```
/// use nimtower_core::impartial::{GameGraph, GraphError};
///
/// let graph = GameGraph::new(3, [(0, 1), (0, 2), (1, 2)])?;
/// assert_eq!([0, 1, 2].map(|node| graph.value(node).0), [2, 1, 0]);
/// assert_eq!(GameGraph::new(2, [(0, 1), (1, 0)]), Err(GraphError::Cycle(vec![0, 1])));
/// # Ok::<(), GraphError>(())
/// ```
///
/// Its methods panic if they are asked about a node that it lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameGraph {
    options: Vec<Vec<usize>>,
    values: Vec<u64>,
    heights: Vec<usize>,
}

/// Why some edges make no game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GraphError {
    /// More than [`MAX_NODES`] nodes.
    TooManyNodes,
    /// An edge names a node past the last.
    NoSuchNode,
    /// Each of these nodes has an edge to the next, and the last has one to the first.
    Cycle(Vec<usize>),
}

impl GameGraph {
    /// The graph with this many nodes, and with edges as pairs of from and to.
    pub fn new(
        nodes: usize,
        edges: impl IntoIterator<Item = (usize, usize)>,
    ) -> Result<Self, GraphError> {
        if nodes > MAX_NODES {
            return Err(GraphError::TooManyNodes);
        }
        let mut graph = Self {
            options: vec![Vec::new(); nodes],
            values: vec![0; nodes],
            heights: vec![0; nodes],
        };
        for (from, to) in edges {
            if from.max(to) >= nodes {
                return Err(GraphError::NoSuchNode);
            }
            if let Err(place) = graph.options[from].binary_search(&to) {
                graph.options[from].insert(place, to);
            }
        }
        let mut solved = vec![false; nodes];
        (0..nodes).try_for_each(|node| graph.solve(node, &mut Vec::new(), &mut solved))?;
        Ok(graph)
    }

    /// The number of nodes.
    pub fn nodes(&self) -> usize {
        self.options.len()
    }

    /// The nodes that one move leads to, in ascending order.
    pub fn options(&self, node: usize) -> &[usize] {
        &self.options[node]
    }

    /// The Grundy value of one token on `node`.
    pub fn value(&self, node: usize) -> Nimber {
        Nimber(self.values[node])
    }

    /// The most moves that a token on `node` can make. Each of its options has fewer.
    pub fn height(&self, node: usize) -> usize {
        self.heights[node]
    }

    /// Depth first, along `path`.
    fn solve(
        &mut self,
        node: usize,
        path: &mut Vec<usize>,
        solved: &mut [bool],
    ) -> Result<(), GraphError> {
        if let Some(start) = path.iter().position(|&it| it == node) {
            return Err(GraphError::Cycle(path.split_off(start)));
        }
        if !solved[node] {
            path.push(node);
            let mut reached = Vec::new();
            for option in self.options[node].clone() {
                self.solve(option, path, solved)?;
                reached.push(self.values[option]);
                self.heights[node] = self.heights[node].max(self.heights[option] + 1);
            }
            path.pop();
            (self.values[node], solved[node]) = (mex(&reached), true);
        }
        Ok(())
    }
}

impl Display for GraphError {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::TooManyNodes => write!(out, "more than {MAX_NODES} nodes"),
            Self::NoSuchNode => out.write_str("no such node"),
            Self::Cycle(nodes) => write!(out, "a cycle through {} nodes", nodes.len()),
        }
    }
}

impl Error for GraphError {}
