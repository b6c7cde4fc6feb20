//! Results on their way into the teacher's table.

use nimtower_model::assignment::{Code, HandIn, Score, Standing};
use nimtower_model::file::BadFile;
use nimtower_model::saving::Storage;
use nimtower_model::teaching::page::{Action, Collect, Section};
use nimtower_model::teaching::received::{Refusal, Source};
use nimtower_model::teaching::results::Receipt;
use proptest::prelude::*;

use crate::pupil::{HEAP, LONG_TOWER, TOWER, two_tasks};
use crate::tab::{Device, Tab};
use crate::teacher::{Page, as_file, hand_in, zipped};
use crate::{code_of, mutations, sample, sample_attempt};

const RESULT: &str = include_str!("../fixtures/result-v1.json");
const TABLE: &str = include_str!("../fixtures/teach-results-v1.json");
const SITE: &str = "https://example.org/nimtower/";

fn solved(name: &str) -> HandIn {
    hand_in(&two_tasks(), name, &[TOWER, HEAP])
}

fn file(name: &str, why: BadFile) -> (Source, Refusal) {
    (Source::File(name.into()), Refusal::File(why))
}

fn score_of(code: &Code, work: &str) -> u8 {
    let mut tab = Tab::<Page>::open("");
    tab.collect_class(code, &[&[work]]);
    tab.gradebook().pupils[0].cells[0].standing.mark().map_or(0, |mark| mark.score)
}

#[test]
fn replaying_finds_what_the_pupil_saw() {
    let mut tab = Tab::<Page>::open("");
    tab.upload([("a.json", RESULT)]);
    let (pupil, tasks) = (&tab.gradebook().pupils[0], sample_attempt().tasks);
    let standings = Vec::from_iter(pupil.cells.iter().map(|it| it.standing));
    assert_eq!(
        standings,
        [
            Standing::Done(tasks[0].mark()),
            Standing::Unfinished(tasks[1].mark()),
            Standing::NotOpened
        ]
    );
    // The calculator has no score.
    assert_eq!((pupil.total, tab.gradebook().assignment.code()), (Some(Score(500)), &sample()));
}

#[test]
fn a_name_whose_letters_were_taken_apart_is_the_same_pupil() {
    let rows = |names: [&str; 2]| {
        let mut tab = Tab::<Page>::open("");
        for name in names {
            tab.upload([("a.json", RESULT.replace("Jörg", name).as_str())]);
        }
        tab.gradebook().pupils.len()
    };
    assert_eq!(rows(["Jörg", "Jo\u{308}rg"]), 1);
    assert_eq!(rows(["E\u{301}va Nguye\u{302}\u{303}n", "Éva Nguyễn"]), 1);
    assert_eq!(rows(["Jörg", "Jorg"]), 2);
    assert_eq!(nimtower_model::file::name("Jo\u{308}rg M.", "json"), "Jo\u{308}rg-M.json");
}

#[test]
fn only_legal_moves_on_the_teachers_set_up_count() {
    let score = |work| score_of(&code_of(&["hanoi?disks=2"]), work);
    assert_eq!(
        [LONG_TOWER, "moves=AC,AC", "disks=1&moves=AC", "start=C"].map(score),
        [75, 0, 0, 0]
    );
    let quiz = code_of(&["table?mode=quiz&ask=2+3&seed=5"]);
    assert_eq!(["answers=1", "ask=1+1&answers=0"].map(|work| score_of(&quiz, work)), [100, 0]);
}

#[test]
fn missing_work_gives_no_total() {
    let (mut tab, mut result) = (Tab::<Page>::open(""), solved("Ada"));
    result.submission.answers[0].work = None;
    tab.upload([("a", as_file(&result))]);
    let pupil = &tab.gradebook().pupils[0];
    assert_eq!((pupil.total, pupil.cells[0].standing), (None, Standing::TooLong));
}

#[test]
fn a_quiz_that_was_taken_again_says_so() {
    let mut tab = Tab::<Page>::open("");
    tab.collect_class(&code_of(&["table?mode=quiz&ask=2+3"]), &[&["answers=1&retries=2"]]);
    let cell = tab.gradebook().pupils[0].cells[0];
    assert_eq!((cell.tries, cell.standing.mark().map(|it| it.assisted)), (3, Some(true)));
}

#[test]
fn a_class_is_sorted_and_keeps_assignments_apart() {
    let mut tab = Tab::<Page>::open("");
    let mut namesake = solved("Zoe");
    namesake.submission.answers[0].seconds += 1;
    let names =
        ["Zoe", "Özlem", "", "ada", "Zoe", "Łukasz", "Ñusta", "Ștefan", "E\u{301}mile", "Eva"];
    let results =
        names.map(solved).into_iter().chain([hand_in(&sample(), "Eve", &[""; 3]), namesake]);
    tab.upload(
        results.map(|it| ("file.json", as_file(&it))).chain([("notes.txt", "notes".into())]),
    );
    assert_eq!(
        tab.names(),
        [
            "ada",
            "E\u{301}mile",
            "Eva",
            "file.json",
            "Łukasz",
            "Ñusta",
            "Özlem",
            "Ștefan",
            "Zoe",
            "Zoe"
        ]
    );
    assert_eq!(tab.left_out(), [file("notes.txt", BadFile::Unrelated)]);
    tab.collect(Collect::Choose(sample().id()));
    assert_eq!(tab.names(), ["Eve"]);
}

#[test]
fn a_reload_shows_the_same_table_whichever_result_came_last() {
    let mut tab = Tab::<Page>::open("");
    tab.upload([("a.json", as_file(&solved("Ada"))), ("b.json", as_file(&solved("Bo")))]);
    tab.wait(1_000);
    tab.upload([("stray.json", RESULT)]);
    tab.wait(1_000);
    let mut tab = tab.reload();
    assert_eq!(tab.names(), ["Ada", "Bo"]);
    tab.collect(Collect::Choose(sample().id()));
    assert_eq!(tab.reload().gradebook().assignment.code(), &sample());
}

#[test]
fn the_same_result_counts_once_however_it_came() {
    let (device, result) = (Device::default(), solved("Ada Lovelace"));
    let link = result.link(SITE).unwrap();
    let mut tab = device.open::<Page>(link.split_once('?').unwrap().1);
    assert_eq!(
        (tab.names(), tab.widget.link().to_query()),
        (vec!["Ada Lovelace".into()], "view=results".into())
    );
    tab.upload([
        ("a.json", as_file(&result).into_bytes()),
        ("b.zip", zipped([("c.txt", link.as_bytes())])),
    ]);
    tab.collect(Collect::Paste(as_file(&result)));
    tab.collect(Collect::Scanned(result.qr_link("").unwrap()));
    assert_eq!(tab.model().results.receipt(), Some(&Receipt::Known("Ada Lovelace".into())));
    assert_eq!((tab.names().len(), tab.left_out()), (1, vec![]));
}

#[test]
fn a_message_may_greet_wrap_quote_and_hold_several_results() {
    let wrapped = |text: String, joint| {
        Vec::from_iter(Vec::from_iter(text.chars()).chunks(37).map(String::from_iter)).join(joint)
    };
    let message = [
        format!("Hello :-}} {{smile}},\nhere it is ({}) and bye", solved("A").link(SITE).unwrap()),
        format!("> {}\n> Thanks", wrapped(solved("B").link(SITE).unwrap(), "\r\n> ")),
        wrapped(as_file(&solved("C\"}")), "\n") + "Bye {really}",
        as_file(&solved("D de Vries")).replace(" V", "\nV"),
    ];
    let mut tab = Tab::<Page>::open("");
    tab.collect(Collect::Paste(message.join("\n\n")));
    assert_eq!(tab.names(), ["A", "B", "C\"}", "D de Vries"]);
    assert_eq!((tab.left_out(), tab.model().pasted.as_str()), (vec![], ""));
}

#[test]
fn a_complaint_goes_once_the_whole_result_has_been_read() {
    let (mut tab, text) = (Tab::<Page>::open(""), as_file(&solved("Ada")));
    tab.upload([("a.json", &text[..90])]);
    tab.collect(Collect::Paste(text[..90].into()));
    assert_eq!(
        tab.left_out(),
        [file("a.json", BadFile::Damaged), (Source::Pasted, Refusal::File(BadFile::Damaged))]
    );
    assert_eq!(tab.model().pasted, text[..90]);
    tab.upload([("a.json", text.as_str())]);
    tab.collect(Collect::Paste(text));
    assert_eq!(tab.left_out(), []);
}

#[test]
fn a_platforms_zip_is_read_unopened() {
    let (ada, cut) = (as_file(&solved("Ada")), &RESULT[..90]);
    let online_text =
        format!("<p>Hi!</p><p>{}</p>", as_file(&solved("Ben")).replace('"', "&quot;"));
    let inner = zipped([("x.json", ada.as_bytes())]);
    let mut tab = Tab::<Page>::open("");
    let archive = zipped([
        ("Ada_1_assignsubmission_file/Ergebnis.json", ada.as_bytes()),
        ("Ben_2_assignsubmission_onlinetext/onlinetext.html", online_text.as_bytes()),
        ("Cem_3/cut.json", cut.as_bytes()),
        ("Dan_4/again.zip", &inner),
        ("__MACOSX/._Ergebnis.json", b"\0\x05"),
        ("Eva_5/", b""),
    ]);
    tab.upload([("all.zip", archive.as_slice()), ("cut.zip", &archive[..archive.len() / 2])]);
    assert_eq!(tab.names(), ["Ada", "Ben"]);
    let expected = [
        file("Cem_3/cut.json", BadFile::Damaged),
        file("Dan_4/again.zip", BadFile::Archive),
        file("cut.zip", BadFile::Damaged),
    ];
    assert_eq!(tab.left_out(), expected);
}

#[test]
fn a_code_leaves_out_a_long_assignment_and_the_page_asks_for_it() {
    let noise = |count: u32| {
        String::from_iter((0..count).map(|it| format!("{:x}", crc32fast::hash(&it.to_le_bytes()))))
    };
    let code = Code { title: noise(200), ..two_tasks() };
    let link = hand_in(&code, "Ada", &[TOWER, HEAP]).qr_link(SITE).unwrap();
    assert!(link.len() < 300);
    let device = Device::default();
    let mut tab = device.open::<Page>("");
    tab.collect(Collect::Scanned(link.clone()));
    assert_eq!((tab.names().len(), &tab.model().results.groups()[0].title), (0, &None));
    tab.collect(Collect::Paste(format!("{SITE}#/assignment?tasks={code}")));
    assert_eq!(tab.reload().names(), ["Ada"]);

    let mut open = Tab::<Page>::open(&format!("tasks={code}"));
    open.collect(Collect::Scanned(link));
    assert_eq!(open.names(), ["Ada"]);

    let long = |count| hand_in(&two_tasks(), "Ben", &[&noise(count), HEAP]);
    assert!(
        long(400).qr_link(SITE).is_none()
            && long(400).link(SITE).is_some()
            && long(2000).link(SITE).is_none()
    );
}

#[test]
fn the_table_lasts_until_it_is_cleared_and_can_be_brought_back() {
    let device = Device::default();
    let (mut first, mut stale) = (device.open::<Page>(""), device.open::<Page>(""));
    first.collect(Collect::Paste(as_file(&solved("Ada"))));
    stale.collect(Collect::Paste(as_file(&solved("Ben"))));
    let mut first = device.open::<Page>("");
    assert_eq!(
        (first.model().section(), first.names()),
        (Section::Results, vec!["Ada".into(), "Ben".into()])
    );

    first.collect(Collect::Clear);
    assert!(!device.storage.get("teach//results").unwrap().contains("Ada"));
    first.wait(1_000);
    stale.collect(Collect::Paste(as_file(&solved("Cem"))));
    assert_eq!(device.open::<Page>("").names(), ["Cem"]);
    first.collect(Collect::BringBack);
    assert_eq!(first.reload().names(), ["Ada", "Ben", "Cem"]);
}

#[test]
fn a_saved_table_opens() {
    let device = Device::default();
    device.storage.set("teach//results", TABLE).unwrap();
    let tab = device.open::<Page>("");
    assert_eq!(
        (tab.names(), tab.gradebook().pupils[0].total),
        (vec!["Jörg".into()], Some(Score(500)))
    );
}

#[test]
fn hidden_names_stay_hidden_and_lose_their_order() {
    let mut tab = Tab::<Page>::open("");
    tab.collect_class(&two_tasks(), &[&[TOWER, HEAP][..]; 12]);
    tab.collect(Collect::HideNames(true));
    let tab = tab.reload();
    assert_eq!(tab.names(), Vec::from_iter((1..=12).map(|it| format!("#{it}"))));
    assert!(!tab.gradebook().pupils.is_sorted_by_key(|it| it.received.name()));
}

#[test]
fn an_opened_solution_goes_with_its_table() {
    let mut tab = Tab::<Page>::open("");
    tab.collect_class(&two_tasks(), &[&[TOWER, HEAP]]);
    tab.act(Action::Inspect(0, 0));
    tab.upload([("a", as_file(&solved("Ada")))]);
    assert_eq!(tab.model().comparison.as_ref().unwrap().sides[0].row(tab.gradebook()), Some(1));
    tab.collect_class(&sample(), &[&[""; 3][..]; 3]);
    assert_eq!((tab.names().len(), &tab.model().comparison), (3, &None));
}

proptest! {
    #[test]
    fn changed_work_is_judged_on_its_merits(bytes in mutations(TOWER)) {
        let work = String::from_utf8_lossy(&bytes);
        let score = score_of(&code_of(&["hanoi?disks=2"]), &work);
        prop_assert!(score <= 100 && (score == 0 || work.len() > "moves=".len()));
    }

    #[test]
    fn a_changed_link_never_gives_another_result(bytes in mutations(&solved("Ada").write())) {
        if let Ok(read) = HandIn::read(&String::from_utf8_lossy(&bytes)) {
            prop_assert_eq!(read, solved("Ada"));
        }
    }

    #[test]
    fn a_changed_zip_is_read_or_named(edits in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..5)) {
        let mut archive = zipped([("a.json", RESULT.as_bytes())]);
        edits.into_iter().for_each(|(index, byte)| *index.get_mut(&mut archive) = byte);
        let mut tab = Tab::<Page>::open("");
        tab.upload([("all.zip", archive)]);
        prop_assert!(tab.names().len() + tab.left_out().len() > 0);
    }
}
