//! The element's methods.

use std::rc::Rc;

use gloo::timers::future::TimeoutFuture;
use nimtower_model::hanoi::Action;
use wasm_bindgen::JsValue;

use super::Session;
use crate::frame::{Command, Refusal, Reply, reply};
use crate::i18n::{Lang, hanoi as text};
use crate::widgets::hanoi::words;

const POLL_MILLIS: u32 = 20;

impl Session {
    pub(super) fn obey(self: Rc<Self>, command: Command, lang: Lang) -> Reply {
        let result = match command {
            Command::Play(text) => self.play_written(&text, lang),
            Command::Undo => {
                self.stage.undo(&self);
                Ok(())
            }
            Command::Reset => {
                self.stage.reset(&self);
                Ok(())
            }
            Command::Hint => return self.next_move(lang),
        };
        reply(result.map(|()| JsValue::UNDEFINED))
    }

    /// In a race, `2:AC` is a move on the second board.
    fn play_written(self: &Rc<Self>, written: &str, lang: Lang) -> Result<(), Refusal> {
        let (seat, step) = written.split_once(':').unwrap_or(("1", written));
        let seat = seat
            .trim()
            .parse()
            .ok()
            .filter(|seat| (1..=self.seats.len()).contains(seat));
        let not_a_move = || Refusal::new("not-a-move", text::not_a_move(lang));
        let (seat, step): (usize, _) = seat.zip(step.parse().ok()).ok_or_else(not_a_move)?;
        self.active.set(seat - 1);
        self.play(step).map_err(|why| words::refusal(lang, why))
    }

    fn next_move(self: Rc<Self>, lang: Lang) -> Reply {
        self.stage.clone().expect_move(&self);
        if let Err(why) = self.act(Action::Hint) {
            return reply(Err(words::refusal(lang, why)));
        }
        self.ask_coach();
        Box::pin(async move {
            while self.stage.is_thinking(&self) {
                TimeoutFuture::new(POLL_MILLIS).await;
            }
            let step = self.stage.best_move(&self);
            let step = step.map(|step| step.to_string().into());
            step.ok_or_else(|| Refusal::new("no-hint", text::no_hint(lang)))
        })
    }
}
