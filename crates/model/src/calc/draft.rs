//! An expression that has been typed and has no value yet.

use miniserde::Serialize;

use super::EXPRESSION;
use crate::options::Options;
use crate::saving::{Record, Sort, Summary};
use crate::stored::Stored;
use crate::widget_id::WidgetId;

pub(super) const NAME: &str = "draft";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, miniserde::Deserialize)]
pub struct Draft {
    pub text: String,
    /// The link's expression, if it was typed over one.
    pub over: Option<String>,
}

impl Draft {
    /// A link that promises another expression shows that one.
    pub(super) fn belongs_to(&self, linked: Option<&str>) -> bool {
        !self.text.is_empty() && (linked.is_none() || linked == self.over.as_deref())
    }
}

impl Stored for Draft {
    const VERSION: u32 = 1;
}

impl Record for Draft {
    const WIDGET: WidgetId = WidgetId::Calc;

    fn is_named(name: &str) -> bool {
        name == NAME
    }

    /// The one in hand, unless it is empty.
    fn merge(&self, other: &Self) -> Option<Self> {
        Some(if self.text.is_empty() { other } else { self }.clone())
    }

    fn summary(&self, _name: &str) -> Summary {
        let over = self.over.as_deref().unwrap_or_default();
        Summary {
            sort: if self.text.is_empty() { Sort::Finished } else { Sort::Draft },
            link: Some(Options::default().with(EXPRESSION, over)),
        }
    }
}
