//! Makes the names of a released wasm's imports cheap to send.
//!
//! wasm-bindgen ends some 300 names in a hash, which no compression can shrink, and each stands in
//! the wasm and in the glue. Numbering them saves every visitor about 7 kB.

use std::path::Path;

use anyhow::Result;

use crate::shell;

const PREFIX: &[u8] = b"__wbg_";
const HASH_DIGITS: usize = 16;

pub fn number(glue: &Path, wasm: &Path) -> Result<()> {
    let mut names = Vec::new();
    for file in [glue, wasm] {
        let mut bytes = shell::read(file)?;
        renumber(&mut bytes, &mut names);
        shell::write(file, bytes)?;
    }
    Ok(())
}

/// Each name keeps its length, so that nothing else in the wasm has to change.
fn renumber(bytes: &mut [u8], names: &mut Vec<Vec<u8>>) {
    for start in 0..bytes.len() {
        if !bytes[start..].starts_with(PREFIX) {
            continue;
        }
        let is_in_name = |byte: &&u8| byte.is_ascii_alphanumeric() || **byte == b'_';
        let length = bytes[start..].iter().take_while(is_in_name).count();
        let name = &mut bytes[start..][..length];
        let hash = name.rsplit(|byte| *byte == b'_').next().unwrap_or_default();
        if hash.len() == HASH_DIGITS && hash.iter().all(u8::is_ascii_hexdigit) {
            let number = names.iter().position(|known| known == name).unwrap_or_else(|| {
                names.push(name.to_vec());
                names.len() - 1
            });
            name.copy_from_slice(format!("{number:_>length$}").as_bytes());
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_name_gets_the_same_number_everywhere() {
        let mut names = Vec::new();
        let mut renumbered = |text: &str| {
            let mut bytes = text.as_bytes().to_vec();
            super::renumber(&mut bytes, &mut names);
            String::from_utf8(bytes).unwrap()
        };
        let [first, second] = ["__wbg_a_0123456789abcdef", "__wbg_a_fedcba9876543210"];
        let blank = "_".repeat(first.len() - 1);
        assert_eq!(renumbered(&format!("{first}: f, {second}")), format!("{blank}0: f, {blank}1"));
        assert_eq!(renumbered(&format!("{second}\0__wbg_free")), format!("{blank}1\0__wbg_free"));
    }
}
