//! Checks that a link leads somewhere, with options that its page accepts.

use std::fmt::Debug;
use std::path::Path;

use nimtower_model::link::Route;
use nimtower_model::options::{Common, Options, Problem};
use nimtower_model::{calc, nim, table};

use super::{Mistake, functions};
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

/// Checks options with the reader of the widget at `#/page`. Unlike the widget, it also refuses a
/// name that it doesn't know.
pub fn check_options(page: &str, options: &Options) -> Result<(), Mistake> {
    let names: &[&str] = match page {
        "hanoi" => &[
            "mode",
            "rules",
            "pegs",
            "start",
            "disks",
            "goal",
            "seed",
            "moves",
            "views",
            "max-moves",
            "max-seconds",
        ],
        "table" => accepted(table::Setup::read(options)).map(|_| table::OPTIONS)?,
        "nim" => accepted(nim::Setup::read(options)).map(|_| nim::OPTIONS)?,
        "calc" => {
            options
                .get(calc::EXPRESSION)
                .map(functions::nim)
                .transpose()?;
            calc::OPTIONS
        }
        "lessons" => &["step"],
        "guide" | "teach" | "privacy" => &[],
        _ => return Err(format!("there is no widget `{page}`")),
    };
    let unknown = options.clone().without(names).without(Common::NAMES);
    if let Some((name, _)) = unknown.iter().next() {
        return Err(format!("`{page}` has no option `{name}`"));
    }
    accepted(Common::read(options))?;
    Ok(())
}

/// What a model has read, unless it met a bad value.
fn accepted<T>((read, problems): (T, Vec<Problem<impl Debug>>)) -> Result<T, Mistake> {
    match problems.first() {
        Some(Problem {
            option,
            value,
            accepts,
        }) => Err(format!("`{option}={value}` is refused: {accepts:?}")),
        None => Ok(read),
    }
}
