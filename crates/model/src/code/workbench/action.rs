//! What can happen to a workbench, and what it asks of its view.

use std::rc::Rc;

use crate::code::{Exam, Solution, Trace};
use crate::hanoi::Change;
use crate::options::keywords;

/// The texts are those that the editor shows, since only the view knows the starters' language.
pub enum Action {
    Edit(String),
    /// A starter or a file takes the text's place.
    Load(String),
    StartAgain,
    BringBack,
    Download(String),
    Refuse(Obstacle),
    Open(Option<Panel>),
    Change(Change),

    Run(String),
    Test(String),
    Stop,
    /// From the interpreter, about the [`Request`] with this number.
    Heard(u32, Message),
    TimeUp,
    /// The results of jobs, each after its ticket.
    Traced(u32, Box<Trace>, Option<Solution>),
    Examined(u32, Vec<Solution>, Exam),
    Replayed(u32, Exam),

    Play,
    Pause,
    /// So many lines on, or back.
    Step(isize),
    Seek(usize),
}

/// Python for the interpreter to run, for as long as the workbench asks for it.
#[derive(Clone, Debug)]
pub struct Request {
    pub number: u32,
    pub script: Rc<str>,
}

impl PartialEq for Request {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.script, &other.script)
    }
}

pub enum Message {
    /// The interpreter is loaded, and the program's time begins.
    Started,
    Output(String),
    Ended,
    Aborted,
    Unavailable(Obstacle),
}

/// What keeps a program from being opened or run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// The interpreter could not be fetched.
    NotLoaded,
    /// The page's policy forbids workers.
    Forbidden,
    LongFile,
    NotText,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Cue {
    Download(String),
    ShowBoard,
    ShowVerdict,
}

keywords! {
    pub enum Panel {
        Starters = "starters",
        File = "file",
        Setup = "setup",
        Share = "share",
    }
}
