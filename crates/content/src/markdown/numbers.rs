//! Finds each `{{function arguments}}` in a text, and puts its value there.

use std::ops::Range;

use nimtower_model::lang::Lang;
use pulldown_cmark::{Event, Parser};

use super::functions::{Value, call};
use super::{DIALECT, Mistake};

/// The most values that one range such as `1..8` stands for.
const MAX_RANGE: u64 = 256;

/// Where a value goes, which decides how it is written.
#[derive(Clone, Copy)]
enum Place {
    Prose(Lang),
    Formula(Lang),
    /// In an option, an answer or another call.
    Plain,
}

/// Expands the calls in an option or an answer: no digit is grouped, and lists have no spaces.
pub fn expand_plainly(text: &str) -> Result<String, Mistake> {
    expand_with(text, |_| Place::Plain)
}

/// Expands the calls in Markdown.
pub(super) fn expand(text: &str, lang: Lang) -> Result<String, Mistake> {
    let is_formula = |event: &Event| matches!(event, Event::InlineMath(_) | Event::DisplayMath(_));
    let events = Parser::new_ext(text, DIALECT).into_offset_iter();
    let formulas: Vec<_> = events
        .filter_map(|(event, span)| is_formula(&event).then_some(span))
        .collect();
    expand_with(text, |offset| {
        let address = text[..offset].rsplit_once("](");
        if address.is_some_and(|(_, address)| !address.contains([')', '\n'])) {
            Place::Plain
        } else if formulas.iter().any(|formula| formula.contains(&offset)) {
            Place::Formula(lang)
        } else {
            Place::Prose(lang)
        }
    })
}

fn expand_with(text: &str, place_at: impl Fn(usize) -> Place) -> Result<String, Mistake> {
    let (mut expanded, mut done) = (String::new(), 0);
    while let Some(span) = next_call(text, done)? {
        let inside = expand_plainly(&text[span.start + 2..span.end - 2])?;
        let value = evaluate(&inside, place_at(span.start));
        expanded += &text[done..span.start];
        expanded += &value.map_err(|why| format!("in `{}`: {why}", &text[span.clone()]))?;
        done = span.end;
    }
    Ok(expanded + &text[done..])
}

/// The first outermost call from `from` on. In `2^{{{nim 1+2}}}`, the outer braces are LaTeX's.
fn next_call(text: &str, from: usize) -> Result<Option<Range<usize>>, Mistake> {
    let bytes = text.as_bytes();
    let opens = |at: &usize| matches!(bytes[*at..], [b'{', b'{', b'a'..=b'z', b'a'..=b'z', ..]);
    let Some(start) = (from..bytes.len()).find(opens) else {
        return Ok(None);
    };
    let mut depth = 0;
    for (at, byte) in bytes.iter().enumerate().skip(start) {
        depth += i32::from(*byte == b'{') - i32::from(*byte == b'}');
        if depth == 0 && bytes[at - 1] == b'}' {
            return Ok(Some(start..at + 1));
        } else if depth == 0 {
            break;
        }
    }
    let line = text[start..].lines().next().unwrap_or_default();
    Err(format!("`{line}` lacks its `}}}}`"))
}

fn evaluate(text: &str, place: Place) -> Result<String, Mistake> {
    let (text, separator) = match (text.strip_prefix("cells "), place) {
        (Some(text), _) => (text, " | "),
        (None, Place::Plain) => (text, ","),
        (None, _) => (text, ", "),
    };
    let mut written = Vec::new();
    for text in spell_out_range(text)? {
        written.extend(call(&text)?.iter().map(|value| write(value, place)));
    }
    Ok(written.join(separator))
}

/// One call for each number of the range in `text`, or `text` alone if it has none.
fn spell_out_range(text: &str) -> Result<Vec<String>, Mistake> {
    let Some((left, right)) = text.split_once("..") else {
        return Ok(vec![text.into()]);
    };
    let before = left.trim_end_matches(|c: char| c.is_ascii_digit());
    let after = right.trim_start_matches(|c: char| c.is_ascii_digit());
    let first = left[before.len()..].parse::<u64>();
    match (first, right[..right.len() - after.len()].parse::<u64>()) {
        (Ok(first), Ok(last)) if first <= last && last - first < MAX_RANGE => Ok((first..=last)
            .map(|number| format!("{before}{number}{after}"))
            .collect()),
        _ => Err(format!(
            "a range is written `1..8`, and holds at most {MAX_RANGE} numbers"
        )),
    }
}

fn write(value: &Value, place: Place) -> String {
    match (value, place) {
        (Value::Count(count), Place::Prose(lang)) => lang.count(*count),
        (Value::Count(count), Place::Formula(lang)) => lang.count(*count).replace(',', "{,}"),
        (Value::Count(count), Place::Plain) => count.to_string(),
        (Value::Move(step), Place::Prose(_)) => {
            format!("{}\u{2060}→\u{2060}{}", step.from, step.to)
        }
        (Value::Move(step), Place::Formula(_)) => format!("\\text{{{}→{}}}", step.from, step.to),
        (Value::Move(step), Place::Plain) => step.to_string(),
        (Value::Nimber(printed), Place::Formula(_)) => ordinal_as_latex(printed),
        (Value::Nimber(printed), Place::Prose(_)) if printed.starts_with('[') => {
            format!("${}$", ordinal_as_latex(printed))
        }
        (Value::Nimber(text) | Value::Text(text), _) => text.clone(),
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
