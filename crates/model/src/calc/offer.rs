//! Other readings of what was typed.

use nimtower_core::nimber::expression::{Error, Evaluation, Meaning, mended, other_meanings};

use super::quick_value;

/// A second common meaning of an expression that has a value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OtherMeaning {
    pub meaning: Meaning,
    pub expression: String,
    pub value: String,
}

/// Those whose value differs.
pub(super) fn others(expression: &str, evaluation: &Evaluation) -> Vec<OtherMeaning> {
    let offers = other_meanings(expression).into_iter().filter_map(|it| {
        let other = quick_value(&it.text).filter(|other| other.value != evaluation.value)?;
        Some(OtherMeaning { meaning: it.meaning, expression: it.text, value: other.text })
    });
    offers.collect()
}

/// What to write in place of a refused expression.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Correction {
    /// What is new in it: the marked place's spelling, or all of it.
    pub spelling: String,
    pub expression: String,
}

/// The likeliest first.
pub fn corrections(expression: &str, error: &Error) -> Vec<Correction> {
    let (before, after) = (&expression[..error.span.start], &expression[error.span.end..]);
    let respelled = error.spellings.iter().map(|spelling| Correction {
        spelling: spelling.clone(),
        expression: [before, spelling, after].concat(),
    });
    let whole = mended(expression, error)
        .into_iter()
        .map(|it| Correction { spelling: it.text.clone(), expression: it.text });
    respelled.chain(whole).collect()
}
