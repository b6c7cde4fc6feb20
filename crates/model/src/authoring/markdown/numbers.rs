//! Finds each `{{function arguments}}` in a text, and puts its value there.

use std::ops::Range;

use pulldown_cmark::{Event, Parser, Tag};

use super::DIALECT;
use super::functions::{Value, call};
use crate::authoring::flaw::line_at;
use crate::authoring::{Budget, Cause, Flaw};
use crate::lang::Lang;

/// The most values that one range such as `1..8` stands for.
const MAX_RANGE: u64 = 256;
/// Calls within calls take stack.
const MOST_BRACES: i32 = 16;

/// Where a value goes, which decides how it is written.
#[derive(Clone, Copy)]
enum Place {
    Prose(Option<Lang>),
    Formula(Option<Lang>),
    /// In an option, an answer or another call.
    Plain,
    /// In a program, where braces are braces.
    Code,
}

pub(super) fn expand_plainly(text: &str, budget: &Budget) -> Result<String, Flaw> {
    expand_with(text, budget, &|_| Place::Plain)
}

/// Expands the calls in Markdown.
pub(super) fn expand(text: &str, lang: Option<Lang>, budget: &Budget) -> Result<String, Flaw> {
    let special = |(event, span)| match event {
        Event::InlineMath(_) | Event::DisplayMath(_) => Some((span, Place::Formula(lang))),
        Event::Code(_) | Event::Start(Tag::CodeBlock(_)) => Some((span, Place::Code)),
        _ => None,
    };
    let events = Parser::new_ext(text, DIALECT).into_offset_iter();
    let spans: Vec<(Range<usize>, Place)> = events.filter_map(special).collect();
    expand_with(text, budget, &|offset| {
        let line = text[..offset].rsplit('\n').next().unwrap_or_default();
        let is_address = line.rsplit_once("](").is_some_and(|(_, it)| !it.contains(')'));
        match spans.iter().find(|(span, _)| span.contains(&offset)) {
            Some((_, place)) => *place,
            None if is_address => Place::Plain,
            None => Place::Prose(lang),
        }
    })
}

fn expand_with(
    text: &str,
    budget: &Budget,
    place_at: &dyn Fn(usize) -> Place,
) -> Result<String, Flaw> {
    let (mut expanded, mut done) = (String::new(), 0);
    while let Some(start) = next_call(text, done) {
        let place = place_at(start);
        let read = call_end(text, start).and_then(|end| {
            let inside = expand_plainly(&text[start + 2..end - 2], budget);
            let inside = inside.map_err(|flaw| Flaw { line: None, ..flaw })?;
            Ok((evaluate(&inside, place, budget)?, end))
        });
        let (value, end) = match (read, place) {
            (Err(_), Place::Code) => budget.spend().map(|()| ("{{".into(), start + 2))?,
            (read, _) => read.map_err(|flaw| flaw.at(line_at(text, start)))?,
        };
        expanded.extend([&text[done..start], &value]);
        done = end;
    }
    Ok(expanded + &text[done..])
}

/// The first outermost call from `from` on. In `2^{{{nim 1+2}}}`, the outer braces are LaTeX's.
fn next_call(text: &str, from: usize) -> Option<usize> {
    let bytes = text.as_bytes();
    (from..bytes.len())
        .find(|&at| matches!(bytes[at..], [b'{', b'{', b'a'..=b'z', b'a'..=b'z', ..]))
}

fn call_end(text: &str, start: usize) -> Result<usize, Flaw> {
    let (bytes, mut depth) = (text.as_bytes(), 0);
    for (at, byte) in bytes.iter().enumerate().skip(start) {
        depth += i32::from(*byte == b'{') - i32::from(*byte == b'}');
        match depth {
            0 if bytes[at - 1] == b'}' => return Ok(at + 1),
            0 => break,
            MOST_BRACES.. => return Err(Cause::TooDeep.into()),
            _ => {}
        }
    }
    let line = text[start..].lines().next().unwrap_or_default();
    Err(Cause::OpenCall.of(line).with("}}"))
}

fn evaluate(text: &str, place: Place, budget: &Budget) -> Result<String, Flaw> {
    let (text, separator) = match (text.strip_prefix("cells "), place) {
        (Some(text), _) => (text, " | "),
        (None, Place::Plain | Place::Code) => (text, ","),
        (None, _) => (text, ", "),
    };
    let mut written = Vec::new();
    for text in spell_out_range(text)? {
        written.extend(call(&text, budget)?.iter().map(|value| write(value, place)));
    }
    Ok(written.join(separator))
}

/// One call for each number of the range in `text`, or `text` alone if it has none.
fn spell_out_range(text: &str) -> Result<Vec<String>, Flaw> {
    let Some((left, right)) = text.split_once("..") else {
        return Ok(vec![text.into()]);
    };
    let before = left.trim_end_matches(|c: char| c.is_ascii_digit());
    let after = right.trim_start_matches(|c: char| c.is_ascii_digit());
    let first = left[before.len()..].parse::<u64>();
    match (first, right[..right.len() - after.len()].parse::<u64>()) {
        (Ok(first), Ok(last)) if first <= last && last - first < MAX_RANGE => {
            Ok((first..=last).map(|number| format!("{before}{number}{after}")).collect())
        }
        _ => Err(Cause::Range.of(text).with(MAX_RANGE)),
    }
}

fn write(value: &Value, place: Place) -> String {
    match (value, place) {
        (Value::Count(count), Place::Prose(lang)) => grouped(*count, lang),
        (Value::Count(count), Place::Formula(lang)) => {
            grouped(*count, lang).replace(',', "{,}").replace('\u{202f}', "\\,")
        }
        (Value::Count(count), Place::Plain | Place::Code) => count.to_string(),
        (Value::Move(step), Place::Prose(_)) => {
            format!("{}\u{2060}→\u{2060}{}", step.from, step.to)
        }
        (Value::Move(step), Place::Formula(_)) => format!("\\text{{{}→{}}}", step.from, step.to),
        (Value::Move(step), Place::Plain | Place::Code) => step.to_string(),
        (Value::Nimber(printed), Place::Formula(_)) => ordinal_as_latex(printed),
        (Value::Nimber(printed), Place::Prose(_)) if printed.starts_with('[') => {
            format!("${}$", ordinal_as_latex(printed))
        }
        (Value::Nimber(text) | Value::Text(text), _) => text.clone(),
    }
}

/// Narrow spaces are right in every language.
fn grouped(count: u128, lang: Option<Lang>) -> String {
    match lang {
        Some(lang) => lang.count(count),
        None => Lang::EN.count(count).replace(',', "\u{202f}"),
    }
}

/// Turns the calculator's `[w^(w*2)+w^10]` into LaTeX. A finite nimber stays as it is.
fn ordinal_as_latex(printed: &str) -> String {
    let mut latex = String::new();
    let mut symbols = printed.trim_matches(['[', ']']).chars().peekable();
    while let Some(symbol) = symbols.next() {
        match symbol {
            'w' => latex += "\\omega ",
            '*' => latex += "\\cdot ",
            '(' => latex.push('{'),
            ')' => latex.push('}'),
            '^' if symbols.peek().is_some_and(char::is_ascii_digit) => {
                latex += "^{";
                latex.extend(std::iter::from_fn(|| symbols.next_if(char::is_ascii_digit)));
                latex.push('}');
            }
            other => latex.push(other),
        }
    }
    latex.trim_end().into()
}
