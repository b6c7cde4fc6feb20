//! A text from `content/*/pages/`: a heading, a one-paragraph summary, and the rest.

use std::path::Path;

use nimtower_content::markdown::Markdown;
use nimtower_content::source::{Fault, read_translated};
use nimtower_model::lang::Lang;

/// Each part is HTML.
pub struct Article {
    pub title: String,
    pub summary: String,
    pub body: String,
}

impl Article {
    pub fn read(content: &Path, name: &str, lang: Lang) -> Result<Self, Fault> {
        let files = read_translated(content, "pages", "md")?;
        let file = files.iter().find(|file| file.english().name == name);
        let file =
            file.ok_or_else(|| Fault::new(content, format!("`pages/{name}.md` is missing")))?;
        let (source, markdown) = (file.in_language(lang.index()), Markdown::new(content, lang)?);
        let text = source.text.replace("\r\n", "\n");
        let parts = Vec::from_iter(text.strip_prefix("# ").unwrap_or_default().splitn(3, "\n\n"));
        let [title, summary, body] = parts[..] else {
            return Err(source.fault("a page has a `# ` heading, a summary and a text"));
        };
        let fault = |why| source.fault(why);
        Ok(Self {
            title: markdown.line(title).map_err(fault)?,
            summary: markdown.line(summary).map_err(fault)?,
            body: markdown.blocks(body).map_err(fault)?,
        })
    }

    /// The article, with `lead` at full width under its heading.
    pub fn html(&self, lead: &str) -> String {
        let Self { title, summary, body } = self;
        format!(
            "<h1>{title}</h1>{lead}<div class=\"guide\"><article>\
             <p class=\"summary\">{summary}</p><div class=\"prose\">{body}</div></article></div>"
        )
    }
}
