//! The two languages, and how each writes numbers.

/// A language of the user interface.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    De,
    #[default]
    En,
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::De, Self::En];

    /// German for any German tag, such as `de-CH`, and English for everything else.
    pub fn from_tag(tag: &str) -> Self {
        match tag.trim().split(['-', '_']).next() {
            Some(language) if language.eq_ignore_ascii_case("de") => Self::De,
            _ => Self::En,
        }
    }

    pub fn tag(self) -> &'static str {
        self.pick("de", "en")
    }

    pub fn pick<T>(self, german: T, english: T) -> T {
        match self {
            Self::De => german,
            Self::En => english,
        }
    }

    /// A count with its thousands grouped. Nimber values are never written this way.
    pub fn count(self, count: u128) -> String {
        let digits = count.to_string();
        let mut grouped = String::new();
        for (index, digit) in digits.char_indices() {
            if index > 0 && (digits.len() - index).is_multiple_of(3) {
                grouped.push(self.pick('.', ','));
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
    fn only_german_tags_are_german() {
        for tag in ["de", " DE ", "de-CH", "de_AT"] {
            assert_eq!(Lang::from_tag(tag), Lang::De);
        }
        for tag in ["en", "fr", "", "den"] {
            assert_eq!(Lang::from_tag(tag), Lang::En);
        }
    }

    #[test]
    fn counts_are_grouped_by_language() {
        assert_eq!(Lang::De.count(1023), "1.023");
        assert_eq!(Lang::En.count(999), "999");
        assert_eq!(
            Lang::En.count(u64::MAX.into()),
            "18,446,744,073,709,551,615"
        );
    }

    #[test]
    fn the_clock_shows_hours_only_when_there_are_any() {
        assert_eq!(clock(7_999), "0:07");
        assert_eq!(clock(3_723_000), "1:02:03");
    }
}
