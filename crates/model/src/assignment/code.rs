//! An assignment, and its code: the value of the option `tasks`.
//!
//! A code is `version.checksum.text`, with the text in URL-safe base64, so that mail programs and
//! editors leave it alone. The checksum reveals a link that was cut short, and names the assignment.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::zip::crc32;
use super::{Subject, Task};
use crate::link::Route;
use crate::options::{Keyword, Options};

pub const MAX_TASKS: usize = 40;
/// In characters.
pub const MAX_CODE: usize = 100_000;
/// More options than any widget has. Reading takes time in the square of their number.
pub(super) const MAX_OPTIONS: usize = 40;

const VERSION: u32 = 1;
/// ASCII's own separators need no escaping, since texts are stripped of them.
const BEFORE_TASK: char = '\x1e';
const BEFORE_OPTION: char = '\x1f';

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Assignment {
    pub title: String,
    pub tasks: Vec<Task>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadCode {
    Damaged,
    /// A later release wrote it.
    Newer,
    /// Past [`MAX_TASKS`] or [`MAX_CODE`].
    TooLong,
}

impl Assignment {
    /// A course: these lessons, one after the other.
    pub fn of_lessons<'a>(title: &str, ids: impl IntoIterator<Item = &'a str>) -> Self {
        let task = |id| Task::new(Subject::Lesson, Options::default().with("name", id));
        Self {
            title: title.into(),
            tasks: ids.into_iter().map(task).collect(),
        }
    }

    pub fn code(&self) -> String {
        let text = URL_SAFE_NO_PAD.encode(self.text());
        format!("{VERSION}.{}.{text}", self.id())
    }

    /// Eight hexadecimal digits that change with every edit.
    pub fn id(&self) -> String {
        checksum(self.text().as_bytes())
    }

    pub fn from_code(code: &str) -> Result<Self, BadCode> {
        if code.len() > MAX_CODE {
            return Err(BadCode::TooLong);
        }
        // Mail programs break long lines, and a link may be pasted with its sentence's full stop.
        let code: String = code.split_whitespace().collect();
        let mut parts = code.split('.');
        let mut part = || parts.next().ok_or(BadCode::Damaged);
        match part()?.parse() {
            Ok(VERSION) => {}
            Ok(version) if version > VERSION => return Err(BadCode::Newer),
            _ => return Err(BadCode::Damaged),
        }
        let (id, bytes) = (part()?, URL_SAFE_NO_PAD.decode(part()?).ok());
        let bytes = bytes.filter(|bytes| checksum(bytes) == id);
        let text = bytes.and_then(|bytes| String::from_utf8(bytes).ok());
        Self::from_text(&text.ok_or(BadCode::Damaged)?)
    }

    /// What a pasted link, snippet or bare code leads to. A widget's link gives a single task.
    pub fn from_pasted(text: &str) -> Result<Self, BadCode> {
        let until_quote = |text: &'_ str| text.split(['"', '>']).next().map(String::from);
        let after = |mark| until_quote(text.split_once(mark)?.1);
        if let Some(code) = after("tasks=\"") {
            return Self::from_code(&code);
        }
        let Some(hash) = after("#/") else {
            return Self::from_code(text);
        };
        if hash.len() > 2 * MAX_CODE || hash.matches('&').count() > MAX_OPTIONS {
            return Err(BadCode::TooLong);
        }
        let mut route = Route::parse(&hash.replace("&amp;", "&"));
        if let Some(code) = route.options.get("tasks") {
            return Self::from_code(code);
        }
        let subject = Subject::from_keyword(&route.page).ok_or(BadCode::Damaged)?;
        if !route.item.is_empty() {
            route.options.set("name", &route.item);
        }
        Ok(Self {
            title: String::new(),
            tasks: vec![Task::new(subject, route.options)],
        })
    }

    fn text(&self) -> String {
        let plain = |text: &str| text.replace([BEFORE_TASK, BEFORE_OPTION], " ");
        let mut text = plain(&self.title).trim().to_owned();
        for task in &self.tasks {
            text.push(BEFORE_TASK);
            text += task.subject.keyword();
            for (name, value) in task.options.iter() {
                text += &format!("{BEFORE_OPTION}{name}={}", plain(value).trim());
            }
        }
        text
    }

    fn from_text(text: &str) -> Result<Self, BadCode> {
        if text.matches(BEFORE_TASK).count() > MAX_TASKS {
            return Err(BadCode::TooLong);
        }
        let mut records = text.split(BEFORE_TASK);
        Ok(Self {
            title: records.next().unwrap_or_default().into(),
            tasks: records.map(read_task).collect::<Result<_, _>>()?,
        })
    }
}

fn read_task(record: &str) -> Result<Task, BadCode> {
    if record.matches(BEFORE_OPTION).count() > MAX_OPTIONS {
        return Err(BadCode::Damaged);
    }
    let mut fields = record.split(BEFORE_OPTION);
    let subject = fields.next().and_then(Subject::from_keyword);
    let mut options = Options::default();
    for field in fields {
        let (name, value) = field.split_once('=').ok_or(BadCode::Damaged)?;
        options.set(name, value);
    }
    // The checksum is right, so an unknown widget is one that a later release added.
    Ok(Task::new(subject.ok_or(BadCode::Newer)?, options))
}

fn checksum(bytes: &[u8]) -> String {
    format!("{:08x}", crc32(bytes))
}
