//! Writes zip archives without compression. A package is mostly wasm that is compressed already, and a
//! general library would add a tenth to every download of the app.

pub const LOCAL_HEADER: &[u8] = b"PK\x03\x04";
pub const DIRECTORY_ENTRY: &[u8] = b"PK\x01\x02";
pub const DIRECTORY_END: &[u8] = b"PK\x05\x06";
/// Version 2.0 of the format.
const FORMAT: u16 = 20;
/// 1 January 1980, the first date there is. A fixed one makes packages reproducible.
const DATE: u16 = 0x21;

/// Each file is a name in ASCII and its content.
pub fn archive(files: &[(&str, &str)]) -> Vec<u8> {
    let (mut archive, mut directory) = (Vec::new(), Vec::new());
    for (name, content) in files {
        let description = describe(name, content.as_bytes());
        directory.extend(DIRECTORY_ENTRY);
        put_shorts(&mut directory, &[FORMAT]);
        directory.extend(&description);
        // No comment, the first disk, no attributes.
        put_shorts(&mut directory, &[0; 5]);
        put_longs(&mut directory, &[archive.len() as u32]);
        directory.extend(name.as_bytes());

        archive.extend(LOCAL_HEADER);
        archive.extend(&description);
        archive.extend(name.as_bytes());
        archive.extend(content.as_bytes());
    }
    let (count, start) = (files.len() as u16, archive.len() as u32);
    archive.extend(&directory);
    archive.extend(DIRECTORY_END);
    put_shorts(&mut archive, &[0, 0, count, count]);
    put_longs(&mut archive, &[directory.len() as u32, start]);
    put_shorts(&mut archive, &[0]);
    archive
}

/// The fields that a file's header and its directory entry share.
fn describe(name: &str, content: &[u8]) -> Vec<u8> {
    let (mut fields, size) = (Vec::new(), content.len() as u32);
    // No flags, no compression, midnight.
    put_shorts(&mut fields, &[FORMAT, 0, 0, 0, DATE]);
    put_longs(&mut fields, &[crc32fast::hash(content), size, size]);
    put_shorts(&mut fields, &[name.len() as u16, 0]);
    fields
}

fn put_shorts(bytes: &mut Vec<u8>, numbers: &[u16]) {
    numbers.iter().for_each(|n| bytes.extend(&n.to_le_bytes()));
}

fn put_longs(bytes: &mut Vec<u8>, numbers: &[u32]) {
    numbers.iter().for_each(|n| bytes.extend(&n.to_le_bytes()));
}
