//! Joins the style sheets of each widget into one.

use std::collections::BTreeMap;
use std::path::Path;

use crate::source::{Fault, read_folder};

/// What a supported version of Safari or Chrome knows only with `-webkit-` in front.
const PREFIXED: [&str; 13] = [
    "backdrop-filter",
    "box-decoration-break",
    "hyphens",
    "mask",
    "mask-composite",
    "mask-image",
    "mask-position",
    "mask-repeat",
    "mask-size",
    "print-color-adjust",
    "text-decoration",
    "text-size-adjust",
    "user-select",
];

/// The text of `OUT_DIR/styles.rs`: `HANOI` holds `hanoi.css`, `hanoi-board.css` and so on.
pub fn compile(folder: &Path) -> Result<String, Fault> {
    let mut joined = BTreeMap::<String, String>::new();
    for sheet in read_folder(folder, "css")? {
        let owner = sheet.name.split('-').next().unwrap_or_default();
        joined.entry(owner.to_uppercase()).or_default().push_str(&minify(&sheet.text));
    }
    Ok(joined.iter().map(|(name, css)| format!("pub const {name}: &str = {css:?};\n")).collect())
}

/// One sheet without comments and indentation, and with the prefixes that browsers need.
pub fn minify(css: &str) -> String {
    let mut parts = css.split("/*");
    let mut bare = parts.next().unwrap_or_default().to_owned();
    bare.extend(parts.filter_map(|part| Some(part.split_once("*/")?.1)));
    let spaced = bare.split_whitespace().collect::<Vec<_>>().join(" ");
    let tight = [(" {", "{"), ("{ ", "{"), ("; ", ";"), ("} ", "}")];
    let tighten = |css: String, (loose, tight): &(&str, &str)| css.replace(loose, tight);
    add_prefixes(&tight.iter().fold(spaced, tighten))
}

fn add_prefixes(css: &str) -> String {
    let mut prefixed = String::new();
    for part in css.split_inclusive(['{', ';', '}']) {
        let property = part.split(':').next().unwrap_or_default();
        if PREFIXED.contains(&property) && part.ends_with([';', '}']) {
            prefixed += &format!("-webkit-{};", &part[..part.len() - 1]);
        }
        prefixed += part;
    }
    prefixed
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_declarations_get_a_prefix() {
        assert_eq!(
            super::minify("mask:hover { user-select: none; --mask: 1; hyphens: auto }"),
            "mask:hover{-webkit-user-select: none;user-select: none;--mask: 1;-webkit-hyphens: auto ;hyphens: auto }"
        );
    }

    #[test]
    fn minifying_keeps_the_spaces_that_mean_something() {
        let css = "/* why */\n.a :is(b, c) {\n  --off: ;\n  top: calc(1px + 2px);\n}\n";
        assert_eq!(super::minify(css), ".a :is(b, c){--off: ;top: calc(1px + 2px);}");
    }
}
