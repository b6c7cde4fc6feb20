//! Assignments: their formats, a pupil's attempts, learning platforms, and the teacher's page.

mod attempts;
mod code;
mod collecting;
mod discussion;
mod draft;
mod files;
mod limits;
mod moodle;
mod package;
mod platform;
mod pupil;
mod qr_modules;
mod scan;
#[path = "../support/mod.rs"]
mod support;
mod suspend;
#[path = "../support/tab.rs"]
mod tab;
mod tabs;
mod teacher;

use nimtower_model::assignment::{Attempt, Code, Entry, Mark, Progress};
use nimtower_model::lesson::{Course, Library};
use nimtower_model::link::Route;
use nimtower_model::options::Keyword;
use nimtower_model::widget_id::WidgetId;
use support::mutations;

/// The tests bring their own lessons, as teachers do.
struct NoLessons;

impl Library for NoLessons {
    fn course() -> Course {
        Course::default()
    }
}

/// A task from a widget's link, such as `hanoi?disks=2`.
fn entry(link: &str) -> Entry {
    let Route { page, options, .. } = Route::parse(link);
    let widget = WidgetId::from_keyword(&page).unwrap();
    Entry { widget, options }
}

fn code_of(links: &[&str]) -> Code {
    let entries = links.iter().map(|link| entry(link)).collect();
    Code { title: String::new(), entries }
}

/// The assignment of the fixtures.
fn sample() -> Code {
    let links = [
        "hanoi?disks=2&hide=solve&task=Schaffst%20du%203%3F",
        "nim?heaps=2,1&seed=1",
        "calc?expr=2*3",
    ];
    Code { title: "Türme & Nim".into(), ..code_of(&links) }
}

/// The attempt of the fixtures: the tower solved, Nim begun, the calculator not opened.
fn sample_attempt() -> Attempt<String> {
    let solved = Mark { complete: true, score: 100, moves: 3, assisted: false };
    let begun = Mark { moves: 1, assisted: true, ..Mark::default() };
    let tasks = [
        Progress::new(true, 12, Some("moves=AB,AC,BC".into()), solved),
        Progress::new(true, 5, Some("moves=1:1,2:0&assisted=1".into()), begun),
        Progress::untouched(String::new()),
    ];
    Attempt { name: "Jörg".into(), page: 1, ..Attempt::new(0, tasks.into_iter()) }
}
