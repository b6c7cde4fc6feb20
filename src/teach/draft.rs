//! The assignment that a teacher is making, with the live preview of one task. The page's own
//! link holds it, so a bookmark or a reload loses nothing.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use nimtower_model::assignment::{Assignment, BadCode, MAX_TASKS, Subject, Task};
use nimtower_model::options::{Feature, Options};

use super::tasks;
use crate::frame::{Instance, Signal, Wire};
use crate::lesson::BuiltIn;
use crate::ui::handler;
use nimtower_model::lesson::Library;

const SELECTED_TASK: &str = ".chain [aria-pressed=true]";

pub struct Draft {
    pub wire: Wire,
    pub assignment: RefCell<Assignment>,
    /// With none, a further task is being chosen.
    pub selected: Cell<Option<usize>>,
    pub preview: RefCell<Option<Instance>>,
    /// Why the last link or file could not be opened.
    pub refusal: Cell<Option<BadCode>>,
    /// The task that was removed last, and its place.
    pub removed: RefCell<Option<(usize, Task)>>,
    /// The instruction as typed. Options are trimmed, which would swallow each space.
    pub instruction: RefCell<String>,
    pub pasted: RefCell<String>,
    /// A selector for what gets the focus after the next drawing.
    pub focus: Cell<Option<&'static str>>,
}

impl Draft {
    pub fn open(options: &Options, wire: Wire) -> Rc<Self> {
        let linked = options.get("tasks").map(Assignment::from_code).transpose();
        let draft = Rc::new(Self {
            wire,
            refusal: Cell::new(linked.as_ref().err().copied()),
            assignment: RefCell::new(linked.ok().flatten().unwrap_or_default()),
            selected: Cell::default(),
            preview: RefCell::default(),
            removed: RefCell::default(),
            instruction: RefCell::default(),
            pasted: RefCell::default(),
            focus: Cell::default(),
        });
        draft.show(Some(0));
        draft
    }

    pub fn task(&self) -> Option<Task> {
        self.assignment
            .borrow()
            .tasks
            .get(self.selected.get()?)
            .cloned()
    }

    pub fn select(self: &Rc<Self>, index: Option<usize>) {
        self.refusal.take();
        self.show(index);
        self.wire.redraw();
    }

    pub fn add(self: &Rc<Self>, subject: Subject) {
        let options = Options::default();
        let options = match subject {
            Subject::Hanoi => options.with("disks", 3).with("hide", "solve"),
            Subject::Table => options.with("size", 8).with("mode", "quiz"),
            Subject::Lesson => options.with(
                "name",
                BuiltIn::course().lessons().first().map_or("", |it| &it.id),
            ),
            Subject::Nim | Subject::Calc => options,
        };
        self.insert(usize::MAX, vec![Task::new(subject, options)]);
    }

    /// Adds the tasks of a link, a snippet or a file to those that there are.
    pub fn paste(self: &Rc<Self>, text: &str) {
        match Assignment::from_pasted(text) {
            Ok(Assignment { title, mut tasks }) => {
                for task in &mut tasks {
                    task.set_up(&task.options.clone());
                }
                if self.assignment.borrow().title.is_empty() {
                    self.assignment.borrow_mut().title = title;
                }
                self.pasted.take();
                self.insert(usize::MAX, tasks);
            }
            Err(why) => self.refuse(Some(why).filter(|_| !text.trim().is_empty())),
        }
    }

    pub fn remove(self: &Rc<Self>, index: usize) {
        let mut assignment = self.assignment.borrow_mut();
        if index >= assignment.tasks.len() {
            return;
        }
        self.removed
            .replace(Some((index, assignment.tasks.remove(index))));
        let last = assignment.tasks.len().checked_sub(1);
        drop(assignment);
        self.show(last.map(|last| last.min(index)));
        self.focus.set(Some("[data-action=restore]"));
        self.publish();
    }

    pub fn restore(self: &Rc<Self>) {
        if let Some((index, task)) = self.removed.take() {
            self.insert(index, vec![task]);
        }
    }

    /// Lets the selected task change places with another.
    pub fn swap(&self, other: usize) {
        let mut assignment = self.assignment.borrow_mut();
        if let Some(index) = self
            .selected
            .get()
            .filter(|_| other < assignment.tasks.len())
        {
            assignment.tasks.swap(index, other);
            self.selected.set(Some(other));
        }
        drop(assignment);
        self.publish();
    }

    pub fn retitle(&self, title: String) {
        self.assignment.borrow_mut().title = title;
        self.publish();
    }

    pub fn instruct(&self, instruction: String) {
        self.instruction.replace(instruction.clone());
        self.edit(&|task| task.options.set("task", &instruction));
    }

    /// Changes the selected task in a way that its preview has to follow.
    pub fn edit_and_show(self: &Rc<Self>, change: &dyn Fn(&mut Task)) {
        self.edit(change);
        self.select(self.selected.get());
    }

    /// Draws the page, and then scrolls to what `selector` matches and gives it the focus.
    pub fn reveal(&self, selector: &'static str) {
        self.focus.set(Some(selector));
        self.wire.redraw();
    }

    pub fn close(&self) {
        self.preview.take().inspect(Instance::close);
    }

    fn refuse(&self, why: Option<BadCode>) {
        self.refusal.set(why);
        self.wire.redraw();
    }

    fn insert(self: &Rc<Self>, index: usize, tasks: Vec<Task>) {
        let count = self.assignment.borrow().tasks.len();
        if count + tasks.len() > MAX_TASKS {
            return self.refuse(Some(BadCode::TooLong));
        }
        let index = index.min(count);
        for task in tasks.into_iter().rev() {
            self.assignment.borrow_mut().tasks.insert(index, task);
        }
        self.focus.set(Some(SELECTED_TASK));
        self.select(Some(index));
        self.take_set_up();
        self.publish();
    }

    fn show(self: &Rc<Self>, index: Option<usize>) {
        self.close();
        let count = self.assignment.borrow().tasks.len();
        self.selected.set(index.filter(|&index| index < count));
        let Some(task) = self.task() else { return };
        self.instruction
            .replace(task.options.get("task").unwrap_or_default().into());
        // The teacher keeps the set-up that pupils won't have. A lesson's would lead to others.
        let mut shown = Task::new(task.subject, task.for_pupil(&Options::default()));
        shown.set_hidden(Feature::Setup, task.subject == Subject::Lesson);
        let on_signal = handler(self, |draft, signal| {
            if !matches!(signal, Signal::Event(..)) {
                draft.take_set_up();
            }
        });
        let options = shown.options.without(&["task"]);
        let preview = tasks::open(&task, options, self.wire.lang(), on_signal);
        preview
            .iter()
            .for_each(|it| it.wire().open_tool(Some("setup")));
        self.preview.replace(preview);
    }

    fn take_set_up(&self) {
        let (Some(preview), Some(task)) = (self.preview.borrow().clone(), self.task()) else {
            return;
        };
        let mut options = preview.wire().options();
        if task.starts_from_work() {
            options = options.merged(&preview.work());
        }
        self.edit(&|task| task.set_up(&options));
    }

    fn edit(&self, change: &dyn Fn(&mut Task)) {
        let (Some(index), Some(mut task)) = (self.selected.get(), self.task()) else {
            return;
        };
        change(&mut task);
        let before =
            std::mem::replace(&mut self.assignment.borrow_mut().tasks[index], task.clone());
        if before != task {
            self.publish();
        }
    }

    fn publish(&self) {
        let assignment = self.assignment.borrow().clone();
        let code = Some(assignment.code()).filter(|_| !assignment.tasks.is_empty());
        self.wire
            .relink(self.wire.options().with("tasks", code.unwrap_or_default()));
        self.wire.redraw();
    }
}
