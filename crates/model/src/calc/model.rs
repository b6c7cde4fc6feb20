//! The calculator's state, and what each action does to it.

use std::rc::Rc;

use miniserde::Serialize;
use nimtower_core::nimber::expression::{Error, Evaluation, evaluate};
use nimtower_core::work::Job;

use super::snapshot::Snapshot;
use super::{
    Action, Cue, Draft, EXPRESSION, Entry, History, Key, Keyboard, Layout, Line, OPTIONS, Panel,
    Setup, WORK, Work, draft, history, setup,
};
use crate::options::{Feature, Keyword, Options, Reader};
use crate::outcome::Outcome;
use crate::saving::{RecordKind, Saves};
use crate::state::{Effect, Effects, Event, Millis, Model, Opening, Reading, Scored};
use crate::widget_id::WidgetId;

const JOB: &str = "calculation";
/// A value longer than this is not put into the line to go on from.
const LONGEST_REUSE: usize = 1000;
/// A longer line is past the limit on expressions, and not worth its room in the storage.
const LONGEST_DRAFT: usize = 200_000;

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
    setup: Setup,
    work: Work,
    history: History,
    /// What "Clear history" has taken away.
    cleared: Vec<Entry>,
    draft: Draft,
    line: Line,
    /// The text that `status` is about. The line may have changed since.
    expression: Rc<str>,
    origin: Origin,
    status: Status,
    /// The line is untouched since it was calculated, so a key goes on from its value.
    is_fresh: bool,
    has_begun: bool,
    open_step: Option<usize>,
    panel: Option<Panel>,
    keyboard: Keyboard,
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
    fn linked(&self) -> Option<&str> {
        self.work
            .expression
            .as_deref()
            .or(self.setup.expression.as_deref())
    }

    fn start(&mut self, origin: Origin) -> Effect<Self> {
        self.expression = self.line.text.as_str().into();
        (self.origin, self.status, self.is_fresh) = (origin, Status::Busy(None), true);
        Effect::start(JOB, evaluate(&self.expression), Action::Finish).reporting(Action::Progress)
    }

    fn enter(&mut self, expression: &str) -> Effects<Self> {
        self.set_line(Line::new(expression));
        self.keyboard = Keyboard::Keypad;
        let cues = [Cue::FocusLine, Cue::PlaceCaret, Cue::RevealLine].map(Effect::Cue);
        cues.into_iter().chain([self.start(Origin::User)]).collect()
    }

    fn set_line(&mut self, line: Line) {
        if line.text != self.line.text {
            let is_draft =
                Some(line.text.trim()) != self.linked() && line.text.len() <= LONGEST_DRAFT;
            self.draft = match is_draft && !line.text.is_empty() {
                true => Draft {
                    text: line.text.clone(),
                    over: self.linked().map(String::from),
                },
                false => Draft::default(),
            };
        }
        self.line = line;
    }

    /// As on a pocket calculator: after a result an operator goes on from it, and anything else
    /// that writes starts anew.
    fn press(&mut self, key: Key) -> Effects<Self> {
        let mut line = match self.evaluation().filter(|_| self.is_fresh) {
            Some(it) if key.is_operator() && it.text.len() <= LONGEST_REUSE => Line::new(&it.text),
            Some(_) if key.begins_operand() => Line::default(),
            _ => self.line.clone(),
        };
        line.press(key);
        self.set_line(line);
        self.is_fresh = false;
        let mut effects = vec![Effect::Cue(Cue::PlaceCaret)];
        if key == Key::Clear {
            (self.expression, self.status) = (Rc::default(), Status::Idle);
            effects.push(Effect::Cancel(JOB));
        }
        effects
    }

    fn finish(&mut self, result: Result<Evaluation, Error>, now: Millis) -> Effects<Self> {
        let evaluation = match result {
            Ok(evaluation) => Rc::new(evaluation),
            Err(error) => {
                self.status = Status::Refused(error.into());
                return Vec::new();
            }
        };
        let first_worked = evaluation
            .steps
            .iter()
            .position(|it| it.working().is_some());
        self.open_step = first_worked.or((evaluation.steps.len() == 1).then_some(0));
        self.status = Status::Solved(evaluation.clone());
        if self.origin == Origin::Opening {
            return Vec::new();
        }
        self.history.note(&self.expression, &evaluation.text, now);
        self.cleared.clear();
        self.work.expression = Some(self.expression.trim().into());
        if *self.draft.text == *self.expression {
            self.draft = Draft::default();
        } else if self.draft.text == self.line.text {
            self.draft.over.clone_from(&self.work.expression);
        }
        let link = Self::write_setup(&self.setup).merged(&Self::write_work(&self.work));
        let complete = Event::Complete(setup::outcome(true).score);
        vec![Effect::Link(link), Effect::Emit(complete)]
    }
}

impl Model for Calculator {
    const ID: WidgetId = WidgetId::Calc;
    const OPTIONS: &[&str] = OPTIONS;
    const WORK_OPTIONS: &[&str] = WORK;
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
        let is_busy = self.is_busy();
        match action {
            Action::Select(line) if line.text != self.line.text => {}
            Action::Edit(line) | Action::Select(line) => {
                self.is_fresh &= line == self.line;
                self.set_line(line);
            }
            Action::Press(key) => return self.press(key),
            Action::Calculate => return vec![self.start(Origin::User)],
            Action::Enter(expression) => return self.enter(&expression),
            Action::Respell(index) => {
                if let Status::Refused(error) = &self.status
                    && let Some(spelling) = error.spellings.get(index)
                {
                    let mut text = self.expression.to_string();
                    text.replace_range(error.span.clone(), spelling);
                    return self.enter(&text);
                }
            }
            Action::Progress(share) if is_busy => self.status = Status::Busy(Some(share)),
            Action::Finish(result) if is_busy => return self.finish(result, now),
            Action::Cancel if is_busy => {
                self.status = Status::Cancelled;
                return vec![Effect::Cancel(JOB), Effect::Cue(Cue::FocusLine)];
            }
            Action::Progress(_) | Action::Finish(_) | Action::Cancel => {}
            Action::OpenStep(step) => self.open_step = step,
            Action::Open(panel) => self.panel = panel,
            Action::ClearHistory | Action::RestoreHistory => {
                for entry in self.cleared.drain(..).rev() {
                    self.history.add(entry, now);
                }
                if matches!(action, Action::ClearHistory) {
                    self.cleared = self.history.clear(now);
                }
                return self.apply(Action::Focus(Keyboard::Keypad), now);
            }
            Action::SaveValue => {
                let cue = self.evaluation().map(|it| Cue::SaveValue(it.text.clone()));
                return cue.map(Effect::Cue).into_iter().collect();
            }
            Action::Focus(keyboard) => {
                self.keyboard = keyboard;
                if keyboard == Keyboard::Keypad {
                    return vec![Effect::Cue(Cue::FocusLine)];
                }
            }
        }
        Vec::new()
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
