//! The messages of one language, for pages that are written without the app.

use std::path::{Path, PathBuf};

use nimtower_content::messages::plain_text;
use nimtower_content::source::{Fault, Translated, read_translated};
use nimtower_model::lang::Lang;
use nimtower_model::link::escape;

pub struct Words {
    pub lang: Lang,
    content: PathBuf,
    files: Vec<Translated>,
}

impl Words {
    pub fn read(content: &Path, lang: Lang) -> Result<Self, Fault> {
        let files = read_translated(content, "messages", "ftl")?;
        Ok(Self { lang, content: content.into(), files })
    }

    /// The message `id` of the file `name`, as HTML.
    pub fn get(&self, name: &str, id: &str) -> Result<String, Fault> {
        let file = self.files.iter().find(|file| file.english().name == name);
        let file =
            file.ok_or_else(|| Fault::new(&self.content, format!("`{name}.ftl` is missing")))?;
        plain_text(file, self.lang.index(), id).map(|text| escape(&text))
    }
}
