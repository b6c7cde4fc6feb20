//! One task of an assignment, and the work on it.

use nimtower_core::work::Job;

use super::Entry;
use crate::authoring::{Flaw, Material};
use crate::exercise::{self, Kind};
use crate::hanoi::Mode;
use crate::lesson::{self, Course};
use crate::options::{Common, Feature, Keyword, Options, Problem};
use crate::outcome::Outcome;
use crate::widget_id::WidgetId;

/// The most characters of work that are kept for one task: some 33,000 moves of Hanoi.
pub const MAX_WORK: usize = 100_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Task {
    /// The task as it was written. It names the assignment, so it is never spelled anew.
    entry: Entry,
    activity: Activity,
    start: Work,
    instruction: Option<String>,
    hidden: Vec<Feature>,
    refused: Vec<Problem<()>>,
}

/// What a task asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum Activity {
    Exercise(exercise::Setup),
    /// A lesson, some of its steps, or a teacher's own question.
    Lesson(Material, Result<lesson::Setup, Flaw>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Work {
    Exercise(exercise::Work),
    Lesson(lesson::Work),
}

impl Task {
    /// None for a widget that can't be set as a task.
    pub fn read(entry: Entry, course: &Course) -> Option<Self> {
        let (activity, refused) = if entry.widget == WidgetId::Lesson {
            let material = Material::read(&entry.options);
            let setup = material.set_up(course);
            (Activity::Lesson(material, setup), Vec::new())
        } else {
            let reading = exercise_kind(&entry)?.read(&entry.options);
            (Activity::Exercise(reading.setup), reading.refused)
        };
        let Common { hide, task, .. } = Common::read(&entry.options).0;
        Some(Self {
            start: activity.start(&entry.options),
            entry,
            activity,
            instruction: task,
            hidden: hide,
            refused,
        })
    }

    pub fn new(activity: Activity, hidden: Vec<Feature>, instruction: &str) -> Self {
        let (widget, options) = match &activity {
            Activity::Exercise(setup) => (setup.kind().id(), setup.write()),
            Activity::Lesson(material, _) => (WidgetId::Lesson, material.write()),
        };
        let options = options.with("hide", spell(&hidden)).with("task", instruction);
        Self {
            start: activity.start(&options),
            instruction: options.get("task").map(String::from),
            entry: Entry { widget, options },
            refused: Vec::new(),
            activity,
            hidden,
        }
    }

    pub fn entry(&self) -> &Entry {
        &self.entry
    }

    pub fn activity(&self) -> &Activity {
        &self.activity
    }

    pub fn instruction(&self) -> Option<&str> {
        self.instruction.as_deref()
    }

    /// What the teacher has taken away.
    pub fn hidden(&self) -> &[Feature] {
        &self.hidden
    }

    /// The options whose values were bad, so that the defaults apply.
    pub fn refused(&self) -> &[Problem<()>] {
        &self.refused
    }

    /// Pupils can't change the set-up, and a lesson's other views hold its answer key.
    pub fn hidden_from_pupils(&self) -> Vec<Feature> {
        let is_lesson = matches!(self.activity, Activity::Lesson(..));
        let is_hidden = |feature: &Feature| match feature {
            Feature::Setup | Feature::Share => true,
            Feature::Views if is_lesson => true,
            _ => self.hidden.contains(feature),
        };
        Feature::all().filter(is_hidden).collect()
    }

    /// The options of a link to the widget alone, as a pupil meets it.
    pub fn link(&self) -> Options {
        self.entry.options.clone().with("hide", spell(&self.hidden_from_pupils()))
    }

    pub fn is_scored(&self) -> bool {
        match &self.activity {
            Activity::Exercise(exercise::Setup::Hanoi(setup)) => setup.mode != Mode::Legend,
            Activity::Exercise(exercise::Setup::Table(setup)) => setup.quiz.is_some(),
            Activity::Exercise(exercise::Setup::Nim(_) | exercise::Setup::Code(_)) => true,
            Activity::Exercise(exercise::Setup::Calc(_)) => false,
            Activity::Lesson(_, setup) => setup.as_ref().is_ok_and(lesson::Setup::is_scored),
        }
    }

    /// Whether a file that holds it has to hold the interpreter too.
    pub fn needs_python(&self) -> bool {
        match &self.activity {
            Activity::Exercise(setup) => setup.kind() == Kind::Code,
            Activity::Lesson(_, setup) => setup.as_ref().is_ok_and(|it| it.has_widget(Kind::Code)),
        }
    }

    /// Whether it is there to be explored, and so is done once it has been opened.
    pub fn is_open_ended(&self) -> bool {
        !self.is_scored() && !matches!(self.activity, Activity::Lesson(_, Ok(_)))
    }

    /// The work before the pupil has done anything.
    pub fn start(&self) -> Work {
        self.start.clone()
    }

    /// No option in `query` can change the set-up.
    pub fn read_work(&self, query: &str) -> Work {
        let work = Options::from_query(query);
        match &self.activity {
            _ if query.is_empty() => self.start(),
            Activity::Exercise(setup) => Work::Exercise(setup.read_work(&work)),
            Activity::Lesson(..) => Work::Lesson(lesson::Work::read(&work)),
        }
    }

    /// Empty for the start, and None past [`MAX_WORK`].
    pub fn write_work(&self, work: &Work) -> Option<String> {
        let query = match work {
            _ if *work == self.start => String::new(),
            Work::Exercise(work) => work.write().to_query(),
            Work::Lesson(work) => work.write().to_query(),
        };
        let query = if query.len() > MAX_WORK { essentials(&query) } else { query };
        Some(query).filter(|query| query.len() <= MAX_WORK)
    }

    /// Work that holds the answers of both. Two games can't be joined, so there the later goes on.
    pub fn join(&self, later: &Work, earlier: &Work) -> Option<Work> {
        use exercise::Work::Table;
        match (&self.activity, later, earlier) {
            (Activity::Lesson(_, Ok(setup)), Work::Lesson(later), Work::Lesson(earlier)) => {
                Some(Work::Lesson(setup.merge(later, earlier)))
            }
            (_, Work::Exercise(Table(later)), Work::Exercise(Table(earlier))) => {
                Some(Work::Exercise(Table(later.merge(earlier))))
            }
            _ => None,
        }
    }

    /// Replays `work` through the core.
    pub fn outcome(&self, work: &Work) -> Job<Outcome> {
        match (&self.activity, work) {
            (Activity::Exercise(setup), Work::Exercise(work)) if self.is_scored() => {
                setup.outcome(work)
            }
            (Activity::Lesson(_, Ok(setup)), Work::Lesson(work)) => setup.outcome(work),
            _ => {
                let complete = self.is_open_ended();
                Job::new(|_| std::future::ready(Outcome { complete, ..Outcome::default() }))
            }
        }
    }
}

impl Activity {
    fn start(&self, options: &Options) -> Work {
        match self {
            Self::Exercise(setup) => Work::Exercise(setup.kind().read(options).work),
            Self::Lesson(..) => Work::Lesson(lesson::Work::default()),
        }
    }
}

impl Work {
    /// How often a quiz has been taken. Each time but the first, its answers were known.
    pub fn tries(&self) -> u32 {
        match self {
            Self::Exercise(exercise::Work::Table(work)) => work.retries.saturating_add(1),
            _ => 1,
        }
    }
}

/// The work without the text of a blind game, which has no say in its score.
pub(super) fn essentials(query: &str) -> String {
    Vec::from_iter(query.split('&').filter(|it| !it.starts_with("list="))).join("&")
}

fn exercise_kind(entry: &Entry) -> Option<Kind> {
    Kind::all().find(|kind| kind.id() == entry.widget)
}

fn spell(features: &[Feature]) -> String {
    Vec::from_iter(features.iter().map(|it| it.keyword())).join(",")
}
