//! One launch of a SCORM 1.2 package, from `LMSInitialize` to `LMSFinish`.
//!
//! Moodle sends only the values that differ from those it last *tried* to send, so a value that was
//! lost on the way can't be sent again as it is. Score and suspend data therefore take turns between
//! two spellings. The status has no second one: it waits until the rest has arrived.

use super::{Score, suspend};

const STATUS: &str = "cmi.core.lesson_status";
const SCORE: &str = "cmi.core.score.raw";
const SUSPEND_DATA: &str = "cmi.suspend_data";
/// The longest time that `HHHH:MM:SS.SS` can spell.
const MOST_MILLIS: u64 = 10_000 * 3_600_000 - 1;

/// The learning platform's `API` object.
pub trait Platform {
    /// The function's answer, or nothing if it threw.
    fn call(&self, function: &str, arguments: &[&str]) -> String;

    /// Without a network, Moodle claims that every commit has worked.
    fn is_online(&self) -> bool;
}

/// Whether the work of this launch counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Graded,
    /// A look at an attempt that is over.
    Review,
    /// `browse` or `no-credit`. Moodle would still turn whatever is written into the grade.
    Preview,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Unset,
    Incomplete,
    /// `completed` was committed, and has not arrived.
    Lost,
    Final,
}

/// What the platform is told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub suspend_data: String,
    pub score: Option<Score>,
    pub is_complete: bool,
}

pub struct Session {
    platform: Box<dyn Platform>,
    mode: Mode,
    status: Status,
    /// The platform's score at the launch, which is never lowered.
    earlier_score: Option<Score>,
    /// The best score of this launch, if it is better.
    score: Option<Score>,
    has_finished: bool,
}

impl Session {
    /// None if the platform refuses.
    pub fn start(platform: Box<dyn Platform>) -> Option<Self> {
        if platform.call("LMSInitialize", &[""]) != "true" {
            return None;
        }
        let get = |element| platform.call("LMSGetValue", &[element]);
        let mode = match [get("cmi.core.lesson_mode"), get("cmi.core.credit")]
            .each_ref()
            .map(String::as_str)
        {
            ["review", _] => Mode::Review,
            ["browse", _] | [_, "no-credit"] => Mode::Preview,
            _ => Mode::Graded,
        };
        let status = match get(STATUS).as_str() {
            "completed" | "passed" | "failed" => Status::Final,
            "" | "not attempted" => Status::Unset,
            _ => Status::Incomplete,
        };
        let session = Self {
            mode,
            status,
            earlier_score: read_score(&get(SCORE)),
            score: None,
            has_finished: false,
            platform,
        };
        if mode == Mode::Graded {
            // Moodle would mark an attempt with no status as completed.
            if status != Status::Final {
                session.set(STATUS, "incomplete");
            }
            session.set("cmi.core.exit", "suspend");
            session.commit();
        }
        Some(session)
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn suspend_data(&self) -> String {
        self.get(SUSPEND_DATA)
    }

    pub fn pupil(&self) -> String {
        self.get("cmi.core.student_name")
    }

    /// Whether the platform has no better score or status to learn.
    pub fn has_grade(&self, score: Option<Score>, is_complete: bool) -> bool {
        score <= self.score.max(self.earlier_score)
            && (!is_complete || self.status == Status::Final)
    }

    /// Says whether all of it has arrived. `millis` is the time since the launch.
    pub fn report(&mut self, report: &Report, millis: u64) -> bool {
        self.may_write() && self.platform.is_online() && self.send(report, millis)
    }

    /// Sends a last report, even without a network. After this, the platform is not called again.
    pub fn finish(&mut self, report: &Report, millis: u64) {
        if self.may_write() && !self.send(report, millis) && report.is_complete {
            // There is no later chance, and `LMSFinish` commits too.
            self.complete();
        }
        // Finishing a preview would make Moodle complete the attempt, and so lock it.
        let would_lock = self.mode == Mode::Preview && self.status == Status::Unset;
        if !std::mem::replace(&mut self.has_finished, true) && !would_lock {
            self.platform.call("LMSFinish", &[""]);
        }
    }

    fn may_write(&self) -> bool {
        self.mode == Mode::Graded && !self.has_finished
    }

    fn send(&mut self, report: &Report, millis: u64) -> bool {
        let mut is_taken = self.set_anew(SUSPEND_DATA, &report.suspend_data, suspend::FILLER);
        is_taken &= self.set("cmi.core.session_time", &timespan(millis));
        self.score = self.score.max(report.score).filter(|it| Some(*it) > self.earlier_score);
        if let Some(Score(tenths)) = self.score {
            self.set("cmi.core.score.min", "0");
            self.set("cmi.core.score.max", "100");
            is_taken &= self.set_anew(SCORE, &format!("{}.{}", tenths / 10, tenths % 10), '0');
        }
        if self.status == Status::Lost {
            // What the server still has, so that `completed` is a change again.
            self.set(STATUS, "incomplete");
        }
        is_taken &= self.commit();
        if is_taken && report.is_complete && self.status != Status::Final {
            is_taken = self.complete() && self.commit();
            self.status = if is_taken { Status::Final } else { Status::Lost };
        }
        is_taken
    }

    fn complete(&self) -> bool {
        self.status == Status::Final || self.set(STATUS, "completed")
    }

    /// Sets a value, with `filler` after it if the platform holds it without.
    fn set_anew(&self, element: &str, value: &str, filler: char) -> bool {
        self.get(element) == value && self.set(element, &format!("{value}{filler}"))
            || self.set(element, value)
    }

    fn get(&self, element: &str) -> String {
        self.platform.call("LMSGetValue", &[element])
    }

    fn set(&self, element: &str, value: &str) -> bool {
        self.platform.call("LMSSetValue", &[element, value]) == "true"
    }

    fn commit(&self) -> bool {
        self.platform.call("LMSCommit", &[""]) == "true" && self.platform.is_online()
    }
}

fn read_score(text: &str) -> Option<Score> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let tenths = fraction.chars().next().and_then(|digit| digit.to_digit(10));
    let whole = u32::from(whole.parse::<u8>().ok()?);
    Some(Score(whole * 10 + tenths.unwrap_or(0)))
}

fn timespan(millis: u64) -> String {
    let hundredths = millis.min(MOST_MILLIS) / 10;
    let (seconds, hundredths) = (hundredths / 100, hundredths % 100);
    let (hours, minutes, seconds) = (seconds / 3600, seconds / 60 % 60, seconds % 60);
    format!("{hours:04}:{minutes:02}:{seconds:02}.{hundredths:02}")
}
