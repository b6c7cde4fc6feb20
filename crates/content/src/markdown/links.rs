//! Checks that a link leads somewhere.

use std::path::Path;

use nimtower_model::link::Route;

use super::{Mistake, check_options};
use crate::source::{Fault, Source, read_folder};

/// The lessons and guide pages of one language.
pub struct Links {
    lessons: Vec<Source>,
    guide: Vec<Source>,
}

impl Links {
    pub fn find(language: &Path) -> Result<Self, Fault> {
        let read = |name| match language.join(name) {
            folder if folder.exists() => read_folder(&folder, "md"),
            _ => Ok(Vec::new()),
        };
        let (lessons, guide) = (read("lessons")?, read("guide")?);
        Ok(Self { lessons, guide })
    }

    pub fn check(&self, address: &str) -> Result<(), Mistake> {
        if address.starts_with("https://") {
            return Ok(());
        } else if !address.starts_with("#/") {
            return Err("an address begins with `#/` or `https://`".into());
        }
        let Route {
            page,
            item,
            options,
        } = Route::parse(address);
        let items: &[Source] = match page.as_str() {
            "lessons" => &self.lessons,
            "guide" => &self.guide,
            _ => &[],
        };
        if !item.is_empty() && !items.iter().any(|source| source.name == item) {
            return Err(format!("`#/{page}` has no page `{item}`"));
        }
        check_options(&page, &options)
    }
}
