//! Where the work is kept, and when a learning platform hears of it.
//!
//! A commit blocks the page until the server has answered, so none is made in mid-play: only when a
//! task ends, after a pause, and on leaving.

use super::Player;
use crate::assignment::scorm::{Mode, Platform, Report, Session};
use crate::assignment::{Attempt, Score, suspend};
use crate::lesson::Library;
use crate::state::{Effects, Leaving, Millis};

const PAUSE_MILLIS: Millis = 5_000;
/// Lets a pupil leaf through the tasks.
const SOON_MILLIS: Millis = 1_000;
const LONGEST_RETRY_MILLIS: Millis = 30_000;

/// What a package finds around it.
pub enum Launch {
    Platform(Box<dyn Platform>),
    /// It is shown by a page of another origin, whose `API` it can't reach.
    Unreachable,
    /// It was opened by itself.
    Alone,
}

/// What the pupil should know about their grade on a platform.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// No task has a score yet.
    Pending,
    Sending,
    Recorded,
    /// The last commit has not arrived. It is tried again.
    NotRecorded,
    Review,
    Preview,
    /// `LMSInitialize` was refused.
    Refused,
    Unreachable,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Urgency {
    Now,
    Soon,
    AfterPause,
}

pub(super) enum Keeper {
    Device,
    /// A package that has yet to look for its platform.
    Unknown,
    /// Pupils share computers, so on a platform its record is the only one.
    Platform(Reporter),
    /// Nothing is kept, since the next learner would find it.
    Refused,
    /// The device keeps the work, as without a platform.
    Unreachable,
}

pub(super) struct Reporter {
    session: Session,
    launched: Millis,
    due: Option<(Millis, Urgency)>,
    /// Commits that have failed since the last good one.
    failures: u64,
}

impl Keeper {
    pub fn is_device(&self) -> bool {
        matches!(self, Self::Device | Self::Unreachable)
    }

    pub fn report_due(&self) -> Option<Millis> {
        match self {
            Self::Platform(reporter) => reporter.due.map(|(time, _)| time),
            _ => None,
        }
    }

    /// Each change puts the report off, unless a task has ended.
    pub fn note_change(&mut self, urgency: Urgency, now: Millis) {
        if let Self::Platform(reporter) = self
            && reporter.session.mode() == Mode::Graded
            && !matches!(reporter.due, Some((_, Urgency::Now)))
        {
            let wait = match urgency {
                Urgency::Now => 0,
                Urgency::Soon => SOON_MILLIS,
                Urgency::AfterPause => PAUSE_MILLIS,
            };
            reporter.due = Some((now + wait, urgency));
        }
    }
}

impl<C: Library> Player<C> {
    /// None where there is no platform to speak of.
    pub fn grade(&self) -> Option<Grade> {
        let reporter = match &self.keeper {
            Keeper::Device | Keeper::Unknown => return None,
            Keeper::Refused => return Some(Grade::Refused),
            Keeper::Unreachable => return Some(Grade::Unreachable),
            Keeper::Platform(reporter) => reporter,
        };
        let (score, is_complete) = (self.reported_score(), self.attempt.is_complete());
        Some(match reporter.session.mode() {
            Mode::Review => Grade::Review,
            Mode::Preview => Grade::Preview,
            Mode::Graded if reporter.failures > 0 => Grade::NotRecorded,
            Mode::Graded if !reporter.session.has_grade(score, is_complete) => Grade::Sending,
            Mode::Graded if score.is_none() && !is_complete => Grade::Pending,
            Mode::Graded => Grade::Recorded,
        })
    }

    pub(super) fn launch(&mut self, launch: Launch, now: Millis) -> Effects<Self> {
        if !matches!(self.keeper, Keeper::Unknown) {
            return Vec::new();
        }
        self.keeper = match launch {
            Launch::Alone => Keeper::Device,
            Launch::Unreachable => Keeper::Unreachable,
            Launch::Platform(platform) => match Session::start(platform) {
                Some(session) => self.resume_from(session, now),
                None => Keeper::Refused,
            },
        };
        // The last launch may have ended before its grade had arrived.
        if self.grade() == Some(Grade::Sending) {
            self.keeper.note_change(Urgency::Now, now);
        }
        self.enter(now)
    }

    pub(super) fn report(&mut self, leaving: Option<Leaving>, now: Millis) {
        let attempt = Attempt { page: self.page, ..self.written() };
        let report = Report {
            suspend_data: suspend::encode(self.assignment.code(), &attempt),
            score: self.reported_score(),
            is_complete: attempt.is_complete(),
        };
        let Keeper::Platform(reporter) = &mut self.keeper else {
            return;
        };
        let (millis, was_due) = (now.saturating_sub(reporter.launched), reporter.due.take());
        if leaving == Some(Leaving::Closed) {
            reporter.session.finish(&report, millis);
        } else if was_due.is_some() && reporter.session.report(&report, millis) {
            reporter.failures = 0;
        } else if was_due.is_some() {
            reporter.failures += 1;
            let wait = (reporter.failures * PAUSE_MILLIS).min(LONGEST_RETRY_MILLIS);
            reporter.due = Some((now + wait, Urgency::AfterPause));
        }
    }

    fn resume_from(&mut self, session: Session, now: Millis) -> Keeper {
        if let Some(suspended) = suspend::decode(&session.suspend_data(), self.assignment.code()) {
            self.attempt = self.assignment.read_attempt(&suspended);
            self.page = suspended.page;
        }
        self.attempt.name = session.pupil();
        Keeper::Platform(Reporter { session, launched: now, due: None, failures: 0 })
    }

    /// Any score goes straight into the gradebook, so there is none until a task has one.
    fn reported_score(&self) -> Option<Score> {
        let pairs = self.assignment.tasks().iter().zip(&self.attempt.tasks);
        let mut marks = pairs.filter(|(task, _)| task.is_scored()).map(|(_, it)| it.mark());
        self.total().filter(|_| marks.any(|mark| mark.complete || mark.score > 0))
    }
}
