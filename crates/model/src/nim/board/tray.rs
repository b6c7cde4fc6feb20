//! Heaps or coins as they lie in the tray. Tokens never shift: a move leaves a gap in their row.

use nimtower_core::impartial::{CoinGame, Heap, IllegalMove, Move, Position};

use crate::nim::spot::Spot;

/// A token that is still on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    /// The index of its heap in the position.
    pub heap: u32,
    /// The tokens of that heap that lie before it.
    pub before: u32,
    /// And those that lie after it.
    pub after: u32,
}

/// What tells a heap from all others on the board. Both numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeapName {
    pub row: u32,
    /// Its place from the left, in a row that has several heaps.
    pub part: Option<u32>,
}

/// Each heap of the starting position has a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tray {
    position: Position,
    /// The number of spots in each row.
    widths: Vec<u32>,
    /// Where each heap of the position begins.
    starts: Vec<Spot>,
}

impl Tray {
    pub fn new(position: Position) -> Self {
        let widths: Vec<u32> = match &position {
            Position::Heaps(board) => board.heaps().iter().map(|heap| heap.size).collect(),
            Position::Coins(board) => board.rows().iter().map(|row| row.len() as u32).collect(),
        };
        let rows = 0..widths.len() as u32;
        Self { starts: rows.map(|row| Spot { row, column: 0 }).collect(), position, widths }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn widths(&self) -> &[u32] {
        &self.widths
    }

    /// The heaps, of which a coin game has none.
    pub fn heaps(&self) -> &[Heap] {
        match &self.position {
            Position::Heaps(board) => board.heaps(),
            Position::Coins(_) => &[],
        }
    }

    /// The name of the heap with this index.
    pub fn name_of(&self, heap: u32) -> HeapName {
        let row = self.starts.get(heap as usize).map_or(0, |start| start.row);
        let heaps = (0..).zip(self.heaps().iter().zip(&self.starts));
        let in_row = heaps.filter(|(_, (it, start))| start.row == row && it.size > 0);
        let in_row: Vec<u32> = in_row.map(|(index, _)| index).collect();
        let part = in_row.partition_point(|&index| index <= heap) as u32;
        HeapName { row: row + 1, part: (in_row.len() > 1).then_some(part) }
    }

    pub fn coin_game(&self) -> Option<CoinGame> {
        match &self.position {
            Position::Coins(coins) => Some(coins.game()),
            Position::Heaps(_) => None,
        }
    }

    /// The number by which a row or column is shown. Turning Corners counts from 0, like its table.
    pub fn number(&self, index: u32) -> u32 {
        index + u32::from(self.coin_game() != Some(CoinGame::Corners))
    }

    /// Whether `spot` shows heads in Turning Corners, but is the far corner of no rectangle.
    pub fn is_stranded(&self, spot: Spot) -> bool {
        let is_on_edge = spot.row == 0 || spot.column == 0;
        is_on_edge && self.coin_game() == Some(CoinGame::Corners) && self.coin(spot) == Some(true)
    }

    pub fn spots(&self) -> impl DoubleEndedIterator<Item = Spot> {
        let rows = self.widths.iter().enumerate();
        rows.flat_map(|(row, &width)| {
            let row = row as u32;
            (0..width).map(move |column| Spot { row, column })
        })
    }

    pub fn token(&self, spot: Spot) -> Option<Token> {
        let begun = |start: &Spot| (start.row, start.column) <= (spot.row, spot.column);
        let heap = self.starts.partition_point(begun).checked_sub(1)?;
        let start = Some(self.starts[heap]).filter(|start| start.row == spot.row)?;
        let before = spot.column - start.column;
        let from_here = self.heaps().get(heap)?.size.checked_sub(before)?;
        Some(Token { heap: heap as u32, before, after: from_here.checked_sub(1)? })
    }

    /// Whether the coin at `spot` shows heads, if there is one.
    pub fn coin(&self, spot: Spot) -> Option<bool> {
        let Position::Coins(board) = &self.position else {
            return None;
        };
        let row = board.rows().get(spot.row as usize)?;
        row.get(spot.column as usize).copied()
    }

    pub fn is_occupied(&self, spot: Spot) -> bool {
        self.token(spot).is_some() || self.coin(spot).is_some()
    }

    /// What a legal move takes or turns. For a bare split, that is the part that it sets apart.
    pub fn touched_by(&self, step: Move) -> Vec<Spot> {
        let Move::Heap { heap, left, right } = step else {
            return self.spots().filter(|spot| step.turns(*spot)).collect();
        };
        let (start, size) = (self.starts[heap as usize], self.heaps()[heap as usize].size);
        let end = if left + right == size { size } else { size - right };
        let spot = |offset| Spot { column: start.column + offset, ..start };
        (left..end).map(spot).collect()
    }

    pub fn play(&mut self, step: Move) -> Result<(), IllegalMove> {
        self.position.check(step)?;
        if let Move::Heap { heap, left, right } = step {
            let index = heap as usize;
            let mut rest = self.starts[index];
            rest.column += self.heaps()[index].size - right;
            match (left, right) {
                (_, 0) => {}
                (0, _) => self.starts[index] = rest,
                _ => self.starts.insert(index + 1, rest),
            }
        }
        self.position.play(step)
    }
}
