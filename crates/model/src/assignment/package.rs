//! An assignment with the app inside: one HTML file, or a SCORM 1.2 package.
//!
//! With no language, the pupil's browser chooses.

use super::{Code, SAVE, zip};
use crate::lang::Lang;
use crate::link::{element_tag, escape};
use crate::options::Options;
use crate::widget_id::WidgetId;

/// SCORM 1.2 allows no longer title.
const LONGEST_TITLE: usize = 200;

/// The texts of the scripts.
#[derive(Clone, Copy)]
pub struct Scripts<'a> {
    /// `nimtower.js`.
    pub app: &'a str,
    /// `nimtower-python.js`, if a task needs it.
    pub python: Option<&'a str>,
}

/// A page that needs no other file and no connection.
pub fn offline_page(code: &Code, lang: Option<Lang>, scripts: Scripts) -> String {
    let texts = scripts.python.into_iter().chain([scripts.app]);
    let script = String::from_iter(texts.map(|text| format!("<script>{text}</script>")));
    page(code, lang, Options::default(), &script)
}

/// A package of only HTML, JS and XML, since platforms refuse or mislabel wasm files.
pub fn scorm_zip(code: &Code, lang: Option<Lang>, scripts: Scripts) -> Vec<u8> {
    let python = scripts.python.map(|text| ("nimtower-python.js", text));
    let listed =
        python.map_or(String::new(), |(name, _)| format!("\n      <file href=\"{name}\"/>"));
    let values = [("id", &*code.id()), ("title", &title(code)), ("python", &listed)];
    let manifest = fill(include_str!("package/imsmanifest.xml"), &values);
    let options = Options::default().with("scorm", 1);
    let script_tag = "<script src=\"nimtower.js\"></script>";
    let page = page(code, lang, options, script_tag);
    let files =
        [("imsmanifest.xml", &*manifest), ("index.html", &page), ("nimtower.js", scripts.app)];
    zip::archive(&Vec::from_iter(files.into_iter().chain(python)))
}

fn page(code: &Code, lang: Option<Lang>, options: Options, script: &str) -> String {
    let options = options.with("tasks", code);
    let element = element_tag(
        WidgetId::Assignment.element().unwrap_or_default(),
        &options.with("save", SAVE),
    );
    let lang = lang.map(|lang| format!(" lang=\"{}\"", lang.tag()));
    let values = [
        ("lang", lang.as_deref().unwrap_or_default()),
        ("title", &title(code)),
        ("element", element.split("</").next().unwrap_or_default()),
        ("script", script),
    ];
    fill(include_str!("package/page.html"), &values)
}

/// Escaped, and without the characters that XML has no spelling for.
fn title(code: &Code) -> String {
    let is_allowed =
        |letter: &char| !letter.is_control() && !matches!(letter, '\u{fffe}' | '\u{ffff}');
    let letters = code.title.trim().chars().filter(is_allowed);
    let title: String = letters.take(LONGEST_TITLE).collect();
    escape(if title.is_empty() { "Nimtower" } else { &title })
}

/// Replaces each `§name§` in one pass, so that no value is searched for further names.
fn fill(template: &str, values: &[(&str, &str)]) -> String {
    let value = |part| values.iter().find(|(name, _)| *name == part);
    let parts = template.split('§');
    parts.map(|part| value(part).map_or(part, |it| it.1)).collect()
}
