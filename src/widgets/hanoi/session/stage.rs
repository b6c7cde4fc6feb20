//! What sets the modes apart. The defaults are those of a single player.

use std::rc::Rc;

use miniserde::json;
use nimtower_core::hanoi::{Move, Peg};
use nimtower_model::hanoi::{Action, Ending, Refused, Snapshot, score};
use nimtower_model::options::Options;
use yew::Html;

use super::Session;
use crate::i18n::Lang;
use crate::widgets::hanoi::board::peg_of_key;

pub trait Stage {
    /// Everything between the option's messages and the toolbox.
    fn view(self: Rc<Self>, session: &Rc<Session>, lang: Lang) -> Html;

    /// The seat and the peg that a key stands for.
    fn peg_key(&self, session: &Session, key: &str) -> Option<(usize, Peg)> {
        Some((session.active.get(), peg_of_key(key)?))
    }

    /// Runs just before a person's move, for whatever must happen first.
    fn expect_move(self: Rc<Self>, _: &Rc<Session>) {}

    /// The mode's own rules for a person's move. The game checks the ordinary ones.
    fn check(&self, _: &Session, _: Move) -> Result<(), Refused> {
        Ok(())
    }

    fn undo(&self, session: &Rc<Session>) {
        _ = session.act(Action::Undo);
    }

    fn reset(&self, session: &Rc<Session>) {
        _ = session.act(Action::Reset);
    }

    /// Whether what [`Stage::best_move`] needs is still being worked out.
    fn is_thinking(&self, session: &Session) -> bool {
        session.coach.is_searching()
    }

    fn best_move(&self, session: &Session) -> Option<Move> {
        session.coach.solver()?.next_move(session.position())
    }

    /// Runs when the session opens, and after every action.
    fn follow(self: Rc<Self>, _: &Rc<Session>) {}

    /// The score, once the game is complete.
    fn score(&self, session: &Session) -> Option<u8> {
        session.solo_score()
    }

    fn state(&self, session: &Session) -> String {
        json::to_string(&Snapshot::new(
            session.game().history(),
            session.coach.distance.get(),
        ))
    }

    fn work(&self, session: &Session) -> Options {
        session.game().work()
    }

    fn rendered(self: Rc<Self>, _: &Rc<Session>) {}

    fn close(&self) {}
}

impl Session {
    /// The score of a won game, against the minimum.
    pub fn solo_score(&self) -> Option<u8> {
        let (game, minimum) = (self.game(), self.coach.minimum.get()?);
        let moves = game.history().cursor();
        let is_complete = self.ending() == Some(Ending::Won) && moves == game.history().len();
        is_complete.then(|| score(moves, minimum.moves, game.help()))
    }
}
