//! The page about saved data: what there is, and how to export, import and delete it.

mod backup;

use std::cmp::Reverse;
use std::convert::Infallible;

use backup::OnConflict;
pub use backup::{Backup, Entry, Imported};
use nimtower_core::work::{Job, Pace};

use crate::file::{self, BadFile};
use crate::options::Options;
use crate::saving::{Item, Saves, Shelves};
use crate::state::{Effect, Effects, Millis, Model, Opening, Reading};
use crate::widget_id::WidgetId;

/// The list grows by this many rows at a time.
const ROWS_AT_A_TIME: usize = 20;

#[derive(Default)]
pub struct Privacy {
    shelves: Option<Shelves>,
    /// The latest first. None until the storage has been read.
    rows: Option<Vec<Row>>,
    extra_rows: usize,
    is_confirming: bool,
    report: Option<Report>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub item: Item,
    /// The value of a deleted item. Its row stays, so that a second tap only brings it back.
    pub deleted: Option<String>,
}

/// What the last action has come to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    Imported(Imported),
    Refused { name: String, why: BadFile },
    NoRoomToRestore,
    AllDeleted,
}

pub enum Action {
    ShowMore,
    Export,
    /// A file's name, and its bytes unless it is too large to read.
    Import(String, Option<Vec<u8>>),
    ReplaceConflicts,
    /// Deletes the item with this key, or brings it back.
    ToggleDeleted(String),
    ToggleConfirming,
    DeleteAll,
    Finished(Finished),
}

/// The result of a job on the storage.
pub enum Finished {
    Listing(Vec<Item>),
    Export(String),
    Toggle { key: String, deleted: Option<String> },
    Change(Report),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Cue {
    Download(String),
    /// The button that had the focus is gone.
    FocusDelete,
}

impl Privacy {
    pub fn shown_rows(&self) -> &[Row] {
        let rows = self.rows.as_deref().unwrap_or_default();
        &rows[..rows.len().min(ROWS_AT_A_TIME + self.extra_rows)]
    }

    pub fn has_more_rows(&self) -> bool {
        self.rows.as_ref().map(Vec::len) > Some(self.shown_rows().len())
    }

    /// How many items are saved, once that is known.
    pub fn count(&self) -> Option<usize> {
        let rows = self.rows.as_ref()?.iter();
        Some(rows.filter(|row| row.deleted.is_none()).count())
    }

    pub fn is_confirming(&self) -> bool {
        self.is_confirming
    }

    pub fn report(&self) -> Option<&Report> {
        self.report.as_ref()
    }

    fn start<F: Future<Output = Finished> + 'static>(
        &self,
        name: &'static str,
        work: impl FnOnce(Shelves, Pace) -> F,
    ) -> Effects<Self> {
        let job = |shelves| Job::new(|pace| work(shelves, pace));
        let start = |shelves| Effect::start(name, job(shelves), Action::Finished);
        self.shelves.clone().map(start).into_iter().collect()
    }

    fn import(&mut self, backup: Backup, on_conflict: OnConflict) -> Effects<Self> {
        self.report = None;
        self.start("change", async move |shelves, pace| {
            let imported = backup.import(&shelves, on_conflict, &pace).await;
            Finished::Change(Report::Imported(imported))
        })
    }

    fn row(&mut self, key: &str) -> Option<&mut Row> {
        self.rows.iter_mut().flatten().find(|it| it.item.key == key)
    }

    fn finish(&mut self, finished: Finished, now: Millis) -> Effects<Self> {
        match finished {
            Finished::Listing(items) => {
                let row = |item| Row { item, deleted: None };
                self.rows = Some(items.into_iter().map(row).collect());
            }
            Finished::Export(text) => return vec![Effect::Cue(Cue::Download(text))],
            Finished::Toggle { key, deleted } => {
                if let Some(row) = self.row(&key) {
                    row.deleted = deleted;
                }
            }
            Finished::Change(Report::NoRoomToRestore) => {
                self.report = Some(Report::NoRoomToRestore)
            }
            Finished::Change(report) => {
                self.report = Some(report);
                return self.resume(now);
            }
        }
        Vec::new()
    }
}

impl Model for Privacy {
    const ID: WidgetId = WidgetId::Privacy;
    const OPTIONS: &[&str] = &[];

    type Setup = ();
    type Work = ();
    type Action = Action;
    type Cue = Cue;
    type Why = Infallible;

    fn read(_: &Options) -> Reading<Self> {
        Reading { setup: (), work: (), problems: Vec::new() }
    }

    fn write_setup((): &()) -> Options {
        Options::default()
    }

    fn open((): (), (): (), _: &Opening) -> Self {
        Self::default()
    }

    fn sync(&mut self, saves: &mut Saves) {
        self.shelves = saves.shelves().cloned();
    }

    fn resume(&mut self, _: Millis) -> Effects<Self> {
        self.start("list", list)
    }

    fn apply(&mut self, action: Action, now: Millis) -> Effects<Self> {
        match action {
            Action::ShowMore => self.extra_rows += ROWS_AT_A_TIME,
            Action::Export => return self.start("export", export),
            Action::Import(name, bytes) => {
                match bytes.ok_or(BadFile::TooLarge).and_then(|it| file::read(&it)) {
                    Ok(backup) => return self.import(backup, OnConflict::Ask),
                    Err(why) => self.report = Some(Report::Refused { name, why }),
                }
            }
            Action::ReplaceConflicts => {
                if let Some(Report::Imported(Imported { conflicts, .. })) = self.report.take() {
                    return self.import(Backup { entries: conflicts }, OnConflict::Replace);
                }
            }
            Action::ToggleDeleted(key) => {
                let deleted = self.row(&key).and_then(|row| row.deleted.clone());
                return self.start("toggle", async move |it, _| toggle(&it, key, deleted));
            }
            Action::ToggleConfirming => self.is_confirming = !self.is_confirming,
            Action::DeleteAll if self.is_confirming => {
                self.is_confirming = false;
                let mut effects = self.start("change", delete_all);
                effects.push(Effect::Cue(Cue::FocusDelete));
                return effects;
            }
            Action::DeleteAll => {}
            Action::Finished(finished) => return self.finish(finished, now),
        }
        Vec::new()
    }

    fn work(&self) {}
}

/// The work of fetching and parsing a stored value, in the units of [`Pace::spend`].
fn cost_of(value: &str) -> u64 {
    2_000 + 5 * value.len() as u64
}

async fn list(shelves: Shelves, pace: Pace) -> Finished {
    let mut items = Vec::new();
    for Entry { key, value } in Backup::of(&shelves, &pace).await.entries {
        pace.spend(cost_of(&value)).await;
        items.push(Item::new(&key, &value, &shelves.kinds));
    }
    items.sort_by_key(|item| Reverse(item.changed));
    Finished::Listing(items)
}

async fn export(shelves: Shelves, pace: Pace) -> Finished {
    Finished::Export(file::write(&Backup::of(&shelves, &pace).await))
}

fn toggle(shelves: &Shelves, key: String, deleted: Option<String>) -> Finished {
    let Some(value) = deleted else {
        let deleted = shelves.device.get(&key);
        shelves.device.remove(&key);
        return Finished::Toggle { key, deleted };
    };
    match shelves.device.set(&key, &value) {
        Ok(()) => Finished::Toggle { key, deleted: None },
        Err(_) => Finished::Change(Report::NoRoomToRestore),
    }
}

/// In one go, since a user who leaves the page takes it for done.
async fn delete_all(shelves: Shelves, _: Pace) -> Finished {
    for storage in [shelves.device, shelves.tab] {
        storage.keys().iter().for_each(|key| storage.remove(key));
    }
    Finished::Change(Report::AllDeleted)
}
