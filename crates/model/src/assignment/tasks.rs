//! An assignment whose tasks have been read.

use std::rc::Rc;

use super::{Attempt, BadCode, Code, Progress, Score, Task, Work};
use crate::lesson::Course;

#[derive(Clone, Debug, Default)]
pub struct Assignment {
    code: Code,
    id: String,
    tasks: Vec<Rc<Task>>,
}

impl PartialEq for Assignment {
    fn eq(&self, other: &Self) -> bool {
        self.code == other.code
    }
}

impl Assignment {
    pub fn new(title: &str, tasks: Vec<Rc<Task>>) -> Self {
        let code = Code {
            title: title.trim().into(),
            entries: tasks.iter().map(|task| task.entry().clone()).collect(),
        };
        let id = code.id();
        Self { code, id, tasks }
    }

    pub fn read(code: Code, course: &Course) -> Result<Self, BadCode> {
        let read = |entry| Task::read(entry, course).map(Rc::new);
        let tasks = code.entries.into_iter().map(read).collect::<Option<_>>();
        Ok(Self::new(&code.title, tasks.ok_or(BadCode::Newer)?))
    }

    /// Reads the option `tasks`. Without it, there are none.
    pub fn from_option(text: Option<&str>, course: &Course) -> Result<Rc<Self>, BadCode> {
        Self::read(text.map_or(Ok(Code::default()), str::parse)?, course).map(Rc::new)
    }

    pub fn code(&self) -> &Code {
        &self.code
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn title(&self) -> &str {
        &self.code.title
    }

    pub fn tasks(&self) -> &[Rc<Task>] {
        &self.tasks
    }

    pub fn fresh_attempt(&self, id: u64) -> Attempt<Work> {
        Attempt::new(id, self.tasks.iter().map(|it| Progress::untouched(it.start())))
    }

    /// The mean over the tasks that are scored, if there are any. `scores` has one for each task.
    pub fn total(&self, scores: impl Iterator<Item = u8>) -> Option<Score> {
        let pairs = self.tasks.iter().zip(scores);
        Score::mean(pairs.filter_map(|(task, score)| task.is_scored().then_some(score)))
    }

    pub fn write_attempt(&self, attempt: &Attempt<Work>) -> Attempt<String> {
        attempt.map(|index, work| self.tasks.get(index)?.write_work(work))
    }

    /// Also joins the answers that a merge has left side by side.
    pub fn read_attempt(&self, attempt: &Attempt<String>) -> Attempt<Work> {
        let mut attempt = attempt.map(|index, query| Some(self.tasks.get(index)?.read_work(query)));
        for (task, progress) in self.tasks.iter().zip(&mut attempt.tasks) {
            for rival in std::mem::take(&mut progress.rivals) {
                if let Some(joined) =
                    progress.latest.work.as_ref().and_then(|it| task.join(it, &rival))
                {
                    (progress.latest.work, progress.is_judged) = (Some(joined), false);
                }
            }
        }
        attempt
    }
}
