//! The options that every widget takes.

use super::{Keyword, Options, Problem, Reader};
use crate::lang::Lang;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Auto,
    Light,
    Dark,
}

impl Keyword for Theme {
    const NAMES: &'static [(&'static str, Self)] = &[
        ("auto", Self::Auto),
        ("light", Self::Light),
        ("dark", Self::Dark),
    ];
}

/// A part of a widget that `hide` can take away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    Setup,
    Hint,
    Solve,
    Undo,
    Timer,
    Views,
    Share,
    Explain,
    Minimum,
}

impl Keyword for Feature {
    const NAMES: &'static [(&'static str, Self)] = &[
        ("setup", Self::Setup),
        ("hint", Self::Hint),
        ("solve", Self::Solve),
        ("undo", Self::Undo),
        ("timer", Self::Timer),
        ("views", Self::Views),
        ("share", Self::Share),
        ("explain", Self::Explain),
        ("minimum", Self::Minimum),
    ];
}

/// `site` is not an http or https address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotAnAddress;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Common {
    pub lang: Option<Lang>,
    pub theme: Option<Theme>,
    pub hide: Vec<Feature>,
    pub task: Option<String>,
    pub embed: bool,
    pub site: Option<String>,
    pub save: Option<String>,
}

impl Common {
    pub const NAMES: &[&str] = &["lang", "theme", "hide", "task", "embed", "site", "save"];
    /// The options that can change while a game goes on.
    pub const LOOK: &[&str] = &["lang", "theme"];

    pub fn read(options: &Options) -> (Self, Vec<Problem<NotAnAddress>>) {
        let mut reader = Reader::new(options);
        let common = Self {
            lang: reader.text("lang").map(Lang::from_tag),
            theme: reader.keyword("theme"),
            hide: reader.keywords("hide"),
            task: reader.text("task").map(String::from),
            embed: reader.keyword("embed").unwrap_or(false),
            site: reader.parse("site", web_address),
            save: reader.text("save").map(String::from),
        };
        (common, reader.finish())
    }
}

/// The address without its fragment. Other schemes could put a script into a Share link.
fn web_address(text: &str) -> Result<String, NotAnAddress> {
    let address = text.split('#').next().unwrap_or_default();
    let (scheme, rest) = address.split_once("://").ok_or(NotAnAddress)?;
    let is_web = matches!(scheme.to_ascii_lowercase().as_str(), "http" | "https");
    if is_web && !rest.is_empty() && !rest.contains(char::is_whitespace) {
        Ok(address.into())
    } else {
        Err(NotAnAddress)
    }
}
