//! A game in progress, and the actions that change it.

use nimtower_core::impartial::{IllegalMove, Move, Position, Strength};
use nimtower_core::random::Random;

use super::{Board, Gesture, Opponent, Setup, Side, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// A click or key press on a token or coin.
    Pick(Spot),
    /// Forgets a first pick.
    Cancel,
    /// Chooses between splitting and taking, in octal games that allow both.
    SetCutting(bool),
    Play(Move),
    /// Lets the computer move, if it is its turn.
    Reply,
    Undo,
    Redo,
    Reset,
    Hint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Illegal(IllegalMove),
    /// No legal move begins with the picked token or coin.
    NoMoveHere,
    NotYourTurn,
    GameOver,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The first hint says only whether the game can be won.
    Nudge,
    Move(Move),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    setup: Setup,
    board: Board,
    moves: Vec<Move>,
    /// The moves taken back, with the next to redo at the end.
    undone: Vec<Move>,
    /// The board before the last move.
    previous: Option<Board>,
    anchor: Option<Spot>,
    cutting: bool,
    hint: Option<Hint>,
    assisted: bool,
    refusal: Option<Refusal>,
}

impl State {
    pub fn new(setup: Setup) -> Self {
        let (moves, assisted) = (setup.moves.clone(), setup.assisted);
        Self::resume(setup, &moves, assisted)
    }

    pub(super) fn resume(setup: Setup, moves: &[Move], assisted: bool) -> Self {
        let mut state = Self {
            board: Board::new(setup.start.clone()),
            setup,
            moves: Vec::new(),
            undone: Vec::new(),
            previous: None,
            anchor: None,
            cutting: false,
            hint: None,
            assisted,
            refusal: None,
        };
        state.replay(moves);
        state
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn position(&self) -> &Position {
        self.board.position()
    }

    /// The moves of both sides so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The last move, and the board on which it was made.
    pub fn last_move(&self) -> Option<(Move, &Board)> {
        self.moves.last().copied().zip(self.previous.as_ref())
    }

    /// The position in which the move with this index was made, or else the current one.
    pub fn position_before(&self, index: usize) -> Position {
        let mut position = self.setup.start.clone();
        let mut moves = self.moves.iter().take(index);
        _ = moves.try_for_each(|&step| position.play(step));
        position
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
        let (position, stuck) = (self.position(), self.turn());
        let winner = if position.is_misere() {
            stuck
        } else {
            stuck.other()
        };
        position.is_over().then_some(winner)
    }

    /// Whether the game waits for [`Action::Reply`].
    pub fn awaits_reply(&self) -> bool {
        self.is_computers(self.moves.len()) && !self.position().is_over()
    }

    pub fn can_undo(&self) -> bool {
        self.last_human_move().is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// The first of two picks.
    pub fn anchor(&self) -> Option<Spot> {
        self.anchor
    }

    pub fn is_cutting(&self) -> bool {
        self.cutting
    }

    pub fn hint(&self) -> Option<Hint> {
        self.hint
    }

    /// Whether a hint or the analysis has helped since the last reset.
    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// Why the last action was refused.
    pub fn refusal(&self) -> Option<Refusal> {
        self.refusal
    }

    /// A winning move if there is one, and otherwise one that plays for time.
    pub fn best_move(&self) -> Option<Move> {
        self.choose(Strength::Perfect)
    }

    /// The legal move that picking `spot` would complete.
    pub fn preview(&self, spot: Spot) -> Option<Move> {
        let gesture = Gesture::at(&self.board, spot, self.cutting)?;
        let from = if gesture.takes_two_picks() {
            self.anchor?
        } else {
            spot
        };
        self.legal(gesture, from, spot)
    }

    /// Notes that the player has seen the analysis.
    pub fn note_assistance(&mut self) {
        self.assisted = true;
    }

    pub fn apply(&mut self, action: Action) {
        let anchor = self.anchor.take();
        self.refusal = self.attempt(action, anchor).err();
    }

    fn attempt(&mut self, action: Action, anchor: Option<Spot>) -> Result<(), Refusal> {
        match action {
            Action::Pick(_) | Action::Play(_) | Action::Hint if self.position().is_over() => {
                return Err(Refusal::GameOver);
            }
            Action::Pick(_) | Action::Play(_) | Action::Hint if self.awaits_reply() => {
                return Err(Refusal::NotYourTurn);
            }
            Action::Pick(spot) => self.pick(anchor, spot)?,
            Action::Cancel => {}
            Action::SetCutting(cutting) => self.cutting = cutting,
            Action::Play(step) => self.play(step)?,
            Action::Reply => self.reply()?,
            Action::Undo => self.undo(),
            Action::Redo => self.redo()?,
            Action::Reset => *self = Self::resume(self.setup.clone(), &[], false),
            Action::Hint => self.give_hint(),
        }
        Ok(())
    }

    fn pick(&mut self, anchor: Option<Spot>, spot: Spot) -> Result<(), Refusal> {
        let Some(gesture) = Gesture::at(&self.board, spot, self.cutting) else {
            return Ok(());
        };
        let from = if gesture.takes_two_picks() {
            anchor
        } else {
            Some(spot)
        };
        match from.and_then(|from| gesture.spell(&self.board, from, spot)) {
            // Picking the anchor again lets go of it, unless that spells a move.
            Some(step) if anchor == Some(spot) => self.play(step).or(Ok(())),
            Some(step) => self.play(step),
            None => self.begin(gesture, spot),
        }
    }

    /// Takes a first pick, or makes the move at once if it could only be repeated.
    fn begin(&mut self, gesture: Gesture, spot: Spot) -> Result<(), Refusal> {
        let completes = |end: Spot| end != spot && self.legal(gesture, spot, end).is_some();
        if self.board.spots().any(completes) {
            self.anchor = Some(spot);
            return Ok(());
        }
        self.play(self.legal(gesture, spot, spot).ok_or(Refusal::NoMoveHere)?)
    }

    fn legal(&self, gesture: Gesture, one: Spot, other: Spot) -> Option<Move> {
        let step = gesture.spell(&self.board, one, other)?;
        self.position().check(step).is_ok().then_some(step)
    }

    fn play(&mut self, step: Move) -> Result<(), Refusal> {
        let before = self.board.clone();
        self.board.play(step).map_err(Refusal::Illegal)?;
        self.previous = Some(before);
        self.moves.push(step);
        self.hint = None;
        if self.undone.pop() != Some(step) {
            self.undone.clear();
        }
        Ok(())
    }

    fn reply(&mut self) -> Result<(), Refusal> {
        match self.setup.opponent {
            Opponent::Computer(strength) if self.awaits_reply() => {
                self.choose(strength).map_or(Ok(()), |step| self.play(step))
            }
            _ => Ok(()),
        }
    }

    /// Each turn has a stream of its own, so that a choice survives undoing and reloading.
    fn choose(&self, strength: Strength) -> Option<Move> {
        let turn = (self.moves.len() as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let random = &mut Random::new(self.setup.seed ^ turn);
        self.position().choose(strength, random)
    }

    fn give_hint(&mut self) {
        self.assisted = true;
        self.hint = match self.hint {
            None => Some(Hint::Nudge),
            Some(_) => self.best_move().map(Hint::Move),
        };
    }

    /// Whether the computer makes the move with this index.
    pub fn is_computers(&self, index: usize) -> bool {
        self.setup.opponent != Opponent::Human && self.mover(index) == Side::Opponent
    }

    fn last_human_move(&self) -> Option<usize> {
        (0..self.moves.len()).rfind(|&index| !self.is_computers(index))
    }

    fn undo(&mut self) {
        if let Some(index) = self.last_human_move() {
            let (moves, mut undone) = (self.moves.clone(), self.undone.clone());
            undone.extend(moves[index..].iter().rev());
            self.replay(&moves[..index]);
            self.undone = undone;
        }
    }

    fn redo(&mut self) -> Result<(), Refusal> {
        while let Some(&step) = self.undone.last() {
            self.play(step)?;
            if !self.awaits_reply() {
                break;
            }
        }
        Ok(())
    }

    /// Starts again and plays `moves`, which are known to be legal.
    fn replay(&mut self, moves: &[Move]) {
        self.board = Board::new(self.setup.start.clone());
        (self.previous, self.hint) = (None, None);
        self.moves.clear();
        if let Some((&last, earlier)) = moves.split_last() {
            _ = earlier.iter().try_for_each(|&step| self.board.play(step));
            self.moves.extend(earlier);
            _ = self.play(last);
        }
    }
}
