//! CSV that a spreadsheet opens with a double click.

use crate::assignment::Score;
use crate::lang::Lang;

/// German spreadsheets expect semicolons and a decimal comma; English ones commas and a point.
pub struct Csv {
    dialect: Lang,
    text: String,
    is_in_row: bool,
}

impl Csv {
    pub fn new(dialect: Lang) -> Self {
        Self {
            dialect,
            // Without a byte order mark, Excel misreads umlauts.
            text: "\u{feff}".into(),
            is_in_row: false,
        }
    }

    /// A spreadsheet may take what doesn't start with a letter for a formula, a number or a date,
    /// so that gets an apostrophe in front.
    pub fn text(&mut self, text: &str) {
        let is_plain = text.chars().next().is_none_or(char::is_alphabetic);
        let guard = if is_plain { "" } else { "'" };
        // Opened in the other dialect, a name would be split there and its rest left unguarded.
        let mut quoted = String::new();
        let mut follows_separator = false;
        for letter in text.chars() {
            if follows_separator && "=+-@\"".contains(letter) {
                quoted.push('\'');
            }
            follows_separator = ",;\t\n\r".contains(letter) || follows_separator && letter == ' ';
            if letter == '"' {
                quoted.push('"');
            }
            quoted.push(letter);
        }
        self.cell(&format!("\"{guard}{quoted}\""));
    }

    /// None leaves the cell empty.
    pub fn number(&mut self, number: Option<u128>) {
        self.cell(&number.map(|it| it.to_string()).unwrap_or_default());
    }

    pub fn score(&mut self, score: Option<Score>) {
        let mark = self.dialect.decimal_separator();
        self.cell(&score.map(|it| it.spell(mark)).unwrap_or_default());
    }

    /// Year, month, day, hour and minute, in the one spelling that spreadsheets of all languages read.
    pub fn date(&mut self, date: Option<[u32; 5]>) {
        let spell = |[year, month, day, hour, minute]: [u32; 5]| {
            format!("{year:04}-{month:02}-{day:02} {hour:02}:{minute:02}")
        };
        self.cell(&date.map(spell).unwrap_or_default());
    }

    pub fn end_row(&mut self) {
        self.text += "\r\n";
        self.is_in_row = false;
    }

    pub fn finish(self) -> String {
        self.text
    }

    fn cell(&mut self, content: &str) {
        if std::mem::replace(&mut self.is_in_row, true) {
            self.text.push(self.dialect.list_separator());
        }
        self.text += content;
    }
}
