//! How results get from a file, a message or the camera into the table.

use std::rc::Rc;

use super::{Action, Camera, Cue, Page, Section, Target};
use crate::assignment::Pasted;
use crate::file::BadFile;
use crate::lesson::Library;
use crate::state::{Effect, Effects, Millis};
use crate::teaching::class::Pupil;
use crate::teaching::intake::{Input, Upload};
use crate::teaching::received::{self, Found, MOST_BYTES, Refusal, Source};

const READ: &str = "read";

pub enum Collect {
    Upload(Vec<Upload>),
    /// The field for results now holds this.
    Paste(String),
    Camera(Camera),
    /// The camera has seen a QR code with this text.
    Scanned(String),
    /// The file with this ticket and name has been read, unless that failed.
    Loaded(u32, String, Option<Vec<u8>>),
    Found(Vec<Found>),
    Replayed(Vec<Pupil>),
    Stop,
    /// Shows the results of the assignment with this ID.
    Choose(String),
    HideNames(bool),
    Clear,
    BringBack,
}

impl<C: Library> Page<C> {
    pub(super) fn collect(&mut self, action: Collect, now: Millis) -> Effects<Self> {
        let mut effects = Vec::new();
        match action {
            Collect::Upload(uploads) => {
                uploads.into_iter().for_each(|it| self.intake.push(Input::Upload(it)));
                effects = self.show(Section::Results);
            }
            Collect::Paste(text) => self.paste(text),
            Collect::Camera(camera) => {
                self.camera = camera;
                self.results.forget_receipt();
            }
            Collect::Scanned(text) => self.intake.push(Input::Text(Source::Camera, text)),
            Collect::Loaded(ticket, ..) if !self.intake.is_reading(ticket) => {}
            Collect::Loaded(_, name, Some(bytes)) => {
                effects.push(self.search(Source::File(name), bytes))
            }
            Collect::Loaded(_, name, None) => self.refuse(name, Refusal::File(BadFile::Unrelated)),
            Collect::Found(found) => effects.extend(self.take(found, now)),
            Collect::Replayed(pupils) => {
                self.results.take_replayed(pupils);
                self.is_replaying = false;
            }
            Collect::Stop => {
                self.intake.stop();
                effects.push(Effect::Cancel(READ));
            }
            Collect::Choose(id) => {
                self.results.choose(Some(id));
                effects.push(Effect::Cue(Cue::Focus(Target::Gradebook)));
            }
            Collect::HideNames(hides_names) => self.results.hide_names(hides_names),
            Collect::Clear => {
                self.intake.stop();
                self.results.clear(now);
                self.pasted.clear();
                effects.extend([Effect::Cancel(READ), Effect::Cue(Cue::Focus(Target::DropZone))]);
            }
            Collect::BringBack => self.results.bring_back(now),
        }
        effects.extend(self.refresh());
        effects
    }

    /// Starts whatever is next, and brings the table up to date.
    pub(super) fn refresh(&mut self) -> Effects<Self> {
        let mut effects = Vec::from_iter(self.read_next());
        if self.intake.progress().is_some() {
            return effects;
        }
        self.results.learn(self.draft.assignment.code());
        self.last_code().inspect(|code| self.results.learn(code));
        if !self.is_replaying
            && let Some(job) = self.results.replay()
        {
            self.is_replaying = true;
            effects.push(Effect::start("replay", job, |it| Action::Collect(Collect::Replayed(it))));
        }
        let gradebook = self.results.gradebook(&self.draft.assignment).map(Rc::new);
        if gradebook != self.gradebook {
            self.gradebook = gradebook;
            self.compare(|earlier, shown| {
                earlier.filter(|it| it.sides.iter().all(|side| side.row(shown).is_some()))
            });
            self.discussed.1 = None;
            effects.push(Effect::Cancel("discuss"));
            effects.extend(self.discuss(self.discussed.0));
        }
        effects
    }

    fn read_next(&mut self) -> Option<Effect<Self>> {
        loop {
            match self.intake.begin()? {
                (_, Input::Text(source, text)) => {
                    return Some(self.search(source, text.into_bytes()));
                }
                (_, Input::Upload(it)) if it.bytes > MOST_BYTES as u64 => {
                    self.refuse(it.name, Refusal::TooLarge)
                }
                (ticket, Input::Upload(it)) => return Some(Effect::Cue(Cue::Read(ticket, it))),
            }
        }
    }

    fn search(&self, source: Source, bytes: Vec<u8>) -> Effect<Self> {
        let job = received::read(source, bytes, self.results.room());
        Effect::start(READ, job, |found| Action::Collect(Collect::Found(found)))
    }

    fn refuse(&mut self, name: String, why: Refusal) {
        self.results.refuse(Source::File(name), why);
        self.intake.finish();
    }

    fn take(&mut self, found: Vec<Found>, now: Millis) -> Option<Effect<Self>> {
        let was_linked = matches!(found.first(), Some((Source::Link, _)));
        match found.first() {
            Some((Source::Pasted, _)) if found.iter().all(|(_, it)| it.is_ok()) => {
                self.pasted.clear()
            }
            Some((Source::Link, Ok(it))) => self.results.choose(Some(it.assignment_id.clone())),
            _ => {}
        }
        self.results.take(found, now);
        self.intake.finish();
        // Left in the address, a result would come back with each reload after the table is cleared.
        was_linked.then(|| self.link())
    }

    /// Besides results, the field takes the assignment that scanned results are waiting for.
    fn paste(&mut self, text: String) {
        self.results.forget_refusal(&Source::Pasted);
        let is_awaited =
            |id| self.results.groups().iter().any(|it| it.id == id && it.title.is_none());
        match Pasted::read(&text) {
            Ok(Pasted::Assignment(code)) if is_awaited(code.id()) => {
                self.results.learn(&code);
                self.pasted.clear();
            }
            _ if text.trim().is_empty() => self.pasted = text,
            _ => {
                self.intake.push(Input::Text(Source::Pasted, text.clone()));
                self.pasted = text;
            }
        }
    }
}
