//! Where a record is stored: `page/save name/record name`.

use std::fmt;

use crate::options::Keyword;
use crate::widget_id::WidgetId;

/// Appended to the key of an unreadable value, to give the key under which saving goes on.
pub(super) const BESIDE: char = '~';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key<'a> {
    pub widget: WidgetId,
    /// The option `save`, percent-encoded. It is empty for the site.
    pub save_name: &'a str,
    pub name: &'a str,
}

impl<'a> Key<'a> {
    pub fn parse(key: &'a str) -> Option<Self> {
        let mut parts = key.trim_end_matches(BESIDE).splitn(3, '/');
        Some(Self {
            widget: WidgetId::from_keyword(parts.next()?)?,
            save_name: parts.next()?,
            name: parts.next()?,
        })
    }
}

impl fmt::Display for Key<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let page = self.widget.keyword();
        write!(out, "{page}/{}/{}", self.save_name, self.name)
    }
}
