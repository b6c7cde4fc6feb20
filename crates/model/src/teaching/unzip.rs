//! Reads the zip archives in which learning platforms hand out a class's uploads.

use miniz_oxide::inflate::decompress_to_vec_with_limit;

use crate::assignment::zip::{DIRECTORY_END, DIRECTORY_ENTRY, LOCAL_HEADER};

const STORED: usize = 0;
const DEFLATED: usize = 8;
/// The fixed parts of the format's records, in bytes.
const ENTRY_BYTES: usize = 46;
const HEADER_BYTES: usize = 30;

/// A file as the archive's directory describes it.
pub struct Packed<'a> {
    pub name: String,
    /// Its size when unpacked.
    pub size: usize,
    method: usize,
    checksum: usize,
    bytes: &'a [u8],
}

pub fn is_archive(bytes: &[u8]) -> bool {
    bytes.starts_with(LOCAL_HEADER) || bytes.starts_with(DIRECTORY_END)
}

/// The number of entries and the place of the first. None for an archive that is cut short.
pub fn directory(archive: &[u8]) -> Option<(usize, usize)> {
    let end = &archive[archive.windows(4).rposition(|it| it == DIRECTORY_END)?..];
    Some((number(end, 10, 2)?, number(end, 16, 4)?))
}

/// None if the directory is damaged.
pub fn entries(archive: &[u8]) -> Option<Vec<Packed<'_>>> {
    let (count, mut place) = directory(archive)?;
    let read = |_| {
        let entry = archive.get(place..).filter(|it| it.starts_with(DIRECTORY_ENTRY))?;
        let name = entry.get(ENTRY_BYTES..)?.get(..number(entry, 28, 2)?)?;
        place += ENTRY_BYTES + name.len() + number(entry, 30, 2)? + number(entry, 32, 2)?;
        let header = archive.get(number(entry, 42, 4)?..)?;
        let start = HEADER_BYTES + number(header, 26, 2)? + number(header, 28, 2)?;
        Some(Packed {
            name: String::from_utf8_lossy(name).into(),
            size: number(entry, 24, 4)?,
            method: number(entry, 10, 2)?,
            checksum: number(entry, 16, 4)?,
            bytes: header.get(start..)?.get(..number(entry, 20, 4)?)?,
        })
    };
    (0..count).map(read).collect()
}

impl Packed<'_> {
    /// A folder, or what an operating system keeps in one.
    pub fn is_clutter(&self) -> bool {
        let file = self.name.rsplit(['/', '\\']).next().unwrap_or_default();
        file.is_empty() || file.starts_with('.') || ["Thumbs.db", "desktop.ini"].contains(&file)
    }

    /// Never more than the directory promised. None if it is damaged or has a password.
    pub fn unpack(&self) -> Option<Vec<u8>> {
        let bytes = match self.method {
            STORED => self.bytes.get(..self.size)?.to_vec(),
            DEFLATED => decompress_to_vec_with_limit(self.bytes, self.size.max(1)).ok()?,
            _ => return None,
        };
        (crc32fast::hash(&bytes) as usize == self.checksum).then_some(bytes)
    }
}

/// A little-endian number of `width` bytes.
fn number(bytes: &[u8], place: usize, width: usize) -> Option<usize> {
    let digits = bytes.get(place..place + width)?.iter().rev();
    Some(digits.fold(0, |number, &digit| number << 8 | usize::from(digit)))
}
