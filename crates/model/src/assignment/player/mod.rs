//! An assignment as a pupil works through it.

mod judging;
mod pupils;
mod reporting;
mod setup;

use std::collections::VecDeque;
use std::marker::PhantomData;
use std::rc::Rc;

use miniserde::Serialize;
use nimtower_core::random::Random;
pub use pupils::EarlierAttempt;
pub use reporting::{Grade, Launch};
pub use setup::{Resumed, Setup};

use self::judging::Unjudged;
use self::pupils::Claim;
use self::reporting::{Keeper, Urgency};
use super::{Assignment, Attempt, BadCode, HandIn, Mark, SavedAttempts, Score, Submission, Work};
use crate::lesson::Library;
use crate::options::Options;
use crate::saving::{RecordKind, Saves};
use crate::state::{Effect, Effects, Leaving, Millis, Model, Opening, Reading};
use crate::widget_id::WidgetId;

/// A longer pause between two actions counts as this long.
const LONGEST_PAUSE_SECONDS: u64 = 5 * 60;

pub struct Player<C> {
    assignment: Rc<Assignment>,
    refusal: Option<BadCode>,
    attempt: Attempt<Work>,
    /// The page of this tab. Another tab on the same attempt has its own.
    page: usize,
    claim: Claim,
    /// Every attempt on this device. The one in hand may be missing, or behind.
    saved: Vec<Attempt<String>>,
    keeper: Keeper,
    /// Rises whenever the open task's widget has to be opened anew.
    showing: u32,
    /// The time up to which the open task's seconds are counted.
    counted: Millis,
    /// Work that takes long to judge. The first is being judged.
    unjudged: VecDeque<Unjudged>,
    asks_to_restart: bool,
    has_synced: bool,
    history_length: u32,
    random: Random,
    library: PhantomData<C>,
}

pub enum Action {
    /// Turns to a task, or to the summary that follows the last.
    Go(usize),
    /// Like [`Action::Go`], from a button that goes away with its own click.
    Jump(usize),
    /// The widget that was opened as this [`Player::showing`] now holds this work.
    Work(u32, Box<Work>),
    Judged(Mark),
    Rename(String),
    AskToRestart(bool),
    /// Lists the attempts on this device, to pick one.
    SwitchPupil,
    CarryOn(u64),
    /// Begins a new attempt, and keeps the others.
    NewPupil,
    /// Answers [`Cue::FindPlatform`].
    Launch(Launch),
    Report,
    Leave(Leaving),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    FindPlatform,
    FocusHeading,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Refused(BadCode),
    NoTasks,
    /// The platform has yet to say whose work this is.
    Launching,
    /// "Carry on as …, or start as someone else".
    Choosing,
    Task(usize),
    Summary,
}

#[derive(Serialize)]
struct Snapshot {
    current: usize,
    tasks: usize,
    done: usize,
}

impl<C: Library> Player<C> {
    pub fn assignment(&self) -> &Rc<Assignment> {
        &self.assignment
    }

    pub fn attempt(&self) -> &Attempt<Work> {
        &self.attempt
    }

    pub fn screen(&self) -> Screen {
        match (self.refusal, self.assignment.tasks().len()) {
            (Some(why), _) => Screen::Refused(why),
            (None, 0) => Screen::NoTasks,
            _ if matches!(self.keeper, Keeper::Unknown) => Screen::Launching,
            _ if self.claim == Claim::Asking => Screen::Choosing,
            (None, count) if self.page < count => Screen::Task(self.page),
            _ => Screen::Summary,
        }
    }

    pub fn showing(&self) -> u32 {
        self.showing
    }

    /// The work with which a task's widget opens.
    pub fn work_on(&self, index: usize) -> Work {
        let work = self.attempt.tasks[index].latest.work.clone();
        work.unwrap_or_else(|| self.assignment.tasks()[index].start())
    }

    pub fn total(&self) -> Option<Score> {
        let scores = self.attempt.tasks.iter().map(|task| task.mark().score);
        self.assignment.total(scores)
    }

    pub fn asks_to_restart(&self) -> bool {
        self.asks_to_restart
    }

    /// None until the pupil has given a name.
    pub fn hand_in(&self) -> Option<HandIn> {
        let submission = Some(Submission::new(&self.written())).filter(|it| !it.name.is_empty());
        Some(HandIn::new(self.assignment.code().clone(), submission?))
    }

    fn written(&self) -> Attempt<String> {
        self.assignment.write_attempt(&self.attempt)
    }

    fn is_open(&self) -> bool {
        matches!(self.screen(), Screen::Task(_) | Screen::Summary)
    }

    fn go(&mut self, page: usize, now: Millis) -> Effects<Self> {
        if !self.is_open() || page == self.page || page > self.attempt.tasks.len() {
            return Vec::new();
        }
        self.count_time(now);
        (self.page, self.attempt.page, self.claim) = (page, page, Claim::Worked);
        self.asks_to_restart = false;
        self.showing += 1;
        self.keeper.note_change(Urgency::Soon, now);
        self.enter(now)
    }

    /// Opens the tab's page, and judges whatever has not been.
    fn enter(&mut self, now: Millis) -> Effects<Self> {
        self.counted = now;
        if let Screen::Task(index) = self.screen() {
            let task = &mut self.attempt.tasks[index];
            task.is_judged &= std::mem::replace(&mut task.opened, true);
        }
        let all = 0..self.attempt.tasks.len();
        all.flat_map(|index| self.judge(index, now)).collect()
    }

    fn keep(&mut self, work: Work, now: Millis) -> Effects<Self> {
        let Screen::Task(index) = self.screen() else {
            return Vec::new();
        };
        self.count_time(now);
        self.attempt.tasks[index].keep(work, now);
        (self.attempt.page, self.claim) = (index, Claim::Worked);
        self.keeper.note_change(Urgency::AfterPause, now);
        self.judge(index, now)
    }

    fn count_time(&mut self, now: Millis) {
        let seconds = now.saturating_sub(self.counted) / 1000;
        self.counted += seconds * 1000;
        if let Some(task) = self.attempt.tasks.get_mut(self.page) {
            let seconds = seconds.min(LONGEST_PAUSE_SECONDS) as u32;
            task.seconds = task.seconds.saturating_add(seconds);
        }
    }

    fn rename(&mut self, name: String, now: Millis) {
        self.attempt.name = name;
        self.attempt.named = now.max(self.attempt.named.saturating_add(1));
        self.claim = Claim::Worked;
    }
}

impl<C: Library> Model for Player<C> {
    const ID: WidgetId = WidgetId::Assignment;
    const OPTIONS: &[&str] = &["tasks", "scorm", "progress"];
    const WORK_OPTIONS: &[&str] = &["progress"];
    const RECORDS: &[RecordKind] = &[RecordKind::of::<SavedAttempts>()];

    type Setup = Setup;
    type Work = Resumed;
    type Action = Action;
    type Cue = Cue;
    type Why = std::convert::Infallible;

    fn read(options: &Options) -> Reading<Self> {
        let setup = Setup::read(options, &C::course());
        Reading { work: Resumed::read(options, &setup), setup, problems: Vec::new() }
    }

    fn write_setup(setup: &Setup) -> Options {
        setup.write()
    }

    fn write_work(work: &Resumed) -> Options {
        work.write()
    }

    fn open(setup: Setup, work: Resumed, opening: &Opening) -> Self {
        let assignment = setup.assignment.clone().unwrap_or_default();
        let mut random = Random::new(opening.entropy ^ opening.now);
        let id = pupils::draw_id(&mut random);
        let attempt = match work.attempt {
            Some(resumed) => Attempt { id, ..assignment.read_attempt(&resumed) },
            None => assignment.fresh_attempt(id),
        };
        let seeks_platform = setup.is_package && !opening.is_presenting;
        Self {
            refusal: setup.assignment.err(),
            page: attempt.page,
            claim: Claim::Open,
            saved: Vec::new(),
            keeper: if seeks_platform { Keeper::Unknown } else { Keeper::Device },
            showing: 0,
            counted: opening.now,
            unjudged: VecDeque::new(),
            asks_to_restart: false,
            has_synced: false,
            history_length: opening.history_length,
            library: PhantomData,
            assignment,
            attempt,
            random,
        }
    }

    /// After a deletion, the widget on show must not pass for the new model's.
    fn inherit(&mut self, earlier: &Self) {
        self.showing = earlier.showing + 1;
    }

    fn sync(&mut self, saves: &mut Saves) {
        if self.keeper.is_device() && !self.attempt.tasks.is_empty() {
            self.sync_attempts(saves);
        }
    }

    fn resume(&mut self, now: Millis) -> Effects<Self> {
        match self.screen() {
            Screen::Launching => vec![Effect::Cue(Cue::FindPlatform)],
            _ => self.enter(now),
        }
    }

    fn apply(&mut self, action: Action, now: Millis) -> Effects<Self> {
        let focus = [Effect::Cue(Cue::FocusHeading)];
        match action {
            Action::Go(page) => return self.go(page, now),
            Action::Jump(page) => return self.go(page, now).into_iter().chain(focus).collect(),
            Action::Work(showing, work) if showing == self.showing => return self.keep(*work, now),
            Action::Judged(mark) => return self.take_slow_mark(mark, now),
            Action::Rename(name) if self.is_open() => self.rename(name, now),
            Action::AskToRestart(asks) => self.asks_to_restart = asks,
            Action::SwitchPupil if self.may_switch_pupil() => {
                let effects = self.take_up(None, Claim::Asking, now);
                return effects.into_iter().chain(focus).collect();
            }
            Action::CarryOn(id) if self.screen() == Screen::Choosing => {
                let effects = self.take_up(Some(id), Claim::Chosen, now);
                return effects.into_iter().chain(focus).collect();
            }
            Action::NewPupil if self.may_switch_pupil() => {
                let effects = self.take_up(None, Claim::Chosen, now);
                return effects.into_iter().chain(focus).collect();
            }
            Action::Launch(launch) => return self.launch(launch, now),
            Action::Report => self.report(None, now),
            Action::Leave(leaving) => self.report(Some(leaving), now),
            Action::Work(..) | Action::Rename(_) => {}
            Action::SwitchPupil | Action::CarryOn(_) | Action::NewPupil => {}
        }
        Vec::new()
    }

    fn alarm(&self, _: Millis) -> Option<(Millis, Action)> {
        Some((self.keeper.report_due()?, Action::Report))
    }

    fn on_leaving(&self, leaving: Leaving) -> Option<Action> {
        matches!(self.keeper, Keeper::Platform(_)).then_some(Action::Leave(leaving))
    }

    fn work(&self) -> Resumed {
        let page = self.page;
        Resumed {
            assignment: self.assignment.clone(),
            attempt: self.is_open().then(|| Attempt { page, ..self.written() }),
        }
    }

    fn snapshot(&self) -> impl Serialize {
        Snapshot { current: self.page, tasks: self.attempt.tasks.len(), done: self.attempt.done() }
    }
}
