//! How picking tokens or coins spells a move.

use nimtower_core::impartial::{CoinGame, HeapGame, Move, Position};

use super::Tray;
use crate::nim::spot::Spot;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gesture {
    /// One pick takes a token and those after it.
    Tail,
    /// One pick splits the heap before a token.
    Cut,
    /// One pick takes a token and those beside it.
    Neighbours,
    /// Two picks mark the ends of what is taken or turned.
    Ends,
    /// Two picks mark opposite corners.
    Corners,
}

impl Gesture {
    /// The gesture for a heap of `game`. In a game that can both take and merely split, `cutting`
    /// tells which is meant.
    fn for_heap(game: &HeapGame, cutting: bool) -> Self {
        match game {
            HeapGame::Nim | HeapGame::Subtraction(_) => Self::Tail,
            HeapGame::Grundy => Self::Cut,
            _ if *game == HeapGame::dawson() => Self::Neighbours,
            HeapGame::Octal(code) if cutting && code.digits()[0] != 0 => Self::Cut,
            HeapGame::Octal(_) => Self::Ends,
        }
    }

    fn for_coins(game: CoinGame) -> Self {
        match game {
            CoinGame::Ruler => Self::Ends,
            CoinGame::Corners => Self::Corners,
        }
    }

    pub(super) fn at(board: &Tray, spot: Spot, cutting: bool) -> Option<Self> {
        match board.position() {
            Position::Coins(coins) => board.coin(spot).map(|_| Self::for_coins(coins.game())),
            Position::Heaps(heaps) => {
                let heap = &heaps.heaps()[board.token(spot)?.heap as usize];
                Some(Self::for_heap(&heap.game, cutting))
            }
        }
    }

    pub fn takes_two_picks(self) -> bool {
        matches!(self, Self::Ends | Self::Corners)
    }

    /// The move, legal or not, that picking `one` and `other` spells, if they belong together.
    pub(super) fn spell(self, board: &Tray, one: Spot, other: Spot) -> Option<Move> {
        let near = Spot { row: one.row.min(other.row), column: one.column.min(other.column) };
        let far = Spot { row: one.row.max(other.row), column: one.column.max(other.column) };
        if self == Self::Corners {
            return Some(Move::Corners { near, far });
        }
        if near.row != far.row {
            return None;
        }
        if board.coin(far).is_some() {
            let (row, first, last) = (far.row, near.column, far.column);
            return Some(Move::Run { row, first, last });
        }
        let (first, last) = (board.token(near)?, board.token(far)?);
        let (heap, before, after) = (first.heap, first.before, last.after);
        let (left, right) = match self {
            Self::Tail => (before, 0),
            Self::Cut => (before, after + 1),
            Self::Neighbours => (before.saturating_sub(1), after.saturating_sub(1)),
            _ => (before, after),
        };
        (heap == last.heap).then_some(Move::Heap { heap, left, right })
    }
}
