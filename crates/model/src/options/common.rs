//! The options that every widget takes.

use super::{Options, Problem, Reader, keywords};
use crate::lang::Lang;

keywords! {
    #[derive(Default)]
    pub enum Theme {
        #[default]
        Auto = "auto",
        Light = "light",
        Dark = "dark",
    }
}

keywords! {
    /// A part of a widget that `hide` can take away.
    pub enum Feature {
        Setup = "setup",
        Hint = "hint",
        Solve = "solve",
        Undo = "undo",
        Timer = "timer",
        Views = "views",
        Share = "share",
        Explain = "explain",
        Minimum = "minimum",
    }
}

/// The option that makes a widget fill the window.
pub const PRESENT: &str = "present";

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
    pub present: bool,
    pub site: Option<String>,
    pub save: Option<String>,
}

impl Common {
    pub const NAMES: &[&str] = &["lang", "theme", "hide", "task", "embed", "site", "save", PRESENT];
    /// The options that belong to the place where a widget is shown, and so stay out of Share.
    pub const UNSHARED: &[&str] = &["embed", "site", "save", PRESENT];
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
            present: reader.keyword(PRESENT).unwrap_or(false),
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
