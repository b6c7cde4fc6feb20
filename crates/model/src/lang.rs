//! The languages, and how each writes numbers.

use std::fmt;

/// A language of the user interface. The default is English.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Lang(u8);

/// The way that a language's lines run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    LeftToRight,
    RightToLeft,
}

impl Direction {
    /// The value of HTML's `dir` attribute.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::LeftToRight => "ltr",
            Self::RightToLeft => "rtl",
        }
    }
}

struct Language {
    tag: &'static str,
    name: &'static str,
    direction: Direction,
    decimal_separator: char,
    group_separator: char,
}

/// From `content/*/language.txt`.
const LANGUAGES: &[Language] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

impl fmt::Debug for Lang {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.tag())
    }
}

impl Lang {
    /// English stands in for whatever another language lacks.
    pub const EN: Self = Self(0);
    /// German is complete, like English.
    pub const DE: Self = Self(1);

    /// English, German, and then the others by their tags.
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..LANGUAGES.len() as u8).map(Self)
    }

    /// The place in [`Lang::all`], for tables with an entry per language.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The language of a tag such as `de-CH`.
    pub fn find(tag: &str) -> Option<Self> {
        let language = tag.trim().split(['-', '_']).next()?;
        Self::all().find(|lang| lang.tag().eq_ignore_ascii_case(language))
    }

    /// Like [`Lang::find`], with English for any other language.
    pub fn from_tag(tag: &str) -> Self {
        Self::find(tag).unwrap_or_default()
    }

    pub fn tag(self) -> &'static str {
        LANGUAGES[self.index()].tag
    }

    /// What its own speakers call it.
    pub fn name(self) -> &'static str {
        LANGUAGES[self.index()].name
    }

    pub fn direction(self) -> Direction {
        LANGUAGES[self.index()].direction
    }

    pub fn decimal_separator(self) -> char {
        LANGUAGES[self.index()].decimal_separator
    }

    /// What a spreadsheet expects between the cells of a CSV file.
    pub fn list_separator(self) -> char {
        if self.decimal_separator() == ',' { ';' } else { ',' }
    }

    /// A count with its thousands grouped. Nimber values are never written this way.
    pub fn count(self, count: u128) -> String {
        let digits = count.to_string();
        let mut grouped = String::new();
        for (index, digit) in digits.char_indices() {
            if index > 0 && (digits.len() - index).is_multiple_of(3) {
                grouped.push(LANGUAGES[self.index()].group_separator);
            }
            grouped.push(digit);
        }
        grouped
    }
}

/// A duration as a clock shows it: `0:07`, `12:30` or `1:02:03`.
pub fn clock(millis: u64) -> String {
    let seconds = millis / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_region_is_ignored_and_an_unknown_language_is_english() {
        for tag in ["de", " DE ", "de-CH", "de_AT"] {
            assert_eq!(Lang::from_tag(tag), Lang::DE);
        }
        for tag in ["en", "tlh", "", "den"] {
            assert_eq!(Lang::from_tag(tag), Lang::EN);
        }
    }

    #[test]
    fn counts_are_grouped_by_language() {
        assert_eq!(Lang::DE.count(1023), "1.023");
        assert_eq!(Lang::EN.count(999), "999");
        assert_eq!(Lang::EN.count(u64::MAX.into()), "18,446,744,073,709,551,615");
    }

    #[test]
    fn the_clock_shows_hours_only_when_there_are_any() {
        assert_eq!(clock(7_999), "0:07");
        assert_eq!(clock(3_723_000), "1:02:03");
    }
}
