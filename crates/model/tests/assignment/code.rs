use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use nimtower_model::assignment::{Assignment, BadCode, MAX_CODE, MAX_TASKS, Subject, Task};
use nimtower_model::link::{Route, element_snippet, iframe_snippet};
use nimtower_model::options::Options;
use proptest::prelude::*;

use crate::{mutations, sample, task};

const FIXTURE: &str = include_str!("../fixtures/assignment-v1.txt");

/// A code with a right checksum around any text.
fn sealed(text: &[u8]) -> String {
    let (checksum, text) = (crc32fast::hash(text), URL_SAFE_NO_PAD.encode(text));
    format!("1.{checksum:08x}.{text}")
}

#[test]
fn the_first_version_stays_readable() {
    assert_eq!(Assignment::from_code(FIXTURE), Ok(sample()));
    assert_eq!(sample().code(), FIXTURE.trim());
}

#[test]
fn a_link_that_was_cut_anywhere_is_refused() {
    let code = sample().code();
    for end in 0..code.len() {
        assert_eq!(Assignment::from_code(&code[..end]), Err(BadCode::Damaged));
    }
}

#[test]
fn a_later_release_is_told_from_damage() {
    assert_eq!(Assignment::from_code("2.x.y"), Err(BadCode::Newer));
    let unknown_widget = sealed(b"Title\x1echess");
    assert_eq!(Assignment::from_code(&unknown_widget), Err(BadCode::Newer));
}

#[test]
fn the_limits_hold_exactly() {
    let course = |tasks| Assignment::of_lessons("", vec!["nim"; tasks]).code();
    assert!(Assignment::from_code(&course(MAX_TASKS)).is_ok());
    let too_many = Assignment::from_code(&course(MAX_TASKS + 1));
    assert_eq!(too_many, Err(BadCode::TooLong));

    let mut padded = sample().code();
    padded += &" ".repeat(MAX_CODE - padded.len());
    assert_eq!(Assignment::from_code(&padded), Ok(sample()));
    assert_eq!(
        Assignment::from_code(&(padded + " ")),
        Err(BadCode::TooLong)
    );
}

#[test]
fn every_output_can_be_pasted_back() {
    let (site, code) = ("https://example.org/", sample().code());
    let options = Options::from_query("lang=de").with("tasks", &code);
    let route = Route::parse(&format!("#/assignment?{}", options.to_query()));
    for pasted in [
        format!(" {site}{route}\n"),
        format!("See {site}{route}."),
        format!(
            "{site}#/assignment?tasks={}\r\n{}",
            &code[..30],
            &code[30..]
        ),
        iframe_snippet(site, &route, "Title", 600),
        element_snippet(Some(site), "nimtower-assignment", &options),
        code,
    ] {
        assert_eq!(Assignment::from_pasted(&pasted), Ok(sample()), "{pasted}");
    }
}

#[test]
fn a_pasted_widget_becomes_one_task() {
    let tasks = |text| Assignment::from_pasted(text).map(|assignment| assignment.tasks);
    let tower = task(Subject::Hanoi, "disks=5&pegs=4");
    assert_eq!(
        tasks("<iframe src=\"x#/hanoi?disks=5&amp;pegs=4\">"),
        Ok(vec![tower])
    );
    assert_eq!(
        tasks("x#/lessons/mex"),
        Ok(vec![task(Subject::Lesson, "name=mex")])
    );
    assert_eq!(tasks("x#/privacy"), Err(BadCode::Damaged));
}

proptest! {
    #[test]
    fn any_text_survives_the_link(title in "\\PC*", instruction in "[\\PC\n&=%]*") {
        let options = Options::default().with("task", instruction);
        let tasks = vec![Task::new(Subject::Table, options)];
        let assignment = Assignment { title: title.trim().into(), tasks };
        let link = format!("#/assignment?tasks={}", assignment.code());
        prop_assert_eq!(Assignment::from_pasted(&link), Ok(assignment));
    }

    #[test]
    fn a_changed_code_never_gives_other_tasks(bytes in mutations(FIXTURE)) {
        if let Ok(assignment) = Assignment::from_pasted(&String::from_utf8_lossy(&bytes)) {
            prop_assert_eq!(assignment, sample());
        }
    }

    #[test]
    fn any_text_under_a_right_checksum_is_read_or_refused(
        text in mutations("Title\x1ehanoi\x1fdisks=3\x1ftask=a=b\x1enim\x1fheaps=1,2"),
    ) {
        if let Ok(assignment) = Assignment::from_code(&sealed(&text)) {
            let again = Assignment::from_code(&assignment.code());
            prop_assert_eq!(again.map(|it| it.tasks), Ok(assignment.tasks));
        }
    }
}
