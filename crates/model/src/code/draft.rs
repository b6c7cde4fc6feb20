//! The text in the editor, as it is saved.

use miniserde::{Deserialize, Serialize};

use crate::options::Options;
use crate::saving::{Record, Sort, Summary};
use crate::stored::Stored;
use crate::widget_id::WidgetId;

/// There is one for each starter, whatever the puzzle. So a link that carries a program never
/// replaces another.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub starter: Option<String>,
    /// None for the widget's own first starter, which follows the language.
    pub text: Option<String>,
    /// The pupil's own text, which a starter, a file or a script has replaced.
    pub replaced: Option<String>,
    /// The text is a starter or a file as it was loaded, and so no work of the pupil's.
    pub is_untouched: Option<bool>,
}

impl Draft {
    pub(super) fn name(&self) -> String {
        // FNV-1a. Saves are named by it, so it never changes.
        let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        match &self.starter {
            Some(starter) => {
                format!("program-{:x}", starter.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
            }
            None => "program".into(),
        }
    }
}

impl Stored for Draft {
    const VERSION: u32 = 1;
}

impl Record for Draft {
    const WIDGET: WidgetId = WidgetId::Code;

    fn merge(&self, other: &Self) -> Option<Self> {
        match self.text == self.starter {
            true => Some(other.clone()),
            false => (other.text == other.starter || other.text == self.text).then(|| self.clone()),
        }
    }

    fn summary(&self, _: &str) -> Summary {
        let starter = self.starter.as_deref().unwrap_or_default();
        Summary {
            sort: if self.text == self.starter { Sort::Finished } else { Sort::Unfinished },
            link: Some(Options::default().with("program", starter)),
        }
    }
}
