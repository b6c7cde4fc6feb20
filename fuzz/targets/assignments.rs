//! What a teacher pastes, assignment codes, and a learning platform's suspend data.

#![no_main]

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use nimtower_fuzz::{Sample, Tab, briefly};
use nimtower_model::assignment::{Assignment, Code, Pasted, Player, suspend};
use nimtower_model::lesson::Library;
use nimtower_model::options::Options;
use nimtower_model::teaching::Page;
use nimtower_model::teaching::draft::Edit;
use nimtower_model::teaching::page::Action;

/// The assignment for which the seeds of suspend data were written.
const KNOWN: &str = include_str!("../../crates/model/tests/fixtures/assignment-v1.txt");

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    nimtower_fuzz::mutate(data, size, max_size, seed)
});

fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    if Pasted::read(&text).is_ok() {
        let mut page = Tab::<Page<Sample>>::open(&Options::default());
        page.act([Action::Edit(Edit::Open(text.to_string())), Action::GoToHandout]).close();
    }
    resume(&text);

    // No mutation gets past the checksum, so the input is also given the right one.
    let sealed = format!("1.{:08x}.{}", crc32fast::hash(bytes), URL_SAFE_NO_PAD.encode(bytes));
    if let Some(code) = sealed.parse::<Code>().ok().filter(|it| !it.entries.is_empty()) {
        hand_out(code);
    }
});

fn resume(suspend_data: &str) {
    let code = KNOWN.parse().unwrap();
    let Some(attempt) = suspend::decode(suspend_data, &code) else { return };
    let written = suspend::encode(&code, &attempt);
    assert!(written.len() <= suspend::LIMIT);
    let again = suspend::decode(&written, &code).unwrap();
    assert!(again.tasks.iter().map(|it| it.mark()).eq(attempt.tasks.iter().map(|it| it.mark())));
    let link = Options::default().with("tasks", KNOWN).with("progress", suspend_data);
    Tab::<Player<Sample>>::open(&link).close();
}

fn hand_out(code: Code) {
    let written = code.to_string();
    assert_eq!(written.parse::<Code>().map(|it| it.id()), Ok(code.id()));
    let Ok(assignment) = Assignment::read(code, &Sample::course()) else { return };
    for task in assignment.tasks() {
        let work = task.write_work(&task.start()).map(|it| task.read_work(&it));
        work.and_then(|it| briefly(task.outcome(&it)));
    }
    let mut pupil = Tab::<Player<Sample>>::open(&Options::default().with("tasks", written));
    pupil.model().hand_in();
    pupil.close();
}
