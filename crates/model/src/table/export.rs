//! Whole tables as files.

use std::fmt::Write;

use nimtower_core::nimber::table::{Cell, Operation};
use nimtower_core::work::{Job, Pace};

use super::{Base, Blanks, Download, Notation, Setup, Sheet, Table};
use crate::drawing::{self, Color, Drawing, Paint, Point};
use crate::lang::Lang;
use crate::options::Keyword;

/// The work of writing one cell, in a [`Job`]'s units.
const CELL_COST: u64 = 60;
/// In an SVG: the height of a cell, and the width of a digit.
const ROW_HEIGHT: i32 = 28;
const DIGIT_WIDTH: i32 = 9;
/// In LaTeX: the rows that fit a page.
const BLOCK_ROWS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// For the spreadsheets of this language.
    Csv(Lang),
    Latex,
    Svg,
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Csv(_) => "csv",
            Self::Latex => "tex",
            Self::Svg => "svg",
        }
    }
}

/// The tables one below the other, with their headers. A quiz's open blanks stay empty.
pub(super) fn export(table: &Table, format: Format) -> Job<Download> {
    let (name, size) = (file_name(table, format), table.setup.table.size());
    let whole = |&operation| Sheet::on_paper(table, operation, Cell::default(), size);
    let sheets: Vec<_> = table.setup.op.operations().iter().map(whole).collect();
    Job::new(move |pace| async move {
        let (media_type, text) = match format {
            Format::Csv(lang) => ("text/csv;charset=utf-8", csv(&sheets, lang, &pace).await),
            Format::Latex => ("application/x-tex", latex(&sheets, &pace).await),
            Format::Svg => {
                let svg = picture(&sheets, &pace).await.write_svg();
                (drawing::Format::Svg.media_type(), pace.run(svg).await)
            }
        };
        Download { name, media_type, text }
    })
}

/// Names all that makes a difference to the file.
fn file_name(table: &Table, format: Format) -> String {
    let Setup { op, display, .. } = table.setup;
    let mut name = format!("nim-{}-{}", op.keyword(), table.setup.table.size());
    name += match display.base {
        Base::Decimal => "",
        Base::Binary => "-binary",
        Base::Hexadecimal => "-hex",
    };
    if table.controls.has_blank_sheets {
        name += "-blank";
    } else if let Some((setup, quiz)) = table.setup.quiz.as_ref().zip(table.quiz()) {
        // Blanks that were picked have no seed, so their cells make one.
        let mix = |number: u64, byte: u8| (number * 257 + u64::from(byte)) % 999_983;
        let places = quiz.blanks.iter().map(|blank| blank.place);
        let bytes = places.flat_map(|it| [it.operation as u8, it.cell.row, it.cell.column]);
        let number = match setup.blanks {
            Blanks::Drawn(_) => setup.seed.unwrap_or(0),
            Blanks::Picked(_) => bytes.fold(1, mix),
        };
        let open = quiz.blanks.iter().filter(|it| quiz.is_open(it)).count();
        _ = write!(name, "-quiz-{number}-{open}-of-{}", quiz.blanks.len());
    }
    if format == Format::Svg && !display.color {
        name += "-plain";
    }
    [&name, format.extension()].join(".")
}

async fn csv(sheets: &[Sheet], lang: Lang, pace: &Pace) -> String {
    // Without the byte order mark, spreadsheets garble the operation's symbol.
    let (mut text, separator) = (String::from("\u{feff}"), lang.list_separator());
    for (index, sheet) in sheets.iter().enumerate() {
        // Spreadsheets drop the leading zeros of all but a formula's text.
        let spell = |value| match (sheet.notation.base, sheet.notation.spell(value)) {
            (Base::Binary, digits) => format!("\"=\"\"{digits}\"\"\""),
            (_, digits) => digits,
        };
        text += if index > 0 { "\r\n" } else { "" };
        text += sheet.table.operation().symbol();
        for column in sheet.columns() {
            _ = write!(text, "{separator}{}", spell(column));
        }
        for row in sheet.rows() {
            _ = write!(text, "\r\n{}", spell(row));
            for column in sheet.columns() {
                let value = sheet.look(Cell { row, column }).value.map(spell);
                _ = write!(text, "{separator}{}", value.unwrap_or_default());
            }
            pace.spend(sheet.span as u64 * CELL_COST).await;
        }
        text += "\r\n";
    }
    text
}

/// Blocks that each fit the text of an article on A4, at ten to twelve points.
async fn latex(sheets: &[Sheet], pace: &Pace) -> String {
    let mut text = String::new();
    for sheet in sheets {
        let columns = if sheet.notation.width() < 4 { 16 } else { 8 };
        let operands: Vec<u8> = sheet.rows().collect();
        for rows in operands.chunks(BLOCK_ROWS) {
            for columns in operands.chunks(columns) {
                text += &latex_block(sheet, rows, columns);
                pace.spend((rows.len() * columns.len()) as u64 * CELL_COST).await;
            }
        }
    }
    text
}

fn latex_block(sheet: &Sheet, rows: &[u8], columns: &[u8]) -> String {
    let Notation { base, .. } = sheet.notation;
    let digits = sheet.notation.width();
    let tenths = digits * if base == Base::Hexadecimal { 7 } else { 5 };
    let (font, padding) = match tenths * (columns.len() + 1) {
        ..=180 => ("\\normalsize", 4),
        181..=260 => ("\\footnotesize", 2),
        _ => ("\\scriptsize", 2),
    };
    let symbol = match sheet.table.operation() {
        Operation::Add => "\\oplus",
        Operation::Mul => "\\otimes",
    };
    let mut text = format!(
        "\\begin{{center}}{font}\\setlength{{\\tabcolsep}}{{{padding}pt}}\
         \\renewcommand{{\\arraystretch}}{{1.15}}\n\
         \\begin{{tabular}}{{|c||*{{{}}}{{c|}}}}\\hline\n${symbol}$",
        columns.len()
    );
    // The headers give every column the same width, and an empty one room to write in.
    for &column in columns {
        let (whole, tenth, header) = (tenths / 10, tenths % 10, sheet.notation.spell(column));
        _ = write!(text, " & \\makebox[{whole}.{tenth}em]{{{header}}}");
    }
    text += " \\\\ \\hline\\hline\n";
    for &row in rows {
        text += &sheet.notation.spell(row);
        for &column in columns {
            text.extend([" & ", &sheet.text(Cell { row, column }).unwrap_or_default()]);
        }
        text += " \\\\ \\hline\n";
    }
    text + "\\end{tabular}\n\\end{center}\n"
}

async fn picture(sheets: &[Sheet], pace: &Pace) -> Drawing {
    let mut drawing = Drawing::default();
    for sheet in sheets {
        let width = ROW_HEIGHT.max((sheet.notation.width() as i32 + 1) * DIGIT_WIDTH);
        let top = drawing.height + if drawing.height > 0 { ROW_HEIGHT } else { 0 };
        let lines = sheet.span as i32 + 1;
        (drawing.width, drawing.height) = (lines * width, top + lines * ROW_HEIGHT);
        for line in 0..lines {
            for place in 0..lines {
                let (color, text) = picture_cell(sheet, line, place);
                let (x, y) = (place * width, top + line * ROW_HEIGHT);
                let paint = Paint::fill(color).outlined(Color::GREY, 1);
                drawing.rectangle(Point::new(x, y), width, ROW_HEIGHT, paint);
                if let Some(text) = text {
                    drawing.text(Point::new(x + width / 2, y + ROW_HEIGHT / 2), text, 14);
                }
            }
            pace.spend(sheet.span as u64 * CELL_COST).await;
        }
    }
    drawing
}

/// Line and place 0 hold the headers.
fn picture_cell(sheet: &Sheet, line: i32, place: i32) -> (Color, Option<String>) {
    match [line, place].map(|number| u8::try_from(number - 1).ok()) {
        [None, None] => (Color::PALE, Some(sheet.table.operation().symbol().into())),
        [Some(header), None] | [None, Some(header)] => {
            (Color::PALE, Some(sheet.notation.spell(header)))
        }
        [Some(row), Some(column)] => {
            let cell = Cell { row, column };
            let color = sheet.look(cell).color().filter(|_| sheet.is_colored);
            // Half white, so that black digits stay legible.
            let pale = color.unwrap_or([255; 3]).map(|channel| 128 + channel / 2);
            (Color(pale), sheet.text(cell))
        }
    }
}
