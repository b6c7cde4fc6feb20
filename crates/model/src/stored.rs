//! The envelope around everything that is stored: `{"version": 1, "data": …}`.

use miniserde::{Deserialize, Serialize, json};

/// A stored format. To change one, raise its version and teach [`Stored::migrate`] the old one.
pub trait Stored: Serialize + Deserialize {
    const VERSION: u32;

    /// Reads the whole stored text of an earlier version.
    fn migrate(_version: u32, _text: &str) -> Option<Self> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    /// A later release wrote it.
    Newer,
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

#[derive(Deserialize)]
struct Body<T> {
    data: T,
}

pub fn encode<T: Stored>(value: &T) -> String {
    let (version, data) = (T::VERSION, json::to_string(value));
    format!("{{\"version\":{version},\"data\":{data}}}")
}

pub fn decode<T: Stored>(text: &str) -> Result<T, Unreadable> {
    let Header { version } = json::from_str(text).map_err(|_| Unreadable::Damaged)?;
    let value = match version {
        newer if newer > T::VERSION => return Err(Unreadable::Newer),
        older if older < T::VERSION => T::migrate(older, text),
        _ => json::from_str(text).ok().map(|body: Body<T>| body.data),
    };
    value.ok_or(Unreadable::Damaged)
}
