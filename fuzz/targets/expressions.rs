//! The calculator's language, with its repairs, its suggestions and its typesetting.

#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use nimtower_core::nimber::expression::{ErrorKind, evaluate, mended, other_meanings};
use nimtower_core::nimber::{BigNimber, Nimber};
use nimtower_fuzz::briefly;
use nimtower_model::calc::{Excerpt, corrections, position, typeset};

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    nimtower_fuzz::mutate(data, size, max_size, seed)
});

fuzz_target!(|bytes: &[u8]| {
    let text = &*String::from_utf8_lossy(bytes);
    typeset::pieces(&typeset::abridge(text, 40));
    if let Ok(word) = text.parse::<Nimber>() {
        assert_eq!(text.trim_start_matches('+').parse(), Ok(BigNimber::from(word)));
    }
    match briefly(evaluate(text)) {
        Some(Ok(first)) => {
            other_meanings(text).iter().for_each(|it| assert_well_formed(&it.text));
            // A longer value may be past the limit on an expression's length.
            for written in [&first.reading, &first.text].into_iter().filter(|it| it.len() < 5000) {
                typeset::pieces(written);
                if let Some(second) = briefly(evaluate(written)) {
                    assert_eq!(second.map(|it| it.value).as_ref(), Ok(&first.value), "{written}");
                }
            }
        }
        Some(Err(error)) => {
            assert!(text.get(error.span.clone()).is_some());
            Excerpt::new(text, &error.span);
            position(text, &error.span);
            corrections(text, &error);
            mended(text, &error).iter().for_each(|it| assert_well_formed(&it.text));
        }
        None => {}
    }
});

fn assert_well_formed(suggestion: &str) {
    if let Some(Err(error)) = briefly(evaluate(suggestion)) {
        assert!(matches!(error.kind, ErrorKind::Arithmetic(_)), "{suggestion}: {error}");
    }
}
