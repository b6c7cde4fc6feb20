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

/// When a saved record was begun, and last changed. The first release kept neither.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Dates {
    /// Tells a record from one that was begun under the same key after a deletion.
    pub created: Option<u64>,
    pub changed: Option<u64>,
}

#[derive(Serialize)]
struct Envelope<'a> {
    version: u32,
    data: &'a dyn Serialize,
}

#[derive(Serialize)]
struct DatedEnvelope<'a> {
    version: u32,
    created: Option<u64>,
    changed: Option<u64>,
    data: &'a dyn Serialize,
}

pub fn encode<T: Stored>(data: &T) -> String {
    let version = T::VERSION;
    json::to_string(&Envelope { version, data })
}

pub fn encode_dated<T: Stored>(data: &T, Dates { created, changed }: Dates) -> String {
    json::to_string(&DatedEnvelope { version: T::VERSION, created, changed, data })
}

pub fn dates(text: &str) -> Dates {
    json::from_str(text).unwrap_or_default()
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
