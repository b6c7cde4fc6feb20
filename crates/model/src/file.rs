//! The files that Nimtower writes and reads back: `{"format": …, "version": 1, "data": …}`.

use miniserde::{Deserialize, Serialize, json};

use crate::stored::{self, Stored, Unreadable};

pub trait File: Stored {
    /// Tells this sort of file from any other JSON.
    const FORMAT: &str;
    const MAX_BYTES: usize;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadFile {
    /// Past [`File::MAX_BYTES`].
    TooLarge,
    /// A zip archive, as learning platforms hand out a class's uploads.
    Archive,
    /// Some other sort of file.
    Unrelated,
    Damaged,
    /// A later release wrote it.
    Newer,
}

#[derive(Deserialize)]
struct Header {
    format: String,
}

#[derive(Serialize)]
struct Envelope<'a> {
    format: &'static str,
    version: u32,
    data: &'a dyn Serialize,
}

pub fn write<F: File>(data: &F) -> String {
    let envelope = Envelope { format: F::FORMAT, version: F::VERSION, data };
    json::to_string(&envelope) + "\n"
}

/// Reads a file, also after an editor has saved it again or a message has put words around it.
pub fn read<F: File>(bytes: &[u8]) -> Result<F, BadFile> {
    if bytes.starts_with(b"PK\x03\x04") {
        return Err(BadFile::Archive);
    }
    if bytes.len() > F::MAX_BYTES {
        return Err(BadFile::TooLarge);
    }
    let text = decode(bytes);
    // An empty file is what a failed upload leaves, so it counts as damaged.
    if !text.contains(F::FORMAT) && !text.is_empty() {
        return Err(BadFile::Unrelated);
    }
    let braces = text.find('{').zip(text.rfind('}'));
    let json = braces.and_then(|(start, end)| text.get(start..=end));
    let json = json.ok_or(BadFile::Damaged)?;
    let header: Header = json::from_str(json).map_err(|_| BadFile::Damaged)?;
    if header.format != F::FORMAT {
        return Err(BadFile::Unrelated);
    }
    stored::decode(json).map_err(|why| match why {
        Unreadable::Damaged => BadFile::Damaged,
        Unreadable::Newer => BadFile::Newer,
    })
}

/// UTF-8, or what Windows editors save in its place: UTF-16 with a byte order mark, or Latin-1.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let wide = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<_> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16_lossy(&units)
    };
    match (bytes, str::from_utf8(bytes)) {
        (_, Ok(text)) => text.into(),
        ([0xff, 0xfe, rest @ ..], _) => wide(rest, u16::from_le_bytes),
        ([0xfe, 0xff, rest @ ..], _) => wide(rest, u16::from_be_bytes),
        _ => bytes.iter().copied().map(char::from).collect(),
    }
}

/// A name that every file system takes, from a title or a person's name.
pub fn name(words: &str, extension: &str) -> String {
    let words = words.split(|letter: char| !letter.is_alphanumeric() && !is_mark(letter));
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("-").chars().take(60).collect();
    format!("{stem}.{extension}")
}

/// The dots or the accent of a letter that is written in two parts, as macOS writes file names.
pub(crate) fn is_mark(letter: char) -> bool {
    matches!(letter, '\u{300}'..='\u{36f}')
}
