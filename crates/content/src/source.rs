//! Source files, and the faults found in them.

use std::path::{Path, PathBuf};
use std::{fmt, fs};

use nimtower_languages::Language;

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
            let name = path.file_stem().unwrap_or_default().to_string_lossy().into();
            let text = fs::read_to_string(&path).map_err(|error| Fault::new(&path, error))?;
            sources.push(Source { path, name, text });
        }
    }
    sources.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(sources)
}

/// The languages under `content`, in the order of `Lang::all`.
pub fn languages(content: &Path) -> Result<Vec<Language>, Fault> {
    nimtower_languages::read(content).map_err(|why| Fault::new(content, why))
}

/// One file in each language that has it. Languages are named by their place in [`languages`].
pub struct Translated {
    english: Source,
    translations: Vec<(usize, Source)>,
}

impl Translated {
    pub fn english(&self) -> &Source {
        &self.english
    }

    pub fn translations(&self) -> impl Iterator<Item = (usize, &Source)> {
        self.translations.iter().map(|(language, source)| (*language, source))
    }

    /// The language's own file, or else the English one.
    pub fn in_language(&self, language: usize) -> &Source {
        let own = self.translations().find(|(it, _)| *it == language);
        own.map_or(&self.english, |(_, source)| source)
    }
}

/// The files of `content/en/<folder>` with their translations. The complete languages must have
/// them all, and no language may have one that English lacks.
pub fn read_translated(
    content: &Path,
    folder: &str,
    extension: &str,
) -> Result<Vec<Translated>, Fault> {
    let mut files: Vec<Translated> = Vec::new();
    for (index, language) in languages(content)?.iter().enumerate() {
        let folder = content.join(&language.tag).join(folder);
        if !language.is_complete() && !folder.exists() {
            continue;
        }
        let sources = read_folder(&folder, extension)?;
        if index == 0 {
            let untranslated = |english| Translated { english, translations: Vec::new() };
            files.extend(sources.into_iter().map(untranslated));
            continue;
        }
        let mut names = files.iter().map(|file| &file.english.name);
        let missing = names.find(|name| sources.iter().all(|source| source.name != **name));
        if let Some(name) = missing.filter(|_| language.is_complete()) {
            return Err(Fault::new(&folder, format!("`{name}.{extension}` is missing")));
        }
        for source in sources {
            let file = files.iter_mut().find(|file| file.english.name == source.name);
            let file = file.ok_or_else(|| source.fault("English has no such file"))?;
            file.translations.push((index, source));
        }
    }
    Ok(files)
}
