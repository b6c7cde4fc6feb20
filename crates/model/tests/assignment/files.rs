use nimtower_model::assignment::{
    Assignment, HandIn, MAX_NAME, MAX_WORK, ResultFile, Score, Submission,
};
use nimtower_model::file::{self, BadFile, File};
use nimtower_model::lang::Lang;
use nimtower_model::lesson::Course;
use nimtower_model::teaching::csv::Csv;
use nimtower_model::teaching::received::{self, MOST_BYTES, Refusal, Source};
use proptest::prelude::*;

use crate::{mutations, sample, sample_attempt};

const RESULT: &str = include_str!("../fixtures/result-v1.json");
const DATED: &str = include_str!("../fixtures/result-v2.json");
const LINKED: &str = include_str!("../fixtures/result-link-v1.txt");
const BACKUP: &str = include_str!("../fixtures/backup-v1.json");

fn sample_result() -> ResultFile {
    ResultFile::new(&sample(), Submission::new(&sample_attempt()))
}

/// As the teacher's page reads a file.
fn read(bytes: impl AsRef<[u8]>) -> Result<ResultFile, BadFile> {
    match received::read(Source::Pasted, bytes.as_ref().into(), MOST_BYTES).finish().remove(0).1 {
        Ok(hand_in) => Ok(ResultFile::new(&hand_in.code.unwrap(), hand_in.submission)),
        Err(Refusal::File(why)) => Err(why),
        Err(why) => panic!("{why:?} is not about one file"),
    }
}

#[test]
fn every_version_stays_readable() {
    assert_eq!(read(RESULT), Ok(sample_result()));
    let dated = ResultFile { date: Some(1_800_000_000_000), ..sample_result() };
    assert_eq!(file::write(&dated), DATED);
    assert_eq!(read(DATED), Ok(dated.clone()));
    assert_eq!(HandIn::read(LINKED), Ok(HandIn::new(sample(), dated.open().unwrap().1)));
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
        assert_eq!(read(bytes), Ok(sample_result()));
    }
}

#[test]
fn each_bad_file_gets_its_cause() {
    assert_eq!(read(""), Err(BadFile::Damaged));
    assert_eq!(read(BACKUP), Err(BadFile::Unrelated));
    assert_eq!(read(&RESULT[..RESULT.len() / 2]), Err(BadFile::Damaged));
    assert_eq!(read(RESULT.replace("n\":1", "n\":3")), Err(BadFile::Newer));
    let mut short = sample_result();
    short.answers.pop();
    assert_eq!(read(file::write(&short)), Err(BadFile::Damaged));
    let deep = RESULT.replace("\"name\"", &format!("\"x\":{}", "[".repeat(1_000_000)));
    assert_eq!(read(deep), Err(BadFile::Damaged));
}

#[test]
fn the_limits_hold_exactly() {
    let padded = |text: &str, size| format!("{text}{}", " ".repeat(size - text.len()));
    assert!(read(padded(RESULT, ResultFile::MAX_BYTES)).is_ok());
    assert_eq!(read(padded(RESULT, ResultFile::MAX_BYTES + 1)), Err(BadFile::TooLarge));

    let calculator = Assignment::read(sample(), &Course::default()).unwrap().tasks()[2].clone();
    for (length, is_kept) in [(MAX_WORK, true), (MAX_WORK + 1, false)] {
        // Each bracket is written as three characters.
        let work = format!("expr={}{}", "%28".repeat(33_000), "1".repeat(length - 99_005));
        assert_eq!(calculator.write_work(&calculator.read_work(&work)).is_some(), is_kept);
        let mut result = sample_result();
        result.answers[0].work = Some(work);
        assert_eq!(read(file::write(&result)).is_ok(), is_kept);
    }
}

#[test]
fn names_are_one_short_line() {
    let named = |name: String| read(file::write(&ResultFile { name, ..sample_result() }));
    assert_eq!(named(" A\r\n\u{202e}B\0".into()).unwrap().name, "A B");
    assert_eq!(named("ä".repeat(MAX_NAME + 1)).unwrap().name, "ä".repeat(MAX_NAME));
    assert_eq!(file::name("../Jörg: <b>", "json"), "Jörg-b.json");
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
        csv.date(Some([2027, 1, 31, 8, 5]));
        csv.end_row();
        csv.finish()
    };
    let german = "\u{feff}\"Jörg \"\"J\"\"; B\";\"'=1+1\";\"'007\";87,5;;1023;2027-01-31 08:05\r\n";
    let english =
        "\u{feff}\"Jörg \"\"J\"\"; B\",\"'=1+1\",\"'007\",87.5,,1023,2027-01-31 08:05\r\n";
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
        if let Ok(result) = read(bytes) {
            prop_assert_eq!((result.answers.len(), result.assignment), (3, sample().to_string()));
        }
    }
}
