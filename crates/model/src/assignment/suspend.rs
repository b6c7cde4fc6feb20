//! An attempt as SCORM's suspend data, which holds 4,096 characters whatever the pupil did.
//!
//! The text is `2.page`, and then for each task `~id.flags.score.moves.seconds.work`. Each task is
//! named, so its progress outlasts a new package that has further tasks or another order.
//! Marks always fit. Work that doesn't is left out, that of complete tasks first.
//!
//! Version 1 began with `1.id.page`, where the ID was the whole assignment's, and named no task.

use super::{Attempt, Code, MAX_WORK, Mark, Progress, lzw, task};

pub const LIMIT: usize = 4096;
/// May follow the text, to give it a second spelling.
pub(super) const FILLER: char = '~';

/// The lessons in the first `nimtower-scorm.zip`, whose suspend data is of version 1.
const FIRST_COURSE: [&str; 8] = [
    "hanoi-first-tower",
    "hanoi-recursion",
    "hanoi-binary",
    "hanoi-variants",
    "nim-addition",
    "sprague-grundy",
    "nim-multiplication",
    "nimber-fields",
];

const OPENED: u8 = 1;
const COMPLETE: u8 = 2;
const ASSISTED: u8 = 4;

pub fn encode(code: &Code, attempt: &Attempt<String>) -> String {
    let head = format!("2.{}", attempt.page);
    let pairs = code.entries.iter().zip(&attempt.tasks);
    let mut records: Vec<_> = pairs.map(|(entry, task)| write_mark(&entry.id(), task)).collect();
    // Each record may get a `.` for its work.
    let used = head.len() + records.iter().map(|it| it.len() + 1).sum::<usize>();
    let mut room = LIMIT.saturating_sub(used + FILLER.len_utf8());

    let mut by_urgency: Vec<_> = attempt.tasks.iter().zip(&mut records).enumerate().collect();
    by_urgency.sort_by_key(|(index, (task, _))| (task.mark().complete, *index != attempt.page));
    for (_, (task, record)) in by_urgency {
        let pack = |work: &str| lzw::pack(work).filter(|it| it.len() <= room);
        let work = task.counted().work.as_deref();
        if let Some(packed) = work.and_then(|it| pack(it).or_else(|| pack(&task::essentials(it)))) {
            room -= packed.len();
            *record += &format!(".{packed}");
        }
    }
    head + &records.concat()
}

/// The progress on each task of `code` that the text knows. None if it knows none, or is damaged.
pub fn decode(text: &str, code: &Code) -> Option<Attempt<String>> {
    let text = Some(text.trim().trim_end_matches(FILLER)).filter(|it| it.len() <= LIMIT)?;
    let (head, records) = text.split_once('~')?;
    let (page, named): (_, Vec<(String, &str)>) = match head.split('.').collect::<Vec<_>>()[..] {
        ["2", page] => {
            let named = records.split('~').map(|it| it.split_once('.'));
            let named = named.map(|it| it.map(|(id, rest)| (id.into(), rest)));
            (page, named.collect::<Option<_>>()?)
        }
        ["1", id, page] => {
            let course = Code::of_lessons("Nimtower", FIRST_COURSE);
            let written_for = [code, &course].into_iter().find(|it| it.id() == id)?;
            let ids = written_for.entries.iter().map(|entry| entry.id());
            let is_whole = ids.len() == records.split('~').count();
            (page, is_whole.then(|| ids.zip(records.split('~')).collect())?)
        }
        _ => return None,
    };
    arrange(code, page.parse().ok()?, named)
}

/// Gives each task the first record of its name that no other has taken.
fn arrange(code: &Code, page: usize, named: Vec<(String, &str)>) -> Option<Attempt<String>> {
    let count = code.entries.len();
    let mut attempt = Attempt::new(0, (0..count).map(|_| Progress::untouched(String::new())));
    let mut vacant: Vec<_> = code.entries.iter().map(|it| Some(it.id())).collect();
    if page == named.len() {
        attempt.page = count;
    }
    for (earlier_index, (id, record)) in named.into_iter().enumerate() {
        let Some(index) = vacant.iter().position(|it| it.as_ref() == Some(&id)) else {
            continue;
        };
        (vacant[index], attempt.tasks[index]) = (None, read_record(record)?);
        if earlier_index == page {
            attempt.page = index;
        }
    }
    (vacant.contains(&None) && attempt.fits(count)).then_some(attempt)
}

fn write_mark(id: &str, task: &Progress<String>) -> String {
    let (mark, seconds) = (task.mark(), task.seconds);
    let flags = u8::from(task.opened) * OPENED
        + u8::from(mark.complete) * COMPLETE
        + u8::from(mark.assisted) * ASSISTED;
    format!("~{id}.{flags}.{}.{}.{seconds}", mark.score, mark.moves)
}

fn read_record(record: &str) -> Option<Progress<String>> {
    let mut fields = record.split('.');
    let mut number = || fields.next()?.parse::<u64>().ok();
    let flags = u8::try_from(number()?).ok()?;
    let mark = Mark {
        complete: flags & COMPLETE != 0,
        assisted: flags & ASSISTED != 0,
        score: number()?.try_into().ok()?,
        moves: number()?,
    };
    let seconds = number()?.try_into().ok()?;
    let work = fields.next().and_then(|it| lzw::unpack(it, MAX_WORK));
    Some(Progress::new(flags & OPENED != 0, seconds, work, mark))
}
