//! Enums whose values are spelled out in options.

/// An enum whose values are spelled out in options.
pub trait Keyword: Copy + PartialEq + 'static {
    /// Every value, with its name in lower case.
    const NAMES: &'static [(&'static str, Self)];

    fn keyword(self) -> &'static str {
        let named = Self::NAMES.iter().find(|(_, value)| *value == self);
        named.map_or("", |(name, _)| name)
    }

    fn from_keyword(text: &str) -> Option<Self> {
        let mut names = Self::NAMES.iter();
        let named = names.find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
        named.map(|(_, value)| *value)
    }

    fn all() -> impl Iterator<Item = Self> {
        Self::NAMES.iter().map(|(_, value)| *value)
    }
}

impl Keyword for bool {
    const NAMES: &'static [(&'static str, Self)] =
        &[("1", true), ("0", false), ("true", true), ("false", false)];
}

/// Defines a [`Keyword`] enum, with each value written as `Value = "name"`.
macro_rules! keywords {
    ($(#[$meta:meta])* pub enum $name:ident {
        $($(#[$value_meta:meta])* $value:ident = $keyword:literal,)+
    }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $(#[$meta])*
        pub enum $name { $($(#[$value_meta])* $value),+ }

        impl $crate::options::Keyword for $name {
            const NAMES: &'static [(&'static str, Self)] = &[$(($keyword, Self::$value)),+];
        }
    };
}

pub(crate) use keywords;
