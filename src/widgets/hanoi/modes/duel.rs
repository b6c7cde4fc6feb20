//! Two players take turns at one board, or a player and a computer that plays perfectly.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use nimtower_core::hanoi::{self as core, DuelEnd, DuelSolver, Move, Player, Prospect};
use nimtower_model::hanoi::{Action, Refused};
use yew::{Html, html};

use crate::browser::task::{self, Task};
use crate::i18n::{Lang, hanoi as text};
use crate::ui::handler;
use crate::widgets::hanoi::{Session, Stage};

/// Long enough to see one's own move land.
const REPLY_MILLIS: u32 = 650;

#[derive(Default)]
pub struct Duel {
    /// The session's history under the duel's rules.
    duel: RefCell<Option<core::Duel>>,
    solver: RefCell<Option<DuelSolver>>,
    search: RefCell<Option<Task>>,
    has_searched: Cell<bool>,
    reply: RefCell<Option<Timeout>>,
}

impl Duel {
    fn read<T>(&self, read: impl FnOnce(&core::Duel) -> Option<T>) -> Option<T> {
        self.duel.borrow().as_ref().and_then(read)
    }

    fn end(&self) -> Option<DuelEnd> {
        self.read(core::Duel::end)
    }

    fn is_computers_turn(&self, session: &Session) -> bool {
        let to_move = self.read(|duel| duel.end().is_none().then(|| duel.to_move()));
        to_move.is_some() && to_move == session.setup.computer() && session.ending().is_none()
    }

    fn search(self: &Rc<Self>, session: &Rc<Session>) {
        let Ok(job) = DuelSolver::search(&session.setup.puzzle) else {
            return;
        };
        let duel = Rc::downgrade(self);
        let on_found = handler(session, move |session, solver| {
            if let Some(duel) = duel.upgrade() {
                duel.solver.replace(Some(solver));
                duel.search.take();
                duel.follow(session);
                session.wire.redraw();
            }
        });
        let search = async move { on_found.emit(task::run(job, |_| ()).await) };
        self.search.replace(Some(Task::spawn(search)));
    }

    fn remark(&self, session: &Session, lang: Lang) -> Html {
        let side = |player| match (session.setup.computer(), player) {
            (None, Player::First) => "first",
            (None, Player::Second) => "second",
            (Some(computer), _) if computer == player => "computer",
            _ => "you",
        };
        let result = match self.end() {
            Some(DuelEnd::Won(player)) => text::DuelWon { side: side(player) }.text(lang),
            Some(DuelEnd::Draw) => text::duel_drawn(lang).into(),
            None => {
                let to_move = self
                    .read(|duel| Some(duel.to_move()))
                    .unwrap_or(Player::First);
                return html! { <p><strong>{ text::DuelTurn { side: side(to_move) }.text(lang) }</strong></p> };
            }
        };
        let class = if self.score(session) == Some(100) {
            "success"
        } else {
            "hint"
        };
        html! { <p {class} part="result"><strong>{ result }</strong></p> }
    }

    /// What can be forced, then the idea, then the move.
    fn hint_text(&self, session: &Session, lang: Lang) -> Option<String> {
        let prospect = self.read(|duel| Some(self.solver.borrow().as_ref()?.prospect(duel)))?;
        Some(match (session.coach.hint.get(), prospect) {
            (0, _) => return None,
            (1, Prospect::WinsIn(moves)) => text::DuelCanWin { moves }.text(lang),
            (1, Prospect::Draw) => text::duel_can_draw(lang).into(),
            (1, Prospect::LosesIn(moves)) => text::DuelWillLose { moves }.text(lang),
            (2, _) => {
                let step = self.best_move(session)?;
                text::DuelHintDisk {
                    disk: session.position().top(step.from)?,
                }
                .text(lang)
            }
            _ => session.hinted_move_text(lang)?,
        })
    }
}

impl Stage for Duel {
    fn view(self: Rc<Self>, session: &Rc<Session>, lang: Lang) -> Html {
        let frozen = self
            .read(core::Duel::frozen_disk)
            .filter(|_| self.end().is_none());
        let is_lost = self.score(session) == Some(0);
        let has_solver = self.solver.borrow().is_some() || self.is_thinking(session);
        let is_idle = self.end().is_some() || self.is_computers_turn(session);
        let play = html! {
            <>
                <div class="briefing"><p>{ text::duel_rules(lang) }</p></div>
                { session.briefing(lang) }
                { session.board(0, lang, |scene| (scene.frozen, scene.is_won) = (frozen, scene.is_won && !is_lost)) }
                { session.news(lang, self.hint_text(session, lang), self.remark(session, lang)) }
                <div class="row centred actions" part="controls">
                    { session.undo_button(lang, session.game().can_undo()) }
                    { session.reset_button(lang) }
                    if has_solver { { session.hint_button(lang, is_idle) } }
                </div>
                if session.setup.max_moves.or(session.setup.max_seconds).is_some() {
                    { session.tally(&session.game(), lang) }
                }
            </>
        };
        super::beside_views(session, lang, play)
    }

    /// Whoever is quicker than the computer's pause gets its reply at once.
    fn expect_move(self: Rc<Self>, session: &Rc<Session>) {
        if let Some(step) = self
            .is_computers_turn(session)
            .then(|| self.best_move(session))
            .flatten()
        {
            _ = session.apply(Action::Play(step));
        }
    }

    fn check(&self, session: &Session, step: Move) -> Result<(), Refused> {
        if self.is_computers_turn(session) {
            return Err(Refused::NotYourTurn);
        }
        let refused = self.read(|duel| duel.check(step).err()).map(Refused::from);
        // The game itself refuses, and logs, what a single player may not do either.
        refused
            .filter(|it| !matches!(it, Refused::Illegal(_)))
            .map_or(Ok(()), Err)
    }

    /// Back to a person's turn.
    fn undo(&self, session: &Rc<Session>) {
        _ = session.act(Action::Undo);
        if self.is_computers_turn(session) && session.game().can_undo() {
            _ = session.act(Action::Undo);
        }
    }

    fn is_thinking(&self, _: &Session) -> bool {
        self.search.borrow().is_some()
    }

    fn best_move(&self, _: &Session) -> Option<Move> {
        self.read(|duel| self.solver.borrow().as_ref()?.best_move(duel))
    }

    fn follow(self: Rc<Self>, session: &Rc<Session>) {
        self.duel.replace(session.game().history().duel().ok());
        if !self.has_searched.replace(true) {
            self.search(session);
        }
        let answer = handler(session, |session, ()| {
            session.stage.clone().expect_move(session)
        });
        let reply = || Timeout::new(REPLY_MILLIS, move || answer.emit(()));
        self.reply
            .replace(self.is_computers_turn(session).then(reply));
    }

    fn score(&self, session: &Session) -> Option<u8> {
        self.end().map(|end| match end {
            DuelEnd::Won(player) if Some(player) == session.setup.computer() => 0,
            DuelEnd::Won(_) => 100,
            DuelEnd::Draw => 50,
        })
    }

    fn close(&self) {
        self.search.take();
        self.reply.take();
    }
}
