use std::cell::RefCell;
use std::collections::HashMap;

use nimtower_core::random::Random;
use nimtower_model::assignment::scorm::{Platform, Report, Session};
use nimtower_model::assignment::{Attempt, MAX_TASKS, Progress, Score, suspend};
use proptest::prelude::*;

use crate::{mutations, sample_progress};

const FIXTURE: &str = include_str!("../fixtures/suspend-data-v1.txt");
const ID: &str = "0123abcd";
const STATUS: &str = "cmi.core.lesson_status";
const SCORE: &str = "cmi.core.score.raw";

#[derive(Default)]
struct Recorder {
    values: RefCell<HashMap<String, String>>,
    calls: RefCell<Vec<String>>,
    refuses: Option<&'static str>,
}

impl Platform for &Recorder {
    fn call(&self, function: &str, arguments: &[&str]) -> String {
        self.calls.borrow_mut().push(function.into());
        match (function, arguments) {
            _ if self.refuses == Some(function) => return "false".into(),
            ("LMSGetValue", [element]) => return self.get(element),
            ("LMSSetValue", [element, value]) => self.set(element, value),
            _ => assert_eq!(arguments, [""]),
        }
        "true".into()
    }
}

impl Recorder {
    fn get(&self, element: &str) -> String {
        self.values
            .borrow()
            .get(element)
            .cloned()
            .unwrap_or_default()
    }

    fn set(&self, element: &str, value: &str) {
        self.values
            .borrow_mut()
            .insert(element.into(), value.into());
    }
}

fn report(tenths: u32, is_complete: bool, millis: u64) -> Report {
    let (suspend_data, score) = ("data".into(), Some(Score(tenths)));
    Report {
        suspend_data,
        score,
        is_complete,
        millis,
    }
}

#[test]
fn a_first_launch_is_incomplete_and_suspended() {
    let platform = Recorder::default();
    platform.set(STATUS, "not attempted");
    Session::start(&platform).unwrap();
    assert_eq!(platform.get(STATUS), "incomplete");
    assert_eq!(platform.get("cmi.core.exit"), "suspend");
    assert_eq!(platform.calls.borrow().last().unwrap(), "LMSCommit");
}

#[test]
fn status_and_score_are_never_lowered() {
    for status in ["completed", "passed", "failed"] {
        let platform = Recorder::default();
        platform.set(STATUS, status);
        platform.set(SCORE, "87.50");
        let mut session = Session::start(&platform).unwrap();
        assert!(session.report(&report(874, true, 0)));
        assert_eq!(
            [platform.get(STATUS), platform.get(SCORE)],
            [status, "87.50"]
        );
        session.report(&report(1000, false, 0));
        assert_eq!(
            [platform.get(STATUS), platform.get(SCORE)],
            [status, "100.0"]
        );
    }
}

#[test]
fn the_time_has_four_hour_digits_at_most() {
    let platform = Recorder::default();
    let mut session = Session::start(&platform).unwrap();
    for (millis, time) in [(65_430, "0000:01:05.43"), (u64::MAX, "9999:59:59.99")] {
        session.report(&report(0, false, millis));
        assert_eq!(platform.get("cmi.core.session_time"), time);
    }
}

#[test]
fn nothing_is_written_in_a_review_or_after_the_end() {
    let platform = Recorder::default();
    platform.set("cmi.core.lesson_mode", "review");
    assert!(
        Session::start(&platform)
            .unwrap()
            .report(&report(0, true, 0))
    );
    assert_eq!(platform.values.borrow().len(), 1);

    let platform = Recorder::default();
    let mut session = Session::start(&platform).unwrap();
    session.finish();
    assert_eq!(platform.calls.take().last().unwrap(), "LMSFinish");
    assert!(!session.report(&report(0, true, 0)));
    session.finish();
    assert!(platform.calls.borrow().is_empty());
}

#[test]
fn a_refusal_is_noticed() {
    let refusing = |function| Recorder {
        refuses: Some(function),
        ..Recorder::default()
    };
    assert!(Session::start(&refusing("LMSInitialize")).is_none());
    for platform in ["LMSSetValue", "LMSCommit"].map(refusing) {
        assert!(
            !Session::start(&platform)
                .unwrap()
                .report(&report(0, false, 0))
        );
    }
}

/// Moves between three pegs with no pattern, which is the hardest kind to compress.
fn aimless(moves: usize, seed: u64) -> String {
    let mut random = Random::new(seed);
    let pick = |_| *random.pick(&["AB", "AC", "BA", "BC", "CA", "CB"]).unwrap();
    format!(
        "moves={}",
        (0..moves).map(pick).collect::<Vec<_>>().join(",")
    )
}

fn resumed(progress: &Progress) -> Progress {
    let text = suspend::encode(ID, progress);
    assert!(text.len() <= 4096);
    assert!(
        text.chars()
            .all(|it| it.is_ascii_alphanumeric() || ".~-_".contains(it))
    );
    suspend::decode(&text, ID, progress.attempts.len()).unwrap()
}

#[test]
fn the_first_version_stays_readable() {
    let progress = Progress {
        name: String::new(),
        ..sample_progress()
    };
    assert_eq!(suspend::encode(ID, &progress), FIXTURE.trim());
    assert_eq!(suspend::decode(FIXTURE, ID, 3), Some(progress));
    assert_eq!(suspend::decode(FIXTURE, "ffffffff", 3), None);
    assert_eq!(suspend::decode(FIXTURE, ID, 4), None);
}

#[test]
fn the_open_task_keeps_4000_moves_before_any_other() {
    let mut progress = Progress::new(3);
    for (seed, attempt) in (0..).zip(&mut progress.attempts) {
        attempt.work = Some(aimless(4000, seed));
    }
    progress.attempts[0].complete = true;
    progress.current = 2;
    let works: Vec<_> = resumed(&progress)
        .attempts
        .into_iter()
        .map(|it| it.work)
        .collect();
    assert_eq!(works, [None, None, progress.attempts[2].work.clone()]);
}

#[test]
fn the_largest_outcomes_fit() {
    let attempt = Attempt {
        work: None,
        opened: true,
        seconds: u32::MAX,
        complete: true,
        score: 100,
        moves: u64::MAX,
        assisted: true,
    };
    let progress = Progress {
        attempts: vec![attempt; MAX_TASKS],
        ..Progress::default()
    };
    assert_eq!(resumed(&progress), progress);
}

proptest! {
    #[test]
    fn any_work_comes_back_whole_or_not_at_all(
        works in prop::collection::vec(("[ab]{0,60}\\PC{0,80}", 1..30usize, any::<bool>()), 1..12),
    ) {
        let mut progress = Progress::new(works.len());
        for (attempt, (text, times, complete)) in progress.attempts.iter_mut().zip(works) {
            (attempt.work, attempt.complete) = (Some(text.repeat(times)), complete);
        }
        let resumed = resumed(&progress);
        let is_short = |it: &Attempt| it.work.as_ref().is_some_and(|work| work.len() < 150);
        prop_assert!(!progress.attempts.iter().all(is_short) || resumed == progress);
        for (after, before) in resumed.attempts.iter().zip(&progress.attempts) {
            prop_assert_eq!(after.complete, before.complete);
            prop_assert!(after.work.is_none() || after.work == before.work);
        }
    }

    #[test]
    fn changed_suspend_data_is_read_or_refused(bytes in mutations(FIXTURE)) {
        if let Some(progress) = suspend::decode(&String::from_utf8_lossy(&bytes), ID, 3) {
            prop_assert!(progress.fits(3));
            prop_assert_eq!(resumed(&progress), progress);
        }
    }
}
