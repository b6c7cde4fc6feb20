use std::str::FromStr;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use nimtower_model::assignment::{BadCode, Code, Entry, MAX_CODE, MAX_TASKS, Pasted};
use nimtower_model::link::{Route, element_snippet, iframe_snippet};
use nimtower_model::options::Options;
use nimtower_model::widget_id::WidgetId;
use proptest::prelude::*;

use crate::{entry, mutations, sample};

const FIXTURE: &str = include_str!("../fixtures/assignment-v1.txt");

/// A code with a right checksum around any text.
fn sealed(text: &[u8]) -> String {
    let (checksum, text) = (crc32fast::hash(text), URL_SAFE_NO_PAD.encode(text));
    format!("1.{checksum:08x}.{text}")
}

#[test]
fn the_first_version_stays_readable() {
    assert_eq!(Code::from_str(FIXTURE), Ok(sample()));
    assert_eq!(sample().to_string(), FIXTURE.trim());
}

#[test]
fn a_link_that_was_cut_anywhere_is_refused() {
    let code = sample().to_string();
    for end in 0..code.len() {
        assert_eq!(Code::from_str(&code[..end]), Err(BadCode::Damaged));
    }
}

#[test]
fn a_later_release_is_told_from_damage() {
    assert_eq!(Code::from_str("2.x.y"), Err(BadCode::Newer));
    let unknown_widget = sealed(b"Title\x1echess");
    assert_eq!(Code::from_str(&unknown_widget), Err(BadCode::Newer));
}

#[test]
fn the_limits_hold_exactly() {
    let course = |tasks| Code::of_lessons("", vec!["nim"; tasks]).to_string();
    assert!(Code::from_str(&course(MAX_TASKS)).is_ok());
    let too_many = Code::from_str(&course(MAX_TASKS + 1));
    assert_eq!(too_many, Err(BadCode::TooLong));

    let mut padded = sample().to_string();
    padded += &" ".repeat(MAX_CODE - padded.len());
    assert_eq!(Code::from_str(&padded), Ok(sample()));
    assert_eq!(Code::from_str(&(padded + " ")), Err(BadCode::TooLong));
}

#[test]
fn every_output_can_be_pasted_back() {
    let (site, code) = ("https://example.org/", sample().to_string());
    let options = Options::from_query("lang=de").with("tasks", &code);
    let route = Route::parse(&format!("#/assignment?{}", options.to_query()));
    for pasted in [
        format!(" {site}{route}\n"),
        format!("See {site}{route}."),
        format!("({site}{route})"),
        format!("[Monday]({site}{route}) and more"),
        format!("{site}{route} is due on Monday"),
        format!("{site}#/assignment?tasks={}\r\n{}", &code[..30], &code[30..]),
        iframe_snippet(site, &route, "Title", 600),
        element_snippet(Some(site), "nimtower-assignment", &options),
        code,
    ] {
        assert_eq!(Pasted::read(&pasted), Ok(Pasted::Assignment(sample())), "{pasted}");
    }
}

#[test]
fn a_pasted_widget_becomes_one_task() {
    let widget = |link| Ok(Pasted::Widget(entry(link)));
    assert_eq!(
        Pasted::read("<iframe src=\"x#/hanoi?disks=5&amp;pegs=4\">"),
        widget("hanoi?disks=5&pegs=4")
    );
    assert_eq!(Pasted::read("(try x#/hanoi?disks=5). Bye"), widget("hanoi?disks=5"));
    assert_eq!(Pasted::read("x#/calc?expr=inv(3), please"), widget("calc?expr=inv(3)"));
    assert_eq!(Pasted::read("x#/lessons/mex"), widget("lessons?name=mex"));
    assert_eq!(Pasted::read("x#/nowhere"), Err(BadCode::Damaged));
}

proptest! {
    #[test]
    fn any_text_survives_the_link(title in "\\PC*", instruction in "[\\PC\n&=%]*") {
        let options = Options::default().with("task", instruction);
        let entries = vec![Entry { widget: WidgetId::Table, options }];
        let assignment = Code { title: title.trim().into(), entries };
        let link = format!("#/assignment?tasks={assignment}");
        prop_assert_eq!(Pasted::read(&link), Ok(Pasted::Assignment(assignment)));
    }

    #[test]
    fn a_changed_code_never_gives_other_tasks(bytes in mutations(FIXTURE)) {
        if let Ok(Pasted::Assignment(assignment)) = Pasted::read(&String::from_utf8_lossy(&bytes)) {
            prop_assert_eq!(assignment, sample());
        }
    }

    #[test]
    fn any_text_under_a_right_checksum_is_read_or_refused(
        text in mutations("Title\x1ehanoi\x1fdisks=3\x1ftask=a=b\x1enim\x1fheaps=1,2"),
    ) {
        if let Ok(assignment) = Code::from_str(&sealed(&text)) {
            let again = Code::from_str(&assignment.to_string());
            prop_assert_eq!(again.map(|it| it.entries), Ok(assignment.entries));
        }
    }
}
