//! A quiz between visits.

use miniserde::{Deserialize, Serialize, json};

use super::options::{MOST_RETRIES, read_answers, write_answers, write_questions};
use super::work::join_answers;
use super::{Blanks, Feedback, MOST_BLANKS, QuizSetup, Setup, Table, Work};
use crate::options::{Keyword, Options};
use crate::saving::{Persistent, Record, Sort, Summary};
use crate::state::{Millis, Model};
use crate::stored::Stored;
use crate::widget_id::WidgetId;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedQuiz {
    /// Rises whenever answers are taken away, so that a tab which missed that can't bring them back.
    pub round: u32,
    pub seed: Option<u64>,
    pub answers: Vec<Option<u8>>,
    pub retries: u32,
    /// The base in which it is resumed.
    pub base: u8,
}

impl Stored for SavedQuiz {
    const VERSION: u32 = 2;

    fn migrate(_version: u32, text: &str) -> Option<Self> {
        #[derive(Deserialize)]
        struct First {
            data: FirstData,
        }
        #[derive(Deserialize)]
        struct FirstData {
            seed: String,
            answers: String,
        }
        let FirstData { seed, answers } = json::from_str::<First>(text).ok()?.data;
        Some(Self {
            round: 0,
            seed: Some(seed.parse().unwrap_or(0)),
            answers: read_answers(&answers, MOST_BLANKS)?,
            retries: 0,
            base: 10,
        })
    }
}

impl Record for SavedQuiz {
    const WIDGET: WidgetId = WidgetId::Table;

    /// Where both have answered a blank, the answer that was saved first stands.
    fn merge(&self, other: &Self) -> Option<Self> {
        if self.round != other.round {
            let later = if self.round > other.round { self } else { other };
            return Some(later.clone());
        }
        (self.seed == other.seed)
            .then(|| Self { answers: join_answers(&other.answers, &self.answers), ..self.clone() })
    }

    fn summary(&self, name: &str) -> Summary {
        let is_under_way = self.answers.contains(&None) && self.answers.iter().any(Option::is_some);
        let mut parts = name.split('/');
        let mut link = Options::default().with("mode", "quiz");
        for option in ["op", "size", "blanks", "seed", "answers", "feedback"] {
            let value = parts.next().unwrap_or_default();
            let is_picked = option == "blanks" && value.contains(['+', '*']);
            link.set(if is_picked { "ask" } else { option }, value);
        }
        if self.base != 10 {
            link.set("base", &self.base.to_string());
        }
        Summary {
            sort: if is_under_way { Sort::Unfinished } else { Sort::Finished },
            link: Some(link),
        }
    }
}

impl Persistent for Table {
    type Record = SavedQuiz;

    fn record(&self) -> SavedQuiz {
        let work = self.work();
        SavedQuiz {
            round: self.round,
            seed: work.seed,
            answers: work.answers,
            retries: work.retries,
            base: self.setup.display.base as u8,
        }
    }

    fn restore(&mut self, saved: SavedQuiz, _now: Millis) -> bool {
        let blanks = self.quiz().map_or(0, |quiz| quiz.blanks.len());
        let has_its_seed =
            saved.seed == self.seed() || self.save_keeps_seed && saved.seed.is_some();
        let fits = has_its_seed && saved.answers.len() <= blanks;
        if fits {
            (self.round, self.undone) = (saved.round, None);
            self.take_up(&saved.work());
        }
        fits
    }
}

impl SavedQuiz {
    fn work(self) -> Work {
        Work {
            seed: self.seed,
            answers: self.answers,
            retries: self.retries.min(MOST_RETRIES),
            ..Work::default()
        }
    }
}

/// `op/size/blanks/seed/answers`, with the answers that the link came with, and then `/end` for a
/// quiz that holds its answers back.
pub(super) fn name(setup: &Setup, quiz: &QuizSetup, given: &Work) -> String {
    let blanks = match &quiz.blanks {
        Blanks::Drawn(count) => count.to_string(),
        Blanks::Picked(places) => write_questions(places),
    };
    let seed = quiz.seed.map(|seed| seed.to_string()).unwrap_or_default();
    let (op, size) = (setup.op.keyword(), setup.table.size());
    let answers = write_answers(&given.answers);
    let name = format!("{op}/{size}/{blanks}/{seed}/{answers}");
    match quiz.feedback {
        Feedback::AfterEach => name,
        Feedback::AtEnd => [&name, quiz.feedback.keyword()].join("/"),
    }
}
