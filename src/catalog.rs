//! Every kind of widget in this build.

use crate::frame::Kind;

const MODULES: &[&[Kind]] = &[
    #[cfg(feature = "hanoi")]
    crate::widgets::hanoi::KINDS,
    #[cfg(feature = "table")]
    crate::widgets::table::KINDS,
    #[cfg(feature = "nim")]
    crate::widgets::nim::KINDS,
    #[cfg(feature = "calc")]
    crate::widgets::calc::KINDS,
    #[cfg(feature = "code")]
    crate::widgets::code::KINDS,
    #[cfg(feature = "lessons")]
    crate::lesson::KINDS,
    #[cfg(feature = "lessons")]
    crate::guide::KINDS,
    #[cfg(feature = "teach")]
    crate::teach::KINDS,
    #[cfg(feature = "teach")]
    crate::privacy::KINDS,
];

pub fn kinds() -> impl Iterator<Item = &'static Kind> {
    MODULES.iter().copied().flatten()
}

/// The kind at `#/page`.
pub fn find(page: &str) -> Option<&'static Kind> {
    kinds().find(|kind| kind.page == page)
}
