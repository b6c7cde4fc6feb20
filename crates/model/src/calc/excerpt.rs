//! The place of an error, as people and scripts count it.

use nimtower_core::nimber::expression::Span;

use super::typeset::abridge;

/// Characters that are shown on either side of the place, and of the place itself.
const CONTEXT: usize = 30;

/// The part of an expression around an error. `…` stands for what is left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    pub before: String,
    /// Empty where something is missing.
    pub marked: String,
    pub after: String,
}

impl Excerpt {
    pub fn new(expression: &str, span: &Span) -> Self {
        let before = &expression[..span.start];
        let before = match before.char_indices().nth_back(CONTEXT) {
            Some((index, cut)) => ["…", &before[index + cut.len_utf8()..]].concat(),
            None => before.into(),
        };
        Self {
            before,
            marked: abridge(&expression[span.clone()], CONTEXT),
            after: abridge(&expression[span.end..], CONTEXT),
        }
    }
}

/// The number of the character at which `span` begins, from 1.
pub fn position(expression: &str, span: &Span) -> usize {
    expression[..span.start].chars().count() + 1
}

pub(super) fn utf16_length(text: &str) -> u32 {
    text.encode_utf16().count() as u32
}
