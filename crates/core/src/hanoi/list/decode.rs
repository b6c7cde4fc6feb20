//! The characters of a file whose encoding nobody states.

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
            _ if 4 * (zeros(0) + zeros(1)) > bytes.len().min(SAMPLE) => Encoding::Utf16 {
                big_endian: zeros(0) > zeros(1),
            },
            _ => Encoding::Utf8,
        };
        Self {
            rest: bytes,
            encoding,
        }
    }

    pub fn bytes_left(&self) -> usize {
        self.rest.len()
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
