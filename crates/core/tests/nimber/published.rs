//! Checks against other people's tables, which are not part of this repository:
//! `NIMTOWER_PUBLISHED=folder cargo test -p nimtower-core --test nimber -- --ignored`

use std::path::Path;

use nimtower_core::nimber::limits::MAX_PLACES;

use crate::{check_values, rows, value};

fn read(name: &str) -> String {
    let folder = std::env::var("NIMTOWER_PUBLISHED").expect("NIMTOWER_PUBLISHED names a folder");
    std::fs::read_to_string(Path::new(&folder).join(name)).expect(name)
}

/// Columns: p, κ(p), f, Q, excess, α_p.
#[test]
#[ignore = "needs alpha.tsv"]
fn every_generator_has_its_published_power() {
    let table = read("alpha.tsv");
    let rows = rows(&table);
    assert_eq!(rows.len(), MAX_PLACES);
    for row in rows {
        let (prime, kappa, alpha) = (row[0], row[1], row[5]);
        let power = value(&format!("[{kappa}]^{prime}"));
        assert_eq!(power.trim_matches(['[', ']']), alpha, "p = {prime}");
    }
}

#[test]
#[ignore = "needs transfinite-identities.tsv"]
fn published_identities_hold() {
    assert!(check_values(&read("transfinite-identities.tsv")) > 0);
}
