//! What surrounds every page: its place in the site, its metadata, header and footer.

use miniserde::json::{self, Object, Value};
use nimtower_content::source::Fault;
use nimtower_model::lang::Lang;
use nimtower_model::link::{Route, escape, relink};

use crate::Site;
use crate::words::Words;

/// In a page's HTML, this stands for the way up to the site's root.
pub const ROOT: &str = "{root}";

/// Texts are HTML without tags, and `main` links to the app by routes.
pub struct Page {
    pub place: Place,
    pub title: String,
    pub description: String,
    /// Its type on schema.org.
    pub schema: &'static str,
    /// Further properties on schema.org.
    pub facts: Vec<(&'static str, String)>,
    pub script: Option<&'static str>,
    pub main: String,
}

/// A page's file, without its language and its extension.
pub enum Place {
    Guide(String),
    Other(String),
}

impl Place {
    /// The guide's front page has an empty ID.
    pub fn in_guide(id: &str) -> Self {
        Self::Guide(if id.is_empty() { "index" } else { id }.into())
    }

    fn path(&self, lang: Lang) -> String {
        match self {
            Self::Guide(name) => format!("guide/{}/{name}.html", lang.tag()),
            Self::Other(name) => format!("{}/{name}.html", lang.tag()),
        }
    }
}

/// `footer.js` shows the hidden lines, as far as `site.json` sets them.
fn footer(words: &Words) -> Result<String, Fault> {
    let (site, operator) = (|id| words.get("site", id), |id| words.get("operator", id));
    let (tag, promise, privacy) = (words.lang.tag(), site("promise")?, site("privacy")?);
    let (tables, guide, host) = (site("tables")?, site("guide")?, operator("host")?);
    let (app, run_by) = (words.get("pages", "all-features")?, words.get("pages", "run-by")?);
    let (source, imprint) = (operator("source")?, operator("imprint")?);
    let privacy_notice = operator("privacy-notice")?;
    Ok(format!(
        r##"<span>{promise}</span>
<a href="{ROOT}{tag}/index.html">Hanoi</a>
<a href="{ROOT}{tag}/tables.html">{tables}</a>
<a href="#/guide">{guide}</a>
<a href="#/hanoi">{app}</a>
<a href="{ROOT}{tag}/host.html">{host}</a>
<a href="#/privacy">{privacy}</a>
<a data-setting="source" hidden>{source}</a>
<a data-setting="imprint" hidden>{imprint}</a>
<a data-setting="privacy" hidden>{privacy_notice}</a>
<span data-setting="operator" hidden>{run_by}</span>
"##
    ))
}

impl Page {
    pub fn path(&self, lang: Lang) -> String {
        self.place.path(lang)
    }

    /// The absolute address under which search engines should list it.
    pub fn address(&self, site: &Site, lang: Lang) -> Option<String> {
        let path = self.path(lang).replace("/index.html", "/");
        Some(format!("{}{path}", site.address.as_ref()?))
    }

    pub fn document(&self, site: &Site, words: &Words) -> Result<String, Fault> {
        let (Self { title, main, .. }, lang) = (self, words.lang);
        let (tag, direction) = (lang.tag(), lang.direction().keyword());
        let (metadata, script) = (self.metadata(site, lang), self.script_tag());
        let switch = |other: Lang| {
            let (tag, name, path) = (other.tag(), escape(other.name()), self.path(other));
            format!("<a href=\"{ROOT}{path}\" lang=\"{tag}\" hreflang=\"{tag}\">{name}</a>\n")
        };
        let switches: String = Lang::all().filter(|other| *other != lang).map(switch).collect();
        let (lessons, footer) = (words.get("site", "lessons")?, footer(words)?);
        let html = format!(
            r##"<!doctype html>
<html lang="{tag}" dir="{direction}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} – Nimtower</title>
{metadata}<link rel="icon" type="image/svg+xml" href="{ROOT}icon.svg">
<link rel="stylesheet" href="{ROOT}guide/guide.css">
<script defer src="{ROOT}footer.js"></script>
{script}</head>
<body>
<header>
<a href="#/hanoi" class="brand">Nimtower</a>
<a href="#/lessons">{lessons}</a>
{switches}</header>
<main class="nimtower" dir="{direction}">{main}</main>
<footer>
{footer}</footer>
</body>
</html>
"##
        );
        let linked =
            relink(&html, |route| format!("href=\"{ROOT}{}\"", escape(&target(route, lang))));
        Ok(linked.replace(ROOT, &"../".repeat(self.path(lang).matches('/').count())))
    }

    fn script_tag(&self) -> String {
        let tag = |name| format!("<script defer src=\"{ROOT}{name}\"></script>\n");
        self.script.map(tag).unwrap_or_default()
    }

    fn metadata(&self, site: &Site, lang: Lang) -> String {
        let [title, description] =
            [&self.title, &self.description].map(|it| it.replace('"', "&quot;"));
        let root = site.address.as_deref().map_or(ROOT.into(), escape);
        let mut tags = format!(
            r#"<meta name="description" content="{description}">
<meta property="og:type" content="website">
<meta property="og:site_name" content="Nimtower">
<meta property="og:title" content="{title}">
<meta property="og:description" content="{description}">
<meta property="og:image" content="{root}preview.png">
<meta name="twitter:card" content="summary_large_image">
"#
        );
        if let Some(address) = self.address(site, lang).as_deref().map(escape) {
            tags += &format!("<meta property=\"og:url\" content=\"{address}\">\n");
            tags += &format!("<link rel=\"canonical\" href=\"{address}\">\n");
        }
        let alternates = Lang::all().map(|other| (other.tag(), other));
        for (tag, other) in alternates.chain([("x-default", Lang::EN)]) {
            let relative = || format!("{ROOT}{}", self.path(other));
            let href = escape(&self.address(site, other).unwrap_or_else(relative));
            tags += &format!("<link rel=\"alternate\" hreflang=\"{tag}\" href=\"{href}\">\n");
        }
        let data = self.structured_data(site, lang);
        tags + &format!("<script type=\"application/ld+json\">{data}</script>\n")
    }

    fn structured_data(&self, site: &Site, lang: Lang) -> String {
        let texts = [
            ("@context", "https://schema.org".into()),
            ("@type", self.schema.into()),
            ("name", unescape(&self.title)),
            ("description", unescape(&self.description)),
            ("inLanguage", lang.tag().into()),
        ];
        let address = self.address(site, lang).map(|address| ("url", address));
        let mut data = Object::new();
        for (name, text) in texts.into_iter().chain(address).chain(self.facts.clone()) {
            data.insert(name.into(), Value::String(text));
        }
        data.insert("isAccessibleForFree".into(), Value::Bool(true));
        // No text may end the `<script>` element.
        json::to_string(&data).replace('<', "\\u003c")
    }
}

/// The guide is read on its plain pages, and everything else leads into the app.
fn target(mut route: Route, lang: Lang) -> String {
    if route.page == "guide" {
        return Place::in_guide(&route.item).path(lang);
    }
    route.options.set("lang", lang.tag());
    format!("index.html{route}")
}

fn unescape(html: &str) -> String {
    let entities = [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&amp;", "&")];
    entities.iter().fold(html.into(), |text: String, (from, to)| text.replace(from, to))
}
