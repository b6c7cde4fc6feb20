//! Input for fuzz tests.

use proptest::prelude::*;
use proptest::sample::Index;

/// Random bytes, and `sample` with a few bytes replaced, added, dropped or cut off.
pub fn mutations(sample: &str) -> impl Strategy<Value = Vec<u8>> + use<> {
    let sample = sample.as_bytes().to_vec();
    let byte = prop_oneof![any::<u8>(), prop::sample::select(&b"019.~&\"{}[]:,-A"[..])];
    let edits = prop::collection::vec((any::<Index>(), 0..7u8, byte), 1..4);
    let mutated = edits.prop_map(move |edits| {
        let mut bytes = sample.clone();
        for (index, edit, byte) in edits {
            let at = index.index(bytes.len().max(1));
            match edit {
                _ if bytes.is_empty() => {}
                0..3 => bytes[at] = byte,
                3..5 => bytes.insert(at, byte),
                5 => drop(bytes.remove(at)),
                _ => bytes.truncate(at),
            }
        }
        bytes
    });
    prop_oneof![1 => any::<Vec<u8>>(), 7 => mutated]
}
