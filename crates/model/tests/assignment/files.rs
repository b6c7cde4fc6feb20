use nimtower_model::assignment::csv::Csv;
use nimtower_model::assignment::{Attempt, MAX_NAME, MAX_WORK, Progress, ResultFile, Score};
use nimtower_model::backup::{Backup, Entry, Import};
use nimtower_model::file::{self, BadFile, File};
use nimtower_model::hanoi::Best;
use nimtower_model::lang::Lang;
use nimtower_model::options::Options;
use nimtower_model::outcome::Outcome;
use nimtower_model::stored;
use proptest::prelude::*;

use crate::{mutations, sample, sample_progress};

const RESULT: &str = include_str!("../fixtures/result-v1.json");
const BACKUP: &str = include_str!("../fixtures/backup-v1.json");
const PROGRESS: &str = include_str!("../fixtures/assignment-progress-v1.json");

fn sample_result() -> ResultFile {
    ResultFile::new(&sample(), &sample_progress())
}

fn read(text: &str) -> Result<ResultFile, BadFile> {
    ResultFile::read(text.as_bytes()).map(|(result, _)| result)
}

fn entry(key: &str, value: &str) -> Entry {
    let (key, value) = (key.into(), value.into());
    Entry { key, value }
}

#[test]
fn the_first_versions_stay_readable() {
    assert_eq!(
        ResultFile::read(RESULT.as_bytes()),
        Ok((sample_result(), sample()))
    );
    assert_eq!(file::write(&sample_result()), RESULT);
    assert_eq!(stored::decode(PROGRESS), Ok(sample_progress()));
    let backup: Backup = file::read(BACKUP.as_bytes()).unwrap();
    assert_eq!(backup.entries[0], entry("assignment//a", PROGRESS.trim()));
    assert_eq!(file::write(&backup), BACKUP);
}

#[test]
fn a_file_that_an_editor_saved_again_reads_the_same() {
    let wide = || "\u{feff}".encode_utf16().chain(RESULT.encode_utf16());
    for bytes in [
        format!("\u{feff}{}", RESULT.replace(",\"", ",\r\n  \"")).into_bytes(),
        format!("Here is my result:\n{RESULT}\nBye").into_bytes(),
        wide().flat_map(u16::to_le_bytes).collect(),
        wide().flat_map(u16::to_be_bytes).collect(),
        RESULT.chars().map(|letter| letter as u8).collect(),
    ] {
        assert_eq!(ResultFile::read(&bytes).unwrap().0, sample_result());
    }
}

#[test]
fn each_bad_file_gets_its_cause() {
    assert_eq!(read(""), Err(BadFile::Damaged));
    assert_eq!(read(BACKUP), Err(BadFile::Unrelated));
    assert_eq!(read("PK\x03\x04"), Err(BadFile::Archive));
    assert_eq!(read(&RESULT[..RESULT.len() / 2]), Err(BadFile::Damaged));
    assert_eq!(read(&RESULT.replace("n\":1", "n\":2")), Err(BadFile::Newer));
    let mut short = sample_result();
    short.answers.pop();
    assert_eq!(read(&file::write(&short)), Err(BadFile::Damaged));
    let deep = RESULT.replace("\"name\"", &format!("\"x\":{}", "[".repeat(1_000_000)));
    assert_eq!(read(&deep), Err(BadFile::Damaged));
}

#[test]
fn the_limits_hold_exactly() {
    let padded = |text: &str, size| format!("{text}{}", " ".repeat(size - text.len()));
    assert!(read(&padded(RESULT, ResultFile::MAX_BYTES)).is_ok());
    assert_eq!(
        read(&padded(RESULT, ResultFile::MAX_BYTES + 1)),
        Err(BadFile::TooLarge)
    );
    let backup = |size| file::read::<Backup>(padded(BACKUP, size).as_bytes()).err();
    assert_eq!(backup(Backup::MAX_BYTES), None);
    assert_eq!(backup(Backup::MAX_BYTES + 1), Some(BadFile::TooLarge));

    for (length, is_kept) in [(MAX_WORK, true), (MAX_WORK + 1, false)] {
        let work = Options::default().with("w", "x".repeat(length - 2));
        let mut attempt = Attempt::default();
        attempt.keep(&work);
        assert_eq!(attempt.work.is_some(), is_kept);
        let mut result = sample_result();
        result.answers[0].work = Some(work.to_query());
        assert_eq!(read(&file::write(&result)).is_ok(), is_kept);
    }
}

#[test]
fn names_are_one_short_line() {
    let named = |name: String| {
        read(&file::write(&ResultFile {
            name,
            ..sample_result()
        }))
    };
    assert_eq!(named(" A\r\n\u{202e}B\0".into()).unwrap().name, "A B");
    assert_eq!(
        named("ä".repeat(MAX_NAME + 1)).unwrap().name,
        "ä".repeat(MAX_NAME)
    );
    assert_eq!(file::name("../Jörg: <b>", "json"), "Jörg-b.json");
}

#[test]
fn a_solution_is_only_replaced_by_one_as_good() {
    let mut attempt = Attempt::default();
    let mut record = |moves: &str, complete, score| {
        let outcome = Outcome {
            complete,
            score,
            ..Outcome::default()
        };
        attempt.record(&Options::default().with("moves", moves), outcome);
        attempt.work.clone().unwrap()
    };
    assert_eq!(record("begun", false, 0), "moves=begun");
    assert_eq!(record("fair", true, 60), "moves=fair");
    assert_eq!(record("again", false, 0), "moves=fair");
    assert_eq!(record("poor", true, 50), "moves=fair");
    assert_eq!(record("best", true, 100), "moves=best");
}

#[test]
fn an_import_never_overwrites() {
    let game = entry("hanoi//disks=3", "one");
    assert_eq!(game.import(None), Import::Write("one".into()));
    assert_eq!(game.import(Some("one")), Import::Known);
    assert_eq!(game.import(Some("other")), Import::Conflict);
    let progress = entry("assignment//a", PROGRESS);
    assert_eq!(progress.import(Some("{\"version\":9}")), Import::Conflict);
}

#[test]
fn an_import_keeps_the_better_attempt_at_each_task() {
    let mut own = Progress::new(3);
    own.attempts[1] = sample_progress().attempts[0].clone();
    let progress = entry("assignment//a", PROGRESS);
    let Import::Write(text) = progress.import(Some(&stored::encode(&own))) else {
        panic!("the file has a solution that the storage lacks");
    };
    let joined: Progress = stored::decode(&text).unwrap();
    let scores: Vec<_> = joined.attempts.iter().map(|it| it.score).collect();
    assert_eq!(scores, [100, 100, 0]);
    assert_eq!(progress.import(Some(&text)), Import::Known);
}

#[test]
fn an_import_joins_records() {
    let joined = |key, own: String, other: String| entry(key, &other).import(Some(&own));
    let best = |moves, millis| stored::encode(&Best { moves, millis });
    let key = "hanoi//best/disks=3";
    assert_eq!(
        joined(key, best(7, 900), best(9, 500)),
        Import::Write(best(7, 500))
    );
    assert_eq!(joined(key, best(7, 500), best(9, 900)), Import::Known);

    let another_pupil = PROGRESS.replace("Jörg", "Ada");
    assert_eq!(
        joined("assignment//a", PROGRESS.into(), another_pupil),
        Import::Conflict
    );
}

#[test]
fn csv_follows_its_dialect() {
    let row = |dialect| {
        let mut csv = Csv::new(dialect);
        for name in ["Jörg \"J\"; B", "=1+1", "007"] {
            csv.text(name);
        }
        csv.score(Score::mean([100, 75].into_iter()));
        csv.number(None);
        csv.number(Some(1023));
        csv.end_row();
        csv.finish()
    };
    let german = "\u{feff}\"Jörg \"\"J\"\"; B\";\"'=1+1\";\"'007\";87,5;;1023\r\n";
    let english = "\u{feff}\"Jörg \"\"J\"\"; B\",\"'=1+1\",\"'007\",87.5,,1023\r\n";
    assert_eq!([row(Lang::DE), row(Lang::EN)], [german, english]);
}

proptest! {
    #[test]
    fn no_name_becomes_a_formula_in_either_dialect(name in "[a=+@,;\" \t-]{0,8}", is_german: bool) {
        let mut csv = Csv::new(if is_german { Lang::DE } else { Lang::EN });
        csv.number(Some(1));
        csv.text(&name);
        let text = csv.finish();
        for delimiter in [b';', b','] {
            let mut reader = csv::ReaderBuilder::new();
            let mut reader = reader.has_headers(false).delimiter(delimiter).from_reader(text.as_bytes());
            let row = reader.records().next().unwrap().unwrap();
            prop_assert!(!row.iter().any(|cell| cell.trim().starts_with(['=', '+', '-', '@'])));
            if is_german == (delimiter == b';') {
                prop_assert_eq!(row[1].replace('\'', ""), name.as_str());
            }
        }
    }

    #[test]
    fn a_changed_result_is_read_or_refused(bytes in mutations(RESULT)) {
        if let Ok((result, assignment)) = ResultFile::read(&bytes) {
            prop_assert_eq!((result.answers.len(), assignment), (3, sample()));
        }
    }

    #[test]
    fn a_changed_backup_never_costs_a_solution(bytes in mutations(BACKUP)) {
        for entry in file::read::<Backup>(&bytes).unwrap_or_default().entries {
            if let Import::Write(text) = entry.import(Some(PROGRESS)) {
                prop_assert!(stored::decode::<Progress>(&text).unwrap().attempts[0].complete);
            }
        }
    }
}
