//! The smallest widget that saves: a sheet of answers, whose name says what it is worth.

#![allow(dead_code, reason = "each suite uses only some of this")]

use miniserde::{Deserialize, Serialize};
use nimtower_model::options::Options;
use nimtower_model::saving::{Record, RecordKind, Saves, Sort, Summary};
use nimtower_model::state::{Effects, Millis, Model, Opening, Reading};
use nimtower_model::stored::{self, Dates, Stored};
use nimtower_model::widget_id::WidgetId;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub answers: Vec<u32>,
    pub log: String,
}

impl Stored for Sheet {
    const VERSION: u32 = 1;
}

impl Record for Sheet {
    const WIDGET: WidgetId = WidgetId::Nim;

    /// Sheets with different logs stand for different games.
    fn merge(&self, other: &Self) -> Option<Self> {
        let mut answers = [&self.answers[..], &other.answers].concat();
        answers.sort_unstable();
        answers.dedup();
        let log = self.log.clone();
        (log == other.log).then_some(Self { answers, log })
    }

    fn summary(&self, name: &str) -> Summary {
        let sort = match name {
            _ if name.starts_with("done") => Sort::Finished,
            _ if name.starts_with("homework") => Sort::Schoolwork,
            _ => Sort::Unfinished,
        };
        let link = Some(Options::default().with("name", name));
        Summary { sort, link }
    }

    fn without_log(&self) -> Option<Self> {
        let (answers, log) = (self.answers.clone(), String::new());
        (!self.log.is_empty()).then_some(Self { answers, log })
    }
}

pub fn stored_notes(answers: &[u32], log: &str, changed: Millis) -> String {
    let (answers, log) = (answers.into(), log.into());
    let (created, changed) = (Some(0), Some(changed));
    stored::encode_dated(&Sheet { answers, log }, Dates { created, changed })
}

pub struct Notes {
    name: String,
    pub sheet: Sheet,
}

pub enum Action {
    Answer(u32),
    Log(String),
}

impl Model for Notes {
    const ID: WidgetId = WidgetId::Nim;
    const OPTIONS: &[&str] = &["name"];
    const RECORDS: &[RecordKind] = &[RecordKind::of::<Sheet>()];

    type Setup = String;
    type Work = ();
    type Action = Action;
    type Cue = ();
    type Why = ();

    fn read(options: &Options) -> Reading<Self> {
        Reading {
            setup: options.get("name").unwrap_or("plain").into(),
            work: (),
            problems: Vec::new(),
        }
    }

    fn write_setup(name: &String) -> Options {
        Options::default().with("name", name)
    }

    fn open(name: String, (): (), _: &Opening) -> Self {
        let sheet = Default::default();
        Self { name, sheet }
    }

    fn sync(&mut self, saves: &mut Saves) {
        saves.sync(&self.name, &mut self.sheet);
    }

    fn apply(&mut self, action: Action, _: Millis) -> Effects<Self> {
        match action {
            Action::Answer(answer) => self.sheet.answers.push(answer),
            Action::Log(log) => self.sheet.log = log,
        }
        Vec::new()
    }

    fn work(&self) {}
}
