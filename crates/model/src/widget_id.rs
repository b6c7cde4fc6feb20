//! The one list of widgets. Every match on it is exhaustive, so the compiler names all that a new
//! widget needs.

use crate::options::keywords;

/// The script with every element.
pub const WHOLE_APP: &str = "nimtower.js";

keywords! {
    /// A sort of widget, named as its route: `#/hanoi`.
    pub enum WidgetId {
        Hanoi = "hanoi",
        Table = "table",
        Nim = "nim",
        Calc = "calc",
        Code = "code",
        Lesson = "lessons",
        Guide = "guide",
        Teach = "teach",
        Assignment = "assignment",
        Privacy = "privacy",
    }
}

impl WidgetId {
    /// The custom element's tag, if there is one.
    pub const fn element(self) -> Option<&'static str> {
        match self {
            Self::Hanoi => Some("nimtower-hanoi"),
            Self::Table => Some("nimtower-table"),
            Self::Nim => Some("nimtower-nim"),
            Self::Calc => Some("nimtower-calc"),
            Self::Code => Some("nimtower-code"),
            Self::Lesson => Some("nimtower-lesson"),
            Self::Assignment => Some("nimtower-assignment"),
            Self::Guide | Self::Teach | Self::Privacy => None,
        }
    }

    /// The lightest script that defines its element.
    pub const fn script(self) -> &'static str {
        match self {
            Self::Hanoi => "nimtower-hanoi.js",
            Self::Table => "nimtower-table.js",
            Self::Nim => "nimtower-nim.js",
            Self::Calc => "nimtower-calc.js",
            Self::Code | Self::Lesson | Self::Assignment => WHOLE_APP,
            Self::Guide | Self::Teach | Self::Privacy => WHOLE_APP,
        }
    }

    /// The option that a route spells as `#/page/item`.
    pub const fn item_option(self) -> Option<&'static str> {
        match self {
            Self::Lesson => Some("name"),
            Self::Guide => Some("page"),
            Self::Hanoi | Self::Table | Self::Nim | Self::Calc | Self::Code => None,
            Self::Teach | Self::Assignment | Self::Privacy => None,
        }
    }

    /// Whether the site offers to put it on a projector.
    pub const fn is_presentable(self) -> bool {
        match self {
            Self::Hanoi | Self::Table | Self::Nim | Self::Calc | Self::Code | Self::Lesson => true,
            Self::Guide | Self::Teach | Self::Assignment | Self::Privacy => false,
        }
    }

    /// A height in pixels at which it looks right in an iframe that doesn't resize.
    pub const fn height(self) -> u32 {
        match self {
            Self::Hanoi => 620,
            Self::Table => 660,
            Self::Nim => 600,
            Self::Calc => 640,
            Self::Code | Self::Lesson => 760,
            Self::Guide | Self::Privacy => 720,
            Self::Teach | Self::Assignment => 860,
        }
    }
}
