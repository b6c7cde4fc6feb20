//! Solving blind: the moves are written down while the board is covered, and then checked.

use std::rc::Rc;

use nimtower_core::hanoi::{Distance, Grade, Interpretation, ListError, ReadError, decode_list};

use super::{Action, Cue, Match, ModeState, SPEEDS};
use crate::hanoi::blind::{self, Draft, Report};
use crate::hanoi::{Actor, Change, Game, History};
use crate::options::Feature;
use crate::saving::Persistent;
use crate::state::{Effect, Millis};

const READING: &str = "reading";
/// A list is played at a speed that takes about this long. One that no speed suits is skipped to
/// its end.
const RUN_SECONDS: u32 = 8;

#[derive(Clone)]
pub enum BlindAction {
    Type(String),
    Check,
    /// Checks the list again, read in this way.
    ReadAs(Interpretation),
    /// Checks it for the number of disks that it is written for.
    UseItsDisks,
    Open {
        name: String,
        bytes: Vec<u8>,
    },
    CannotOpen(Trouble),
    Cancel,
    Progress(f32),
    /// `is_new` unless the text was read again, to find what it said about a resumed game.
    Read {
        result: Box<Result<(History, Report), ReadError>>,
        is_new: bool,
    },
    ShowLine(u32),
}

/// Why a text gave no moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    List(ReadError),
    File,
}

/// What a list without a fault achieves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    OverLimit {
        moves: u128,
        limit: u64,
    },
    Unfinished {
        moves: u128,
    },
    /// The grade waits for a search.
    Solves {
        moves: u128,
        grade: Option<(Grade, Distance)>,
    },
}

#[derive(Clone, Default, PartialEq)]
pub struct Blind {
    pub text: Rc<str>,
    pub long_file: Option<Rc<LongFile>>,
    /// How the player wants the list to be read.
    chosen: Option<Interpretation>,
    /// The share that is done, while a list is read.
    pub progress: Option<f32>,
    /// What the text, as it stands, came to.
    pub checked: Option<Result<Report, Trouble>>,
}

/// An opened file that is too long to show.
#[derive(PartialEq, Eq)]
pub struct LongFile {
    pub name: String,
    bytes: Vec<u8>,
}

impl Blind {
    pub(super) fn new(text: &str) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub(super) fn draft(&self) -> Draft {
        let fits = self.text.len() <= Draft::MAX_BYTES;
        Draft { text: if fits { self.text.to_string() } else { String::new() } }
    }

    /// Whether the check has stumbled over a Python program, pasted in place of its output.
    pub fn is_program(&self) -> bool {
        let has_failed = match &self.checked {
            Some(Ok(report)) => report.verdict.fault.is_some(),
            Some(Err(trouble)) => *trouble != Trouble::File,
            None => false,
        };
        has_failed && self.long_file.is_none() && blind::defines_python_function(&self.text)
    }

    /// The line that is at fault, if it can be shown in the field.
    pub fn line_at_fault(&self) -> Option<u32> {
        match self.checked.as_ref().filter(|_| self.long_file.is_none())? {
            Ok(report) => report.verdict.fault.map(|(listed, _)| listed.line),
            Err(Trouble::List(ReadError::List(ListError::Line { line, .. }))) => Some(*line),
            Err(_) => None,
        }
    }
}

impl Persistent for Blind {
    type Record = Draft;

    fn record(&self) -> Draft {
        self.draft()
    }

    fn restore(&mut self, draft: Draft, _: Millis) -> bool {
        *self = Self::new(&draft.text);
        true
    }
}

/// All moves of the list on the board. One that goes wrong after it has reached the goal is no solution.
pub(super) fn whole_list(game: &Game) -> History {
    let mut history = game.history().clone();
    if game.attempt.is_faulty && history.ends_at_goal() {
        return History::new(*history.puzzle());
    }
    history.seek(u128::MAX);
    history
}

impl Match {
    pub fn blind(&self) -> Option<&Blind> {
        match &self.mode {
            ModeState::Blind(blind) => Some(blind),
            _ => None,
        }
    }

    /// Whether the board is hidden, and with it the views.
    pub fn is_covered(&self) -> bool {
        self.blind().is_some() && self.game().history().is_empty() && !self.game().attempt.is_faulty
    }

    /// None until the text has been checked, and if it has a fault.
    pub fn verdict(&self) -> Option<Verdict> {
        let blind = self.blind().filter(|blind| blind.progress.is_none())?;
        let report = blind.checked.as_ref()?.as_ref().ok()?;
        let moves = report.verdict.played as u128;
        Some(match self.setup.max_moves {
            _ if report.verdict.fault.is_some() => return None,
            Some(limit) if moves > limit.into() => Verdict::OverLimit { moves, limit },
            _ if !report.verdict.is_solved => Verdict::Unfinished { moves },
            _ => {
                let grade = self.minimum().map(|least| (Grade::of(moves, least), least));
                Verdict::Solves { moves, grade }
            }
        })
    }

    /// The number of disks for which the list is written, if that is another, and whether the
    /// player may change to it.
    pub fn other_disks(&self) -> Option<(u8, bool)> {
        let disks = self.blind()?.checked.as_ref()?.as_ref().ok()?.other_disks?;
        Some((disks, self.shows(Feature::Setup)))
    }

    pub(super) fn handle_blind(&mut self, action: BlindAction) {
        let ModeState::Blind(blind) = &mut self.mode else {
            return;
        };
        match action {
            BlindAction::Type(text) => {
                *blind = Blind::new(&text);
                self.effects.push(Effect::Cancel(READING));
            }
            BlindAction::Check => {
                if blind.long_file.take().is_some() {
                    blind.chosen = None;
                }
                self.read(true);
            }
            BlindAction::ReadAs(interpretation) => {
                blind.chosen = Some(interpretation);
                self.read(true);
            }
            BlindAction::UseItsDisks => {
                let blind = blind.clone();
                if let Some((disks, true)) = self.other_disks() {
                    self.carried_list = Some(blind);
                    self.change(Change::Disks(disks));
                }
            }
            // A short file takes the place of the text, so that it can be mended there.
            BlindAction::Open { name, bytes } => {
                *blind = match bytes.len() {
                    ..=Draft::MAX_BYTES => Blind::new(&decode_list(&bytes)),
                    _ => Blind {
                        long_file: Some(Rc::new(LongFile { name, bytes })),
                        ..Blind::new(&blind.text)
                    },
                };
                self.read(true);
            }
            BlindAction::CannotOpen(trouble) => {
                (blind.checked, blind.long_file) = (Some(Err(trouble)), None);
                self.cue(Cue::ShowVerdict);
            }
            BlindAction::Cancel => {
                (blind.progress, blind.checked) = (None, None);
                self.effects.push(Effect::Cancel(READING));
            }
            BlindAction::Progress(share) => blind.progress = blind.progress.and(Some(share)),
            BlindAction::Read { result, is_new } => {
                blind.progress = None;
                let (history, checked) = match *result {
                    Ok((history, report)) => (Some(history), Ok(report)),
                    Err(error) => (None, Err(Trouble::List(error))),
                };
                let is_faulty = checked.as_ref().is_ok_and(|it| it.verdict.fault.is_some());
                let attempt = &self.games[0].attempt;
                let is_on_board =
                    history.as_ref().is_some_and(|it| it.has_moves_of(&attempt.history));
                if is_new || (is_on_board && (is_faulty || !attempt.is_faulty)) {
                    blind.checked = Some(checked);
                }
                if is_new {
                    self.cue(Cue::ShowVerdict);
                    history.inspect(|history| self.load(history, is_faulty));
                }
            }
            BlindAction::ShowLine(line) => {
                let (start, end) = blind::span_of_line(&blind.text, line);
                self.cue(Cue::SelectInList(start, end));
            }
        }
    }

    /// Checks a list that has come along from another number of disks, or else finds again what
    /// the text says about the game on the board.
    pub(super) fn check_again(&mut self) {
        let is_covered = self.is_covered();
        let ModeState::Blind(blind) = &mut self.mode else {
            return;
        };
        if let Some(carried) = self.carried_list.take() {
            *blind = Blind { checked: None, ..carried };
            self.read(true);
        } else if blind.checked.is_none() && !blind.text.is_empty() && !is_covered {
            self.read(false);
        }
    }

    pub(super) fn forget_verdict(&mut self) {
        if let ModeState::Blind(blind) = &mut self.mode {
            *blind = Blind { text: blind.text.clone(), ..Blind::default() };
            self.effects.push(Effect::Cancel(READING));
        }
    }

    /// What is being changed stays on show until its new reading is there.
    fn read(&mut self, is_new: bool) {
        let ModeState::Blind(blind) = &mut self.mode else {
            return;
        };
        blind.progress = Some(0.0);
        let bytes = blind.long_file.as_ref().map_or(blind.text.as_bytes(), |file| &file.bytes);
        let job = blind::run(self.setup.puzzle, bytes.into(), blind.chosen.clone());
        let done =
            move |result| Action::Blind(BlindAction::Read { result: Box::new(result), is_new });
        let progress = |share| Action::Blind(BlindAction::Progress(share));
        self.effects.push(Effect::start(READING, job, done).reporting(progress));
    }

    fn load(&mut self, history: &History, is_faulty: bool) {
        self.interrupt(&|game, now| {
            game.restart(history.clone(), now);
            game.attempt.is_faulty = is_faulty;
        });
        self.is_reported = false;
        let speed = SPEEDS.iter().position(|speed| history.len() <= (speed * RUN_SECONDS).into());
        self.autoplay.set_speed(speed.unwrap_or(usize::MAX).max(1));
        match speed {
            Some(_) => self.watch(),
            None => self.update(&|game, now| game.seek(u128::MAX, Actor::Person, now)),
        }
    }
}
