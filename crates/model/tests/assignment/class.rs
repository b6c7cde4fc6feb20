use nimtower_model::assignment::class::{self, Class, Pupil};
use nimtower_model::assignment::{Assignment, ResultFile, Score, Subject};
use nimtower_model::file::{self, BadFile};
use nimtower_model::options::Options;
use proptest::prelude::*;

use crate::{mutations, sample, sample_progress, task};

const RESULT: &str = include_str!("../fixtures/result-v1.json");

fn replay(bytes: impl Into<Vec<u8>>) -> class::Replayed {
    class::replay("file.json".into(), bytes.into(), Default::default()).finish()
}

/// The sample's pupil, with other work on the tower.
fn with_tower(work: Option<&str>) -> Pupil {
    let mut result = ResultFile::new(&sample(), &sample_progress());
    result.answers[0].work = work.map(String::from);
    replay(file::write(&result)).unwrap().1
}

#[test]
fn replaying_finds_what_the_pupil_saw() {
    let (assignment, pupil) = replay(RESULT).unwrap();
    assert_eq!(assignment, sample());
    assert_eq!(pupil.progress.attempts, sample_progress().attempts);
    // The calculator has no score.
    assert_eq!(pupil.score, Some(Score(500)));
}

#[test]
fn only_legal_moves_on_the_teachers_set_up_count() {
    let score = |work| with_tower(Some(work)).progress.attempts[0].score;
    assert_eq!(score("moves=AC,CB,AC,BC"), 75);
    assert_eq!(score("moves=AC,AC"), 0);
    assert_eq!(score("disks=1&moves=AC"), 0);
    assert_eq!(score("start=C"), 0);
}

#[test]
fn missing_work_gives_no_total() {
    assert_eq!(with_tower(None).score, None);
}

#[test]
fn a_pupil_gets_the_teachers_quiz_and_no_set_up() {
    let quiz = task(Subject::Table, "mode=quiz&seed=5&hide=explain&save=x");
    let options = quiz.for_pupil(&Options::from_query("seed=6&answers=1&size=2"));
    let expected = "mode=quiz&seed=5&hide=setup,share,explain&answers=1";
    assert_eq!(options.to_query(), expected);
}

#[test]
fn a_set_up_is_taken_over_with_positions_and_without_trial_moves() {
    let taken = |subject, query| {
        let mut task = task(subject, "task=Go");
        task.set_up(&Options::from_query(query));
        task.options
    };
    let tower = taken(
        Subject::Hanoi,
        "start=random&disks=5&seed=3&moves=AB&hide=share",
    );
    let names: Vec<_> = tower.iter().map(|(name, _)| name).collect();
    assert_eq!(names, ["start", "disks", "task"]);
    assert_eq!(
        tower.get("start").unwrap().matches(['A', 'B', 'C']).count(),
        5
    );

    let quiz = taken(Subject::Table, "mode=quiz&seed=3&cell=1,1&answers=2");
    assert_eq!(quiz.to_query(), "mode=quiz&seed=3&task=Go");
    assert_eq!(
        taken(Subject::Table, "cell=1,1").to_query(),
        "cell=1,1&task=Go"
    );
}

#[test]
fn a_lost_position_is_hopeless_only_against_perfect_play() {
    let is_hopeless = |query| task(Subject::Nim, query).is_hopeless();
    assert!(is_hopeless("heaps=1,2,3") && is_hopeless("heaps=1,2&first=opponent"));
    assert!(!is_hopeless("heaps=1,2") && !is_hopeless("heaps=1,2,3&opponent=easy"));
}

#[test]
fn a_class_is_sorted_and_keeps_assignments_apart() {
    let other = Assignment {
        title: "Other".into(),
        ..sample()
    };
    let mut class = Class::default();
    let mut add = |assignment: &Assignment, name: &str, seconds| {
        let mut result = ResultFile::new(assignment, &sample_progress());
        (result.name, result.answers[0].seconds) = (name.into(), seconds);
        class.add("file.json".into(), replay(file::write(&result)));
    };
    add(&other, "Eve", 1);
    for (name, seconds) in [
        ("Zoe", 1),
        ("Özlem", 1),
        ("", 1),
        ("ada", 1),
        ("Zoe", 1),
        ("Zoe", 2),
    ] {
        add(&sample(), name, seconds);
    }
    class.add("notes.txt".into(), replay("notes"));

    let names = |id| {
        let pupils = class.group(id).unwrap().pupils.iter();
        pupils
            .map(|it| it.progress.name.as_str())
            .collect::<Vec<_>>()
    };
    assert_eq!(names(None), ["ada", "file.json", "Özlem", "Zoe", "Zoe"]);
    let other_id = other.id();
    assert_eq!(names(Some(&other_id)), ["Eve"]);
    assert_eq!(class.bad_files, [("notes.txt".into(), BadFile::Unrelated)]);
}

proptest! {
    #[test]
    fn changed_work_is_judged_on_its_merits(bytes in mutations("moves=AB,AC,BC")) {
        let pupil = with_tower(Some(&String::from_utf8_lossy(&bytes)));
        let attempt = &pupil.progress.attempts[0];
        prop_assert!(attempt.score <= 100 && (attempt.moves >= 3 || !attempt.complete));
    }
}
