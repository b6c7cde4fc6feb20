//! Joins the style sheets that a build needs into one.

use std::path::Path;

use crate::source::{Fault, read_folder};

/// The sheets of every widget. The others are named for a cargo feature, as in `hanoi-board.css`.
const SHARED: [&str; 2] = ["tokens", "ui"];

/// The shared sheets, then those of the enabled features, without comments and indentation.
pub fn compile(folder: &Path, is_enabled: impl Fn(&str) -> bool) -> Result<String, Fault> {
    let sheets = read_folder(folder, "css")?;
    let owner = |name: &str| name.split('-').next().unwrap_or_default().to_owned();
    let (shared, others): (Vec<_>, Vec<_>) = sheets
        .iter()
        .partition(|sheet| SHARED.contains(&owner(&sheet.name).as_str()));
    let enabled = others
        .into_iter()
        .filter(|sheet| is_enabled(&owner(&sheet.name)));
    let needed = shared.into_iter().chain(enabled);
    Ok(needed.map(|sheet| minify(&sheet.text)).collect())
}

pub(crate) fn minify(css: &str) -> String {
    let mut parts = css.split("/*");
    let mut bare = parts.next().unwrap_or_default().to_owned();
    bare.extend(parts.filter_map(|part| Some(part.split_once("*/")?.1)));
    let spaced = bare.split_whitespace().collect::<Vec<_>>().join(" ");
    let tight = [(" {", "{"), ("{ ", "{"), ("; ", ";"), ("} ", "}")];
    tight
        .iter()
        .fold(spaced, |css, (loose, tight)| css.replace(loose, tight))
}

#[cfg(test)]
mod tests {
    #[test]
    fn minifying_keeps_the_spaces_that_mean_something() {
        let css = "/* why */\n.a :is(b, c) {\n  --off: ;\n  top: calc(1px + 2px);\n}\n";
        assert_eq!(
            super::minify(css),
            ".a :is(b, c){--off: ;top: calc(1px + 2px);}"
        );
    }
}
