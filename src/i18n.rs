//! Every text of the user interface as a typed item, compiled from `content/*/messages/`.

use std::fmt::{Display, Write};

pub use nimtower_model::lang::Lang;

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// A whole number that a message writes with its thousands grouped, or picks a plural by.
pub trait Count: Copy {
    fn widen(self) -> u128;
}

macro_rules! counts {
    ($($integer:ty),*) => {$(
        impl Count for $integer {
            fn widen(self) -> u128 {
                self as u128
            }
        }
    )*};
}
counts!(u8, u16, u32, u64, u128, usize);

/// A language's plural form for each number below 200, and then for a million.
type PluralTable = [u8; 201];

/// Larger numbers take the form of their last two digits, unless they are whole millions.
#[inline(never)]
fn plural_form(table: &PluralTable, count: u128) -> u8 {
    table[match count {
        0..200 => count as usize,
        _ if count.is_multiple_of(1_000_000) => 200,
        _ => 100 + (count % 100) as usize,
    }]
}

/// Puts `values[0]` where the template has `\u{1}`, and so on.
#[inline(never)]
fn fill(template: &str, values: &[&dyn Display]) -> String {
    let mut text = String::new();
    for character in template.chars() {
        match values.get((character as usize).wrapping_sub(1)) {
            Some(value) => _ = write!(text, "{value}"),
            None => text.push(character),
        }
    }
    text
}
