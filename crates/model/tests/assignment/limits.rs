//! Small inputs that stand for much work, and large ones.

use nimtower_model::assignment::{
    Attempt, MAX_WORK, Mark, Progress, ResultFile, Standing, suspend,
};
use nimtower_model::file::{BadFile, File};
use nimtower_model::teaching::received::{self, MOST_BYTES, MOST_ENTRIES, Refusal, Source};
use nimtower_model::teaching::results::MOST_SAVED_BYTES;

use crate::code_of;
use crate::pupil::{HEAP, Player, TOWER, two_tasks};
use crate::tab::Tab;
use crate::teacher::{Page, as_file, hand_in, zipped};

#[test]
fn progress_that_unpacks_to_thousands_of_solver_runs_is_not_played() {
    let code = code_of(&["hanoi?disks=20"]);
    // The first is too long to keep, and the second is one run when it is read.
    for (runs, shown) in [(55_000, ""), (14_000, "moves=auto14000")] {
        let work = format!("moves={}", vec!["auto1"; runs].join(","));
        let attempt =
            Attempt::new(0, [Progress::new(true, 0, Some(work), Mark::default())].into_iter());
        let progress = suspend::encode(&code, &attempt);
        assert!((1_000..4_096).contains(&progress.len()));
        assert_eq!(
            Tab::<Player>::open(&format!("tasks={code}&progress={progress}")).shown(0),
            shown
        );
    }
}

#[test]
fn a_tiny_result_with_a_huge_duel_is_not_played() {
    let mut tab = Tab::<Page>::open("");
    tab.collect_class(
        &code_of(&["hanoi?mode=duel&opponent=human&disks=20"]),
        &[&["moves=auto1048575"]],
    );
    assert_eq!(tab.gradebook().pupils[0].cells[0].standing, Standing::Unfinished(Mark::default()));
}

#[test]
fn results_stop_when_their_room_is_used_up() {
    let results = ["Ada", "Ben", "Cem"].map(|name| hand_in(&two_tasks(), name, &[TOWER, HEAP]));
    let files = results.each_ref().map(as_file);
    let archive = zipped(["a", "b", "c"].into_iter().zip(files.iter().map(String::as_bytes)));
    let found =
        received::read(Source::Pasted, archive, 2 * received::bytes_of(&results[0])).finish();
    assert_eq!(
        Vec::from_iter(found.into_iter().map(|(_, it)| it.err())),
        [None, None, Some(Refusal::NoRoom)]
    );
}

#[test]
fn what_is_collected_takes_from_the_room_and_only_some_is_saved() {
    let (mut tab, work) = (Tab::<Page>::open(""), "x".repeat(MAX_WORK));
    let count = MOST_SAVED_BYTES / MAX_WORK + 1;
    tab.collect_class(&code_of(&["hanoi"]), &vec![&[work.as_str()][..]; count]);
    let results = &tab.model().results;
    assert!(
        (MOST_BYTES - (count + 1) * MAX_WORK..MOST_BYTES - count * MAX_WORK)
            .contains(&results.room())
    );
    assert_eq!((results.count(), results.unsaved()), (count, 2));
    assert_eq!(tab.reload().names().len(), count - 2);
}

#[test]
fn an_archive_past_its_limits_is_refused_unread() {
    let read = |archive| received::read(Source::Pasted, archive, MOST_BYTES).finish();
    let names = Vec::from_iter((0..=MOST_ENTRIES).map(|it| it.to_string()));
    let many = |count| zipped(names[..count].iter().map(|name| (name.as_str(), &b"x"[..])));
    assert_eq!(read(many(MOST_ENTRIES)).len(), MOST_ENTRIES);
    assert_eq!(read(many(MOST_ENTRIES + 1)), [(Source::Pasted, Err(Refusal::TooLarge))]);

    // The directory says how large the file is when unpacked, whatever it really holds.
    let claiming = |size: usize| {
        let mut archive = zipped([("a", &[b' '; 1000][..])]);
        let entry = archive.windows(4).rposition(|it| it == b"PK\x01\x02").unwrap();
        archive[entry + 24..][..4].copy_from_slice(&(size as u32).to_le_bytes());
        read(archive).remove(0).1
    };
    assert_eq!(claiming(MOST_BYTES + 1), Err(Refusal::TooLarge));
    assert_eq!(claiming(ResultFile::MAX_BYTES + 1), Err(Refusal::File(BadFile::TooLarge)));
    assert_eq!(claiming(10), Err(Refusal::File(BadFile::Damaged)));
}
