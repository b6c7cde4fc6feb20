//! The assignment that a teacher is making. The page's own link holds it, so a bookmark or a reload
//! loses nothing.

use std::rc::Rc;

use miniserde::{Deserialize, Serialize};
use nimtower_core::random::Random;
use nimtower_core::work::Job;

use super::subject::{self, Subject, handed_out, starting_at};
use crate::assignment::{Activity, Assignment, BadCode, Code, Entry, MAX_TASKS, Pasted, Task};
use crate::authoring::Material;
use crate::exercise::{Kind, Setup, Work};
use crate::lesson::Course;
use crate::options::{Feature, Keyword, Options};
use crate::saving::{Record, Sort, Summary};
use crate::stored::Stored;
use crate::table::Place;
use crate::widget_id::WidgetId;

/// Seeds are short enough to read out.
const SEEDS: u32 = 1_000_000;

#[derive(Clone, PartialEq)]
pub struct Draft {
    pub assignment: Rc<Assignment>,
    /// With none, a further task is being chosen.
    pub selected: Option<usize>,
    /// Rises whenever the selected task's preview has to be opened anew.
    pub showing: u32,
    /// Why the last link or file has added nothing.
    pub refusal: Option<Refusal>,
    /// The tasks that were removed, each with its place. The last comes back first.
    pub removed: Vec<(usize, Rc<Task>)>,
    /// The texts as typed. A code trims them, which would swallow each space.
    pub title: String,
    pub instruction: String,
    pub pasted: String,
    /// The cell that is selected in the preview of a table.
    pub selection: Option<Place>,
    random: Random,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Code(BadCode),
    AlreadyOpen,
}

pub enum Edit {
    Select(Option<usize>),
    Add(Subject),
    /// The field for links now holds this.
    Paste(String),
    /// Opens a link, a snippet or a handed-out file.
    Open(String),
    Remove,
    Restore,
    /// Lets the selected task change places with this one.
    Swap(usize),
    Title(String),
    Instruction(String),
    Allow(Feature, bool),
    /// The preview's widget has been set up anew.
    SetUp(Setup),
    /// The teacher has tried something in the preview.
    Try(Work),
    /// Has pupils start with the cell that is selected in the preview.
    StartAtSelection,
    Material(Material),
}

/// Where the focus goes, since the control that had it is gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    SelectedTask,
    Restore,
}

impl Draft {
    pub(super) fn new(linked: Result<Rc<Assignment>, BadCode>, entropy: u64) -> Self {
        let assignment = linked.clone().unwrap_or_default();
        let mut draft = Self {
            title: assignment.title().into(),
            assignment,
            selected: None,
            showing: 0,
            refusal: None,
            removed: Vec::new(),
            instruction: String::new(),
            pasted: String::new(),
            selection: None,
            random: Random::new(entropy),
        };
        draft.select(Some(0));
        draft.refusal = linked.err().map(Refusal::Code);
        draft
    }

    pub fn task(&self) -> Option<&Rc<Task>> {
        self.assignment.tasks().get(self.selected?)
    }

    /// The indices of the tasks that can't be won, or whose question is not ready.
    pub(super) fn find_faulty(&self) -> Job<Vec<usize>> {
        let assignment = self.assignment.clone();
        Job::new(|pace| async move {
            let mut faulty = Vec::new();
            for (index, task) in assignment.tasks().iter().enumerate() {
                let is_faulty = match task.activity() {
                    Activity::Exercise(setup) => {
                        pace.run(subject::is_hopeless(setup.clone())).await
                    }
                    Activity::Lesson(_, setup) => setup.is_err(),
                };
                faulty.extend(is_faulty.then_some(index));
            }
            faulty
        })
    }

    pub(super) fn apply(&mut self, edit: Edit, course: &Course) -> Option<Focus> {
        match edit {
            Edit::Select(index) => self.select(index),
            Edit::Add(subject) => {
                let task = subject.first_task(course, self.random.below(SEEDS).into());
                return self.insert(usize::MAX, vec![Rc::new(task)]);
            }
            Edit::Paste(text) => {
                (self.pasted, self.refusal) = (text.clone(), None);
                return Some(text)
                    .filter(|it| !it.trim().is_empty())
                    .and_then(|it| self.open(&it, course));
            }
            Edit::Open(text) => return self.open(&text, course),
            Edit::Remove => {
                let (index, mut tasks) = (self.selected?, self.assignment.tasks().to_vec());
                self.removed.push((index, tasks.remove(index)));
                let next = tasks.len().checked_sub(1).map(|last| last.min(index));
                self.set_tasks(tasks);
                self.select(next);
                return Some(Focus::Restore);
            }
            Edit::Restore => {
                let (index, task) = self.removed.last()?.clone();
                return self.insert(index, vec![task]).inspect(|_| drop(self.removed.pop()));
            }
            Edit::Swap(other) => {
                let mut tasks = self.assignment.tasks().to_vec();
                let index = self.selected.filter(|_| other < tasks.len())?;
                tasks.swap(index, other);
                self.set_tasks(tasks);
                self.selected = Some(other);
            }
            Edit::Title(title) => {
                self.title = title;
                self.set_tasks(self.assignment.tasks().to_vec());
            }
            Edit::Instruction(instruction) => {
                self.instruction = instruction;
                self.rewrite(self.task()?.activity().clone(), self.task()?.hidden().to_vec());
            }
            Edit::Allow(feature, is_allowed) => {
                let task = self.task()?;
                let stays = |it: &Feature| {
                    if *it == feature { !is_allowed } else { task.hidden().contains(it) }
                };
                self.rewrite(without_views(task), Feature::all().filter(stays).collect());
                self.showing += 1;
            }
            Edit::SetUp(setup) => self.set_up(setup),
            Edit::Try(work) => self.try_out(work),
            Edit::StartAtSelection => {
                if let Activity::Exercise(Setup::Table(setup)) = self.task()?.activity() {
                    let setup = Setup::Table(starting_at(setup.clone(), self.selection));
                    self.set_activity(Activity::Exercise(setup));
                }
            }
            Edit::Material(material) => self.set_activity(subject::lesson(material, course)),
        }
        None
    }

    fn select(&mut self, index: Option<usize>) {
        self.selected = index.filter(|index| *index < self.assignment.tasks().len());
        self.instruction = self.task().and_then(|it| it.instruction()).unwrap_or_default().into();
        (self.refusal, self.selection) = (None, None);
        self.showing += 1;
    }

    /// Adds the tasks that `text` leads to, after those that there are.
    fn open(&mut self, text: &str, course: &Course) -> Option<Focus> {
        let read = Pasted::read(text).and_then(|pasted| match pasted {
            Pasted::Assignment(code) => Assignment::read(code, course),
            Pasted::Widget(entry) => {
                self.as_task(entry, course).map(|it| Assignment::new("", vec![it]))
            }
        });
        let refusal = match read {
            Ok(pasted) if self.has_tasks_of(pasted.code()) => Refusal::AlreadyOpen,
            Ok(pasted) => {
                if self.title.trim().is_empty() {
                    self.title = pasted.title().into();
                }
                self.pasted.clear();
                return self.insert(usize::MAX, pasted.tasks().to_vec());
            }
            Err(why) => Refusal::Code(why),
        };
        self.refusal = Some(refusal);
        None
    }

    fn has_tasks_of(&self, code: &Code) -> bool {
        let own = &self.assignment.code().entries;
        code.entries.iter().all(|entry| own.contains(entry))
    }

    /// A widget's link as a task that starts with no moves played.
    fn as_task(&mut self, mut entry: Entry, course: &Course) -> Result<Rc<Task>, BadCode> {
        let kind = Kind::all().find(|kind| kind.id() == entry.widget);
        if entry.options.get("seed").is_none()
            && kind.is_some_and(|it| it.needs_seed(&entry.options))
        {
            entry.options.set("seed", &self.random.below(SEEDS).to_string());
        }
        let task = Task::read(entry, course).ok_or(BadCode::Damaged)?;
        let activity = without_views(&task);
        let offered = Subject::of(&task).features().iter().copied();
        let hidden = Feature::all()
            .filter(|it| task.hidden().contains(it) && offered.clone().any(|own| own == *it));
        Ok(Rc::new(Task::new(activity, hidden.collect(), task.instruction().unwrap_or_default())))
    }

    fn insert(&mut self, index: usize, new: Vec<Rc<Task>>) -> Option<Focus> {
        let mut tasks = self.assignment.tasks().to_vec();
        if tasks.len() + new.len() > MAX_TASKS {
            self.refusal = Some(Refusal::Code(BadCode::TooLong));
            return None;
        }
        let index = index.min(tasks.len());
        tasks.splice(index..index, new);
        self.set_tasks(tasks);
        self.select(Some(index));
        Some(Focus::SelectedTask)
    }

    /// Looking at a view, or at a cell, changes nothing.
    fn set_up(&mut self, new: Setup) {
        let Some(Activity::Exercise(old)) = self.task().map(|it| it.activity()) else {
            return;
        };
        let new = match (old, new) {
            (Setup::Table(old), Setup::Table(new)) => {
                Setup::Table(starting_at(new, old.selection()))
            }
            (Setup::Code(old), Setup::Code(mut new)) => {
                new.starter.clone_from(&old.starter);
                Setup::Code(new)
            }
            (_, new) => handed_out(new),
        };
        if new.kind() == old.kind() && new != handed_out(old.clone()) {
            self.set_activity(Activity::Exercise(new));
        }
    }

    fn try_out(&mut self, work: Work) {
        match (self.task().map(|it| it.activity()), work) {
            (Some(Activity::Exercise(Setup::Calc(setup))), Work::Calc(work)) => {
                let mut setup = setup.clone();
                setup.expression = work.expression.or(setup.expression);
                self.set_activity(Activity::Exercise(Setup::Calc(setup)));
            }
            (Some(Activity::Exercise(Setup::Code(setup))), Work::Code(work)) => {
                let mut setup = setup.clone();
                setup.starter = work.program;
                self.set_activity(Activity::Exercise(Setup::Code(setup)));
            }
            (_, Work::Table(work)) => self.selection = work.selection,
            _ => {}
        }
    }

    fn set_activity(&mut self, activity: Activity) {
        if let Some(task) = self.task().filter(|it| *it.activity() != activity) {
            self.rewrite(activity, task.hidden().to_vec());
        }
    }

    fn rewrite(&mut self, activity: Activity, hidden: Vec<Feature>) {
        let mut tasks = self.assignment.tasks().to_vec();
        if let Some(task) = self.selected.and_then(|index| tasks.get_mut(index)) {
            *task = Rc::new(Task::new(activity, hidden, &self.instruction));
        }
        self.set_tasks(tasks);
    }

    fn set_tasks(&mut self, tasks: Vec<Rc<Task>>) {
        self.assignment = Rc::new(Assignment::new(&self.title, tasks));
    }
}

/// A link or an older assignment may hold the views that were open when it was made.
fn without_views(task: &Task) -> Activity {
    match task.activity().clone() {
        Activity::Exercise(setup) => Activity::Exercise(handed_out(setup)),
        lesson => lesson,
    }
}

/// The assignment that was edited last, so that leaving the page through the menu doesn't lose it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedDraft {
    pub code: Option<String>,
}

impl SavedDraft {
    pub(super) const NAME: &str = "draft";
}

impl Stored for SavedDraft {
    const VERSION: u32 = 1;
}

impl Record for SavedDraft {
    const WIDGET: WidgetId = WidgetId::Teach;

    fn is_named(name: &str) -> bool {
        name == Self::NAME
    }

    fn merge(&self, other: &Self) -> Option<Self> {
        let code = self.code.clone().or(other.code.clone());
        Some(Self { code })
    }

    fn summary(&self, _: &str) -> Summary {
        let link = |code| Options::default().with("tasks", code);
        Summary { sort: Sort::Draft, link: self.code.as_ref().map(link) }
    }
}
