//! The site's pages that need no script to be read: the guide, and one for the game, the tables and
//! each lesson, in every language. Search engines and chats read these.

mod article;
mod guide;
mod layout;
mod lessons;
mod playable;
mod words;

use std::path::PathBuf;

use nimtower_content::source::{Fault, read_folder};
use nimtower_content::styles::minify;
use nimtower_languages::COMPLETE;
use nimtower_model::lang::Lang;
use nimtower_model::link::escape;

use words::Words;

const SHEETS: [&str; 5] = ["tokens", "ui-base", "lessons-prose", "lessons-guide", "plain-guide"];

/// What the pages are made from.
pub struct Site {
    pub content: PathBuf,
    pub styles: PathBuf,
    /// Where the site will be, ending in a slash. Previews and the sitemap need this.
    pub address: Option<String>,
}

impl Site {
    /// Each file as its path under the site's root, and its text.
    pub fn files(&self) -> Result<Vec<(String, String)>, Fault> {
        let (guides, course) = (
            nimtower_content::guide::read(&self.content)?,
            nimtower_content::lessons::read(&self.content)?,
        );
        let mut files = vec![("guide/guide.css".into(), self.style_sheet()?)];
        let mut addresses = Vec::new();
        for (lang, guide) in Lang::all().zip(&guides) {
            let words = Words::read(&self.content, lang)?;
            let mut pages = guide::pages(guide);
            pages.extend(playable::pages(self, &course, &words)?);
            pages.extend(lessons::pages(&course, &words)?);
            for page in pages {
                files.push((page.path(lang), page.document(self, &words)?));
                addresses.extend(page.address(self, lang));
            }
        }
        files.push(("guide/index.html".into(), guide::choice_of_language(&guides)));
        files.push(("README.txt".into(), self.read_me()?));
        if self.address.is_some() {
            files.push(("sitemap.xml".into(), sitemap(&addresses)));
        }
        Ok(files)
    }

    fn style_sheet(&self) -> Result<String, Fault> {
        let sheets = read_folder(&self.styles, "css")?;
        let sheet = |name| match sheets.iter().find(|sheet| sheet.name == name) {
            Some(sheet) => Ok(minify(&sheet.text)),
            None => Err(Fault::new(&self.styles, format!("`{name}.css` is missing"))),
        };
        let css: String = SHEETS.into_iter().map(sheet).collect::<Result<_, _>>()?;
        // The text fills the window here, and no script emulates container queries for Safari 15.
        Ok(css.replace("@container widget", "@media"))
    }

    /// The page on hosting, as it is written.
    fn read_me(&self) -> Result<String, Fault> {
        let read = |tag| {
            let path = self.content.join(tag).join("pages/host.md");
            std::fs::read_to_string(&path).map_err(|why| Fault::new(&path, why))
        };
        Ok(COMPLETE.map(read).into_iter().collect::<Result<Vec<_>, _>>()?.join("\n\n"))
    }
}

fn sitemap(addresses: &[String]) -> String {
    let entry = |address: &String| format!("<url><loc>{}</loc></url>\n", escape(address));
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
         <urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n{}</urlset>\n",
        addresses.iter().map(entry).collect::<String>()
    )
}
