//! Solving blind: the moves are written down while the board is covered, and then run.

mod editor;
mod reading;
mod verdict;

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use nimtower_core::hanoi::Peg;
use nimtower_model::hanoi::blind::{Draft, Report};
use nimtower_model::hanoi::{Action, History, Save};
use nimtower_model::options::Options;
use web_sys::HtmlTextAreaElement;
use yew::{Html, NodeRef, html};

use super::beside_views;
use crate::browser::clock;
use crate::browser::task::Task;
use crate::frame::Slot;
use crate::i18n::{Lang, hanoi_blind as text};
use crate::ui::{Button, Icon, handler};
use crate::widgets::hanoi::{Session, Stage};
use reading::{Source, Trouble};
pub use verdict::list_error;

#[derive(Default)]
pub struct Blind {
    slot: OnceCell<Option<Slot>>,
    draft: RefCell<String>,
    field: NodeRef,
    /// The text area that holds the draft. Yew isn't given its value: it may be megabytes.
    filled: RefCell<Option<HtmlTextAreaElement>>,
    /// The name of an opened file that is too long to show.
    long_file: RefCell<Option<String>>,
    reading: RefCell<Option<Task>>,
    progress: Cell<f32>,
    /// What the list on the board came to.
    report: RefCell<Option<Report>>,
    /// Why a later list could not take its place.
    trouble: RefCell<Option<Trouble>>,
}

impl Stage for Blind {
    fn view(self: Rc<Self>, session: &Rc<Session>, lang: Lang) -> Html {
        let is_covered = session.game().history().is_empty() && self.fault_line().is_none();
        let board = if is_covered {
            verdict::cover(session, lang)
        } else {
            let replay = handler(session, |session, ()| watch(session));
            let play = Button::new(text::watch(lang)).action("watch");
            let cover = Button::new(text::cover_again(lang))
                .icon(Icon::RESET)
                .action("reset");
            let reset = handler(session, |session, ()| {
                session.stage.reset(session);
                session.wire.focus_later("textarea");
            });
            html! {
                <>
                    { session.board(0, lang, |scene| scene.is_still = true) }
                    { session.timeline(lang) }
                    <div class="row fields centred solver">
                        { session.play_button(lang, play, replay) }
                        { session.speed_slider(lang) }
                        { cover.on_click(reset) }
                    </div>
                </>
            }
        };
        let play = html! {
            <>
                { session.briefing(lang) }
                <div class="blind">
                    <div class="stack">{ board }</div>
                    { self.editor(session, lang) }
                </div>
            </>
        };
        // The views would show what the cover hides.
        if is_covered {
            html! { <div class="desk"><div class="play">{ play }</div></div> }
        } else {
            beside_views(session, lang, play)
        }
    }

    fn peg_key(&self, _: &Session, _: &str) -> Option<(usize, Peg)> {
        None
    }

    fn reset(&self, session: &Rc<Session>) {
        self.reading.take();
        self.report.take();
        self.trouble.take();
        self.long_file.take();
        _ = session.act(Action::Reset);
    }

    /// Takes up the saved draft, and finds again what it said about the saved game.
    fn follow(self: Rc<Self>, session: &Rc<Session>) {
        if self.slot.get().is_some() {
            return;
        }
        let name = Save::name(&session.setup, &session.wire.options());
        let slot = self
            .slot
            .get_or_init(|| session.wire.slot(&format!("{name}/draft")));
        if let Some(Draft { text }) = slot.as_ref().and_then(|slot| slot.load(Some)) {
            self.draft.replace(text.clone());
            if !session.game().history().is_empty() {
                self.read(session, Source::Saved(text));
            }
        }
    }

    fn score(&self, session: &Session) -> Option<u8> {
        session.solo_score().filter(|_| self.fault_line().is_none())
    }

    /// A list that goes wrong after it has reached the goal is no solution.
    fn work(&self, session: &Session) -> Options {
        let game = session.game();
        match self.fault_line().is_some() && game.history().is_solved() {
            true => game
                .work()
                .with("moves", History::new(session.setup.puzzle)),
            false => game.work(),
        }
    }

    fn rendered(self: Rc<Self>, _: &Rc<Session>) {
        let field: Option<HtmlTextAreaElement> = self.field.cast();
        if self.filled.replace(field.clone()) != field {
            field.inspect(|field| field.set_value(&self.draft.borrow()));
        }
    }

    fn close(&self) {
        self.reading.take();
    }
}

impl Blind {
    /// The line of the move at which the list on the board went wrong.
    fn fault_line(&self) -> Option<u32> {
        let (listed, _) = self.report.borrow().as_ref()?.verdict.fault?;
        Some(listed.line)
    }
}

/// Plays the list on from the cursor, or from the start if it is at its end.
fn watch(session: &Rc<Session>) {
    if !session.game().can_redo(clock::now()) {
        _ = session.act(Action::Seek(0));
    }
    session.run_history_soon();
}
