//! A player's hand: lifting from one peg and dropping on another make a move.

use nimtower_core::hanoi::{Move, Peg, Position};

/// What a pointer or a key does on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// Lifts the top disk, or puts down the one that is held.
    Tap(Peg),
    /// Takes this disk in place of any other.
    Lift(u8),
    /// The end of a drag. It counts only if the disk is still held.
    Drop {
        disk: u8,
        on: Peg,
    },
    PutBack,
}

/// What a gesture has come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Handled {
    Lifted {
        disk: u8,
        from: Peg,
    },
    PutBack,
    EmptyPeg(Peg),
    /// The move is yet to be checked.
    Dropped {
        disk: u8,
        step: Move,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Hand {
    pub held: Option<u8>,
}

impl Hand {
    pub fn handle(&mut self, gesture: Gesture, position: Position) -> Option<Handled> {
        let peg = match gesture {
            Gesture::Tap(peg) => peg,
            Gesture::Drop { disk, on } => (self.held == Some(disk)).then_some(on)?,
            Gesture::Lift(disk) => return Some(self.lift(disk, position)),
            Gesture::PutBack => return self.held.take().map(|_| Handled::PutBack),
        };
        Some(match (self.held.take(), position.top(peg)) {
            (Some(disk), _) if position.peg_of(disk) == peg => Handled::PutBack,
            (Some(disk), _) => {
                let step = Move::new(position.peg_of(disk), peg);
                Handled::Dropped { disk, step }
            }
            (None, None) => Handled::EmptyPeg(peg),
            (None, Some(disk)) => self.lift(disk, position),
        })
    }

    fn lift(&mut self, disk: u8, position: Position) -> Handled {
        self.held = Some(disk);
        let from = position.peg_of(disk);
        Handled::Lifted { disk, from }
    }
}
