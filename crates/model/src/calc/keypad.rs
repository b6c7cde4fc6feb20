//! The line of input, and what the on-screen keys do to it.

use std::ops::Range;

use nimtower_core::nimber::expression::Function;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Writes this character.
    Sign(char),
    /// Writes `⊕`, or `+` inside square brackets.
    Sum,
    /// Writes `⊗`, or `·` inside square brackets.
    Product,
    Call(Function),
    Left,
    Right,
    Erase,
    Clear,
}

impl Key {
    pub(super) fn is_operator(self) -> bool {
        matches!(self, Self::Sum | Self::Product | Self::Sign('/' | '^' | '-'))
    }

    pub(super) fn begins_operand(self) -> bool {
        matches!(self, Self::Call(_) | Self::Sign('0'..='9' | 'ω' | '(' | '['))
    }
}

/// A text with its selection, which is empty for a caret.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    pub(super) text: String,
    /// In bytes.
    selection: Range<usize>,
}

impl Line {
    /// The text with the caret at its end. A field would drop line breaks, and so join numbers.
    pub fn new(text: &str) -> Self {
        Self { text: text.replace(['\n', '\r'], " "), selection: text.len()..text.len() }
    }

    /// The text with a selection in UTF-16 units, as browsers count.
    pub fn with_selection(text: String, units: Range<u32>) -> Self {
        let byte = |units: u32| {
            let mut passed = 0;
            let reached = text.char_indices().find(|(_, character)| {
                passed += character.len_utf16() as u32;
                passed > units
            });
            reached.map_or(text.len(), |(byte, _)| byte)
        };
        let selection = byte(units.start.min(units.end))..byte(units.end);
        Self { text, selection }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The selection in UTF-16 units.
    pub fn selection(&self) -> Range<u32> {
        let units = |byte| super::excerpt::utf16_length(&self.text[..byte]);
        units(self.selection.start)..units(self.selection.end)
    }

    pub(super) fn press(&mut self, key: Key) {
        let Range { start, end } = self.selection;
        let (before, after) = (&self.text[..start], &self.text[end..]);
        let is_ordinary = before.matches('[').count() > before.matches(']').count();
        // Without a selection, the keys that move or erase reach one character further.
        let reach = |next: Option<char>| next.filter(|_| start == end).map_or(0, char::len_utf8);
        let (left, right) =
            (start - reach(before.chars().next_back()), end + reach(after.chars().next()));
        let (range, text) = match key {
            Key::Sign(sign) => (start..end, sign.to_string()),
            Key::Sum => (start..end, if is_ordinary { "+" } else { "⊕" }.into()),
            Key::Product => (start..end, if is_ordinary { "·" } else { "⊗" }.into()),
            Key::Call(function) => (start..end, [function.name(), "("].concat()),
            Key::Left => (left..left, String::new()),
            Key::Right => (right..right, String::new()),
            Key::Erase if start == end => (call_start(before).unwrap_or(left)..end, String::new()),
            Key::Erase => (start..end, String::new()),
            Key::Clear => (0..self.text.len(), String::new()),
        };
        let caret = range.start + text.len();
        self.text.replace_range(range, &text);
        self.selection = caret..caret;
    }
}

/// Where the `inv(` or its like begins that `text` ends with. One key wrote it, so one erases it.
fn call_start(text: &str) -> Option<usize> {
    let name_end = text.strip_suffix('(')?;
    let strip = |function: Function| name_end.strip_suffix(function.name());
    Function::ALL.into_iter().find_map(strip).map(str::len)
}
