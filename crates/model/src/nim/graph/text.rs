//! A graph as the options `edges`, `nodes` and `tokens` spell it.

use nimtower_core::impartial::whole_number;

use super::{Graph, GraphFault, NodeName, layout};
use crate::nim::rules::{entries, join, with_commas};
use crate::nim::spot::Spot;

fn name(text: &str) -> Result<NodeName, GraphFault> {
    NodeName::new(text).ok_or(GraphFault::BadName)
}

/// `a,b`
pub fn read_names(text: &str) -> Result<Vec<NodeName>, GraphFault> {
    entries(text).map(name).collect()
}

/// `a-b,b-c`. Paths such as `a-b-c` and arrows such as `a -> b` are understood too.
pub fn read_edges(text: &str) -> Result<Vec<(NodeName, NodeName)>, GraphFault> {
    let text = with_commas(&text.replace("->", "-").replace(['→', '–', '>'], "-"));
    let mut edges = Vec::new();
    for path in entries(&text) {
        if !path.contains('-') || path.split('-').any(str::is_empty) {
            return Err(GraphFault::BadEdge);
        }
        let names: Vec<_> = path.split('-').map(name).collect::<Result<_, _>>()?;
        edges.extend(names.windows(2).map(|pair| (pair[0], pair[1])));
    }
    Ok(edges)
}

/// `a@0.0,b@2.1`, with row and column, or only the names.
pub fn read_nodes(text: &str) -> Result<Vec<(NodeName, Option<Spot>)>, GraphFault> {
    let spot = |text: &str| {
        let (row, column) = text.split_once('.')?;
        let (row, column) = (whole_number(row)?, whole_number(column)?);
        Some(Spot { row, column })
    };
    let node = |entry: &str| match entry.split_once('@') {
        Some((node, at)) => Ok((name(node)?, Some(spot(at).ok_or(GraphFault::BadPlace)?))),
        None => Ok((name(entry)?, None)),
    };
    entries(text).map(node).collect()
}

impl Graph {
    pub fn spell_edges(&self) -> String {
        join(self.named_edges().map(|(from, to)| format!("{from}-{to}")), ",")
    }

    pub fn spell_tokens(&self) -> String {
        join(self.tokens().map(|node| self.name(node)), ",")
    }

    /// Only what the edges don't tell: a layout of its own, or else the nodes without an edge.
    pub fn spell_nodes(&self) -> String {
        let spots = self.nodes.iter().map(|node| node.spot);
        if !spots.eq(layout::in_layers(&self.game)) {
            let placed = self.nodes.iter().map(|it| format!("{}@{}", it.name, it.spot));
            return join(placed, ",");
        }
        let is_alone = |node: &usize| self.edges().all(|(from, to)| ![from, to].contains(node));
        let alone = (0..self.nodes.len()).filter(is_alone);
        join(alone.map(|node| self.name(node)), ",")
    }

    /// This graph with the edges and tokens that are typed. The nodes stay where they are, unless
    /// a new one needs room.
    pub(in crate::nim) fn retyped(&self, edges: &str, tokens: &str) -> Result<Self, GraphFault> {
        let (edges, tokens) = (read_edges(edges)?, read_names(tokens)?);
        let mut named = tokens.clone();
        named.extend(edges.iter().flat_map(|&(from, to)| [from, to]));
        let kept = self.nodes.iter().filter(|node| named.iter().any(|it| it.matches(&node.name)));
        Self::new(kept.map(|node| (node.name, Some(node.spot))), edges, &tokens)
    }
}
