//! Finding the results in whatever reaches a teacher: a file, an archive, a link or a message.

use nimtower_core::work::{Job, Pace};

use super::unzip;
use crate::assignment::{HandIn, MAX_NAME, RESULT, ResultFile, unescape};
use crate::file::{self, BadFile, File};

/// For one archive when unpacked, and for all results together.
pub const MOST_BYTES: usize = 100_000_000;
/// In one archive or message.
pub const MOST_ENTRIES: usize = 2_000;
/// More than a slice, so that a job may pause after each result.
const WHOLE_SLICE: u64 = u64::MAX;

/// Where a result came from.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    File(String),
    Pasted,
    Link,
    Camera,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    File(BadFile),
    /// A file or an archive past [`MOST_ENTRIES`] or [`MOST_BYTES`].
    TooLarge,
    /// The results so far have [`MOST_BYTES`].
    NoRoom,
}

pub type Found = (Source, Result<HandIn, Refusal>);

/// Every result in `bytes`, or at least one refusal. Past `room` bytes of results, it stops.
pub fn read(source: Source, bytes: Vec<u8>, room: usize) -> Job<Vec<Found>> {
    Job::new(|pace| async move {
        let mut search = Search { found: Vec::new(), room, pace };
        match unzip::is_archive(&bytes) {
            true => search.archive(source, &bytes).await,
            false => search.file(source, &bytes).await,
        }
        search.found
    })
}

/// The memory that a result takes, roughly.
pub fn bytes_of(hand_in: &HandIn) -> usize {
    let options = hand_in.code.iter().flat_map(|it| &it.entries).flat_map(|it| it.options.iter());
    let code: usize = options.map(|(_, value)| value.len()).sum();
    code + hand_in.submission.bytes()
}

struct Search {
    found: Vec<Found>,
    room: usize,
    pace: Pace,
}

impl Search {
    async fn archive(&mut self, source: Source, archive: &[u8]) {
        if unzip::directory(archive).is_some_and(|(count, _)| count > MOST_ENTRIES) {
            return self.found.push((source, Err(Refusal::TooLarge)));
        }
        let Some(mut entries) = unzip::entries(archive) else {
            return self.add(source, Err(BadFile::Damaged));
        };
        entries.retain(|entry| !entry.is_clutter());
        if entries.iter().map(|it| it.size as u64).sum::<u64>() > MOST_BYTES as u64 {
            return self.found.push((source, Err(Refusal::TooLarge)));
        }
        if entries.is_empty() {
            self.add(source, Err(BadFile::Unrelated));
        }
        for (index, entry) in entries.iter().enumerate() {
            let source = Source::File(entry.name.clone());
            let bytes = match entry.size > ResultFile::MAX_BYTES {
                true => Err(BadFile::TooLarge),
                false => entry.unpack().ok_or(BadFile::Damaged),
            };
            match bytes {
                Ok(bytes) => self.file(source, &bytes).await,
                Err(why) => self.add(source, Err(why)),
            }
            self.pace.report(index as u64, entries.len() as u64);
            self.pace.spend(WHOLE_SLICE).await;
        }
    }

    async fn file(&mut self, source: Source, bytes: &[u8]) {
        if unzip::is_archive(bytes) {
            return self.add(source, Err(BadFile::Archive));
        }
        if bytes.len() > ResultFile::MAX_BYTES {
            return self.add(source, Err(BadFile::TooLarge));
        }
        let (text, before) = (unwrap(&file::decode(bytes)), self.found.len());
        let link_mark = format!("{RESULT}=");
        let links = text
            .split(&link_mark)
            .skip(1)
            .filter(|it| it.starts_with(|it: char| it.is_ascii_digit()));
        let objects = objects(&text).filter(|it| it.contains(ResultFile::FORMAT));
        let results = links.map(HandIn::read).chain(objects.map(read_json));
        for result in results.take(MOST_ENTRIES) {
            self.add(source.clone(), result);
            if self.room == 0 {
                break;
            }
            self.pace.spend(WHOLE_SLICE).await;
        }
        if self.found.len() == before {
            self.add(source, read_json(&text));
        }
    }

    fn add(&mut self, source: Source, result: Result<HandIn, BadFile>) {
        let result = result.map_err(Refusal::File).and_then(|hand_in| {
            let left = self.room.checked_sub(bytes_of(&hand_in));
            self.room = left.unwrap_or(0);
            left.map(|_| hand_in).ok_or(Refusal::NoRoom)
        });
        self.found.push((source, result));
    }
}

fn read_json(text: &str) -> Result<HandIn, BadFile> {
    let (code, submission) = file::read::<ResultFile>(text.as_bytes())?.open()?;
    Ok(HandIn::new(code, submission))
}

/// Undoes what mail programs and a platform's text field do to a long line.
fn unwrap(text: &str) -> String {
    let (lines, mut text) = (text.split(['\r', '\n']), String::new());
    for line in lines.map(|line| line.trim_start_matches(['>', ' ', '\t'])) {
        if line.starts_with(char::is_uppercase) && ends_within_name(&text) {
            text.push(' ');
        }
        text += line;
    }
    match text.contains(&format!("&quot;{}", ResultFile::FORMAT)) {
        true => unescape(&text),
        false => text,
    }
}

/// A name holds a result's only spaces, so that is where a mail program prefers to break it.
fn ends_within_name(text: &str) -> bool {
    let quote = text.char_indices().rev().take(MAX_NAME).find(|(_, letter)| *letter == '"');
    text.ends_with(char::is_alphabetic)
        && quote.is_some_and(|(at, _)| text[..at].ends_with("\"name\":"))
}

/// The outermost JSON objects in a text. One that is cut short ends where the next result begins.
fn objects(text: &str) -> impl Iterator<Item = &str> {
    const START: &str = "{\"format\"";
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = &rest[rest.match_indices('{').find(|(at, _)| opens_object(&rest[at + 1..]))?.0..];
        let until_next = &rest[..rest[1..].find(START).map_or(rest.len(), |at| at + 1)];
        let object;
        (object, rest) = rest.split_at(object_length(until_next));
        Some(object)
    })
}

/// Tells JSON from a brace in a greeting.
fn opens_object(after_brace: &str) -> bool {
    after_brace.trim_start().starts_with('"')
}

fn object_length(text: &str) -> usize {
    let (mut depth, mut is_in_string, mut is_escaped) = (0usize, false, false);
    let closes = |letter: char| {
        match letter {
            _ if std::mem::take(&mut is_escaped) => {}
            '\\' => is_escaped = true,
            '"' => is_in_string = !is_in_string,
            '{' if !is_in_string => depth += 1,
            '}' if !is_in_string => depth -= 1,
            _ => {}
        }
        depth == 0
    };
    text.find(closes).map_or(text.len(), |at| at + 1)
}
