//! Reads each line by its words, for lists that people type: there, no two lines need be alike.
//!
//! A line becomes tokens (`lexer`), and those moves (`sentence`, after `columns` for a table's row).

mod columns;
mod lexer;
mod meaning;
mod sentence;

use super::draft::{Draft, Entry, Place};
use super::words::{LARGE, Token};
use super::{Flaw, ListError, MAX_LIST_MOVES, Skipped};
use crate::work::Pace;
use columns::Columns;
use lexer::{Lexer, Line};
use meaning::{Found, Meaning, Notation};

/// Units of work for a line, besides its characters and tokens.
const LINE_COST: u64 = 20;

#[derive(Default)]
struct Reader {
    found: Vec<Found>,
    skipped: Skipped,
    columns: Option<Columns>,
    /// Two digits before the first move: a move too, or the number of moves.
    opening: Option<(u8, u32)>,
    /// A line that is a flaw if more moves follow it.
    doubt: Option<ListError>,
    has_disk_zero: bool,
    /// How many labels are 0 or 1. Several show that labels name disks.
    low_labels: [u32; 2],
}

/// Reads all lines but those in `ruled_out`, which is sorted.
pub async fn read(bytes: &[u8], ruled_out: &[u32], pace: &Pace) -> Result<Draft, ListError> {
    let (mut lexer, mut reader) = (Lexer::new(bytes), Reader::default());
    while lexer.bytes_left() > 0 {
        lexer.advance(pace).await?;
        match ruled_out.binary_search(&lexer.line.number) {
            // Under a header, a line's columns say what it is.
            Ok(_) if reader.columns.is_none() => reader.skipped.add(lexer.line.number),
            _ => reader.line(&lexer.line, pace).await?,
        }
        // Looking for a shape came first.
        let whole = 2 * bytes.len() as u64;
        pace.report(whole - lexer.bytes_left() as u64, whole);
        pace.spend(LINE_COST).await;
    }
    reader.finish(pace).await
}

fn error(line: u32, excerpt: &str, flaw: Flaw) -> ListError {
    ListError::Line { line, excerpt: excerpt.trim_ascii().into(), flaw }
}

fn two_digits(value: u8, line: u32) -> Found {
    Found {
        pegs: [value / 10, value % 10],
        notation: Notation::Digits,
        disk: None,
        label: None,
        line,
    }
}

impl Reader {
    async fn line(&mut self, line: &Line, pace: &Pace) -> Result<(), ListError> {
        let flawed = |flaw| error(line.number, &line.excerpt, flaw);
        let is_sign = |token: &Token| {
            use Token::*;
            matches!(token, Gap | Open | Close(_) | Break | Colon | Dot)
        };
        if line.tokens.iter().all(is_sign) {
            return Ok(());
        }
        if let Some(columns) = Columns::of_header(&line.tokens) {
            self.columns = Some(columns);
            return Ok(());
        }
        if let [Token::Number(value, is_two_digits)] = line.tokens[..]
            && self.is_count(value, is_two_digits, line.number)
        {
            return Ok(());
        }
        let row = self.columns.and_then(|table| table.sentence(&line.tokens));
        let tokens = row.as_ref().unwrap_or(&line.tokens);
        let (meaning, moves) = sentence::read(tokens, line.number, pace).await;
        match meaning {
            Meaning::Flawed(flaw) => return Err(flawed(flaw)),
            Meaning::Margin(flaw) if !self.found.is_empty() => {
                self.doubt.get_or_insert_with(|| flawed(flaw));
                self.skipped.add(line.number);
            }
            Meaning::Margin(_) | Meaning::Prose => self.skipped.add(line.number),
            Meaning::Moves => {
                self.doubt.take().map_or(Ok(()), Err)?;
                for found in moves {
                    if self.found.len() == MAX_LIST_MOVES {
                        return Err(ListError::TooManyMoves);
                    }
                    self.push(found).map_err(flawed)?;
                    pace.spend(1).await;
                }
            }
        }
        Ok(())
    }

    /// Takes a number that stands alone on its line, if it may count the moves or the disks.
    fn is_count(&mut self, value: u8, is_two_digits: bool, line: u32) -> bool {
        let is_count = match self.found.last() {
            None if is_two_digits => {
                let is_first = self.opening.is_none();
                self.opening.get_or_insert((value, line));
                return is_first;
            }
            None => true,
            Some(last) if is_two_digits && last.notation == Notation::Digits => false,
            Some(_) => self.found.len().min(LARGE.into()) == value.into(),
        };
        if is_count && !self.found.is_empty() {
            self.doubt = Some(error(line, &value.to_string(), Flaw::Incomplete));
        }
        if is_count {
            self.skipped.add(line);
        }
        is_count
    }

    fn push(&mut self, found: Found) -> Result<(), Flaw> {
        if self.found.is_empty()
            && found.notation == Notation::Digits
            && let Some((value, line)) = self.opening.take()
        {
            self.push(two_digits(value, line))?;
        }
        let is_letters = |found: &Found| found.notation == Notation::Letters;
        if is_letters(self.found.first().unwrap_or(&found)) != is_letters(&found) {
            return Err(Flaw::MixedPegs);
        }
        self.has_disk_zero |= found.disk == Some(0);
        if let Some(label @ (0 | 1)) = found.label {
            self.low_labels[usize::from(label)] += 1;
        }
        self.found.push(found);
        Ok(())
    }

    async fn finish(mut self, pace: &Pace) -> Result<Draft, ListError> {
        if let Some((value, line)) = self.opening.take() {
            let flawed = |flaw| error(line, &value.to_string(), flaw);
            match self.found.len() {
                0 => self.push(two_digits(value, line)).map_err(flawed)?,
                moves if moves == value.into() => self.skipped.add(line),
                _ => return Err(flawed(Flaw::Ambiguous)),
            }
        }
        if self.found.is_empty() && self.skipped.count > 0 {
            return Err(ListError::NoMoves);
        }
        // The 1 of "Move 1 disk" is in every line.
        let labels_are_disks =
            self.low_labels.iter().any(|&count| count > 1 && count as usize != self.found.len());
        let first_disk_is_zero = self.has_disk_zero || self.low_labels[0] > 1;
        let mut draft =
            Draft { skipped: self.skipped, has_header: self.columns.is_some(), ..Draft::default() };
        for found in &self.found {
            let [from, to] = found.pegs.map(|peg| {
                let zero = match found.notation {
                    Notation::Letters => b'A',
                    Notation::Numbers | Notation::Digits => b'0',
                };
                let mut buffer = [0; 4];
                let name = char::from(zero + peg).encode_utf8(&mut buffer);
                Place::Named(draft.name(name, found.line))
            });
            let disk = found.disk.or(found.label.filter(|_| labels_are_disks));
            draft.entries.push(Entry {
                from,
                to,
                disk: disk.map(|disk| disk.saturating_add(first_disk_is_zero.into())),
                line: found.line,
            });
            pace.spend(4).await;
        }
        Ok(draft)
    }
}
