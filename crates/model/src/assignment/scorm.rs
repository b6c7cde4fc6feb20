//! One launch of a SCORM 1.2 package, from `LMSInitialize` to `LMSFinish`.

use super::Score;

const STATUS: &str = "cmi.core.lesson_status";
const SCORE: &str = "cmi.core.score.raw";
const SUSPEND_DATA: &str = "cmi.suspend_data";
/// The longest time that `HHHH:MM:SS.SS` can spell.
const MOST_MILLIS: u64 = 10_000 * 3_600_000 - 1;

/// The learning platform's `API` object.
pub trait Platform {
    /// The function's answer, or nothing if it threw.
    fn call(&self, function: &str, arguments: &[&str]) -> String;
}

pub struct Session<P> {
    platform: P,
    /// False in a review of an earlier attempt, and after the end.
    may_write: bool,
    has_finished: bool,
    has_final_status: bool,
    /// The platform's score, which is never lowered.
    best: Option<Score>,
}

/// What the platform is told at each step.
pub struct Report {
    pub suspend_data: String,
    pub score: Option<Score>,
    pub is_complete: bool,
    /// The time since the launch.
    pub millis: u64,
}

impl<P: Platform> Session<P> {
    /// None if the platform refuses.
    pub fn start(platform: P) -> Option<Self> {
        if platform.call("LMSInitialize", &[""]) != "true" {
            return None;
        }
        let get = |element| platform.call("LMSGetValue", &[element]);
        let status = get(STATUS);
        let session = Self {
            may_write: get("cmi.core.lesson_mode") != "review",
            has_finished: false,
            has_final_status: ["completed", "passed", "failed"].contains(&status.as_str()),
            best: read_score(&get(SCORE)),
            platform,
        };
        if session.may_write {
            // Moodle would mark an attempt with no status as completed.
            if !session.has_final_status {
                session.set(STATUS, "incomplete");
            }
            session.set("cmi.core.exit", "suspend");
            session.commit();
        }
        Some(session)
    }

    pub fn suspend_data(&self) -> String {
        self.platform.call("LMSGetValue", &[SUSPEND_DATA])
    }

    pub fn pupil(&self) -> String {
        self.platform
            .call("LMSGetValue", &["cmi.core.student_name"])
    }

    /// False if the platform has not taken all of it.
    pub fn report(&mut self, report: &Report) -> bool {
        if !self.may_write {
            return !self.has_finished;
        }
        let mut is_taken = self.set(SUSPEND_DATA, &report.suspend_data);
        is_taken &= self.set("cmi.core.session_time", &timespan(report.millis));
        if let Some(Score(tenths)) = report.score.filter(|_| report.score > self.best) {
            self.set("cmi.core.score.min", "0");
            self.set("cmi.core.score.max", "100");
            if self.set(SCORE, &format!("{}.{}", tenths / 10, tenths % 10)) {
                self.best = report.score;
            } else {
                is_taken = false;
            }
        }
        if report.is_complete && !self.has_final_status {
            self.has_final_status = self.set(STATUS, "completed");
            is_taken &= self.has_final_status;
        }
        self.commit() && is_taken
    }

    /// After this, the platform is not called again.
    pub fn finish(&mut self) {
        self.may_write = false;
        if !std::mem::replace(&mut self.has_finished, true) {
            self.platform.call("LMSFinish", &[""]);
        }
    }

    fn set(&self, element: &str, value: &str) -> bool {
        self.platform.call("LMSSetValue", &[element, value]) == "true"
    }

    fn commit(&self) -> bool {
        self.platform.call("LMSCommit", &[""]) == "true"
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
