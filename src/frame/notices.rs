//! What the frame says about any widget's bad options.

use nimtower_model::options::{Accepts, MAX_OPTIONS, NotAnAddress, Options, Problem};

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
        Accepts::Number(range) => {
            let (least, most) = (*range.start(), *range.end());
            text::AcceptsNumber { least, most }.text(lang)
        }
        Accepts::OneOf(names) => text::AcceptsOneOf { names: names.join(", ") }.text(lang),
        Accepts::ListOf(names) => text::AcceptsListOf { names: names.join(", ") }.text(lang),
        Accepts::Other(why) => explain(why),
    };
    let (option, value) = (problem.option, shorten(&problem.value));
    text::BadOption { option, value, accepts }.text(lang)
}

/// Describes what was `found` in the options of `link` that every widget takes.
pub(super) fn common_problems(
    found: &[Problem<NotAnAddress>],
    link: &Options,
    lang: Lang,
) -> Vec<String> {
    let explain = |_: &NotAnAddress| text::accepts_address(lang).into();
    let too_many = || text::TooManyOptions { most: MAX_OPTIONS }.text(lang);
    let problems = found.iter().map(|problem| describe(lang, problem, explain));
    problems.chain(link.is_past_limit().then(too_many)).collect()
}

fn shorten(value: &str) -> String {
    let mut quote: String = value.chars().take(LONGEST_QUOTE).collect();
    if quote.len() < value.len() {
        quote.push('…');
    }
    quote
}
