//! A pupil at a tab.

use nimtower_model::assignment::player::{Action, Screen};
use nimtower_model::assignment::{self, Code, Entry, Submission};
use nimtower_model::options::Options;
use nimtower_model::widget_id::WidgetId;

use crate::tab::{Device, Tab};
use crate::{NoLessons, code_of};

pub type Player = assignment::Player<NoLessons>;

pub const TOWER: &str = "moves=AB,AC,BC";
/// Four moves where three will do.
pub const LONG_TOWER: &str = "moves=AC,CB,AC,BC";
pub const HEAP: &str = "moves=1:0";

/// A tower that takes three moves, and a game of Nim that one move wins.
pub fn two_tasks() -> Code {
    code_of(&["hanoi?disks=2", "nim?heaps=2&seed=1"])
}

/// A lesson whose steps `q1` to `q6` each ask for their number, and whose step `tower` is a game.
pub fn lesson() -> Entry {
    let step = |name: &str, settings: &str| {
        format!(
            "## Step {{#{name}}}\n\n```step\n{settings}\n```\n\nText.\n\n### task\nDo it.\n\n### wrong\nNo.\n\n"
        )
    };
    let mut text = "# Counting\n\n```lesson\ntopic: nimbers\norder: 9\nage: 10\nminutes: 5\n```\n\nA teaser.\n\n".to_owned();
    text += &step("tower", "widget: hanoi?disks=3\ngoal: solve");
    text.extend(
        (1..=6).map(|number| step(&format!("q{number}"), &format!("goal: number {number}"))),
    );
    text += "## Summary {#summary}\n\nDone.\n\n## Notes {#notes}\n\nNone.\n";
    Entry { widget: WidgetId::Lesson, options: Options::default().with("text", text) }
}

impl Device {
    pub fn assign(&self, code: &Code) -> Tab<Player> {
        self.open(&format!("tasks={code}"))
    }

    /// Opens the assignment in a new tab, and carries on with the latest attempt.
    pub fn carry_on(&self, code: &Code) -> Tab<Player> {
        let mut tab = self.assign(code);
        assert_eq!(tab.model().screen(), Screen::Choosing);
        tab.act(Action::CarryOn(tab.model().earlier_attempts()[0].id));
        tab
    }
}

impl Tab<Player> {
    /// Turns to a task, and has its widget report this work. Both come within one save, so a stale
    /// tab learns of the others only afterwards.
    pub fn work(&mut self, index: usize, query: &str) {
        self.widget.apply(Action::Go(index), self.now());
        let work = self.model().assignment().tasks()[index].read_work(query);
        self.act(Action::Work(self.model().showing(), work.into()));
    }

    /// The work with which a task's widget opens.
    pub fn shown(&self, index: usize) -> String {
        let task = &self.model().assignment().tasks()[index];
        task.write_work(&self.model().work_on(index)).unwrap()
    }

    /// The work on each task that would be handed in.
    pub fn handed_in(&self) -> Vec<String> {
        let attempt = self.model().assignment().write_attempt(self.model().attempt());
        Submission::new(&attempt).answers.into_iter().map(|it| it.work.unwrap()).collect()
    }

    pub fn scores(&self) -> Vec<u8> {
        self.model().attempt().tasks.iter().map(|task| task.mark().score).collect()
    }

    pub fn rename(&mut self, name: &str) {
        self.device.clock.update(|now| now + 1);
        self.act(Action::Rename(name.into()));
    }
}
