//! A position taken apart, and the moves behind each mex.

use std::collections::BTreeMap;

use nimtower_core::impartial::{self as core, Move as TrayMove};

use super::{Board, Move, Tray};
use crate::nim::spot::Spot;
use crate::nim::strip::Strip;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// Emptied heaps are left out.
    pub parts: Vec<Part>,
    pub nim_sum: u64,
    pub mover_wins: bool,
    pub winning_moves: Vec<Move>,
}

/// One game of a sum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    pub place: Place,
    /// The mex of `options`.
    pub value: u64,
    /// The distinct values that one move can turn it into, in ascending order.
    pub options: Vec<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Heap(u32),
    /// A coin that shows heads.
    Coin(Spot),
    /// A token on the node with this index.
    Token(usize),
    /// A game that doesn't fall into parts.
    Whole,
}

impl Board {
    pub fn analysis(&self) -> Analysis {
        let part = |place, value| Part {
            options: self.moves_by_value(place).into_keys().collect(),
            place,
            value,
        };
        let parts = match self {
            Self::Tray(tray) => return analyse(tray),
            Self::Wythoff(_) | Self::Chomp(_) => vec![part(Place::Whole, self.nim_sum())],
            Self::Graph(graph) => {
                let token = |node| part(Place::Token(node), graph.value(node));
                graph.tokens().map(token).collect()
            }
        };
        let mut winning_moves = self.moves();
        winning_moves.retain(|&step| self.after(step).is_ok_and(|next| !next.mover_wins()));
        Analysis { parts, nim_sum: self.nim_sum(), mover_wins: self.mover_wins(), winning_moves }
    }

    /// The moves in one part, by the value that they give it.
    pub fn moves_by_value(&self, place: Place) -> BTreeMap<u64, Vec<Move>> {
        let mut found = BTreeMap::<_, Vec<_>>::new();
        let mut add = |value, step| found.entry(value).or_default().push(step);
        match (self, place) {
            (Self::Tray(tray), Place::Heap(heap)) => {
                let core::Heap { size, game } = &tray.heaps()[heap as usize];
                for rest in Strip::new(game, *size).remainders(*size) {
                    let (left, right) = (rest.left, rest.right);
                    let step = TrayMove::Heap { heap, left, right };
                    add(rest.value.into(), Move::Tray(step));
                }
            }
            (Self::Tray(tray), Place::Coin(coin)) => {
                let value = |spot| tray.coin_game().map_or(0, |game| game.value(spot).0);
                let moves = tray.position().moves().into_iter();
                for step in moves.filter(|step| farthest(*step) == Some(coin)) {
                    let turned = tray.touched_by(step).into_iter().map(value);
                    add(turned.fold(value(coin), |sum, it| sum ^ it), Move::Tray(step));
                }
            }
            (Self::Graph(graph), Place::Token(node)) => {
                for &option in graph.options(node) {
                    let step = Move::Slide(graph.name(node), graph.name(option));
                    add(graph.value(option), step);
                }
            }
            _ => {
                for step in self.moves() {
                    _ = self.after(step).map(|next| add(next.nim_sum(), step));
                }
            }
        }
        found
    }
}

/// The head that a move with coins belongs to.
fn farthest(step: TrayMove) -> Option<Spot> {
    match step {
        TrayMove::Heap { .. } => None,
        TrayMove::Run { row, last, .. } => Some(Spot { row, column: last }),
        TrayMove::Corners { far, .. } => Some(far),
    }
}

fn analyse(tray: &Tray) -> Analysis {
    let found = tray.position().analysis();
    let part = |component: &core::Component| {
        let place = match component.place {
            core::Place::Heap(heap) if tray.heaps()[heap as usize].size == 0 => return None,
            core::Place::Heap(heap) => Place::Heap(heap),
            core::Place::Coin(coin) => Place::Coin(coin),
        };
        Some(Part {
            place,
            value: component.value.0,
            options: component.options.iter().map(|it| it.0).collect(),
        })
    };
    Analysis {
        parts: found.components.iter().filter_map(part).collect(),
        nim_sum: found.nim_sum.0,
        mover_wins: found.mover_wins,
        winning_moves: found.winning_moves.into_iter().map(Move::Tray).collect(),
    }
}
