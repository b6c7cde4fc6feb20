//! Solving blind: the moves are written down while the board is covered, and then run.

mod verdict;

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use nimtower_core::hanoi::{ListError, MAX_LIST_BYTES, Peg, decode_list};
use nimtower_model::hanoi::blind::{self, Draft, Report};
use nimtower_model::hanoi::{Action, History, Save};
use nimtower_model::options::Options;
use web_sys::{File, HtmlTextAreaElement};
use yew::{DragEvent, Html, InputEvent, KeyboardEvent, NodeRef, html};

use super::beside_views;
use crate::browser::task::{self, Task};
use crate::browser::{clock, dom, files};
use crate::frame::Slot;
use crate::i18n::{Lang, hanoi_blind as text};
use crate::ui::{Button, Icon, file_button, handler, progress};
use crate::widgets::hanoi::session::SPEEDS;
use crate::widgets::hanoi::{Session, Stage};
pub use verdict::list_error;

/// A list is played at a speed that takes about this long. One that no speed suits is skipped
/// to its end.
const RUN_SECONDS: u32 = 8;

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
    /// What the last list came to.
    result: RefCell<Option<Result<Report, Trouble>>>,
}

enum Trouble {
    List(ListError),
    File,
}

impl Stage for Blind {
    fn view(self: Rc<Self>, session: &Rc<Session>, lang: Lang) -> Html {
        let is_covered = session.game().history().is_empty() && self.fault_line().is_none();
        let board = if is_covered {
            verdict::cover(session, lang)
        } else {
            let replay = handler(session, |session, ()| watch(session));
            let play = Button::new(text::watch(lang)).action("watch");
            html! {
                <>
                    { session.board(0, lang, |scene| scene.is_still = true) }
                    { session.timeline(lang) }
                    <div class="row fields centred">
                        { session.play_button(lang, play, replay) }
                        { session.speed_slider(lang) }
                    </div>
                </>
            }
        };
        let play = html! {
            <>
                { session.briefing(lang) }
                <div class="blind">
                    <div class="stack">{ board }</div>
                    { self.editor(session, lang, is_covered) }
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
        self.result.take();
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

enum Source {
    Typed(String),
    File(File),
    /// The draft of a game that has been resumed.
    Saved(String),
}

impl Blind {
    fn editor(self: &Rc<Self>, session: &Rc<Session>, lang: Lang, is_covered: bool) -> Html {
        let stage = self.clone();
        let read = handler(session, move |session, file: Option<File>| {
            let typed = || Source::Typed(stage.draft.borrow().clone());
            stage.read(session, file.map_or_else(typed, Source::File));
        });
        let (on_key, on_drop) = (read.clone(), read.clone());
        let onkeydown = move |event: KeyboardEvent| {
            if event.key() == "Enter" && dom::has_modifier(&event) {
                on_key.emit(None);
            }
        };
        let ondrop = move |event: DragEvent| {
            if let Some(file) = files::list(event.data_transfer().and_then(|it| it.files())).pop() {
                event.prevent_default();
                on_drop.emit(Some(file));
            }
        };
        let oninput = handler(self, |stage, event: InputEvent| {
            stage.keep(dom::value_of(&event))
        });
        let stage = self.clone();
        let cancel = handler(session, move |session, ()| {
            stage.reading.take();
            session.wire.redraw();
        });
        let run = Button::new(text::run(lang))
            .icon(Icon::CHECK)
            .class("primary");
        let cover = Button::new(text::cover_again(lang))
            .icon(Icon::RESET)
            .disabled(is_covered);
        let reset = handler(session, |session, ()| session.stage.reset(session));
        html! {
            <div class="stack">
                <label class="field">
                    <span class="label">{ text::your_moves(lang) }</span>
                    <textarea ref={&self.field} rows="6" wrap="off" spellcheck="false"
                        autocapitalize="off" placeholder={text::example(lang)}
                        {oninput} {onkeydown} {ondrop} />
                </label>
                <div class="row">
                    { run.action("run").on_click(read.reform(|()| None)) }
                    { file_button(text::open(lang), false, read.reform(|mut files: Vec<_>| files.pop())) }
                    { cover.action("reset").on_click(reset) }
                </div>
                if self.reading.borrow().is_some() {
                    { progress(lang, text::reading(lang), self.progress.get(), cancel) }
                } else {
                    { verdict::view(self, session, lang) }
                }
            </div>
        }
    }

    fn keep(&self, text: String) {
        if let Some(Some(slot)) = self.slot.get() {
            let fits = text.len() <= Draft::MAX_BYTES;
            slot.save(&Draft {
                text: if fits { text.clone() } else { String::new() },
            });
        }
        self.draft.replace(text);
    }

    /// The line of the move at which the last list went wrong.
    fn fault_line(&self) -> Option<u32> {
        let result = self.result.borrow();
        let (listed, _) = result.as_ref()?.as_ref().ok()?.verdict.fault?;
        Some(listed.line)
    }

    fn read(self: &Rc<Self>, session: &Rc<Session>, source: Source) {
        let is_new = !matches!(source, Source::Saved(_));
        let stage = self.clone();
        let on_progress = handler(session, move |session, share| {
            stage.progress.set(share);
            session.wire.redraw();
        });
        let stage = self.clone();
        let on_read = handler(session, move |session, result| {
            stage.take(session, result, is_new)
        });
        let (stage, puzzle) = (self.clone(), session.setup.puzzle);
        self.progress.set(0.0);
        self.long_file.take();
        self.reading.replace(Some(Task::spawn(async move {
            let result = match stage.bytes_of(source).await {
                Ok(bytes) => {
                    let job = blind::run(puzzle, bytes);
                    task::run(job, |share| on_progress.emit(share))
                        .await
                        .map_err(Trouble::List)
                }
                Err(trouble) => Err(trouble),
            };
            on_read.emit(result);
        })));
    }

    /// A short file also takes the place of the draft, so that it can be mended there.
    async fn bytes_of(&self, source: Source) -> Result<Vec<u8>, Trouble> {
        let file = match source {
            Source::Typed(text) | Source::Saved(text) => return Ok(text.into()),
            Source::File(file) if file.size() > MAX_LIST_BYTES as f64 => {
                return Err(Trouble::List(ListError::TooLarge));
            }
            Source::File(file) => file,
        };
        let bytes = files::read(&file).await.ok_or(Trouble::File)?;
        if bytes.len() <= Draft::MAX_BYTES {
            self.keep(decode_list(&bytes));
            self.filled.take();
        } else {
            self.long_file.replace(Some(file.name()));
        }
        Ok(bytes)
    }

    fn take(
        &self,
        session: &Rc<Session>,
        result: Result<(History, Report), Trouble>,
        is_new: bool,
    ) {
        self.reading.take();
        match result {
            Ok((history, report)) if is_new => {
                self.result.replace(Some(Ok(report)));
                let moves = history.len();
                let speed = SPEEDS
                    .iter()
                    .position(|speed| moves <= (speed * RUN_SECONDS).into());
                _ = session.act(Action::Load(history));
                session
                    .autoplay
                    .speed
                    .set(speed.unwrap_or(SPEEDS.len() - 1).max(1));
                match speed {
                    Some(_) => watch(session),
                    None => _ = session.act(Action::Seek(moves)),
                }
            }
            Err(trouble) if is_new => drop(self.result.replace(Some(Err(trouble)))),
            Ok((history, report)) if history.moves().eq(session.game().history().moves()) => {
                self.result.replace(Some(Ok(report)));
            }
            _ => {}
        }
        session.wire.changed();
    }
}

/// Plays the list on from the cursor, or from the start if it is at its end.
fn watch(session: &Rc<Session>) {
    if !session.game().can_redo(clock::now()) {
        _ = session.act(Action::Seek(0));
    }
    session.run_history_soon();
}
