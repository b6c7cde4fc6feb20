//! From a text or a file to a list that plays on the board.

use std::rc::Rc;

use nimtower_core::hanoi::{ListError, MAX_LIST_BYTES, decode_list};
use nimtower_model::hanoi::blind::{self, Draft, Report};
use nimtower_model::hanoi::{Action, History};
use web_sys::File;

use super::{Blind, Session, watch};
use crate::browser::files;
use crate::browser::task::{self, Task};
use crate::ui::handler;
use crate::widgets::hanoi::session::SPEEDS;

/// A list is played at a speed that takes about this long. One that no speed suits is skipped
/// to its end.
const RUN_SECONDS: u32 = 8;

pub enum Source {
    Typed(String),
    File(File),
    /// The draft of a game that has been resumed.
    Saved(String),
}

pub enum Trouble {
    List(ListError),
    File,
}

impl Blind {
    pub(super) fn read(self: &Rc<Self>, session: &Rc<Session>, source: Source) {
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
        self.trouble.take();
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
                self.report.replace(Some(report));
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
            Err(trouble) if is_new => drop(self.trouble.replace(Some(trouble))),
            Ok((history, report)) if history.moves().eq(session.game().history().moves()) => {
                self.report.replace(Some(report));
            }
            _ => {}
        }
        session.wire.changed();
    }
}
