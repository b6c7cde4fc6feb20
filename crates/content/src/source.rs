//! Source files, and the faults found in them.

use std::path::{Path, PathBuf};
use std::{fmt, fs};

/// A mistake in a source file.
#[derive(Debug, PartialEq, Eq)]
pub struct Fault {
    pub file: PathBuf,
    pub message: String,
}

impl Fault {
    pub fn new(file: &Path, message: impl fmt::Display) -> Self {
        let (file, message) = (file.into(), message.to_string());
        Self { file, message }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}: {}", self.file.display(), self.message)
    }
}

impl std::error::Error for Fault {}

pub struct Source {
    pub path: PathBuf,
    /// The file's name without its extension.
    pub name: String,
    pub text: String,
}

impl Source {
    pub fn fault(&self, message: impl fmt::Display) -> Fault {
        Fault::new(&self.path, message)
    }
}

/// The files in `folder` with this extension, by name.
pub fn read_folder(folder: &Path, extension: &str) -> Result<Vec<Source>, Fault> {
    let mut sources = Vec::new();
    for entry in fs::read_dir(folder).map_err(|error| Fault::new(folder, error))? {
        let path = entry.map_err(|error| Fault::new(folder, error))?.path();
        if path.extension().is_some_and(|found| found == extension) {
            let name = path
                .file_stem()
                .unwrap_or_default()
                .to_string_lossy()
                .into();
            let text = fs::read_to_string(&path).map_err(|error| Fault::new(&path, error))?;
            sources.push(Source { path, name, text });
        }
    }
    sources.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(sources)
}

/// The files of `content/de/<folder>` and `content/en/<folder>`, as (German, English) twins.
pub fn read_twins(
    content: &Path,
    folder: &str,
    extension: &str,
) -> Result<Vec<(Source, Source)>, Fault> {
    let german = read_folder(&content.join("de").join(folder), extension)?;
    let english = read_folder(&content.join("en").join(folder), extension)?;
    for (these, others) in [(&german, &english), (&english, &german)] {
        let has_twin = |this: &Source| others.iter().any(|other| other.name == this.name);
        if let Some(single) = these.iter().find(|this| !has_twin(this)) {
            return Err(single.fault("this file has no twin in the other language"));
        }
    }
    Ok(german.into_iter().zip(english).collect())
}
