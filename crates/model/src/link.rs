//! Routes, and the links and snippets that lead to a widget.

use std::fmt::{self, Write};

use crate::options::{Keyword, Options, percent_encode};
use crate::widget_id::{WHOLE_APP, WidgetId};

/// The part of a link from `#` on: `#/page/item?options`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route {
    /// In lower case; empty for the start page.
    pub page: String,
    /// What follows the page's name, such as a lesson's ID; often empty.
    pub item: String,
    pub options: Options,
}

impl Route {
    pub fn to(widget: WidgetId, options: &Options) -> Self {
        let item = widget.item_option();
        Self {
            page: widget.keyword().into(),
            item: item.and_then(|name| options.get(name)).unwrap_or_default().into(),
            options: options.clone().without(item.as_slice()),
        }
    }

    /// The inverse of [`Route::to`].
    pub fn options_for(&self, widget: WidgetId) -> Options {
        match widget.item_option() {
            Some(name) if !self.item.is_empty() => self.options.clone().with(name, &self.item),
            _ => self.options.clone(),
        }
    }

    pub fn parse(hash: &str) -> Self {
        let hash = hash.strip_prefix('#').unwrap_or(hash);
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        let path = path.trim_matches('/');
        let (page, item) = path.split_once('/').unwrap_or((path, ""));
        let page = decode(page).to_ascii_lowercase();
        // Written back, the item of a blank page would become the page.
        let item = if page.is_empty() { String::new() } else { decode(item) };
        Self { page, item, options: Options::from_query(query) }
    }
}

fn decode(segment: &str) -> String {
    let options = Options::from_query(&format!("segment={segment}"));
    options.get("segment").unwrap_or_default().into()
}

impl fmt::Display for Route {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "#/{}", percent_encode(&self.page))?;
        if !self.item.is_empty() {
            write!(out, "/{}", percent_encode(&self.item))?;
        }
        if !self.options.is_empty() {
            write!(out, "?{}", self.options.to_query())?;
        }
        Ok(())
    }
}

/// An iframe that shows `route` of the app at `site`.
pub fn iframe_snippet(site: &str, route: &Route, title: &str, height: u32) -> String {
    let mut route = route.clone();
    route.options.set("embed", "1");
    let (source, title) = (escape(&format!("{site}{route}")), escape(title));
    format!(
        "<iframe src=\"{source}\" title=\"{title}\" width=\"100%\" height=\"{height}\" \
         style=\"display:block;border:0\" loading=\"lazy\" allow=\"clipboard-write; fullscreen\"></iframe>"
    )
}

/// The script tag and the element. With no `site`, the script is expected beside the page.
pub fn element_snippet(site: Option<&str>, element: &str, options: &Options) -> String {
    let widget = WidgetId::all().find(|id| id.element() == Some(element));
    let script = widget.map_or(WHOLE_APP, WidgetId::script);
    let script = escape(&(site.map(folder).unwrap_or_default() + script));
    let options = options.clone().with("site", site.unwrap_or_default());
    let tag = element_tag(element, &options);
    format!("<script src=\"{script}\"></script>\n{tag}")
}

/// The element alone. Options must come from a list of known names, which need no escaping.
pub fn element_tag(element: &str, options: &Options) -> String {
    let mut tag = format!("<{element}");
    for (name, value) in options.iter() {
        _ = write!(tag, " {name}=\"{}\"", escape(value));
    }
    tag + "></" + element + ">"
}

/// Compiled prose in which each `href="#/…"` is replaced by the attributes for its route.
pub fn relink(html: &str, attributes: impl Fn(Route) -> String) -> String {
    let mut parts = html.split("<a href=\"#/");
    let mut relinked = parts.next().unwrap_or_default().to_owned();
    for (address, rest) in parts.filter_map(|part| part.split_once('"')) {
        relinked += "<a ";
        relinked += &attributes(Route::parse(&address.replace("&amp;", "&")));
        relinked += rest;
    }
    relinked
}

/// The folder that holds the page at `site`, with its final slash.
fn folder(site: &str) -> String {
    let site = site.split('?').next().unwrap_or(site);
    match site.rsplit_once('/') {
        Some((folder, page)) if page.is_empty() || page.contains(".htm") => format!("{folder}/"),
        _ => format!("{site}/"),
    }
}

/// Keeps text text in HTML and XML, between tags or in a quoted attribute.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            '&' => escaped += "&amp;",
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '"' => escaped += "&quot;",
            '\'' => escaped += "&#39;",
            plain => escaped.push(plain),
        }
    }
    escaped
}
