//! A teacher at a tab.

use std::io::{Cursor, Write};
use std::rc::Rc;

use nimtower_model::assignment::{Answer, Code, HandIn, ResultFile, Submission};
use nimtower_model::file;
use nimtower_model::teaching;
use nimtower_model::teaching::class::{Gradebook, Who};
use nimtower_model::teaching::draft::Edit;
use nimtower_model::teaching::intake::Upload;
use nimtower_model::teaching::page::{Action, Collect, Cue};
use nimtower_model::teaching::received::{Refusal, Source};

use crate::NoLessons;
use crate::tab::Tab;

pub type Page = teaching::Page<NoLessons>;

/// A task without work was not opened.
pub fn hand_in(code: &Code, name: &str, works: &[&str]) -> HandIn {
    let answer = |work: &&str| Answer {
        opened: !work.is_empty(),
        seconds: if work.is_empty() { 0 } else { 30 },
        work: Some((*work).into()),
    };
    let answers = works.iter().map(answer).collect();
    HandIn::new(
        code.clone(),
        Submission { name: name.into(), date: Some(1_800_000_000_000), answers },
    )
}

pub fn as_file(hand_in: &HandIn) -> String {
    file::write(&ResultFile::new(hand_in.code.as_ref().unwrap(), hand_in.submission.clone()))
}

/// An archive from another library than ours.
pub fn zipped<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

impl Tab<Page> {
    pub fn edit(&mut self, edit: Edit) {
        self.act(Action::Edit(edit));
    }

    pub fn collect(&mut self, action: Collect) {
        self.act(Action::Collect(action));
    }

    /// Drops files on the page, and reads each when the page asks for it.
    pub fn upload(
        &mut self,
        files: impl IntoIterator<Item = (impl Into<String>, impl Into<Vec<u8>>)>,
    ) {
        let upload = |(name, bytes): (String, Vec<u8>)| Upload {
            name,
            bytes: bytes.len() as u64,
            handle: Rc::new(bytes),
        };
        let files = files.into_iter().map(|(name, bytes)| (name.into(), bytes.into()));
        self.collect(Collect::Upload(files.map(upload).collect()));
        while let Some(cue) = self.cues.pop() {
            if let Cue::Read(ticket, Upload { name, handle, .. }) = cue {
                self.collect(Collect::Loaded(ticket, name, handle.downcast_ref().cloned()));
            }
        }
    }

    /// Collects a result from a pupil for each list of work.
    pub fn collect_class(&mut self, code: &Code, class: &[&[&str]]) {
        let file = |(number, works): (usize, &&[&str])| {
            (format!("{number}.json"), as_file(&hand_in(code, &format!("P{number:02}"), works)))
        };
        self.upload(class.iter().enumerate().map(file));
    }

    pub fn gradebook(&self) -> &Gradebook {
        self.model().gradebook.as_ref().expect("there is a table")
    }

    pub fn names(&self) -> Vec<String> {
        let gradebook = self.model().gradebook.iter();
        let name = |who| match who {
            Who::Named(name) => name,
            Who::Numbered(number) => format!("#{number}"),
        };
        gradebook.flat_map(|it| (0..it.pupils.len()).map(|row| name(it.who(row)))).collect()
    }

    pub fn left_out(&self) -> Vec<(Source, Refusal)> {
        self.model().results.left_out().clone().into_iter().collect()
    }
}
