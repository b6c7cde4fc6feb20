//! Whole tables as files.

use std::fmt::Write;

use nimtower_core::nimber::table::{Cell, Operation};
use nimtower_core::work::Job;

use super::{Look, Notation, Sheet, State};

/// The work of writing one cell, in a [`Job`]'s units.
const CELL_COST: u64 = 40;
/// The height of a cell in an SVG, and the width of a digit there.
const ROW_HEIGHT: usize = 28;
const DIGIT_WIDTH: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Csv,
    Latex,
    Svg,
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Csv => "csv",
            Self::Latex => "tex",
            Self::Svg => "svg",
        }
    }

    pub fn media_type(self) -> &'static str {
        match self {
            Self::Csv => "text/csv;charset=utf-8",
            Self::Latex => "application/x-tex",
            Self::Svg => "image/svg+xml",
        }
    }
}

/// The tables one below the other, with their headers. A quiz's open blanks stay empty, and so
/// does every cell unless `is_filled`.
pub fn export(state: &State, format: Format, is_filled: bool) -> Job<String> {
    let state = state.clone();
    Job::new(move |pace| async move {
        let (size, operations) = (state.setup.table.size(), state.setup.op.operations());
        let mut file = File {
            text: String::new(),
            format,
            notation: state.setup.notation(),
            is_colored: state.setup.color,
            size,
            lines: 0,
        };
        file.begin(operations.len());
        for &operation in operations {
            let sheet = Sheet::plain(&state, operation, size);
            file.begin_table(&sheet);
            for row in sheet.rows() {
                file.cell(0, &file.notation.spell(row), None);
                for column in sheet.columns() {
                    let look = Some(sheet.look(Cell { row, column })).filter(|_| is_filled);
                    let look = look.unwrap_or_default();
                    let value = look.value.map(|value| file.notation.spell(value));
                    file.cell(
                        usize::from(column) + 1,
                        &value.unwrap_or_default(),
                        Some(look),
                    );
                }
                file.end_line();
                pace.spend(size as u64 * CELL_COST).await;
            }
            file.write(["", "\\end{tabular}\n", ""]);
        }
        file.write(["", "", "</svg>\n"]);
        file.text
    })
}

struct File {
    text: String,
    format: Format,
    notation: Notation,
    is_colored: bool,
    size: usize,
    /// The rows written so far, headers and the gap between two tables included.
    lines: usize,
}

impl File {
    /// Writes the text for CSV, LaTeX or SVG.
    fn write(&mut self, texts: [&str; 3]) {
        self.text += texts[self.format as usize];
    }

    fn cell_width(&self) -> usize {
        ROW_HEIGHT.max((self.notation.width() + 1) * DIGIT_WIDTH)
    }

    fn begin(&mut self, tables: usize) {
        let width = (self.size + 1) * self.cell_width();
        let height = (tables * (self.size + 2) - 1) * ROW_HEIGHT;
        let svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" font-family=\"sans-serif\" font-size=\"14\" \
             text-anchor=\"middle\">\n"
        );
        // Without the byte order mark, spreadsheets garble the operation's symbol.
        self.write(["\u{feff}", "", &svg]);
    }

    fn begin_table(&mut self, sheet: &Sheet) {
        if self.lines > 0 {
            self.write(["\r\n", "\n\\bigskip\n", ""]);
            self.lines += 1;
        }
        let tabular = format!(
            "\\begin{{tabular}}{{|c||*{{{}}}{{c|}}}}\\hline\n",
            self.size
        );
        self.write(["", &tabular, ""]);
        let symbol = match (self.format, sheet.table.operation()) {
            (Format::Latex, Operation::Add) => "$\\oplus$",
            (Format::Latex, Operation::Mul) => "$\\otimes$",
            (_, operation) => operation.symbol(),
        };
        self.cell(0, symbol, None);
        for column in sheet.columns() {
            self.cell(usize::from(column) + 1, &self.notation.spell(column), None);
        }
        self.end_line();
        self.write(["", "\\hline\n", ""]);
    }

    /// A header has no look.
    fn cell(&mut self, place: usize, text: &str, look: Option<Look>) {
        if self.format == Format::Svg {
            return self.svg_cell(place, text, look);
        }
        if place > 0 {
            self.write([",", " & ", ""]);
        }
        self.text += text;
    }

    fn svg_cell(&mut self, place: usize, text: &str, look: Option<Look>) {
        let color = look.map_or(Some([170; 3]), |look| {
            look.color().filter(|_| self.is_colored)
        });
        // Half white, so that black digits stay legible.
        let [red, green, blue] = color.unwrap_or([255; 3]).map(|channel| 128 + channel / 2);
        let width = self.cell_width();
        let (x, y) = (place * width, self.lines * ROW_HEIGHT);
        let (middle, baseline) = (x + width / 2, y + 19);
        _ = write!(
            self.text,
            "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{ROW_HEIGHT}\" stroke=\"#999\" \
             fill=\"rgb({red},{green},{blue})\"/><text x=\"{middle}\" y=\"{baseline}\">{text}</text>"
        );
    }

    fn end_line(&mut self) {
        self.write(["\r\n", " \\\\ \\hline\n", "\n"]);
        self.lines += 1;
    }
}
