//! One task of an assignment, and how work on it is judged.

use nimtower_core::work::Job;

use crate::lesson::Course;
use crate::options::{Common, Feature, Keyword, Options, keywords};
use crate::outcome::Outcome;
use crate::state::{Model, Scored};
use crate::{calc, hanoi, lesson, nim, table};

keywords! {
    /// The widgets that can be set as a task, each named as its page.
    pub enum Subject {
        Hanoi = "hanoi",
        Table = "table",
        Nim = "nim",
        Calc = "calc",
        Lesson = "lessons",
    }
}

impl Subject {
    /// The widget's options, and those among them that hold work.
    fn names(self) -> (&'static [&'static str], &'static [&'static str]) {
        match self {
            Self::Hanoi => (hanoi::OPTIONS, hanoi::WORK),
            Self::Table => (table::OPTIONS, table::WORK),
            Self::Nim => (nim::Game::OPTIONS, nim::Game::WORK_OPTIONS),
            Self::Calc => (calc::OPTIONS, calc::WORK),
            Self::Lesson => (lesson::OPTIONS, lesson::WORK_OPTIONS),
        }
    }
}

/// The common options that belong to a task rather than to its host.
const TEACHERS: &[&str] = &["hide", "task"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub subject: Subject,
    /// The widget's own options, with `hide` and the instruction in `task`.
    pub options: Options,
}

impl Task {
    pub fn new(subject: Subject, options: Options) -> Self {
        Self { subject, options }
    }

    /// Takes over a widget's set-up, with positions for seeds. What the teacher played while
    /// trying it out is left behind, but an expression or a selected cell is a place to start.
    pub fn set_up(&mut self, options: &Options) {
        let (own, work) = self.subject.names();
        let teachers = self.options.clone().only(TEACHERS);
        self.options = options.clone().only(own).without(&["view"]);
        if !self.starts_from_work() {
            let seed = options.clone().only(&["seed"]);
            self.options = self.options.clone().without(work).merged(&seed);
        }
        if self.subject == Subject::Hanoi {
            self.options = hanoi::pinned(&self.options);
        }
        self.options = self.options.clone().merged(&teachers);
    }

    /// The calculator and a table without a quiz are there to be explored.
    pub fn starts_from_work(&self) -> bool {
        match self.subject {
            Subject::Calc => true,
            Subject::Table => self.mode() != Some(table::Mode::Quiz),
            Subject::Hanoi | Subject::Nim | Subject::Lesson => false,
        }
    }

    /// A task with no goal to reach is complete once it has been opened.
    pub fn is_scored(&self) -> bool {
        !self.starts_from_work() && self.mode() != Some(hanoi::Mode::Legend)
    }

    /// A game of Nim that is lost from the start, against a computer that never errs.
    pub fn is_hopeless(&self) -> bool {
        self.subject == Subject::Nim && nim::Game::read(&self.options).setup.is_hopeless()
    }

    pub fn hidden(&self) -> Vec<Feature> {
        Common::read(&self.options).0.hide
    }

    pub fn set_hidden(&mut self, feature: Feature, is_hidden: bool) {
        let hidden = self.hidden();
        let stays = |it: &Feature| {
            if *it == feature {
                is_hidden
            } else {
                hidden.contains(it)
            }
        };
        let names: Vec<_> = Feature::all().filter(stays).map(Feature::keyword).collect();
        self.options.set("hide", &names.join(","));
    }

    /// The options with which a pupil meets the task. They can't change its set-up, and neither
    /// can `work`.
    pub fn for_pupil(&self, work: &Options) -> Options {
        let (own, work_names) = self.subject.names();
        let mut task = self.clone();
        task.set_hidden(Feature::Setup, true);
        task.set_hidden(Feature::Share, true);
        if self.subject == Subject::Lesson {
            // A lesson's other views hold its answer key.
            task.set_hidden(Feature::Views, true);
        }
        let seed = self.options.clone().only(&["seed"]);
        let options = task.options.only(&[own, TEACHERS].concat());
        options.merged(&work.clone().only(work_names)).merged(&seed)
    }

    /// Replays `work` through the core.
    pub fn judge(&self, work: &Options, lessons: &Course) -> Job<Outcome> {
        let options = self.for_pupil(work);
        let outcome = match self.subject {
            Subject::Hanoi if self.is_scored() => return hanoi::outcome_job(&options),
            Subject::Table if self.is_scored() => table::outcome(&options),
            Subject::Nim => {
                let reading = nim::Game::read(&options);
                return nim::Game::outcome(&reading.setup, &reading.work);
            }
            Subject::Lesson => {
                let (setup, work, _) = lesson::Setup::read(lessons, &options);
                return setup.outcome(&work);
            }
            Subject::Hanoi | Subject::Table | Subject::Calc => Outcome {
                complete: true,
                ..Outcome::default()
            },
        };
        Job::new(|_| std::future::ready(outcome))
    }

    fn mode<Mode: Keyword>(&self) -> Option<Mode> {
        self.options.get("mode").and_then(Mode::from_keyword)
    }
}
