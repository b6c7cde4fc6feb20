//! SHA-256 sums, in the spellings that downloads, file names and browsers need.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use hmac_sha256::Hash;

pub fn hex(contents: &[u8]) -> String {
    String::from_iter(Hash::hash(contents).map(|byte| format!("{byte:02x}")))
}

/// Short enough for a file's name.
pub fn fingerprint(contents: &[u8]) -> String {
    hex(contents)[..12].into()
}

/// As the `integrity` of a request takes it.
pub fn integrity(contents: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Hash::hash(contents)))
}
