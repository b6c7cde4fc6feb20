//! Two players take turns at one board, or a player and a computer that plays perfectly.

use nimtower_core::hanoi::{Duel, DuelEnd, DuelSolver, Move, Player, Prospect};

use super::moves::is_on_top;
use super::{Action, Match, ModeState};
use crate::hanoi::{Actor, MOST_DUEL_MOVES, Refused};
use crate::options::keywords;
use crate::state::{Effect, Millis};

/// Long enough to see one's own move land.
const REPLY_MILLIS: Millis = 650;

keywords! {
    /// A player, as the people at the board see them.
    pub enum Side {
        You = "you",
        Computer = "computer",
        First = "first",
        Second = "second",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DuelStatus {
    ToMove(Side),
    Won(Side),
    Drawn,
}

#[derive(Default)]
pub(super) struct DuelState {
    /// The game's history under the duel's rules.
    duel: Option<Duel>,
    pub solver: Option<DuelSolver>,
    pub is_searching: bool,
    moved_at: Millis,
}

impl DuelState {
    pub fn best_move(&self) -> Option<Move> {
        self.solver.as_ref()?.best_move(self.duel.as_ref()?)
    }

    pub fn prospect(&self) -> Option<Prospect> {
        Some(self.solver.as_ref()?.prospect(self.duel.as_ref()?))
    }
}

impl Match {
    pub fn duel_status(&self) -> Option<DuelStatus> {
        let side = |player| match (self.setup.computer(), player) {
            (None, Player::First) => Side::First,
            (None, Player::Second) => Side::Second,
            (Some(computer), _) if computer == player => Side::Computer,
            _ => Side::You,
        };
        Some(match self.duel_end() {
            Some(DuelEnd::Won(player)) => DuelStatus::Won(side(player)),
            Some(DuelEnd::Draw) => DuelStatus::Drawn,
            None => DuelStatus::ToMove(side(self.duel()?.to_move())),
        })
    }

    /// The disk that has just moved in a duel, and so must stay.
    pub fn frozen_disk(&self) -> Option<u8> {
        self.duel().filter(|duel| duel.end().is_none())?.frozen_disk()
    }

    pub(super) fn duel_end(&self) -> Option<DuelEnd> {
        self.duel()?.end()
    }

    pub(super) fn is_duel_lost(&self) -> bool {
        self.duel_status() == Some(DuelStatus::Won(Side::Computer))
    }

    pub(super) fn is_computers_turn(&self) -> bool {
        self.duel_status() == Some(DuelStatus::ToMove(Side::Computer)) && self.ending().is_none()
    }

    pub(super) fn check_duel(&self, step: Move) -> Result<(), Refused> {
        let Some(duel) = self.duel() else {
            return Ok(());
        };
        match duel.check(step).map_err(Refused::from) {
            _ if self.is_computers_turn() => Err(Refused::NotYourTurn),
            _ if duel.moves().len() >= MOST_DUEL_MOVES => {
                Err(Refused::TooManyMoves { most: MOST_DUEL_MOVES })
            }
            // The game itself refuses what a single player may not do either.
            Ok(_) | Err(Refused::Illegal(_)) => Ok(()),
            Err(refused) => Err(refused),
        }
    }

    /// Brings the duel up to date with the game, which may have made just this move.
    pub(super) fn follow_duel(&mut self, step: Option<Move>) {
        let (history, ModeState::Duel(state)) = (self.games[0].history(), &mut self.mode) else {
            return;
        };
        let has_followed = state.duel.as_mut().zip(step).is_some_and(|(duel, step)| {
            duel.moves().len() as u128 + 1 == history.cursor() && duel.play(step).is_ok()
        });
        if !has_followed {
            state.duel = history.duel().ok();
        }
        state.moved_at = self.now;
    }

    pub(super) fn search_duel(&mut self) {
        if let ModeState::Duel(state) = &mut self.mode
            && state.solver.is_none()
            && !state.is_searching
            && let Ok(job) = DuelSolver::search(&self.setup.puzzle)
        {
            state.is_searching = true;
            self.effects.push(Effect::start("duel", job, Action::DuelSolved));
        }
    }

    pub(super) fn take_duel_solver(&mut self, solver: DuelSolver) {
        if let ModeState::Duel(state) = &mut self.mode {
            (state.solver, state.is_searching) = (Some(solver), false);
        }
    }

    pub(super) fn reply_at(&self) -> Option<Millis> {
        let ModeState::Duel(state) = &self.mode else {
            return None;
        };
        let may_move = state.solver.is_some() && self.editor.is_none() && self.is_computers_turn();
        let has_room = self.game().history().cursor() < MOST_DUEL_MOVES as u128;
        (may_move && has_room).then_some(state.moved_at + REPLY_MILLIS)
    }

    /// Makes the computer's move, if it is due. A hold lasts unless that takes or covers the disk.
    pub(super) fn reply(&mut self) {
        let Some(step) = self.reply_at().and_then(|_| self.best_move()) else {
            return;
        };
        let (held, offers_resume) = (self.hands[0].held, self.offers_resume);
        self.try_update(&|game, now| game.play(step, Actor::Computer, now));
        let position = self.position();
        let is_free = |&disk: &u8| is_on_top(position, disk) && position.peg_of(disk) != step.to;
        (self.hands[0].held, self.offers_resume) = (held.filter(is_free), offers_resume);
    }

    fn duel(&self) -> Option<&Duel> {
        match &self.mode {
            ModeState::Duel(state) => state.duel.as_ref(),
            _ => None,
        }
    }
}
