//! An assignment as it is written down: the value of the option `tasks`.
//!
//! A code is `version.checksum.text`, with the text in URL-safe base64, so that mail programs and
//! editors leave it alone. The checksum reveals a link that was cut short, and names the assignment.

use std::fmt;
use std::str::FromStr;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::options::{Keyword, Options};
use crate::widget_id::WidgetId;

pub const MAX_TASKS: usize = 40;
/// In characters.
pub const MAX_CODE: usize = 100_000;
/// More options than any widget has.
pub(super) const MAX_OPTIONS: usize = 40;

const VERSION: u32 = 1;
/// ASCII's own separators need no escaping, since texts are stripped of them.
const BEFORE_TASK: char = '\x1e';
const BEFORE_OPTION: char = '\x1f';

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Code {
    pub title: String,
    pub entries: Vec<Entry>,
}

/// One task, as a code holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub widget: WidgetId,
    /// The widget's own options, with `hide` and the instruction in `task`.
    pub options: Options,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadCode {
    Damaged,
    /// A later release wrote it.
    Newer,
    /// Past [`MAX_TASKS`] or [`MAX_CODE`].
    TooLong,
}

impl Code {
    /// A course: these lessons, one after the other.
    pub fn of_lessons<'a>(title: &str, ids: impl IntoIterator<Item = &'a str>) -> Self {
        let entry =
            |id| Entry { widget: WidgetId::Lesson, options: Options::default().with("name", id) };
        Self { title: title.into(), entries: ids.into_iter().map(entry).collect() }
    }

    /// Eight hexadecimal digits that change with every edit.
    pub fn id(&self) -> String {
        checksum(self.text().as_bytes())
    }

    pub(super) fn text(&self) -> String {
        let tasks = self.entries.iter().map(Entry::text);
        std::iter::once(plain(&self.title)).chain(tasks).collect()
    }

    pub(super) fn from_text(text: &str) -> Result<Self, BadCode> {
        if text.matches(BEFORE_TASK).count() > MAX_TASKS || text.len() > MAX_CODE {
            return Err(BadCode::TooLong);
        }
        let mut records = text.split(BEFORE_TASK);
        Ok(Self {
            title: records.next().unwrap_or_default().into(),
            entries: records.map(Entry::from_text).collect::<Result<_, _>>()?,
        })
    }
}

impl fmt::Display for Code {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let text = self.text();
        let id = checksum(text.as_bytes());
        write!(out, "{VERSION}.{id}.{}", URL_SAFE_NO_PAD.encode(text))
    }
}

impl FromStr for Code {
    type Err = BadCode;

    /// Mail programs break long lines, and a link may be pasted with the rest of its sentence.
    fn from_str(code: &str) -> Result<Self, BadCode> {
        if code.len() > MAX_CODE {
            return Err(BadCode::TooLong);
        }
        let code: String = code.split_whitespace().collect();
        let mut parts = code.split('.');
        let mut part = || parts.next().ok_or(BadCode::Damaged);
        match part()?.parse() {
            Ok(VERSION) => {}
            Ok(version) if version > VERSION => return Err(BadCode::Newer),
            _ => return Err(BadCode::Damaged),
        }
        let text = checked_start(part()?, part()?).and_then(|it| String::from_utf8(it).ok());
        Self::from_text(&text.ok_or(BadCode::Damaged)?)
    }
}

impl Entry {
    /// Names the task in whichever assignment it stands.
    pub(super) fn id(&self) -> String {
        checksum(self.text().as_bytes())
    }

    fn text(&self) -> String {
        let mut text = format!("{BEFORE_TASK}{}", self.widget.keyword());
        for (name, value) in self.options.iter() {
            text += &format!("{BEFORE_OPTION}{name}={}", plain(value));
        }
        text
    }

    fn from_text(record: &str) -> Result<Self, BadCode> {
        if record.matches(BEFORE_OPTION).count() > MAX_OPTIONS {
            return Err(BadCode::Damaged);
        }
        let mut fields = record.split(BEFORE_OPTION);
        let widget = fields.next().and_then(WidgetId::from_keyword);
        let mut options = Options::default();
        for field in fields {
            let (name, value) = field.split_once('=').ok_or(BadCode::Damaged)?;
            options.set(name, value);
        }
        // The checksum is right, so an unknown widget is one that a later release added.
        let widget = widget.ok_or(BadCode::Newer)?;
        Ok(Self { widget, options })
    }
}

fn plain(text: &str) -> String {
    text.replace([BEFORE_TASK, BEFORE_OPTION], " ").trim().into()
}

pub(super) fn checksum(bytes: &[u8]) -> String {
    format!("{:08x}", crc32fast::hash(bytes))
}

pub(super) fn is_base64(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_')
}

/// The bytes at the start of `base64` that have this checksum. Words that follow a code are base64
/// too, so nothing else can tell where it ends.
fn checked_start(checksum: &str, base64: &str) -> Option<Vec<u8>> {
    let checksum = u32::from_str_radix(checksum, 16).ok()?;
    let digits = base64.split(|it| !is_base64(it)).next()?;
    let filling = "A".repeat(digits.len().next_multiple_of(4) - digits.len());
    let mut bytes = URL_SAFE_NO_PAD.decode([digits, &filling].concat()).ok()?;
    let (mut hasher, mut end) = (crc32fast::Hasher::new(), None);
    for (index, &byte) in bytes.iter().enumerate().take(digits.len() * 3 / 4) {
        hasher.update(&[byte]);
        if hasher.clone().finalize() == checksum {
            end = Some(index + 1);
        }
    }
    bytes.truncate(end?);
    Some(bytes)
}
