//! The programming widget's state.

mod action;
mod running;

use std::rc::Rc;

pub use action::{Action, Cue, Message, Obstacle, Panel, Request};
use miniserde::Serialize;
use nimtower_core::hanoi::Position;
use nimtower_core::work::Job;
use running::Running;

use super::setup::{self, is_too_long};
use super::{Draft, Exam, Playback, Setup, Solution, Why, Work};
use crate::hanoi;
use crate::options::{Feature, Options};
use crate::outcome::Outcome;
use crate::saving::{RecordKind, Saves};
use crate::state::{Effect, Effects, Event, Millis, Model, Opening, Reading, Scored};
use crate::widget_id::WidgetId;

const JUDGING: &str = "judging";

pub struct Workbench {
    setup: Setup,
    draft: Draft,
    tested: Vec<Solution>,
    exam: Option<Rc<Exam>>,
    playback: Option<Playback>,
    running: Option<Running>,
    /// Rises whenever a run begins or is void, so that late answers are told from the current one.
    ticket: u32,
    obstacle: Option<Obstacle>,
    panel: Option<Panel>,
    may_set_up: bool,
    offers_starters: bool,
}

#[derive(Serialize)]
struct Snapshot {
    program: Option<String>,
    position: String,
    #[serde(rename = "moveCount")]
    move_count: String,
    solved: bool,
    running: bool,
    line: Option<u32>,
}

impl Workbench {
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// None for the widget's own first starter.
    pub fn text(&self) -> Option<&str> {
        self.draft.text.as_deref()
    }

    pub fn can_bring_back(&self) -> bool {
        self.draft.replaced.is_some()
    }

    pub fn is_changed(&self) -> bool {
        self.draft.text != self.draft.starter
    }

    pub fn playback(&self) -> Option<&Playback> {
        self.playback.as_ref()
    }

    pub fn exam(&self) -> Option<&Rc<Exam>> {
        self.exam.as_ref()
    }

    pub fn obstacle(&self) -> Option<Obstacle> {
        self.obstacle
    }

    pub fn panel(&self) -> Option<Panel> {
        self.panel
    }

    pub fn may_set_up(&self) -> bool {
        self.may_set_up
    }

    pub fn offers_starters(&self) -> bool {
        self.offers_starters
    }

    /// It stays the same from a [`Action::Run`] until that run is replaced or void.
    pub fn ticket(&self) -> u32 {
        self.ticket
    }

    pub fn position(&self) -> Position {
        self.playback().map_or(self.setup.puzzle.start(), Playback::position)
    }

    fn edit(&mut self, text: Option<String>) {
        if text != self.draft.text {
            (self.draft.text, self.draft.is_untouched) = (text, None);
            self.forget_results();
        }
    }

    fn replace(&mut self, text: Option<String>) {
        let is_own = self.is_changed() && self.draft.is_untouched.is_none();
        if text != self.draft.text && is_own {
            self.draft.replaced = self.draft.text.clone();
        }
        self.edit(text);
    }

    /// What was found out about another text no longer holds.
    fn forget_results(&mut self) {
        (self.tested, self.exam) = (Vec::new(), None);
        self.forget_run();
    }

    fn forget_run(&mut self) {
        (self.playback, self.running, self.obstacle) = (None, None, None);
        self.ticket += 1;
    }

    fn pause(&mut self) -> Effects<Self> {
        self.go(|playback| playback.seek(playback.step()))
    }

    /// Moves through the run, and tells the page if that has changed the board.
    fn go(&mut self, go: impl FnOnce(&mut Playback)) -> Effects<Self> {
        let before = self.playback().map(Playback::move_count);
        if let Some(playback) = &mut self.playback {
            go(playback);
        }
        let has_moved = before != self.playback().map(Playback::move_count);
        Vec::from_iter(has_moved.then_some(Effect::Emit(Event::Move)))
    }
}

impl Model for Workbench {
    const ID: WidgetId = WidgetId::Code;
    const OPTIONS: &[&str] = setup::OPTIONS;
    const WORK_OPTIONS: &[&str] = setup::WORK_OPTIONS;
    const RECORDS: &[RecordKind] = &[RecordKind::of::<Draft>()];

    type Setup = Setup;
    type Work = Work;
    type Action = Action;
    type Cue = Cue;
    type Why = Why;

    fn needs_seed(options: &Options) -> bool {
        hanoi::Match::needs_seed(options)
    }

    fn read(options: &Options) -> Reading<Self> {
        let (setup, work, problems) = setup::read(options);
        Reading { setup, work, problems }
    }

    fn write_setup(setup: &Setup) -> Options {
        setup.write()
    }

    fn write_work(work: &Work) -> Options {
        work.write()
    }

    fn open(setup: Setup, work: Work, opening: &Opening) -> Self {
        Self {
            draft: Draft {
                starter: setup.starter.clone(),
                text: work.program.or_else(|| setup.starter.clone()),
                ..Draft::default()
            },
            setup,
            tested: work.tested,
            exam: None,
            playback: None,
            running: None,
            ticket: 0,
            obstacle: None,
            panel: opening.starts_in_setup.then_some(Panel::Starters),
            // A teacher picks a starter even for pupils who won't see the others.
            offers_starters: opening.shows(Feature::Hint) || opening.starts_in_setup,
            may_set_up: opening.shows(Feature::Setup),
        }
    }

    fn inherit(&mut self, earlier: &Self) {
        (self.panel, self.ticket) = (earlier.panel, earlier.ticket + 1);
        // With the same puzzle, it opens anew because its save was deleted.
        if earlier.setup.puzzle != self.setup.puzzle {
            self.draft = Draft { starter: self.draft.starter.take(), ..earlier.draft.clone() };
        }
    }

    fn sync(&mut self, saves: &mut Saves) {
        let before = self.draft.clone();
        saves.sync(&before.name(), &mut self.draft);
        if self.draft != before {
            self.forget_results();
        }
    }

    fn resume(&mut self, _: Millis) -> Effects<Self> {
        let is_due = self.exam.is_none() && !self.tested.is_empty();
        let (exam, ticket) = (Exam::of(&self.setup, self.tested.clone()), self.ticket);
        let replay = Effect::start(JUDGING, exam, move |exam| Action::Replayed(ticket, exam));
        Vec::from_iter(is_due.then_some(replay))
    }

    fn apply(&mut self, action: Action, now: Millis) -> Effects<Self> {
        match action {
            Action::Edit(text) => self.edit(Some(text)),
            Action::Load(text) if is_too_long(&text) => self.obstacle = Some(Obstacle::LongFile),
            Action::Load(text) => {
                self.replace(Some(text));
                self.draft.is_untouched = Some(true);
            }
            Action::Refuse(obstacle) => self.obstacle = Some(obstacle),
            Action::StartAgain => self.replace(self.draft.starter.clone()),
            Action::BringBack => {
                if let Some(text) = self.draft.replaced.take() {
                    self.replace(Some(text));
                }
            }
            Action::Download(text) => return vec![Effect::Cue(Cue::Download(text))],
            Action::Open(panel) => self.panel = panel,
            Action::Change(change) if self.may_set_up => {
                let puzzle = hanoi::Setup::solo(self.setup.puzzle).changed(change).0.puzzle;
                let setup = Setup { puzzle, ..self.setup.clone() };
                return Vec::from_iter((setup != self.setup).then_some(Effect::SetUp(setup)));
            }
            Action::Change(_) => {}
            Action::Run(text) => return self.begin(text, false),
            Action::Test(text) => return self.begin(text, true),
            Action::Stop => return self.stop(),
            Action::Heard(request, message) => return self.hear(request, message, now),
            Action::TimeUp => return self.time_up(),
            Action::Traced(ticket, trace, solution) if ticket == self.ticket => {
                return self.conclude(*trace, solution, now);
            }
            Action::Examined(ticket, solutions, exam) if ticket == self.ticket => {
                return self.announce(solutions, exam);
            }
            Action::Replayed(ticket, exam) if ticket == self.ticket => {
                self.exam = Some(exam.into())
            }
            Action::Traced(..) | Action::Examined(..) | Action::Replayed(..) => {}
            Action::Play => return self.go(|playback| playback.advance(now)),
            Action::Pause => return self.pause(),
            Action::Step(by) => {
                return self
                    .go(|playback| playback.seek(playback.step().saturating_add_signed(by)));
            }
            Action::Seek(step) => return self.go(|playback| playback.seek(step)),
        }
        Vec::new()
    }

    fn alarm(&self, _: Millis) -> Option<(Millis, Action)> {
        let deadline = self.running.as_ref().and_then(Running::deadline);
        let time_up = deadline.map(|deadline| (deadline, Action::TimeUp));
        time_up.or_else(|| Some((self.playback()?.due()?, Action::Play)))
    }

    fn work(&self) -> Work {
        let program = self.text().map(str::trim).filter(|text| !text.is_empty());
        Work { program: program.map(String::from), tested: self.tested.clone() }
    }

    fn snapshot(&self) -> impl Serialize {
        Snapshot {
            program: self.draft.text.clone(),
            position: self.position().to_string(),
            move_count: self.playback().map_or(0, Playback::move_count).to_string(),
            solved: self.setup.puzzle.goal().is_reached(self.position()),
            running: self.is_running(),
            line: self.playback().and_then(Playback::line),
        }
    }
}

impl Scored for Workbench {
    fn outcome(setup: &Setup, work: &Work) -> Job<Outcome> {
        let exam = Exam::of(setup, work.tested.clone());
        Job::new(|pace| async move { pace.run(exam).await.outcome })
    }
}
