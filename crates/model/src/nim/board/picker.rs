//! Turns picks on a board into moves.

use super::gesture::Gesture;
use super::{Board, Move, Tray};
use crate::nim::graph::Graph;
use crate::nim::spot::Spot;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Picker {
    /// The first of two picks.
    pub anchor: Option<Spot>,
    /// Whether a pick splits a heap, in the octal games that allow both that and taking.
    pub is_cutting: bool,
}

/// No legal move begins with the picked piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoMove;

impl Picker {
    /// The legal move that picking `spot` would complete.
    pub fn preview(self, board: &Board, spot: Spot) -> Option<Move> {
        let step = self.spell(board, spot)?;
        board.check(step).is_ok().then_some(step)
    }

    /// Gives the move, legal or not, that this pick completes. Otherwise it takes the pick for a
    /// first one, or lets go of that.
    pub fn pick(&mut self, board: &Board, spot: Spot) -> Result<Option<Move>, NoMove> {
        let before = *self;
        if self.anchor.take() == Some(spot) {
            return Ok(before.preview(board, spot));
        }
        if let Some(step) = before.spell(board, spot) {
            return Ok(Some(step));
        }
        let stops = board.stops();
        if !stops.contains(&spot) {
            return Ok(None);
        }
        let anchored = Self { anchor: Some(spot), ..before };
        let completes = |end: Spot| end != spot && anchored.preview(board, end).is_some();
        if stops.into_iter().any(completes) {
            *self = anchored;
            return Ok(None);
        }
        // A second pick could only repeat the first.
        anchored.preview(board, spot).map(Some).ok_or(NoMove)
    }

    fn spell(self, board: &Board, spot: Spot) -> Option<Move> {
        match board {
            Board::Tray(tray) => self.spell_in_tray(tray, spot),
            Board::Wythoff(_) => Some(Move::Queen(spot)),
            Board::Chomp(_) => Some(Move::Bite(spot)),
            Board::Graph(graph) => self.spell_on_graph(graph, graph.node_at(spot)?),
        }
    }

    fn spell_in_tray(self, tray: &Tray, spot: Spot) -> Option<Move> {
        let gesture = Gesture::at(tray, spot, self.is_cutting)?;
        let from = match gesture.takes_two_picks() {
            true => self.anchor?,
            false => spot,
        };
        gesture.spell(tray, from, spot).map(Move::Tray)
    }

    /// One pick is enough for a free node that only one token can reach.
    fn spell_on_graph(self, graph: &Graph, to: usize) -> Option<Move> {
        let is_free = graph.tokens_on(to) == 0;
        let leads_there = |from: &usize| graph.options(*from).contains(&to);
        let from = match self.anchor {
            Some(anchor) => graph.node_at(anchor).filter(|it| is_free || leads_there(it))?,
            None => {
                let mut starts = graph.tokens().filter(leads_there);
                let first = starts.next().filter(|_| is_free)?;
                starts.all(|other| other == first).then_some(first)?
            }
        };
        Some(Move::Slide(graph.name(from), graph.name(to)))
    }
}
