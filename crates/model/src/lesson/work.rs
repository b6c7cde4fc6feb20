//! What a pupil has done in a lesson. It names its steps, so it can be read, written and merged
//! with no lesson at hand.

use std::fmt::Write;

use miniserde::Serialize;

use super::Lesson;
use crate::options::Options;

pub const WORK_OPTIONS: &[&str] = &["step", "answers", "wrong", "typed", "widget", "round"];
/// Mistakes are counted up to here, which keeps them to one digit.
const MOST_MISTAKES: u8 = 9;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Open,
    /// The pupil had the answer shown.
    Shown,
    Met,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, miniserde::Deserialize)]
pub struct Work {
    /// How often the lesson was started again. Answers merge only within one round.
    pub round: u32,
    /// The name of the page on show.
    pub step: Option<String>,
    /// The name of the furthest page seen.
    pub furthest: Option<String>,
    /// A merge leaves two for one step where it takes the lesson to tell which is better.
    pub entries: Vec<Entry>,
    /// Those of earlier rounds, which can be brought back.
    pub discarded: Vec<Entry>,
}

/// How one step stands.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, miniserde::Deserialize)]
pub struct Entry {
    pub step: String,
    /// The last answer given. A game is kept only once it meets the goal.
    pub answer: String,
    /// None until the answer is judged. It only guides a merge: a score never rests on it.
    pub is_met: Option<bool>,
    pub is_shown: bool,
    /// Wrong answers, and requests for a hint.
    pub mistakes: u8,
    pub first_wrong: Option<String>,
    pub draft: Draft,
    /// Grows with every change, so that a merge knows the later entry.
    pub revision: u32,
}

/// What is not an answer yet.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, miniserde::Deserialize)]
pub struct Draft {
    pub typed: String,
    /// The work in the step's widget, as a query. None while it is untouched.
    pub widget: Option<String>,
}

impl Entry {
    pub fn new(step: &str) -> Self {
        Self { step: step.into(), ..Self::default() }
    }

    pub fn status(&self) -> Status {
        match (self.is_shown, self.is_met) {
            (true, _) => Status::Shown,
            (false, Some(true)) => Status::Met,
            (false, _) => Status::Open,
        }
    }

    pub(super) fn count_mistake(&mut self) {
        self.mistakes = MOST_MISTAKES.min(self.mistakes.saturating_add(1));
    }

    pub(super) fn is_answered(&self) -> bool {
        self.mistakes > 0 || self.is_shown || !self.answer.is_empty()
    }

    pub(super) fn is_blank(&self) -> bool {
        !self.is_answered() && self.draft == Draft::default()
    }

    /// Keeps whichever got further, or else the later one. Both must have been judged.
    pub(super) fn join(&mut self, mut other: Self) {
        let rank = |it: &Self| (it.status(), it.revision, it.is_answered());
        if rank(&other) > rank(self) {
            std::mem::swap(self, &mut other);
        }
        if self.status() == other.status() {
            self.mistakes = self.mistakes.max(other.mistakes);
            self.first_wrong = self.first_wrong.take().or(other.first_wrong);
            if self.draft == Draft::default() && self.revision == other.revision {
                self.draft = other.draft;
            }
        }
    }
}

impl Work {
    /// Unreadable answers count as none.
    pub fn read(options: &Options) -> Self {
        let answers = options.get("answers").and_then(read_answers);
        let mut work = Self {
            round: options.get("round").and_then(|it| it.parse().ok()).unwrap_or(0),
            step: options.get("step").map(str::to_ascii_lowercase),
            entries: answers.unwrap_or_default(),
            ..Self::default()
        };
        let wrong = options.get("wrong").unwrap_or_default().split('~');
        for (step, answer) in wrong.filter_map(|it| it.split_once('_')) {
            if let Some(entry) = work.entries.iter_mut().find(|it| it.step == step) {
                entry.first_wrong = Some(unescape(answer));
            }
        }
        work.set_draft(Draft {
            typed: options.get("typed").unwrap_or_default().into(),
            widget: options.get("widget").map(String::from),
        });
        work
    }

    /// All answers, and the draft of the step on show.
    pub fn write(&self) -> Options {
        let wrong = |it: &Entry| Some(format!("{}_{}", it.step, escape(it.first_wrong.as_ref()?)));
        let mut options = Options::default()
            .with("step", self.step.as_deref().unwrap_or_default())
            .with("answers", self.spell_answers())
            .with("wrong", Vec::from_iter(self.entries.iter().filter_map(wrong)).join("~"));
        let is_open =
            |it: &&Entry| self.step.as_ref() == Some(&it.step) && it.status() == Status::Open;
        if let Some(Entry { draft, .. }) = self.entries.iter().find(is_open) {
            options.set("typed", &draft.typed);
            options.set("widget", draft.widget.as_deref().unwrap_or_default());
        }
        if self.round > 0 {
            options.set("round", &self.round.to_string());
        }
        options
    }

    /// `step_mistakes_answer` for each, joined by `~`. A `!` after the mistakes marks an answer
    /// that was shown.
    pub fn spell_answers(&self) -> String {
        let mut text = String::new();
        for entry in self.entries.iter().filter(|it| it.is_answered()) {
            let joint = if text.is_empty() { "" } else { "~" };
            let shown = if entry.is_shown { "!" } else { "" };
            let (step, mistakes, answer) = (&entry.step, entry.mistakes, escape(&entry.answer));
            _ = write!(text, "{joint}{step}_{mistakes}{shown}_{answer}");
        }
        text
    }

    /// Gives the step on show this draft.
    pub(super) fn set_draft(&mut self, draft: Draft) {
        let Some(step) = self.step.as_ref().filter(|_| draft != Draft::default()) else {
            return;
        };
        match self.entries.iter_mut().find(|it| it.step == *step) {
            Some(entry) => entry.draft = draft,
            None => self.entries.push(Entry { draft, ..Entry::new(step) }),
        }
    }
}

pub(super) fn read_answers(text: &str) -> Option<Vec<Entry>> {
    let mut entries: Vec<Entry> = Vec::new();
    for written in text.split('~').filter(|written| !written.is_empty()) {
        let (step, rest) = written.split_once('_')?;
        let (marks, answer) = rest.split_once('_')?;
        if entries.len() == Lesson::MOST_STEPS || entries.iter().any(|it| it.step == step) {
            return None;
        }
        entries.push(Entry {
            answer: unescape(answer),
            is_shown: marks.ends_with('!'),
            mistakes: MOST_MISTAKES.min(marks.trim_end_matches('!').parse().ok()?),
            ..Entry::new(step)
        });
    }
    Some(entries)
}

/// Free text may hold a `~`.
fn escape(answer: &str) -> String {
    answer.replace('%', "%25").replace('~', "%7E")
}

fn unescape(answer: &str) -> String {
    answer.replace("%7E", "~").replace("%25", "%")
}
