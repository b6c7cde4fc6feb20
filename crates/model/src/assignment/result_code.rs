//! A result in a link or a QR code: the value of the teacher's page's option `result`.
//!
//! It is `1.text.checksum`, where the text is deflated JSON in URL-safe base64. The checksum comes
//! last, so that the end can be found in a message that goes on after the link.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniserde::{Deserialize, Serialize, json};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;

use super::code::{checksum, is_base64};
use super::{Answer, Code, ResultFile, Submission};
use crate::file::{BadFile, File};
use crate::state::Millis;

/// The option's name.
pub const RESULT: &str = "result";

const VERSION: u32 = 1;
/// Mail programs and messengers cut longer links.
const LONGEST_LINK: usize = 8_000;
/// A laptop's camera can't read a denser code from a phone's screen.
const MOST_QR_BYTES: usize = 1_200;
/// Up to here, a code is easy to scan even with the assignment inside.
const EASY_QR_BYTES: usize = 600;
const COMPRESSION: u8 = 6;
const CHECKSUM_DIGITS: usize = 8;

/// A result as it reaches the teacher.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandIn {
    pub assignment_id: String,
    /// A QR code leaves it out where the work needs the room.
    pub code: Option<Code>,
    pub submission: Submission,
}

/// The answers are spread over two lists, which is far shorter than repeating their names.
#[derive(Serialize, Deserialize)]
struct Packed {
    id: String,
    tasks: Option<String>,
    name: String,
    date: Option<Millis>,
    /// None for a task that was not opened.
    seconds: Vec<Option<u32>>,
    work: Vec<Option<String>>,
}

impl HandIn {
    pub fn new(code: Code, submission: Submission) -> Self {
        Self { assignment_id: code.id(), code: Some(code), submission }
    }

    /// The link that adds this result to the teacher's table, unless it would be too long.
    pub fn link(&self, site: &str) -> Option<String> {
        Some(format!("{site}#/teach?{RESULT}={}", self.write()))
            .filter(|it| it.len() <= LONGEST_LINK)
    }

    /// The link for a QR code, unless the work doesn't fit into one.
    pub fn qr_link(&self, site: &str) -> Option<String> {
        let within = |most, it: &Self| it.link(site).filter(|link| link.len() <= most);
        let code = None;
        within(EASY_QR_BYTES, self)
            .or_else(|| within(MOST_QR_BYTES, &Self { code, ..self.clone() }))
    }

    pub fn write(&self) -> String {
        let answers = self.submission.answers.iter();
        let packed = Packed {
            id: self.assignment_id.clone(),
            tasks: self.code.as_ref().map(Code::text),
            name: self.submission.name.clone(),
            date: self.submission.date,
            seconds: answers.clone().map(|it| it.opened.then_some(it.seconds)).collect(),
            work: answers.map(|it| it.work.clone()).collect(),
        };
        let bytes = compress_to_vec(json::to_string(&packed).as_bytes(), COMPRESSION);
        format!("{VERSION}.{}.{}", URL_SAFE_NO_PAD.encode(&bytes), checksum(&bytes))
    }

    /// Reads the result that `text` begins with, across line breaks and quoting marks.
    pub fn read(text: &str) -> Result<Self, BadFile> {
        let mut letters = text.chars().filter(|it| !it.is_whitespace() && *it != '>');
        let mut part = || letters.by_ref().take_while(|it| is_base64(*it)).collect::<String>();
        match part().parse() {
            Ok(VERSION) => {}
            Ok(version) if version > VERSION => return Err(BadFile::Newer),
            _ => return Err(BadFile::Damaged),
        }
        let bytes = URL_SAFE_NO_PAD.decode(part()).map_err(|_| BadFile::Damaged)?;
        if !letters.take(CHECKSUM_DIGITS).eq(checksum(&bytes).chars()) {
            return Err(BadFile::Damaged);
        }
        let text = decompress_to_vec_with_limit(&bytes, ResultFile::MAX_BYTES).ok();
        let packed = text.and_then(|text| json::from_str(str::from_utf8(&text).ok()?).ok());
        Self::unpack(packed.ok_or(BadFile::Damaged)?)
    }

    fn unpack(packed: Packed) -> Result<Self, BadFile> {
        let code = packed.tasks.as_deref().map(Code::from_text).transpose()?;
        let tasks = code.as_ref().map_or(packed.work.len(), |it| it.entries.len());
        let answer = |(seconds, work): (Option<u32>, _)| Answer {
            opened: seconds.is_some(),
            seconds: seconds.unwrap_or(0),
            work,
        };
        let submission = Submission {
            name: packed.name,
            date: packed.date,
            answers: packed.seconds.into_iter().zip(packed.work).map(answer).collect(),
        };
        Ok(Self {
            assignment_id: code.as_ref().map_or(packed.id, Code::id),
            submission: submission.checked(tasks)?,
            code,
        })
    }
}
