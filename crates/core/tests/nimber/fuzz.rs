//! Random and mutated text never panics the calculator, and never keeps it from pausing.

use nimtower_core::nimber::expression::{
    Error, ErrorKind, Evaluation, evaluate, mended, other_meanings,
};
use proptest::prelude::*;
use proptest::sample::{Index, select};

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "0", "1", "2", "7", "255", "65536", "18446744073709551616", "0x", "0b", "f", "w", "ω", "+",
    "-", "*", "**", "/", "^", "^", "⊕", "⊗", "×", "·", "(", ")", "[", "]", ",", ".", " ", "inv(",
    "sqrt", "order(", "mex(", "²", "💥", "{", "}", "\\", "\\frac", "\\text{", "√", "$", "=", "x",
    "_2", "₁₆", "５", ":", ";", "h",
];

/// The outcome, unless it takes longer than a test should.
fn attempt(text: &str) -> Option<Result<Evaluation, Error>> {
    let mut job = evaluate(text);
    (0..20).find_map(|_| job.step())
}

fn check_well_formed(text: &str) {
    if let Some(Err(error)) = attempt(text) {
        assert!(matches!(error.kind, ErrorKind::Arithmetic(_)), "{text}");
    }
}

fn check(text: &str) {
    match attempt(text) {
        Some(Ok(first)) => {
            other_meanings(text).iter().for_each(|it| check_well_formed(&it.text));
            if let Some(second) = attempt(&first.reading) {
                assert_eq!(second.map(|second| second.value), Ok(first.value), "{text}");
            }
        }
        Some(Err(error)) => {
            mended(text, &error).iter().for_each(|it| check_well_formed(&it.text));
            assert!(text.get(error.span).is_some(), "{text}");
        }
        None => {}
    }
}

fn well_formed() -> impl Strategy<Value = String> {
    let atom = select(&["0", "1", "2", "5", "300", "0xffffffffffffffffff", "w"][..]);
    let ordinary = atom.prop_map(String::from).prop_recursive(3, 8, 2, |inner| {
        let sign = select(&["+", "*", "^"][..]);
        (inner.clone(), sign, inner).prop_map(|(a, sign, b)| format!("({a}{sign}{b})"))
    });
    let bracket = ordinary.prop_map(|ordinary| format!("[{ordinary}]"));
    bracket.prop_recursive(4, 16, 2, |inner| {
        let sign = select(&["+", "-", "*", "/"][..]);
        let function = select(&["inv", "sqrt", "order", "mex", "", "-"][..]);
        prop_oneof![
            (inner.clone(), sign, inner.clone()).prop_map(|(a, sign, b)| format!("{a} {sign} {b}")),
            (function, inner.clone()).prop_map(|(function, a)| format!("{function}({a})")),
            (inner, -3..999).prop_map(|(a, exponent)| format!("({a})^{exponent}")),
        ]
    })
}

proptest! {
    #[test]
    fn any_text(text in prop::collection::vec(any::<char>(), 0..30)) {
        check(&String::from_iter(text));
    }

    #[test]
    fn any_sequence_of_tokens(pieces in prop::collection::vec(select(PIECES), 0..24)) {
        for start in 0..pieces.len() {
            check(&pieces[start..].concat());
        }
    }

    #[test]
    fn expressions_with_mutations(
        text in well_formed(),
        edits in prop::collection::vec((any::<Index>(), 0..3usize, select(PIECES)), 4),
    ) {
        check(&text);
        let mut characters: Vec<char> = text.chars().collect();
        for (index, length, piece) in edits {
            let start = index.index(characters.len());
            characters.splice(start..(start + length).min(characters.len()), piece.chars());
            check(&String::from_iter(&characters));
        }
    }
}
