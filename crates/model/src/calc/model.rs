//! The calculator's state.

use std::rc::Rc;

use miniserde::Serialize;
use nimtower_core::nimber::expression::{Error, Evaluation};
use nimtower_core::work::Job;

use super::snapshot::Snapshot;
use super::{
    Action, Cue, Draft, EXPRESSION, Entry, History, Keyboard, Layout, Line, OtherMeaning, Panel,
    Setup, Work, draft, history, setup,
};
use crate::options::{Feature, Keyword, Options, Reader};
use crate::outcome::Outcome;
use crate::saving::{RecordKind, Saves};
use crate::state::{Effects, Millis, Model, Opening, Reading, Scored};
use crate::widget_id::WidgetId;

/// Who asked for a calculation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The set-up, or work from an earlier visit.
    Opening,
    User,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    Idle,
    /// With the share that is done, once it has taken long enough to show.
    Busy(Option<f32>),
    Cancelled,
    Solved(Rc<Evaluation>),
    Refused(Rc<Error>),
}

pub struct Calculator {
    pub(super) setup: Setup,
    pub(super) work: Work,
    pub(super) history: History,
    /// What "Clear history" has taken away.
    pub(super) cleared: Vec<Entry>,
    pub(super) draft: Draft,
    pub(super) line: Line,
    /// The text that `status` is about. The line may have changed since.
    pub(super) expression: Rc<str>,
    pub(super) origin: Origin,
    pub(super) status: Status,
    pub(super) other_meanings: Vec<OtherMeaning>,
    /// The line is untouched since it was calculated, so a key goes on from its value.
    pub(super) is_fresh: bool,
    has_begun: bool,
    pub(super) open_step: Option<usize>,
    pub(super) panel: Option<Panel>,
    pub(super) keyboard: Keyboard,
    hidden: Vec<Feature>,
}

impl Calculator {
    pub fn layout(&self) -> Layout {
        self.setup.layout
    }

    pub fn line(&self) -> &Line {
        &self.line
    }

    pub fn expression(&self) -> &Rc<str> {
        &self.expression
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    pub fn status(&self) -> &Status {
        &self.status
    }

    pub fn evaluation(&self) -> Option<&Rc<Evaluation>> {
        match &self.status {
            Status::Solved(evaluation) => Some(evaluation),
            _ => None,
        }
    }

    /// Those of the expression that has a value.
    pub fn other_meanings(&self) -> &[OtherMeaning] {
        &self.other_meanings
    }

    /// Whether the line has changed since it was calculated.
    pub fn is_outdated(&self) -> bool {
        self.status != Status::Idle && self.line.text != *self.expression
    }

    pub fn is_busy(&self) -> bool {
        matches!(self.status, Status::Busy(_))
    }

    pub fn has_keypad(&self) -> bool {
        self.setup.layout == Layout::Full || self.panel == Some(Panel::Keys)
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn can_restore_history(&self) -> bool {
        !self.cleared.is_empty()
    }

    pub fn open_step(&self) -> Option<usize> {
        self.open_step
    }

    pub fn keyboard(&self) -> Keyboard {
        self.keyboard
    }

    pub fn panel(&self) -> Option<Panel> {
        self.panel.filter(|&panel| self.offers(panel))
    }

    pub fn offers(&self, panel: Panel) -> bool {
        let is_compact = self.setup.layout == Layout::Compact;
        let has_steps = self.evaluation().is_some_and(|it| !it.steps.is_empty());
        match panel {
            Panel::Keys => is_compact,
            Panel::Steps => is_compact && has_steps && !self.hidden.contains(&Feature::Explain),
            Panel::Notation => !is_compact,
            Panel::Text => self.evaluation().is_some(),
            Panel::Share => !self.hidden.contains(&Feature::Share),
        }
    }

    /// The expression in the link.
    pub(super) fn linked(&self) -> Option<&str> {
        self.work.expression.as_deref().or(self.setup.expression.as_deref())
    }
}

impl Model for Calculator {
    const ID: WidgetId = WidgetId::Calc;
    const OPTIONS: &[&str] = &[EXPRESSION, "layout"];
    const WORK_OPTIONS: &[&str] = &[EXPRESSION];
    const RECORDS: &[RecordKind] = &[RecordKind::of::<History>(), RecordKind::of::<Draft>()];

    type Setup = Setup;
    type Work = Work;
    type Action = Action;
    type Cue = Cue;
    /// A bad expression is refused where its value would stand.
    type Why = std::convert::Infallible;

    fn read(options: &Options) -> Reading<Self> {
        let mut reader = Reader::new(options);
        let expression = reader.text(EXPRESSION).map(String::from);
        Reading {
            setup: Setup {
                expression: expression.clone(),
                layout: reader.keyword("layout").unwrap_or_default(),
            },
            work: Work { expression },
            problems: reader.finish(),
        }
    }

    fn write_setup(setup: &Setup) -> Options {
        let expression = setup.expression.as_deref().unwrap_or_default();
        let options = Options::default().with(EXPRESSION, expression);
        match setup.layout {
            Layout::Full => options,
            Layout::Compact => options.with("layout", setup.layout.keyword()),
        }
    }

    fn write_work(work: &Work) -> Options {
        Options::default().with(EXPRESSION, work.expression.as_deref().unwrap_or_default())
    }

    fn open(setup: Setup, mut work: Work, opening: &Opening) -> Self {
        // A link has one option for both.
        if work.expression == setup.expression {
            work = Work::default();
        }
        Self {
            setup,
            work,
            history: History::default(),
            cleared: Vec::new(),
            draft: Draft::default(),
            line: Line::default(),
            expression: Rc::default(),
            origin: Origin::Opening,
            status: Status::Idle,
            other_meanings: Vec::new(),
            is_fresh: false,
            has_begun: false,
            open_step: None,
            panel: None,
            keyboard: Keyboard::default(),
            hidden: opening.hidden.clone(),
        }
    }

    fn sync(&mut self, saves: &mut Saves) {
        saves.sync(history::NAME, &mut self.history);
        saves.sync(draft::NAME, &mut self.draft);
    }

    /// What is typed in another tab later on doesn't reach this line.
    fn resume(&mut self, _now: Millis) -> Effects<Self> {
        if std::mem::replace(&mut self.has_begun, true) {
            return Vec::new();
        }
        let calculation = self.linked().map(Line::new).map(|line| {
            self.line = line;
            self.start(Origin::Opening)
        });
        if self.draft.belongs_to(self.linked()) {
            (self.line, self.is_fresh) = (Line::new(&self.draft.text), false);
        }
        calculation.into_iter().collect()
    }

    fn apply(&mut self, action: Action, now: Millis) -> Effects<Self> {
        self.update(action, now)
    }

    fn work(&self) -> Work {
        self.work.clone()
    }

    fn snapshot(&self) -> impl Serialize {
        Snapshot::new(self)
    }
}

impl Scored for Calculator {
    fn outcome(setup: &Setup, work: &Work) -> Job<Outcome> {
        let expression = work.expression.as_ref().or(setup.expression.as_ref());
        setup::replay(expression.map_or("", String::as_str))
    }
}
