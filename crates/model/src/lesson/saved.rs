//! A lesson's work in the storage. Its name is the lesson's ID.

use miniserde::json;

use super::work::read_answers;
use super::{Draft, Entry, Work};
use crate::options::Options;
use crate::saving::{Record, Sort, Summary};
use crate::stored::Stored;
use crate::widget_id::WidgetId;

impl Stored for Work {
    const VERSION: u32 = 2;

    fn migrate(_version: u32, text: &str) -> Option<Self> {
        #[derive(miniserde::Deserialize)]
        struct Envelope {
            data: First,
        }
        #[derive(miniserde::Deserialize)]
        struct First {
            step: String,
            furthest: String,
            answers: String,
            /// Spelled as an answer, whether it was typed or played.
            draft: String,
        }
        let Envelope { data } = json::from_str(text).ok()?;
        let mut work = Self {
            step: Some(data.step),
            furthest: Some(data.furthest),
            entries: read_answers(&data.answers)?,
            ..Self::default()
        };
        work.set_draft(Draft { typed: data.draft, widget: None });
        Some(work)
    }
}

impl Record for Work {
    const WIDGET: WidgetId = WidgetId::Lesson;

    fn merge(&self, other: &Self) -> Option<Self> {
        Some(self.joined(other))
    }

    fn summary(&self, name: &str) -> Summary {
        let (id, answers) = name.split_once('/').unwrap_or((name, ""));
        let link = || Options::default().with("name", id).with("answers", answers);
        let is_linked = !id.is_empty() && !answers.contains('?');
        Summary { sort: Sort::Schoolwork, link: is_linked.then(link) }
    }
}

impl Work {
    /// The later round goes on, and what an earlier one holds can be brought back.
    pub(super) fn joined(&self, other: &Self) -> Self {
        let (mut joined, other) = match other.round > self.round {
            true => (other.clone(), self),
            false => (self.clone(), other),
        };
        add(&mut joined.discarded, &other.discarded);
        match other.round == joined.round {
            true => add(&mut joined.entries, &other.entries),
            false => add(&mut joined.discarded, &other.entries),
        }
        joined
    }
}

pub(super) fn add(entries: &mut Vec<Entry>, others: &[Entry]) {
    let unjudged = |it: &Entry| Entry { is_met: None, revision: 0, ..it.clone() };
    for other in others {
        let is_comparable = |it: &&mut Entry| match it.is_met.and(other.is_met) {
            Some(_) => it.step == other.step,
            None => it.step == other.step && unjudged(it) == unjudged(other),
        };
        match entries.iter_mut().find(is_comparable) {
            Some(entry) if entry.is_met.and(other.is_met).is_some() => entry.join(other.clone()),
            Some(_) => {}
            None => entries.push(other.clone()),
        }
    }
}
