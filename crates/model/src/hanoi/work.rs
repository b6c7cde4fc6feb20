//! What a player has done.

use super::clock::Clock;
use super::{History, Setup};
use crate::options::{Keyword, Options, keywords};

/// The options that hold work.
pub const WORK: &[&str] = &["moves", "help", "clock", "list"];

keywords! {
    /// The most help that an attempt has had.
    #[derive(Default, PartialOrd, Ord, miniserde::Serialize, miniserde::Deserialize)]
    pub enum Help {
        #[default]
        None = "none",
        Hints = "hints",
        Solver = "solver",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Work {
    /// The moves made.
    pub history: History,
    pub help: Help,
    pub clock: Clock,
    /// What is written in the blind mode's field. Only checking it turns it into moves.
    pub list: String,
}

impl Work {
    pub fn fresh(setup: &Setup) -> Self {
        Self {
            history: History::new(setup.puzzle),
            help: Help::None,
            clock: Clock::default(),
            list: String::new(),
        }
    }

    /// Fresh work takes no options.
    pub fn write(&self) -> Options {
        let mut options = Options::default();
        if self.history.cursor() > 0 {
            options.set("moves", &self.history.made().to_string());
        }
        if self.help != Help::None {
            options.set("help", self.help.keyword());
        }
        if self.clock != Clock::default() {
            options.set("clock", &self.clock.to_string());
        }
        options.with("list", &self.list)
    }
}
