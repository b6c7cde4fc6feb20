//! Why a file can't be read, in words.

use nimtower_model::file::{BadFile, File};

use crate::i18n::{Lang, privacy as text};

/// `unrelated` is the sentence for a file that is no `F` at all.
pub fn bad_file<F: File>(
    lang: Lang,
    name: &str,
    why: BadFile,
    unrelated: fn(Lang) -> &'static str,
) -> String {
    let megabytes = F::MAX_BYTES / 1_000_000;
    let cause = match why {
        BadFile::TooLarge => text::FileTooLarge { megabytes }.text(lang),
        BadFile::Archive => text::file_is_archive(lang).into(),
        BadFile::Unrelated => unrelated(lang).into(),
        BadFile::Damaged => text::file_damaged(lang).into(),
        BadFile::Newer => text::file_newer(lang).into(),
    };
    format!("{name}: {cause}")
}
