//! The field in which a list is written, and the buttons under it.

use std::rc::Rc;

use nimtower_model::hanoi::blind::Draft;
use web_sys::File;
use yew::{DragEvent, Html, InputEvent, KeyboardEvent, html};

use super::{Blind, Session, Source, verdict};
use crate::browser::{dom, files};
use crate::i18n::{Lang, hanoi_blind as text};
use crate::ui::{Button, Icon, file_button, handler, progress};

impl Blind {
    pub(super) fn editor(self: &Rc<Self>, session: &Rc<Session>, lang: Lang) -> Html {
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
        let on_files = read.reform(|mut files: Vec<_>| files.pop());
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
                    { file_button(text::open(lang), false, on_files) }
                </div>
                if self.reading.borrow().is_some() {
                    { progress(lang, text::reading(lang), self.progress.get(), cancel) }
                }
                { verdict::view(self, session, lang) }
            </div>
        }
    }

    pub(super) fn keep(&self, text: String) {
        if let Some(Some(slot)) = self.slot.get() {
            let fits = text.len() <= Draft::MAX_BYTES;
            slot.save(&Draft {
                text: if fits { text.clone() } else { String::new() },
            });
        }
        self.draft.replace(text);
    }
}
