//! The moves of one game, from its starting board on.

use nimtower_core::impartial::Strength;
use nimtower_core::random::Random;

use super::board::{Board, Illegal, Move};
use super::setup::{Opponent, Setup, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playthrough {
    setup: Setup,
    board: Board,
    moves: Vec<Move>,
    /// The moves taken back, with the next to redo at the end.
    undone: Vec<Move>,
    /// The board before the last move.
    previous: Option<Board>,
}

impl Playthrough {
    /// Plays `moves` as far as they are legal.
    pub fn new(setup: &Setup, moves: &[Move]) -> Self {
        let mut game = Self {
            board: setup.start.clone(),
            setup: setup.clone(),
            moves: Vec::new(),
            undone: Vec::new(),
            previous: None,
        };
        let legal = moves.iter().take_while(|&&step| game.board.play(step).is_ok());
        game.moves = legal.copied().collect();
        game.previous = game.moves.len().checked_sub(1).map(|last| game.board_before(last));
        game
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The moves of both sides so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The last move, and the board on which it was made.
    pub fn last_move(&self) -> Option<(Move, &Board)> {
        self.moves.last().copied().zip(self.previous.as_ref())
    }

    /// The board on which the move with this index was made, or else the current one.
    pub fn board_before(&self, index: usize) -> Board {
        let mut board = self.setup.start.clone();
        _ = self.moves.iter().take(index).try_for_each(|&step| board.play(step));
        board
    }

    /// The side that makes the move with this index.
    pub fn mover(&self, index: usize) -> Side {
        match index % 2 {
            0 => self.setup.first,
            _ => self.setup.first.other(),
        }
    }

    pub fn turn(&self) -> Side {
        self.mover(self.moves.len())
    }

    pub fn winner(&self) -> Option<Side> {
        let winner = match self.board.is_misere() {
            true => self.turn(),
            false => self.turn().other(),
        };
        self.board.is_over().then_some(winner)
    }

    pub fn is_won_by_a_person(&self) -> bool {
        self.winner().is_some_and(|winner| self.is_person(winner))
    }

    /// How many of the moves the computer didn't make.
    pub fn own_moves(&self) -> usize {
        self.own_indices().count()
    }

    pub fn awaits_reply(&self) -> bool {
        !self.is_person(self.turn()) && !self.board.is_over()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// A winning move if there is one, and otherwise one that plays for time.
    pub fn best_move(&self) -> Option<Move> {
        self.choose(Strength::Perfect)
    }

    /// Makes a move for the side whose turn it is.
    pub fn play(&mut self, step: Move) -> Result<(), Illegal> {
        let next = self.board.after(step)?;
        self.previous = Some(std::mem::replace(&mut self.board, next));
        self.moves.push(step);
        if self.undone.pop() != Some(step) {
            self.undone.clear();
        }
        Ok(())
    }

    /// Lets the computer move, if it is its turn.
    pub fn reply(&mut self) -> Option<Move> {
        let Opponent::Computer(strength) = self.setup.opponent else {
            return None;
        };
        let step = self.awaits_reply().then(|| self.choose(strength))??;
        self.play(step).ok().map(|()| step)
    }

    /// Takes back a person's last move, and the reply to it.
    pub fn undo(&mut self) {
        if let Some(index) = self.own_indices().last() {
            let mut undone = std::mem::take(&mut self.undone);
            undone.extend(self.moves[index..].iter().rev());
            *self = Self::new(&self.setup, &self.moves[..index]);
            self.undone = undone;
        }
    }

    pub fn redo(&mut self) {
        while let Some(&step) = self.undone.last() {
            if self.play(step).is_err() || !self.awaits_reply() {
                break;
            }
        }
    }

    fn is_person(&self, side: Side) -> bool {
        side == Side::You || self.setup.opponent == Opponent::Human
    }

    fn own_indices(&self) -> impl Iterator<Item = usize> {
        (0..self.moves.len()).filter(|&index| self.is_person(self.mover(index)))
    }

    /// Each turn has a stream of its own, so that a choice survives undoing and reloading.
    fn choose(&self, strength: Strength) -> Option<Move> {
        let turn = (self.moves.len() as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let random = &mut Random::new(self.setup.seed.unwrap_or(0) ^ turn);
        self.board.choose(strength, random)
    }
}
