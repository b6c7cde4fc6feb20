//! The player's hand: lifting from one peg and dropping on another make a move.

use nimtower_core::hanoi::{Move, Peg, Position};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hand {
    /// The lifted disk.
    pub held: Option<u8>,
}

/// What choosing a peg has done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tap {
    Lifted {
        disk: u8,
        from: Peg,
    },
    PutBack,
    Empty(Peg),
    /// The move is yet to be checked.
    Dropped {
        disk: u8,
        step: Move,
    },
}

impl Hand {
    pub fn tap(&mut self, peg: Peg, position: Position) -> Tap {
        match (self.held.take(), position.top(peg)) {
            (Some(disk), _) if position.peg_of(disk) == peg => Tap::PutBack,
            (Some(disk), _) => {
                let step = Move::new(position.peg_of(disk), peg);
                Tap::Dropped { disk, step }
            }
            (None, None) => Tap::Empty(peg),
            (None, Some(disk)) => self.lift(disk, position),
        }
    }

    pub fn lift(&mut self, disk: u8, position: Position) -> Tap {
        self.held = Some(disk);
        let from = position.peg_of(disk);
        Tap::Lifted { disk, from }
    }
}
