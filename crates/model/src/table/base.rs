//! How the numbers in a table are written and typed.

use crate::options::Keyword;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Base {
    #[default]
    Decimal = 10,
    Binary = 2,
    Hexadecimal = 16,
}

impl Keyword for Base {
    const NAMES: &'static [(&'static str, Self)] =
        &[("10", Self::Decimal), ("2", Self::Binary), ("16", Self::Hexadecimal)];
}

/// A base, and the number of places to which binary numbers are filled with zeros.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notation {
    pub base: Base,
    pub bits: u32,
}

impl Notation {
    pub fn spell(self, value: u8) -> String {
        let radix = self.base as u8;
        let least = if radix == 2 { self.bits as usize } else { 1 };
        let (mut digits, mut rest) = (String::new(), value);
        while rest > 0 || digits.len() < least {
            digits.insert(0, b"0123456789ABCDEF"[usize::from(rest % radix)].into());
            rest /= radix;
        }
        digits
    }

    /// The number of digits in the longest value.
    pub fn width(self) -> usize {
        self.spell(u8::MAX >> (8 - self.bits)).len()
    }

    /// Reads a typed byte, with or without the prefix of its base.
    pub fn read(self, text: &str) -> Option<u8> {
        let text = text.trim().to_ascii_lowercase();
        let prefix = match self.base {
            Base::Decimal => "*",
            Base::Binary => "0b",
            Base::Hexadecimal => "0x",
        };
        let digits = text.strip_prefix(prefix).unwrap_or(&text);
        let number = u64::from_str_radix(digits, self.base as u32).ok()?;
        number.try_into().ok()
    }
}
