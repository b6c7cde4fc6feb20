//! Options as a link's query and an element's attributes spell them, and the reader that turns
//! them into typed values.

mod common;
mod keyword;
mod reader;

use std::fmt::{Display, Write};

pub use common::{Common, Feature, NotAnAddress, PRESENT, Theme};
pub use keyword::Keyword;
pub(crate) use keyword::keywords;
pub use reader::{Accepts, Problem, Reader};

/// The most options that a link or an element may have.
pub const MAX_OPTIONS: usize = 200;

/// Names with their unchecked values, in the order given. Names are in lower case, values are
/// trimmed, and an empty value is the same as none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options(Vec<(String, String)>);

impl Options {
    /// Reads a query without its `?`. A `+` is a plus sign, since nimber sums need it.
    /// Reading stops one option past [`MAX_OPTIONS`].
    pub fn from_query(query: &str) -> Self {
        let mut options = Self::default();
        for (name, value) in form_urlencoded::parse(query.replace('+', "%2B").as_bytes()) {
            options.set(&name, &value);
            if options.is_past_limit() {
                break;
            }
        }
        options
    }

    /// The query that [`Options::from_query`] reads back.
    pub fn to_query(&self) -> String {
        let mut query = String::new();
        for (name, value) in self.iter() {
            if !query.is_empty() {
                query.push('&');
            }
            query += &percent_encode(name);
            query.push('=');
            query += &percent_encode(value);
        }
        query
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.iter().find_map(|(known, value)| (known == name).then_some(value))
    }

    /// Sets a value, or removes the option if the value is empty.
    pub fn set(&mut self, name: &str, value: &str) {
        let (name, value) = (name.trim().to_ascii_lowercase(), value.trim());
        match self.0.iter().position(|(known, _)| *known == name) {
            Some(index) if value.is_empty() => drop(self.0.remove(index)),
            Some(index) => self.0[index].1 = value.into(),
            None if value.is_empty() => {}
            None => self.0.push((name, value.into())),
        }
    }

    #[must_use]
    pub fn with(mut self, name: &str, value: impl Display) -> Self {
        self.set(name, &value.to_string());
        self
    }

    #[must_use]
    pub fn without(mut self, names: &[&str]) -> Self {
        self.0.retain(|(name, _)| !names.contains(&name.as_str()));
        self
    }

    #[must_use]
    pub fn only(mut self, names: &[&str]) -> Self {
        self.0.retain(|(name, _)| names.contains(&name.as_str()));
        self
    }

    /// These options with `others` laid over them.
    #[must_use]
    pub fn merged(mut self, others: &Self) -> Self {
        others.iter().for_each(|(name, value)| self.set(name, value));
        self
    }

    pub fn is_past_limit(&self) -> bool {
        self.0.len() > MAX_OPTIONS
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }
}

/// Escapes all but the characters that keep links such as `cell=5,7` readable.
pub fn percent_encode(text: &str) -> String {
    let mut encoded = String::new();
    for byte in text.bytes() {
        if byte.is_ascii_alphanumeric() || b"-._~,:@*+".contains(&byte) {
            encoded.push(byte.into());
        } else {
            _ = write!(encoded, "%{byte:02X}");
        }
    }
    encoded
}
