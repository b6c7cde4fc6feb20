//! Finding an assignment in whatever a teacher pastes.

use super::code::MAX_OPTIONS;
use super::{BadCode, Code, Entry, MAX_CODE};
use crate::link::Route;
use crate::options::{Keyword, Options};
use crate::widget_id::WidgetId;

const CLOSING_BRACKETS: [(char, char); 3] = [('(', ')'), ('[', ']'), ('{', '}')];

/// What a link, a snippet, a handed-out file or a bare code leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pasted {
    Assignment(Code),
    /// A widget's own link or element.
    Widget(Entry),
}

impl Pasted {
    pub fn read(text: &str) -> Result<Self, BadCode> {
        if let Some((widget, options)) = find_element(text)? {
            return Self::new(widget, options);
        }
        let Some((_, rest)) = text.split_once("#/") else {
            return text.parse().map(Self::Assignment);
        };
        let rest = rest.split(['"', '<', '>']).next().unwrap_or_default();
        if let Some((_, code)) = rest.split_once("tasks=") {
            return code.parse().map(Self::Assignment);
        }
        let link = without_sentence(rest);
        if link.len() > 2 * MAX_CODE || link.matches('&').count() > MAX_OPTIONS {
            return Err(BadCode::TooLong);
        }
        let mut route = Route::parse(&link.replace("&amp;", "&"));
        let widget = WidgetId::from_keyword(&route.page).ok_or(BadCode::Damaged)?;
        if let Some(option) = widget.item_option().filter(|_| !route.item.is_empty()) {
            route.options.set(option, &route.item);
        }
        Self::new(widget, route.options)
    }

    fn new(widget: WidgetId, options: Options) -> Result<Self, BadCode> {
        match options.get("tasks") {
            Some(code) => code.parse().map(Self::Assignment),
            None => Ok(Self::Widget(Entry { widget, options })),
        }
    }
}

/// A link without the words, punctuation and closing bracket that follow it.
fn without_sentence(text: &str) -> &str {
    let mut link = text.split_whitespace().next().unwrap_or_default();
    loop {
        link = link.trim_end_matches(['.', ',', ';', ':', '!', '?', '\'', '“', '”', '«', '»']);
        let is_stray =
            |&(open, close): &(char, char)| link.ends_with(close) && !link.contains(open);
        match CLOSING_BRACKETS.iter().find(|it| is_stray(it)) {
            Some((_, close)) => link = link.trim_end_matches(*close),
            None => return link,
        }
    }
}

/// The first of our elements in `html`, with its attributes.
fn find_element(html: &str) -> Result<Option<(WidgetId, Options)>, BadCode> {
    let place = |id: WidgetId| Some((html.find(&format!("<{}", id.element()?))?, id));
    let Some((start, widget)) = WidgetId::all().filter_map(place).min_by_key(|it| it.0) else {
        return Ok(None);
    };
    let (mut options, mut parts) = (Options::default(), html[start..].split('"'));
    while let Some(before) = parts.next().filter(|it| !it.contains('>')) {
        let name = before.trim_end_matches([' ', '=']).split_whitespace().last();
        let (name, value) = name.zip(parts.next()).ok_or(BadCode::Damaged)?;
        if value.len() > MAX_CODE || options.iter().count() == MAX_OPTIONS {
            return Err(BadCode::TooLong);
        }
        options.set(name, &unescape(value));
    }
    Ok(Some((widget, options)))
}

/// Undoes [`crate::link::escape`].
pub fn unescape(html: &str) -> String {
    let entities = [("&quot;", "\""), ("&#39;", "'"), ("&lt;", "<"), ("&gt;", ">"), ("&amp;", "&")];
    let replace = |text: String, (entity, letter)| text.replace(entity, letter);
    entities.into_iter().fold(html.into(), replace)
}
