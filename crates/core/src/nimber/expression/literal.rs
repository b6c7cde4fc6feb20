//! Numbers as they are written: `5`, `0b101`, `101₂`, `(101)_2`, `FF_{16}`.

use super::ErrorKind;
use super::vocabulary::{plain, run};
use crate::nimber::ArithmeticError;
use crate::nimber::limits::MAX_BITS;

pub struct Literal {
    /// In ASCII.
    pub digits: String,
    pub radix: u32,
    /// Of its text, in bytes.
    pub length: usize,
}

impl Literal {
    /// The number that `text` starts with, be its digits right or wrong.
    pub fn read(text: &str) -> Option<Self> {
        Self::with_subscript(text).or_else(|| Self::with_prefix(text))
    }

    fn with_prefix(text: &str) -> Option<Self> {
        let (digits, length) = run(text, char::is_ascii_digit);
        let letter = text[length..].chars().next().filter(|_| digits == "0");
        let radix = match letter.map(plain) {
            Some('b') => 2,
            Some('x') => 16,
            _ => {
                return (length > 0).then_some(Self { digits, radix: 10, length });
            }
        };
        let start = length + letter.map_or(0, char::len_utf8);
        // An x may begin the next word, as in `0b11xor0b10`.
        let (digits, length) = run(&text[start..], |it| it.is_ascii_alphanumeric() && *it != 'x');
        let length = start + length;
        Some(Self { digits, radix, length })
    }

    fn with_subscript(text: &str) -> Option<Self> {
        let inside = text.strip_prefix('(');
        let (digits, length) = run(inside.unwrap_or(text), char::is_ascii_hexdigit);
        let rest = match inside {
            Some(inside) => inside[length..].strip_prefix(')')?,
            None => &text[length..],
        };
        #[rustfmt::skip]
        const SUBSCRIPTS: [(&str, u32); 9] = [
            ("₂", 2), ("_2", 2), ("_{2}", 2),
            ("₁₀", 10), ("_10", 10), ("_{10}", 10),
            ("₁₆", 16), ("_16", 16), ("_{16}", 16),
        ];
        let strip =
            |&(subscript, radix): &(&str, u32)| Some((rest.strip_prefix(subscript)?, radix));
        let (rest, radix) = SUBSCRIPTS.iter().find_map(strip)?;
        // `1_200` has its thousands grouped.
        let is_whole = !digits.is_empty() && !rest.starts_with(char::is_numeric);
        let length = text.len() - rest.len();
        is_whole.then_some(Self { digits, radix, length })
    }

    /// Judges the size by length alone, so the refusal comes before any long work.
    pub fn check(&self) -> Result<(), ErrorKind> {
        let Self { digits, radix, .. } = self;
        let millibits_per_digit = match radix {
            10 => 3321,
            _ => 1000 * u64::from(radix.ilog2()),
        };
        let after_first = digits.trim_start_matches('0').len().saturating_sub(1);
        if digits.is_empty() || !digits.chars().all(|digit| digit.is_digit(*radix)) {
            Err(ErrorKind::BadDigits)
        } else if after_first as u64 * millibits_per_digit >= 1000 * MAX_BITS {
            Err(ErrorKind::Arithmetic(ArithmeticError::NumberTooLarge))
        } else {
            Ok(())
        }
    }

    /// In decimal if it fits a word, and otherwise with the prefix of its radix.
    pub fn spell(&self) -> String {
        match (u64::from_str_radix(&self.digits, self.radix), self.radix) {
            (Ok(word), _) => word.to_string(),
            (_, 2) => ["0b", &self.digits].concat(),
            (_, 16) => ["0x", &self.digits].concat(),
            _ => self.digits.clone(),
        }
    }
}
