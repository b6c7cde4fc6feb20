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
        Accepts::Number(range) => text::accepts_number(lang, *range.start(), *range.end()),
        Accepts::OneOf(names) => text::accepts_one_of(lang, names.join(", ")),
        Accepts::ListOf(names) => text::accepts_list_of(lang, names.join(", ")),
        Accepts::Other(why) => explain(why),
    };
    text::bad_option(lang, problem.option, shorten(&problem.value), accepts)
}

fn shorten(value: &str) -> String {
    let mut quote: String = value.chars().take(LONGEST_QUOTE).collect();
    if quote.len() < value.len() {
        quote.push('…');
    }
    quote
}
