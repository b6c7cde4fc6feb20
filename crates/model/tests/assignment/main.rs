//! Assignments, and the files that carry them and their results.

mod class;
mod code;
mod files;
mod package;
mod platform;

use nimtower_model::assignment::{Assignment, Attempt, Progress, Subject, Task};
use nimtower_model::options::Options;
use proptest::prelude::*;
use proptest::sample::Index;

/// Random bytes, and `sample` with a few bytes replaced, added, dropped or cut off.
fn mutations(sample: &str) -> impl Strategy<Value = Vec<u8>> + use<> {
    let sample = sample.as_bytes().to_vec();
    let byte = prop_oneof![any::<u8>(), prop::sample::select(&b"019.~&\"{}[]:,-A"[..])];
    let edits = prop::collection::vec((any::<Index>(), 0..7u8, byte), 1..4);
    let mutated = edits.prop_map(move |edits| {
        let mut bytes = sample.clone();
        for (index, edit, byte) in edits {
            let at = index.index(bytes.len().max(1));
            match edit {
                _ if bytes.is_empty() => {}
                0..3 => bytes[at] = byte,
                3..5 => bytes.insert(at, byte),
                5 => drop(bytes.remove(at)),
                _ => bytes.truncate(at),
            }
        }
        bytes
    });
    prop_oneof![1 => any::<Vec<u8>>(), 7 => mutated]
}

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
