//! A position as it lies on the table. Tokens never shift: a move leaves a gap in their row.

use nimtower_core::impartial::{Heap, IllegalMove, Move, Position};

/// The place of a coin or a token. Each heap of the starting position has a row.
pub use nimtower_core::impartial::Coin as Spot;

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    position: Position,
    /// The number of spots in each row.
    widths: Vec<u32>,
    /// Where each heap of the position begins.
    starts: Vec<Spot>,
}

impl Board {
    pub fn new(position: Position) -> Self {
        let widths: Vec<u32> = match &position {
            Position::Heaps(board) => board.heaps().iter().map(|heap| heap.size).collect(),
            Position::Coins(board) => board.rows().iter().map(|row| row.len() as u32).collect(),
        };
        let rows = 0..widths.len() as u32;
        Self {
            starts: rows.map(|row| Spot { row, column: 0 }).collect(),
            position,
            widths,
        }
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

    /// The row in which the heap with this index lies.
    pub fn row_of(&self, heap: u32) -> u32 {
        self.starts.get(heap as usize).map_or(0, |start| start.row)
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
        Some(Token {
            heap: heap as u32,
            before,
            after: from_here.checked_sub(1)?,
        })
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

    /// The occupied spot that lies nearest to `to`, in its row if that has any.
    pub fn nearest(&self, to: Spot) -> Option<Spot> {
        let occupied = self.spots().filter(|spot| self.is_occupied(*spot));
        occupied.min_by_key(|spot| (spot.row.abs_diff(to.row), spot.column.abs_diff(to.column)))
    }

    /// The occupied spot that lies nearest to `from` in the direction of one step, if any does.
    /// Steps along a row run on into the next.
    pub fn neighbour(&self, from: Spot, down: i32, right: i32) -> Option<Spot> {
        let distance = |spot: &Spot| {
            let rows = spot.row as i32 - from.row as i32;
            let columns = spot.column as i32 - from.column as i32;
            let key = match down {
                0 => (rows * right, columns * right),
                _ => (rows * down, columns.abs()),
            };
            (key > (0, 0) && (down == 0 || rows != 0)).then_some((key, *spot))
        };
        let occupied = self.spots().filter(|spot| self.is_occupied(*spot));
        let ahead = occupied.filter_map(|spot| distance(&spot));
        ahead.min_by_key(|(key, _)| *key).map(|(_, spot)| spot)
    }

    /// What a legal move takes or turns. For a bare split, that is the part that it sets apart.
    pub fn touched_by(&self, step: Move) -> Vec<Spot> {
        let Move::Heap { heap, left, right } = step else {
            return self.spots().filter(|spot| step.turns(*spot)).collect();
        };
        let (start, size) = (self.starts[heap as usize], self.heaps()[heap as usize].size);
        let end = if left + right == size {
            size
        } else {
            size - right
        };
        let spot = |offset| Spot {
            column: start.column + offset,
            ..start
        };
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
