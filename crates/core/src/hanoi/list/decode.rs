//! The characters of a file whose encoding nobody states.

use crate::work::Pace;

/// How much of a line a message quotes.
pub const EXCERPT_BYTES: usize = 60;
/// Bytes that are enough to tell UTF-16 without a byte-order mark by its zeros.
const SAMPLE: usize = 64;

#[derive(Clone, Copy)]
enum Encoding {
    /// A byte that is not UTF-8 counts as Latin-1.
    Utf8,
    Utf16 {
        big_endian: bool,
    },
}

pub struct Chars<'a> {
    rest: &'a [u8],
    encoding: Encoding,
}

impl<'a> Chars<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        let zeros = |offset| {
            let sample = bytes.iter().take(SAMPLE).skip(offset).step_by(2);
            sample.filter(|&&byte| byte == 0).count()
        };
        let encoding = match bytes {
            [0xff, 0xfe, ..] => Encoding::Utf16 { big_endian: false },
            [0xfe, 0xff, ..] => Encoding::Utf16 { big_endian: true },
            _ if 4 * (zeros(0) + zeros(1)) > bytes.len().min(SAMPLE) => {
                Encoding::Utf16 { big_endian: zeros(0) > zeros(1) }
            }
            _ => Encoding::Utf8,
        };
        Self { rest: bytes, encoding }
    }
}

impl Iterator for Chars<'_> {
    type Item = char;

    fn next(&mut self) -> Option<char> {
        let (found, length) = match (self.encoding, self.rest) {
            (_, []) => return None,
            (Encoding::Utf16 { big_endian }, &[first, second, ..]) => {
                let unit = u16::from_le_bytes([first, second]);
                let unit = if big_endian { unit.swap_bytes() } else { unit };
                // No character beyond 16 bits means anything in a list.
                (char::from_u32(unit.into()).unwrap_or(' '), 2)
            }
            (_, &[byte, ..]) if byte.is_ascii() => (byte.into(), 1),
            (_, &[byte, ..]) => {
                let sequence = self.rest.get(..byte.leading_ones() as usize);
                let text = sequence.and_then(|bytes| str::from_utf8(bytes).ok());
                let found = text.and_then(|text| text.chars().next());
                found.map_or((byte.into(), 1), |found| (found, found.len_utf8()))
            }
        };
        self.rest = &self.rest[length..];
        Some(found)
    }
}

/// The characters as they show on a screen, with `\n` for every line break. One that doesn't show
/// comes as `None`, so that no call takes long.
pub struct Signs<'a> {
    chars: Chars<'a>,
    previous: char,
    /// Within a terminal's colour code, which ends with a letter.
    is_escaped: bool,
}

impl<'a> Signs<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { chars: Chars::new(bytes), previous: ' ', is_escaped: false }
    }

    pub fn bytes_left(&self) -> usize {
        self.chars.rest.len()
    }

    fn shown(&mut self, sign: char) -> Option<char> {
        if sign == '\u{1b}' || (self.is_escaped && ('0'..='~').contains(&sign)) {
            self.is_escaped = !sign.is_ascii_alphabetic();
            return None;
        }
        if matches!(sign, '\0' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{feff}') {
            return None;
        }
        self.is_escaped = false;
        match (std::mem::replace(&mut self.previous, sign), sign) {
            ('\r', '\n') => None,
            (_, '\r' | '\u{2028}') => Some('\n'),
            // The full-width forms of ASCII.
            (_, '！'..='～') => Some(char::from((sign as u32 - 0xfee0) as u8)),
            _ => Some(sign),
        }
    }
}

impl Iterator for Signs<'_> {
    type Item = Option<char>;

    fn next(&mut self) -> Option<Option<char>> {
        self.chars.next().map(|sign| self.shown(sign))
    }
}

/// The beginning of the line numbered `line`.
pub async fn excerpt(bytes: &[u8], line: u32, pace: &Pace) -> String {
    let (mut excerpt, mut number) = (String::new(), 1);
    for sign in Signs::new(bytes) {
        match sign {
            _ if number > line || excerpt.len() >= EXCERPT_BYTES => break,
            Some('\n') => number += 1,
            Some(sign) if number == line => excerpt.push(sign.max(' ')),
            _ => {}
        }
        pace.spend(1).await;
    }
    excerpt.trim_ascii().into()
}
