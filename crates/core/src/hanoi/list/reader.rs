//! Puts lines together, and settles what only the whole list can show.

use super::columns::Columns;
use super::lexer::{Lexer, Line};
use super::meaning::{Found, Meaning, Notation};
use super::sentence;
use super::words::{LARGE, Token};
use super::{Flaw, ListError, Listed, MAX_LIST_BYTES, MAX_LIST_MOVES, MoveList, Skipped};
use crate::hanoi::{Move, Peg};
use crate::work::Pace;

/// Skipped lines that are kept by number.
const SKIPPED_SHOWN: usize = 5;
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
    has_peg_zero: bool,
    has_disk_zero: bool,
    /// How many labels are 0 or 1. Several show that labels name disks.
    low_labels: [u32; 2],
}

pub async fn read(bytes: Vec<u8>, pace: Pace) -> Result<MoveList, ListError> {
    if bytes.len() > MAX_LIST_BYTES {
        return Err(ListError::TooLarge);
    }
    let (mut lexer, mut reader) = (Lexer::new(&bytes), Reader::default());
    while lexer.bytes_left() > 0 {
        lexer.advance(&pace).await?;
        reader.line(&lexer.line, &pace).await?;
        pace.report(
            (bytes.len() - lexer.bytes_left()) as u64,
            bytes.len() as u64,
        );
        pace.spend(LINE_COST).await;
    }
    reader.finish(&pace).await
}

fn error(line: u32, excerpt: &str, flaw: Flaw) -> ListError {
    ListError::Line {
        line,
        excerpt: excerpt.trim_ascii().into(),
        flaw,
    }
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
                self.skip(line.number);
            }
            Meaning::Margin(_) | Meaning::Prose => self.skip(line.number),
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
            self.skip(line);
        }
        is_count
    }

    fn skip(&mut self, line: u32) {
        self.skipped.count += 1;
        if self.skipped.first.len() < SKIPPED_SHOWN {
            self.skipped.first.push(line);
        }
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
        self.has_peg_zero |= found.pegs.contains(&0);
        self.has_disk_zero |= found.disk == Some(0);
        if let Some(label @ (0 | 1)) = found.label {
            self.low_labels[usize::from(label)] += 1;
        }
        self.found.push(found);
        Ok(())
    }

    async fn finish(mut self, pace: &Pace) -> Result<MoveList, ListError> {
        if let Some((value, line)) = self.opening.take() {
            let flawed = |flaw| error(line, &value.to_string(), flaw);
            match self.found.len() {
                0 => self.push(two_digits(value, line)).map_err(flawed)?,
                moves if moves == value.into() => self.skip(line),
                _ => return Err(flawed(Flaw::Ambiguous)),
            }
        }
        if self.found.is_empty() && self.skipped.count > 0 {
            return Err(ListError::NoMoves);
        }
        let labels_are_disks = self.low_labels.iter().any(|&count| count > 1);
        let first_disk_is_zero = self.has_disk_zero || self.low_labels[0] > 1;
        let mut moves = Vec::with_capacity(self.found.len());
        for found in &self.found {
            let first = u8::from(found.notation != Notation::Letters && !self.has_peg_zero);
            let [from, to] = found.pegs.map(|peg| Peg::new((peg - first).into()));
            let Some((from, to)) = from.zip(to) else {
                let highest = found.pegs[0].max(found.pegs[1]);
                return Err(error(found.line, &highest.to_string(), Flaw::UnknownPeg));
            };
            let disk = found.disk.or(found.label.filter(|_| labels_are_disks));
            moves.push(Listed {
                step: Move { from, to },
                disk: disk.map(|disk| disk.saturating_add(first_disk_is_zero.into())),
                line: found.line,
            });
            pace.spend(1).await;
        }
        let skipped = self.skipped;
        Ok(MoveList { moves, skipped })
    }
}
