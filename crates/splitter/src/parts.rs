//! Which chunks go into the module of each part.

use std::collections::{BTreeMap, BTreeSet};

/// The pages that show other widgets inside them.
const NESTING: [&str; 3] = ["lessons", "assignment", "teach"];

/// Each part with all the chunks that it needs.
pub struct Parts(BTreeMap<String, Vec<String>>);

impl Parts {
    pub fn new(needs: impl IntoIterator<Item = (String, Vec<String>)>) -> Self {
        Self(needs.into_iter().collect())
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub fn all_chunks(&self) -> BTreeSet<&str> {
        self.0.values().flatten().map(String::as_str).collect()
    }

    /// The parts of which one is loaded before `part`: `table_more` follows `table` or
    /// `table_nested`, and that follows a page with widgets inside.
    pub fn bases(&self, part: &str) -> Vec<String> {
        let mut bases = match part.rsplit_once('_') {
            Some((widget, "more")) => vec![widget.into(), format!("{widget}_nested")],
            Some((_, "nested")) => NESTING.map(String::from).into(),
            _ => Vec::new(),
        };
        bases.retain(|base| self.0.contains_key(base));
        bases
    }

    /// What `part` needs, without what each of its bases brings.
    pub fn own_chunks(&self, part: &str) -> BTreeSet<&str> {
        let bases = self.bases(part);
        let is_own = |chunk: &&String| {
            bases.is_empty() || bases.iter().any(|base| !self.0[base].contains(chunk))
        };
        self.0[part].iter().filter(is_own).map(String::as_str).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::Parts;

    #[test]
    fn a_part_leaves_out_only_what_every_base_brings() {
        let needs = [
            ("lessons", "a b"),
            ("nim", "a b c d"),
            ("nim_nested", "a c e"),
            ("nim_more", "a c d f"),
        ];
        let words = |text: &str| text.split(' ').map(String::from).collect();
        let parts = Parts::new(needs.map(|(part, chunks)| (part.into(), words(chunks))));
        let own = |part| Vec::from_iter(parts.own_chunks(part)).join(" ");
        assert_eq!(["nim", "nim_nested", "nim_more"].map(own), ["a b c d", "c e", "d f"]);
        assert_eq!(parts.bases("nim_nested"), ["lessons"]);
    }
}
