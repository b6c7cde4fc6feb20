//! Excerpts, and values with raised exponents.

use nimtower_core::nimber::expression::evaluate;
use nimtower_model::calc::typeset::{Piece, abridge, pieces};
use nimtower_model::calc::{Excerpt, position};
use proptest::prelude::*;
use proptest::sample::select;

/// Typeset text on one line, with `open` and `close` around each exponent.
fn flatten(pieces: &[Piece], around: fn(bool) -> [&'static str; 2]) -> String {
    let flat = |piece: &Piece| match piece {
        Piece::Text(text) => text.clone(),
        Piece::Bracket(bracket) => bracket.to_string(),
        Piece::Exponent { pieces, is_grouped } => {
            around(*is_grouped).join(&flatten(pieces, around))
        }
    };
    pieces.iter().map(flat).collect()
}

#[test]
fn an_excerpt_shows_the_neighbourhood_of_an_error() {
    let text = format!("{0}?{0}", "ω".repeat(31));
    let span = 62..63;
    let excerpt = Excerpt::new(&text, &span);
    assert_eq!(excerpt.before, format!("…{}", "ω".repeat(30)));
    assert_eq!(excerpt.marked, "?");
    assert_eq!(excerpt.after, format!("{}…", "ω".repeat(30)));
    assert_eq!(position(&text, &span), 32);
}

#[test]
fn a_long_ordinal_is_cut_between_its_terms() {
    assert_eq!(abridge("[w^999+w^998+w^997]", 16), "[w^999+w^998+…");
    assert_eq!(abridge("[w+123456789]", 8), "[w+12345…");
}

#[test]
fn exponents_are_raised_and_can_be_copied_back() {
    for (text, expected) in [
        ("[w^(w^2*3+1)*4+w^w+12]", "[ω{ω{2}·3+1}·4 + ω{ω} + 12]"),
        ("(2^10)^-[2^(1+2)] ⊕ 3", "(2{10}){−[2{1+2}]} ⊕ 3"),
        ("[w^((w+1)^2)]", "[ω{(ω+1){2}}]"),
        ("[1^(1^(1^(1^(1^2))))]", "[1{1{1{1^(1^2)}}}]"),
    ] {
        assert_eq!(flatten(&pieces(text), |_| ["{", "}"]), expected);
        let around = |is_grouped| if is_grouped { ["^(", ")"] } else { ["^", ""] };
        let copied = flatten(&pieces(text), around);
        assert_eq!(evaluate(&copied).finish(), evaluate(text).finish());
    }
}

proptest! {
    #[test]
    fn typesetting_any_text_keeps_its_digits(
        text in prop::collection::vec(select(&['^', '(', ')', '[', ']', '-', 'w', '1', '2', '💥'][..]), 0..60),
        length in 0..60usize,
    ) {
        let text = abridge(&String::from_iter(text), length);
        let digits = |text: &str| text.replace(|c: char| !c.is_ascii_digit(), "");
        prop_assert_eq!(digits(&flatten(&pieces(&text), |_| ["", ""])), digits(&text));
    }
}
