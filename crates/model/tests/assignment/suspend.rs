use nimtower_core::random::Random;
use nimtower_model::assignment::{Attempt, Code, MAX_TASKS, Mark, Progress, suspend};
use proptest::prelude::*;

use crate::{code_of, mutations, sample, sample_attempt};

const FIRST: &str = include_str!("../fixtures/suspend-data-v1.txt");
const SECOND: &str = include_str!("../fixtures/suspend-data-v2.txt");
/// The assignment that the first fixture names.
const FIRST_ID: &str = "0123abcd";

/// Moves between three pegs with no pattern, which is the hardest kind to compress.
fn aimless(moves: usize, seed: u64) -> String {
    let mut random = Random::new(seed);
    let pick = |_| *random.pick(&["AB", "AC", "BA", "BC", "CA", "CB"]).unwrap();
    format!("moves={}", (0..moves).map(pick).collect::<Vec<_>>().join(","))
}

fn attempt_with(works: impl IntoIterator<Item = (String, bool)>) -> Attempt<String> {
    let task =
        |(work, complete)| Progress::new(true, 0, Some(work), Mark { complete, ..Mark::default() });
    Attempt::new(0, works.into_iter().map(task))
}

fn resumed(attempt: &Attempt<String>) -> Attempt<String> {
    let code = code_of(&vec!["hanoi"; attempt.tasks.len()]);
    let text = suspend::encode(&code, attempt);
    assert!(text.len() < 4096, "a filler must fit too");
    assert!(text.chars().all(|it| it.is_ascii_alphanumeric() || ".~-_".contains(it)));
    assert_eq!(suspend::decode(&format!("{text}~"), &code), suspend::decode(&text, &code));
    suspend::decode(&text, &code).unwrap()
}

fn works(attempt: Attempt<String>) -> Vec<Option<String>> {
    attempt.tasks.into_iter().map(|task| task.latest.work).collect()
}

#[test]
fn every_version_stays_readable() {
    let attempt = Attempt { name: String::new(), ..sample_attempt() };
    assert_eq!(suspend::encode(&sample(), &attempt), SECOND.trim());
    for text in [&FIRST.replace(FIRST_ID, &sample().id()), SECOND] {
        assert_eq!(suspend::decode(text, &sample()), Some(attempt.clone()));
        assert_eq!(suspend::decode(text, &code_of(&["hanoi", "nim", "calc"])), None);
    }
    assert_eq!(suspend::decode(FIRST, &sample()), None);
}

#[test]
fn the_first_course_carries_over_when_a_ninth_lesson_is_added() {
    let ids = "hanoi-first-tower hanoi-recursion hanoi-binary hanoi-variants nim-addition a-ninth sprague-grundy nim-multiplication nimber-fields";
    let course = Code::of_lessons("Nimtower", ids.split(' '));
    let text =
        format!("1.f2da1eac.5{}", String::from_iter((1..=8).map(|it| format!("~3.{it}0.1.9."))));
    let attempt = suspend::decode(&text, &course).unwrap();
    let scores = Vec::from_iter(attempt.tasks.iter().map(|task| task.mark().score));
    assert_eq!((attempt.page, scores), (6, vec![10, 20, 30, 40, 50, 0, 60, 70, 80]));
}

#[test]
fn the_open_task_keeps_4000_moves_before_any_other() {
    let attempt =
        Attempt { page: 2, ..attempt_with((0..3).map(|seed| (aimless(4000, seed), seed == 0))) };
    assert_eq!(works(resumed(&attempt)), [None, None, Some(aimless(4000, 2))]);
}

#[test]
fn a_blind_games_text_gives_way_to_its_moves() {
    let attempt =
        attempt_with([(format!("moves=AB&list={}", aimless(9000, 1).replace('=', "")), false)]);
    assert_eq!(works(resumed(&attempt)), [Some("moves=AB".into())]);
}

#[test]
fn the_largest_marks_fit() {
    let mark = Mark { complete: true, score: 100, moves: u64::MAX, assisted: true };
    let attempt =
        Attempt::new(0, (0..MAX_TASKS).map(|_| Progress::new(true, u32::MAX, None, mark)));
    assert_eq!(resumed(&attempt), attempt);
}

proptest! {
    #[test]
    fn any_work_comes_back_whole_or_not_at_all(
        texts in prop::collection::vec(("[ab]{0,60}\\PC{0,80}", 1..30usize, any::<bool>()), 1..12),
    ) {
        let attempt = attempt_with(texts.into_iter().map(|(text, times, complete)| (text.repeat(times), complete)));
        let resumed = resumed(&attempt);
        let is_short = |it: &Progress<String>| it.latest.work.as_ref().is_some_and(|work| work.len() < 150);
        prop_assert!(!attempt.tasks.iter().all(is_short) || resumed == attempt);
        for (after, before) in resumed.tasks.iter().zip(&attempt.tasks) {
            prop_assert_eq!(after.mark(), before.mark());
            prop_assert!(after.latest.work.is_none() || after == before);
        }
    }

    #[test]
    fn changed_suspend_data_is_read_or_refused(bytes in mutations(SECOND)) {
        if let Some(attempt) = suspend::decode(&String::from_utf8_lossy(&bytes), &sample()) {
            prop_assert!(attempt.fits(3));
            prop_assert_eq!(resumed(&attempt), attempt);
        }
    }
}
