//! The teacher's page as one model: its three sections, and what each has to do after a change.

mod collecting;
mod setup;

use std::marker::PhantomData;
use std::rc::Rc;

pub use collecting::Collect;
pub use setup::{Section, Setup};

use super::class::{Gradebook, SavedClass};
use super::comparison::Comparison;
use super::discussion::Discussion;
use super::draft::{self, Draft, Edit, SavedDraft};
use super::handout::{Handout, Way};
use super::intake::{Input, Intake, Upload};
use super::received::Source;
use super::results::Results;
use crate::assignment::{Activity, Assignment, Code, RESULT};
use crate::lesson::Library;
use crate::options::Options;
use crate::saving::{RecordKind, Saves};
use crate::state::{Effect, Effects, Millis, Model, Opening, Reading};
use crate::widget_id::WidgetId;

/// Drawing more at once would stall the page. A class of 35 with 10 tasks fits.
const CELLS_PER_PAGE: usize = 400;

pub struct Page<C> {
    /// None until the link, the teacher or the saved results have decided.
    section: Option<Section>,
    pub draft: Draft,
    /// The tasks that can't be won, or aren't ready.
    pub faulty: Vec<usize>,
    pub handout: Handout,
    pub results: Results,
    pub gradebook: Option<Rc<Gradebook>>,
    pub comparison: Option<Comparison>,
    /// The task under discussion, and what there is to say once that is worked out.
    pub discussed: (usize, Option<Rc<Discussion>>),
    /// The text in the field for results.
    pub pasted: String,
    pub camera: Camera,
    table_page: usize,
    last_draft: SavedDraft,
    intake: Intake,
    is_replaying: bool,
    library: PhantomData<C>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Camera {
    Off,
    On,
    /// There is none, or the browser may not use it.
    Denied,
}

pub enum Action {
    Show(Section),
    Edit(Edit),
    /// Opens the assignment that was edited last.
    ResumeDraft,
    /// A file that was handed out, to edit its assignment.
    OpenFile(Upload),
    FoundFaulty(Vec<usize>),
    GoToHandout,
    Way(Way),
    Summary(bool),
    Address(String),
    Download,
    LacksScript(bool),
    Collect(Collect),
    TablePage(usize),
    /// Opens the work in this row and column of the table.
    Inspect(usize, usize),
    Compare([usize; 2]),
    CloseComparison,
    Seek(u32),
    Play,
    Advance,
    Discuss(usize),
    Discussed(Discussion),
}

pub enum Cue {
    Focus(Target),
    /// Reads a file, and answers with [`Collect::Loaded`] and this ticket.
    Read(u32, Upload),
    /// Reads a file, and answers with [`Edit::Open`].
    ReadHandout(Upload),
    /// Offers the offline file or the SCORM package.
    Download(Way, Code),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Draft(draft::Focus),
    Handout,
    Gradebook,
    Comparison,
    DropZone,
}

impl<C: Library> Page<C> {
    /// A plain link leads to the table for as long as that has results.
    pub fn section(&self) -> Section {
        self.section.unwrap_or(Section::Make)
    }

    /// The assignment that was edited last, while the page has none.
    pub fn earlier_draft(&self) -> Option<Code> {
        self.draft.assignment.tasks().is_empty().then(|| self.last_code())?
    }

    /// The share of the files that has been checked, while that goes on.
    pub fn progress(&self) -> Option<f32> {
        self.intake.progress().or(self.is_replaying.then_some(1.0))
    }

    /// The page of the table, the number of pages, and the rows on each.
    pub fn paging(&self, gradebook: &Gradebook) -> (usize, usize, usize) {
        let rows = CELLS_PER_PAGE / (gradebook.assignment.tasks().len() + 1);
        let pages = gradebook.pupils.len().div_ceil(rows).max(1);
        (self.table_page.min(pages - 1), pages, rows)
    }

    fn last_code(&self) -> Option<Code> {
        self.last_draft.code.as_ref()?.parse().ok()
    }

    fn link(&self) -> Effect<Self> {
        Effect::Link(Self::write_setup(&Setup {
            assignment: Ok(self.draft.assignment.clone()),
            section: self.section,
            has_summary: self.handout.has_summary,
            result: None,
        }))
    }

    fn edit(&mut self, edit: Edit) -> Effects<Self> {
        let before = self.draft.assignment.clone();
        let focus = self.draft.apply(edit, &C::course());
        let mut effects =
            Vec::from_iter(focus.map(|it| Effect::Cue(Cue::Focus(Target::Draft(it)))));
        let after = &self.draft.assignment;
        if *after != before {
            self.last_draft.code = (!after.tasks().is_empty()).then(|| after.code().to_string());
            if !activities(after).eq(activities(&before)) {
                self.faulty.clear();
                effects.push(self.check_draft());
            }
            self.results.choose(None);
            effects.push(self.link());
            effects.extend(self.refresh());
        }
        effects
    }

    fn check_draft(&self) -> Effect<Self> {
        Effect::start("check", self.draft.find_faulty(), Action::FoundFaulty)
    }

    fn show(&mut self, section: Section) -> Effects<Self> {
        if self.section() != section {
            (self.comparison, self.camera) = (None, Camera::Off);
        }
        self.section = Some(section);
        [self.link()].into_iter().chain(self.discuss(self.discussed.0)).collect()
    }

    fn discuss(&mut self, task: usize) -> Option<Effect<Self>> {
        let gradebook = self.gradebook.clone().filter(|_| self.section() == Section::Discussion)?;
        let task = task.min(gradebook.assignment.tasks().len().checked_sub(1)?);
        if self.comparison.as_ref().is_none_or(|it| it.task != task) {
            self.comparison = Comparison::of_extremes(&gradebook, task);
        }
        self.discussed = (task, None);
        Some(Effect::start("discuss", Discussion::of(gradebook, task), Action::Discussed))
    }

    fn compare(
        &mut self,
        change: impl FnOnce(Option<Comparison>, &Gradebook) -> Option<Comparison>,
    ) {
        let earlier = self.comparison.take();
        self.comparison = self.gradebook.as_ref().and_then(|it| change(earlier, it));
    }
}

fn activities(assignment: &Assignment) -> impl Iterator<Item = &Activity> {
    assignment.tasks().iter().map(|task| task.activity())
}

impl<C: Library> Model for Page<C> {
    const ID: WidgetId = WidgetId::Teach;
    const OPTIONS: &[&str] = &["view", "summary", "tasks", RESULT];
    const RECORDS: &[RecordKind] =
        &[RecordKind::of::<SavedClass>(), RecordKind::of::<SavedDraft>()];

    type Setup = Setup;
    type Work = ();
    type Action = Action;
    type Cue = Cue;
    type Why = std::convert::Infallible;

    fn read(options: &Options) -> Reading<Self> {
        let (setup, problems) = Setup::read(options, &C::course());
        Reading { setup, work: (), problems }
    }

    fn write_setup(setup: &Setup) -> Options {
        setup.write()
    }

    fn open(setup: Setup, (): (), opening: &Opening) -> Self {
        let mut intake = Intake::default();
        let is_plain = setup.assignment.as_ref().is_ok_and(|it| it.tasks().is_empty());
        let section = match setup.result {
            Some(result) => {
                intake.push(Input::Text(Source::Link, format!("{RESULT}={result}")));
                Some(Section::Results)
            }
            None => setup.section.or((!is_plain).then_some(Section::Make)),
        };
        Self {
            section,
            draft: Draft::new(setup.assignment, opening.entropy),
            faulty: Vec::new(),
            handout: Handout {
                way: Way::default(),
                has_summary: setup.has_summary,
                address: String::new(),
                lacks_script: false,
            },
            results: Results::new(C::course(), opening.now),
            gradebook: None,
            comparison: None,
            discussed: (0, None),
            pasted: String::new(),
            camera: Camera::Off,
            table_page: 0,
            last_draft: SavedDraft { code: None },
            intake,
            is_replaying: false,
            library: PhantomData,
        }
    }

    fn sync(&mut self, saves: &mut Saves) {
        saves.sync(SavedClass::NAME, &mut self.results);
        saves.sync(SavedDraft::NAME, &mut self.last_draft);
        self.results.sync_shown(self.gradebook.as_deref(), saves);
    }

    fn resume(&mut self, _: Millis) -> Effects<Self> {
        let has_results = self.results.count() > 0;
        self.section.get_or_insert(if has_results { Section::Results } else { Section::Make });
        self.is_replaying = false;
        [self.check_draft()].into_iter().chain(self.refresh()).collect()
    }

    fn apply(&mut self, action: Action, now: Millis) -> Effects<Self> {
        let focus = |target| vec![Effect::Cue(Cue::Focus(target))];
        match action {
            Action::Show(section) => return self.show(section),
            Action::Edit(edit) => return self.edit(edit),
            Action::ResumeDraft => {
                let code = self.earlier_draft().map(|code| Edit::Open(code.to_string()));
                return code.map(|edit| self.edit(edit)).unwrap_or_default();
            }
            Action::OpenFile(upload) => return vec![Effect::Cue(Cue::ReadHandout(upload))],
            Action::FoundFaulty(faulty) => self.faulty = faulty,
            Action::GoToHandout => return focus(Target::Handout),
            Action::Way(way) => {
                self.handout.way = way;
                return focus(Target::Handout);
            }
            Action::Summary(has_summary) => {
                self.handout.has_summary = has_summary;
                return vec![self.link()];
            }
            Action::Address(address) => self.handout.address = address,
            Action::Download => {
                let code = self.draft.assignment.code().clone();
                return vec![Effect::Cue(Cue::Download(self.handout.way, code))];
            }
            Action::LacksScript(lacks_script) => self.handout.lacks_script = lacks_script,
            Action::Collect(action) => return self.collect(action, now),
            Action::TablePage(page) => self.table_page = page,
            Action::Inspect(row, task) => {
                self.compare(|earlier, gradebook| Comparison::with(earlier, gradebook, row, task));
                return focus(Target::Comparison);
            }
            Action::Compare(rows) => {
                self.compare(|earlier, it| Comparison::of(it, rows, earlier?.task))
            }
            Action::CloseComparison => {
                self.comparison = None;
                return focus(Target::Gradebook);
            }
            Action::Seek(moves) => self.comparison.iter_mut().for_each(|it| it.seek(moves)),
            Action::Play => self.comparison.iter_mut().for_each(|it| it.play(now)),
            Action::Advance => self.comparison.iter_mut().for_each(|it| it.advance(now)),
            Action::Discuss(task) => return Vec::from_iter(self.discuss(task)),
            Action::Discussed(discussion) => self.discussed.1 = Some(Rc::new(discussion)),
        }
        Vec::new()
    }

    fn alarm(&self, _: Millis) -> Option<(Millis, Action)> {
        Some((self.comparison.as_ref()?.next_move()?, Action::Advance))
    }

    fn work(&self) {}
}
