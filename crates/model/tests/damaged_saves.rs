//! A damaged save is refused, or opens as something that can be used and saved again.
//! Hanoi games and the files are fuzzed beside their other tests.

mod support;

use nimtower_model::assignment::SavedAttempts;
use nimtower_model::calc::History;
use nimtower_model::hanoi::{Best, Sound, blind::Draft};
use nimtower_model::options::Options;
use nimtower_model::preferences::Preferences;
use nimtower_model::stored::{self, Stored};
use nimtower_model::{lesson, table};
use proptest::prelude::*;

/// A fixture with a few faults.
macro_rules! damaged {
    ($name:literal) => {
        damage(include_str!(concat!("fixtures/", $name, "-v1.json")))
    };
}

fn damage(fixture: &str) -> impl Strategy<Value = String> + use<> {
    support::mutations(fixture).prop_map(|bytes| String::from_utf8_lossy(&bytes).into())
}

/// Reads a save, and checks that writing it again loses nothing.
#[track_caller]
fn read<T: Stored>(text: &str) -> Option<T> {
    let value = stored::decode(text).ok()?;
    let written = stored::encode(&value);
    let again = stored::decode::<T>(&written).map(|it| stored::encode(&it));
    assert_eq!(again, Ok(written));
    Some(value)
}

proptest! {
    // Most faults break the JSON, so it takes many cases to get past it.
    #![proptest_config(ProptestConfig::with_cases(2000))]

    #[test]
    fn a_quiz(text in damaged!("table-quiz")) {
        use nimtower_model::saving::Persistent;
        use nimtower_model::state::{Model, Opening};
        let link = table::Table::read(&Options::from_query("mode=quiz&blanks=4&seed=7"));
        let mut table = table::Table::open(link.setup, link.work, &Opening::default());
        if read(&text).is_some_and(|saved| table.restore(saved, 0)) {
            let (work, quiz) = (table.work(), table.quiz().unwrap());
            prop_assert!(quiz.answered() <= 4 && quiz.score() <= 100);
            prop_assert!(table.restore(table.record(), 0));
            prop_assert_eq!(table.work(), work);
        }
    }

    #[test]
    fn a_history_of_calculations(text in damaged!("calc-history")) {
        if let Some(mut history) = read::<History>(&text) {
            history.note("2*2", "3", 0);
            prop_assert_eq!(&history.entries().next().unwrap().expr, "2*2");
        }
    }

    #[test]
    fn the_other_records(
        progress in damaged!("assignment-progress"),
        steps in damaged!("lesson"),
        best in damaged!("hanoi-best"),
        draft in damaged!("hanoi-draft"),
        sound in damaged!("hanoi-sound"),
        preferences in damaged!("preferences"),
    ) {
        read::<SavedAttempts>(&progress);
        read::<lesson::Work>(&steps);
        read::<Best>(&best);
        read::<Draft>(&draft);
        read::<Sound>(&sound);
        read::<Preferences>(&preferences);
    }
}
