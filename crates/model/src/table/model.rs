//! An open table. Apart from a quiz's answers, its state is its link.

use miniserde::Serialize;
use nimtower_core::nimber::table::Cell;
use nimtower_core::random::Random;
use nimtower_core::work::Job;

use super::{
    Action, BadEntry, Blank, Blanks, Cue, Panel, Quiz, SavedQuiz, Setup, Why, Work, options, saved,
};
use crate::options::{Feature, Keyword, Options};
use crate::outcome::Outcome;
use crate::saving::{RecordKind, Saves};
use crate::state::{Effect, Effects, Leaving, Millis, Model, Opening, Reading, Scored};
use crate::widget_id::WidgetId;

/// Seeds are short enough to read out.
const SEEDS: u32 = 1_000_000;

pub struct Table {
    /// With the selection and the display as they are now.
    pub(super) setup: Setup,
    /// The cell that the keys move from and that the view follows. It outlasts the selection.
    pub(super) cursor: Cell,
    pub(super) quiz: Option<Quiz>,
    /// The answers that the link came with. They stay in it, since they name the save.
    given: Work,
    record_name: Option<String>,
    /// See [`SavedQuiz::round`].
    pub(super) round: u32,
    /// An embedding page forgets the seed that was drawn, so the save supplies it.
    pub(super) save_keeps_seed: bool,
    has_drawn_seed: bool,
    /// The finished quiz that "Try again" has emptied.
    pub(super) undone: Option<Quiz>,
    pub(super) typed: String,
    pub(super) bad_entry: Option<BadEntry>,
    pub(super) controls: Controls,
    pub(super) relink_at: Option<Millis>,
    /// In a presentation, the number of stages of the worked steps that are shown.
    pub(super) revealed: Option<usize>,
    hidden: Vec<Feature>,
    random: Random,
}

/// What is not in the link, and yet outlasts another set-up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Controls {
    pub panel: Option<Panel>,
    pub has_large_cells: bool,
    pub has_blank_sheets: bool,
    pub is_picking: bool,
}

/// What scripts see.
#[derive(Serialize)]
struct Snapshot {
    /// The operation of the selected cell, or the option `op` while there is none.
    op: &'static str,
    size: u64,
    /// None while no cell is selected, as are `column` and `value`.
    row: Option<u64>,
    column: Option<u64>,
    /// None for an open blank.
    value: Option<u64>,
}

impl Table {
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn quiz(&self) -> Option<&Quiz> {
        self.quiz.as_ref()
    }

    pub fn controls(&self) -> Controls {
        self.controls
    }

    /// The text in the answer field.
    pub fn typed(&self) -> &str {
        &self.typed
    }

    pub fn bad_entry(&self) -> Option<BadEntry> {
        self.bad_entry
    }

    pub fn can_undo(&self) -> bool {
        self.undone.is_some()
    }

    pub fn shows(&self, feature: Feature) -> bool {
        !self.hidden.contains(&feature)
    }

    pub fn panels(&self) -> impl Iterator<Item = Panel> {
        Panel::all().filter(|panel| self.shows(panel.feature()))
    }

    /// The top left cell of the aligned block of `span` rows that holds the cursor.
    pub fn origin(&self, span: usize) -> Cell {
        let block = !(span - 1) as u8;
        Cell::new(self.cursor.row & block, self.cursor.column & block)
    }

    /// The blank that is selected.
    pub fn blank(&self) -> Option<Blank> {
        let quiz = self.quiz()?;
        Some(quiz.blanks[quiz.position(self.setup.selection()?)?])
    }

    /// Whether the selected cell waits for an answer.
    pub fn is_asking(&self) -> bool {
        let selected = self.quiz().zip(self.blank());
        selected.is_some_and(|(quiz, blank)| quiz.is_open(&blank))
    }

    pub(super) fn draw_seed(&mut self) -> u64 {
        self.random.below(SEEDS).into()
    }

    pub(super) fn seed(&self) -> Option<u64> {
        self.setup.quiz.as_ref()?.seed
    }

    /// Puts this work in the place of the quiz's.
    pub(super) fn take_up(&mut self, work: &Work) {
        if let Some(quiz) = self.setup.quiz.as_mut().filter(|it| it.seed != work.seed) {
            (quiz.seed, self.setup.cell) = (work.seed, None);
        }
        self.quiz = Quiz::new(&self.setup, work);
    }

    pub(super) fn link(&mut self) -> Effect<Self> {
        self.relink_at = None;
        let given = options::write_work(&self.given).only(&["answers", "retries"]);
        Effect::Link(options::write_setup(&self.setup).merged(&given))
    }
}

impl Model for Table {
    const ID: WidgetId = WidgetId::Table;
    const OPTIONS: &[&str] = options::OPTIONS;
    const WORK_OPTIONS: &[&str] = options::WORK;
    const RECORDS: &[RecordKind] = &[RecordKind::of::<SavedQuiz>()];

    type Setup = Setup;
    type Work = Work;
    type Action = Action;
    type Cue = Cue;
    type Why = Why;

    /// With a `save` name, the seed may be in the save.
    fn needs_seed(options: &Options) -> bool {
        let quiz = Setup::read(options).0.quiz;
        options.get("save").is_none()
            && quiz.is_some_and(|it| matches!(it.blanks, Blanks::Drawn(_)))
    }

    fn read(options: &Options) -> Reading<Self> {
        let (setup, work, problems) = options::read(options);
        Reading { setup, work, problems }
    }

    fn write_setup(setup: &Setup) -> Options {
        options::write_setup(setup)
    }

    fn write_work(work: &Work) -> Options {
        options::write_work(work)
    }

    fn open(mut setup: Setup, work: Work, opening: &Opening) -> Self {
        let mut random = Random::new(opening.entropy);
        let mut as_linked = setup.quiz.clone();
        let mut has_drawn_seed = false;
        if let Some(quiz) = &mut setup.quiz {
            quiz.seed = quiz.seed.or(work.seed);
            has_drawn_seed = quiz.seed.is_none() && matches!(quiz.blanks, Blanks::Drawn(_));
            if has_drawn_seed {
                quiz.seed = Some(random.below(SEEDS).into());
            }
            if opening.is_site {
                as_linked = Some(quiz.clone());
            }
        }
        if let Some(place) = work.selection.filter(|&place| setup.contains(place)) {
            // The same link names the element, so this is no new choice.
            let element = setup.display.element;
            setup.select(place);
            setup.display.element = element;
        }
        Self {
            cursor: setup.cell.unwrap_or_default(),
            quiz: Quiz::new(&setup, &work),
            record_name: as_linked.map(|quiz| saved::name(&setup, &quiz, &work)),
            setup,
            given: work,
            round: 0,
            save_keeps_seed: has_drawn_seed && !opening.is_site,
            has_drawn_seed,
            undone: None,
            typed: String::new(),
            bad_entry: None,
            controls: Controls {
                panel: opening.starts_in_setup.then_some(Panel::Setup),
                ..Controls::default()
            },
            relink_at: None,
            revealed: opening.is_presenting.then_some(0),
            hidden: opening.hidden.clone(),
            random,
        }
    }

    fn inherit(&mut self, earlier: &Self) {
        self.controls = earlier.controls;
        self.controls.is_picking &= self.quiz.is_some();
        let selection = earlier.setup.selection();
        let place = selection.filter(|&it| self.controls.is_picking && self.setup.contains(it));
        if let Some(place) = place {
            self.move_to(place);
        }
    }

    fn sync(&mut self, saves: &mut Saves) {
        if let Some(name) = self.record_name.clone() {
            saves.sync(&name, self);
            if let Some(kept) = saves.sync_unsent(Self::ID, &name, self.unsent()) {
                self.take_up_unsent(kept);
            }
        }
    }

    fn resume(&mut self, _now: Millis) -> Effects<Self> {
        // The link names no cell yet, so that it leads to whichever blank is next by then.
        let link = self.has_drawn_seed.then(|| self.link());
        let next = self.quiz().and_then(|quiz| quiz.next_after(None));
        if let Some(place) = next.filter(|_| self.setup.cell.is_none()) {
            self.move_to(place);
        }
        link.into_iter().collect()
    }

    fn apply(&mut self, action: Action, now: Millis) -> Effects<Self> {
        self.update(action, now)
    }

    fn alarm(&self, _now: Millis) -> Option<(Millis, Action)> {
        Some((self.relink_at?, Action::Relink))
    }

    fn on_leaving(&self, leaving: Leaving) -> Option<Action> {
        let is_due = self.relink_at.is_some() && leaving == Leaving::Hidden;
        is_due.then_some(Action::Relink)
    }

    fn work(&self) -> Work {
        Work {
            seed: self.seed(),
            answers: self.quiz().map(Quiz::answers).unwrap_or_default(),
            retries: self.quiz().map_or(0, |quiz| quiz.retries),
            ..Work::selecting(&self.setup)
        }
    }

    fn snapshot(&self) -> impl Serialize {
        let (setup, cell) = (&self.setup, self.setup.cell);
        Snapshot {
            op: cell.map_or(setup.op.keyword(), |_| setup.table.operation().keyword()),
            size: setup.table.size() as u64,
            row: cell.map(|cell| cell.row.into()),
            column: cell.map(|cell| cell.column.into()),
            value: setup.value().filter(|_| !self.is_asking()).map(u64::from),
        }
    }
}

impl Scored for Table {
    fn outcome(setup: &Setup, work: &Work) -> Job<Outcome> {
        let outcome = work.outcome(setup);
        Job::new(|_| std::future::ready(outcome))
    }
}
