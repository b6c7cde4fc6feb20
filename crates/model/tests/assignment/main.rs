//! Assignments, and the files that carry them and their results.

mod class;
mod code;
mod files;
mod package;
mod platform;
#[path = "../support/mod.rs"]
mod support;

use nimtower_model::assignment::{Assignment, Attempt, Progress, Subject, Task};
use nimtower_model::options::Options;
use support::mutations;

fn task(subject: Subject, query: &str) -> Task {
    Task::new(subject, Options::from_query(query))
}

/// The assignment of the fixtures.
fn sample() -> Assignment {
    Assignment {
        title: "Türme & Nim".into(),
        tasks: vec![
            task(
                Subject::Hanoi,
                "disks=2&hide=solve&task=Schaffst%20du%203%3F",
            ),
            task(Subject::Nim, "heaps=2,1&seed=1"),
            task(Subject::Calc, "expr=2*3"),
        ],
    }
}

/// The progress of the fixtures: the tower solved, Nim begun, the calculator not opened.
fn sample_progress() -> Progress {
    let mut progress = Progress::new(3);
    progress.name = "Jörg".into();
    progress.current = 1;
    progress.attempts[0] = Attempt {
        work: Some("moves=AB,AC,BC".into()),
        opened: true,
        seconds: 12,
        complete: true,
        score: 100,
        moves: 3,
        assisted: false,
    };
    progress.attempts[1] = Attempt {
        work: Some("moves=1:1,2:0&assisted=1".into()),
        opened: true,
        seconds: 5,
        moves: 1,
        assisted: true,
        ..Attempt::default()
    };
    progress
}
