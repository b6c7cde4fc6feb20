//! A class's result files, replayed and in order.

use std::rc::Rc;

use nimtower_core::work::Job;

use super::zip::crc32;
use super::{Assignment, Attempt, Progress, ResultFile, Score};
use crate::file::BadFile;
use crate::lesson::Course;

/// More than a slice, so that a job may pause after each task that it has judged.
const TASK_UNITS: u64 = u64::MAX;

/// One pupil's results, as the core judges them.
#[derive(Debug, PartialEq, Eq)]
pub struct Pupil {
    pub file_name: String,
    pub progress: Progress,
    /// None if there is nothing to score, or if some work is missing from the file.
    pub score: Option<Score>,
    /// The name as a register sorts it, and a checksum that tells namesakes apart.
    order: (String, u32),
}

pub type Replayed = Result<(Assignment, Pupil), BadFile>;

/// The files that belong to one assignment.
pub struct Group {
    pub id: String,
    pub assignment: Assignment,
    /// By name.
    pub pupils: Vec<Rc<Pupil>>,
}

#[derive(Default)]
pub struct Class {
    pub groups: Vec<Group>,
    /// By file name.
    pub bad_files: Vec<(String, BadFile)>,
}

pub fn replay(file_name: String, bytes: Vec<u8>, lessons: Course) -> Job<Replayed> {
    Job::new(|pace| async move {
        let (file, assignment) = ResultFile::read(&bytes)?;
        let mut progress = Progress::default();
        let mut is_whole = true;
        for (task, answer) in assignment.tasks.iter().zip(file.answers) {
            pace.spend(TASK_UNITS).await;
            let mut attempt = Attempt {
                opened: answer.opened,
                seconds: answer.seconds,
                work: answer.work,
                ..Attempt::default()
            };
            if attempt.work.is_none() {
                is_whole &= !task.is_scored();
            } else if attempt.opened {
                let work = attempt.work();
                attempt.record(&work, pace.run(task.judge(&work, &lessons)).await);
            }
            progress.attempts.push(attempt);
        }
        progress.name = match file.name.is_empty() {
            true => file_name.clone(),
            false => file.name,
        };
        let pupil = Pupil {
            file_name,
            score: progress.score(&assignment).filter(|_| is_whole),
            order: (progress.name.chars().map(plain).collect(), crc32(&bytes)),
            progress,
        };
        Ok((assignment, pupil))
    })
}

fn plain(letter: char) -> char {
    match letter {
        'À'..='Å' | 'à'..='å' => 'a',
        'Ç' | 'ç' => 'c',
        'È'..='Ë' | 'è'..='ë' => 'e',
        'Ì'..='Ï' | 'ì'..='ï' | 'İ' | 'ı' => 'i',
        'Ò'..='Ö' | 'ò'..='ö' | 'Ø' | 'ø' => 'o',
        'ß' | 'Ş' | 'ş' | 'Š' | 'š' => 's',
        'Ù'..='Ü' | 'ù'..='ü' => 'u',
        other => other.to_ascii_lowercase(),
    }
}

impl Class {
    /// A file that is added twice counts once.
    pub fn add(&mut self, file_name: String, replayed: Replayed) {
        let (assignment, pupil) = match replayed {
            Ok(both) => both,
            Err(why) => {
                let files = &mut self.bad_files;
                match files.binary_search_by(|(name, _)| name.cmp(&file_name)) {
                    Ok(index) => files[index].1 = why,
                    Err(index) => files.insert(index, (file_name, why)),
                }
                return;
            }
        };
        let id = assignment.id();
        let known = self.groups.iter().position(|group| group.id == id);
        let index = known.unwrap_or_else(|| {
            let pupils = Vec::new();
            self.groups.push(Group {
                id,
                assignment,
                pupils,
            });
            self.groups.len() - 1
        });
        let pupils = &mut self.groups[index].pupils;
        if let Err(place) = pupils.binary_search_by(|other| other.order.cmp(&pupil.order)) {
            pupils.insert(place, Rc::new(pupil));
        }
    }

    /// The files of the assignment `id`. With none named, those of the one that most belong to.
    pub fn group(&self, id: Option<&str>) -> Option<&Group> {
        let mut groups = self.groups.iter();
        match id {
            Some(id) => groups.find(|group| group.id == id),
            None => groups.rev().max_by_key(|group| group.pupils.len()),
        }
    }
}
