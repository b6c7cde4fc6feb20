//! Joins the style sheets that a build needs into one.

use std::path::Path;

use crate::source::{Fault, read_folder};

/// The sheets of every widget. The others are named for a cargo feature, as in `hanoi-board.css`.
const SHARED: [&str; 2] = ["tokens", "ui"];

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

/// The shared sheets, then those of the enabled features, without comments and indentation.
pub fn compile(folder: &Path, is_enabled: impl Fn(&str) -> bool) -> Result<String, Fault> {
    let sheets = read_folder(folder, "css")?;
    let owner = |name: &str| name.split('-').next().unwrap_or_default().to_owned();
    let (shared, others): (Vec<_>, Vec<_>) =
        sheets.iter().partition(|sheet| SHARED.contains(&owner(&sheet.name).as_str()));
    let enabled = others.into_iter().filter(|sheet| is_enabled(&owner(&sheet.name)));
    let needed = shared.into_iter().chain(enabled);
    Ok(needed.map(|sheet| minify(&sheet.text)).collect())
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
