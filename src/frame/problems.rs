//! A bad option, in words.

use nimtower_model::options::{Accepts, Problem};

use crate::i18n::{Lang, frame as text};

const LONGEST_QUOTE: usize = 40;

/// Names the option, its value and what it accepts. `explain` gives a whole sentence for a cause
/// that only the widget knows.
pub fn describe<Why>(
    lang: Lang,
    problem: &Problem<Why>,
    explain: impl FnOnce(&Why) -> String,
) -> String {
    let accepts = match &problem.accepts {
        Accepts::Number(range) => text::AcceptsNumber {
            least: *range.start(),
            most: *range.end(),
        }
        .text(lang),
        Accepts::OneOf(names) => text::AcceptsOneOf {
            names: names.join(", "),
        }
        .text(lang),
        Accepts::ListOf(names) => text::AcceptsListOf {
            names: names.join(", "),
        }
        .text(lang),
        Accepts::Other(why) => explain(why),
    };
    text::BadOption {
        option: problem.option,
        value: shorten(&problem.value),
        accepts,
    }
    .text(lang)
}

fn shorten(value: &str) -> String {
    let mut quote: String = value.chars().take(LONGEST_QUOTE).collect();
    if quote.len() < value.len() {
        quote.push('…');
    }
    quote
}
