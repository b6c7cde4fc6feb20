//! Finds the languages under `content/`. The model's build script makes its `Lang` from them, and
//! the content compiler its messages, so both agree on their order.

use std::path::{Path, PathBuf};
use std::{env, fs};

/// Names a folder to build from in place of `content/`.
pub const CONTENT_VARIABLE: &str = "NIMTOWER_CONTENT";

/// The file in which a language's folder describes it.
const SETTINGS_FILE: &str = "language.txt";

/// The languages that must have every text. The first stands in for what any other lacks.
pub const COMPLETE: [&str; 2] = ["en", "de"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Language {
    /// The name of its folder.
    pub tag: String,
    pub name: String,
    pub is_right_to_left: bool,
    pub group_separator: char,
    pub decimal_separator: char,
}

/// The content folder of the checkout at `root`, unless the environment names another.
pub fn content_folder(root: &Path) -> PathBuf {
    root.join(env::var_os(CONTENT_VARIABLE).unwrap_or("content".into()))
}

/// The complete languages, and then the others by their tags. An error begins with its file.
pub fn read(content: &Path) -> Result<Vec<Language>, String> {
    let entries = fs::read_dir(content).map_err(|why| format!("{}: {why}", content.display()))?;
    let folders = entries.flatten().filter(|entry| entry.path().is_dir());
    let mut others: Vec<String> =
        folders.map(|folder| folder.file_name().to_string_lossy().into()).collect();
    others.retain(|tag| !COMPLETE.contains(&tag.as_str()) && !tag.starts_with('.'));
    others.sort();
    let read = |tag: &str| {
        let file = content.join(tag).join(SETTINGS_FILE);
        let settings = fs::read_to_string(&file).map_err(|why| why.to_string());
        let language = settings.and_then(|settings| Language::parse(tag, &settings));
        language.map_err(|why| format!("{}: {why}", file.display()))
    };
    let tags = COMPLETE.into_iter().chain(others.iter().map(String::as_str));
    tags.map(read).collect()
}

/// The Rust expression for the model's table of languages.
pub fn table(languages: &[Language]) -> String {
    let entry = |language: &Language| {
        let Language { tag, name, group_separator, decimal_separator, .. } = language;
        let direction = if language.is_right_to_left { "RightToLeft" } else { "LeftToRight" };
        format!(
            "Language {{ tag: {tag:?}, name: {name:?}, direction: Direction::{direction}, \
             group_separator: {group_separator:?}, decimal_separator: {decimal_separator:?} }},\n"
        )
    };
    format!("&[{}]", languages.iter().map(entry).collect::<String>())
}

impl Language {
    fn parse(tag: &str, settings: &str) -> Result<Self, String> {
        if !(2..=3).contains(&tag.len()) || !tag.bytes().all(|it| it.is_ascii_lowercase()) {
            return Err("name the folder by a language code of 2 or 3 small letters".into());
        }
        let setting = |wanted: &str| {
            let mut pairs = settings.lines().filter_map(|line| line.split_once('='));
            let found = pairs.find(|(name, _)| name.trim() == wanted);
            let value = found.map(|(_, value)| value.trim()).filter(|it| !it.is_empty());
            value.ok_or(format!("a line `{wanted} = …` is missing"))
        };
        let is_right_to_left = match setting("direction")? {
            "ltr" => false,
            "rtl" => true,
            other => return Err(format!("`direction` is `ltr` or `rtl`, not `{other}`")),
        };
        let (group_separator, decimal_separator) = separators(setting("number")?).ok_or(
            "`number` is 12,345.6 as the language writes it, with two different separators",
        )?;
        Ok(Self {
            tag: tag.into(),
            name: setting("name")?.into(),
            is_right_to_left,
            group_separator,
            decimal_separator,
        })
    }

    pub fn is_complete(&self) -> bool {
        COMPLETE.contains(&self.tag.as_str())
    }
}

fn separators(sample: &str) -> Option<(char, char)> {
    match sample.chars().collect::<Vec<_>>()[..] {
        ['1', '2', group, '3', '4', '5', decimal, '6'] if group != decimal => {
            Some((group, decimal))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FRENCH: &str = "name = Français\r\ndirection = ltr\r\nnumber = 12\u{202f}345,6\r\n";

    #[test]
    fn the_separators_come_from_a_sample() {
        let french = Language::parse("fr", FRENCH).unwrap();
        assert_eq!(french.name, "Français");
        assert_eq!((french.group_separator, french.decimal_separator), ('\u{202f}', ','));
    }

    #[test]
    fn each_fault_is_named() {
        for (from, to, cause) in [
            ("name", "nom", "`name = …` is missing"),
            ("ltr", "left", "not `left`"),
            ("\u{202f}", ",", "two different separators"),
            ("\u{202f}", "", "12,345.6"),
        ] {
            let fault = Language::parse("fr", &FRENCH.replace(from, to)).unwrap_err();
            assert!(fault.contains(cause), "{fault}");
        }
        assert!(Language::parse("French", FRENCH).is_err());
    }
}
