//! Progress as SCORM's suspend data, which holds 4,096 characters whatever the pupil did.
//!
//! The text is `version.id.current`, and then for each task `~flags.score.moves.seconds.work`.
//! Outcomes always fit. Work that doesn't is left out, that of complete tasks first.

use super::{Attempt, Progress, lzw};

pub const LIMIT: usize = 4096;
const VERSION: &str = "1";

const OPENED: u8 = 1;
const COMPLETE: u8 = 2;
const ASSISTED: u8 = 4;

/// `id` names the assignment, since a teacher can swap the package under a running attempt.
pub fn encode(id: &str, progress: &Progress) -> String {
    let mut text = format!("{VERSION}.{id}.{}", progress.current);
    let mut records: Vec<_> = progress.attempts.iter().map(outcome_record).collect();
    // Each record comes with a `~` before it and may get a `.` for its work.
    let used = text.len() + records.iter().map(|it| it.len() + 2).sum::<usize>();
    let mut room = LIMIT.saturating_sub(used);

    for urgency in 0..3 {
        for (index, attempt) in progress.attempts.iter().enumerate() {
            let is_due = match urgency {
                0 => !attempt.complete && index == progress.current,
                1 => !attempt.complete && index != progress.current,
                _ => attempt.complete,
            };
            let work = attempt.work.as_deref().filter(|_| is_due);
            if let Some(packed) = work.and_then(lzw::pack).filter(|it| it.len() <= room) {
                room -= packed.len();
                records[index] += &format!(".{packed}");
            }
        }
    }
    for record in records {
        text += &format!("~{record}");
    }
    text
}

/// None unless the text is progress on the assignment `id`, which has so many tasks.
pub fn decode(text: &str, id: &str, tasks: usize) -> Option<Progress> {
    let rest = text.trim().strip_prefix(&format!("{VERSION}.{id}."));
    let mut records = rest.filter(|_| text.len() <= LIMIT)?.split('~');
    let progress = Progress {
        name: String::new(),
        current: records.next()?.parse().ok()?,
        attempts: records.map(read_record).collect::<Option<_>>()?,
    };
    progress.fits(tasks).then_some(progress)
}

fn outcome_record(attempt: &Attempt) -> String {
    let flags = u8::from(attempt.opened) * OPENED
        + u8::from(attempt.complete) * COMPLETE
        + u8::from(attempt.assisted) * ASSISTED;
    let (score, moves, seconds) = (attempt.score, attempt.moves, attempt.seconds);
    format!("{flags}.{score}.{moves}.{seconds}")
}

fn read_record(record: &str) -> Option<Attempt> {
    let mut fields = record.split('.');
    let mut number = || fields.next()?.parse::<u64>().ok();
    let flags = u8::try_from(number()?).ok()?;
    Some(Attempt {
        opened: flags & OPENED != 0,
        complete: flags & COMPLETE != 0,
        assisted: flags & ASSISTED != 0,
        score: number()?.try_into().ok()?,
        moves: number()?,
        seconds: number()?.try_into().ok()?,
        work: fields.next().and_then(lzw::unpack),
    })
}
