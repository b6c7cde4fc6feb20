//! The widget: the list of lessons, or one of them.

use std::marker::PhantomData;
use std::rc::Rc;

use miniserde::{Serialize, json};
use nimtower_core::work::Job;

use super::{
    Cue, Layout, Lesson, Library, OPTIONS, Player, PlayerAction, Progress, Setup, Source,
    WORK_OPTIONS, Why, Work,
};
use crate::link::Route;
use crate::options::{Common, Keyword, Options};
use crate::outcome::Outcome;
use crate::saving::{RecordKind, Saves};
use crate::state::{Effect, Effects, Event, Millis, Model, Opening, Reading, Scored};
use crate::widget_id::WidgetId;

pub struct Lessons<L> {
    screen: Screen,
    setup: Setup,
    /// The work that it was opened with.
    linked: Work,
    opening: Opening,
    library: PhantomData<L>,
}

pub enum Screen {
    /// How far each lesson of the course has come.
    List(Vec<Progress>),
    /// The file at this address is to be fetched and compiled.
    Loading(String),
    Lesson(Box<Player>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Play(PlayerAction),
    /// Goes to the built-in lesson with this ID, or to the list.
    Open(Option<String>),
    /// The file has been compiled.
    Load(Rc<Lesson>),
}

impl From<PlayerAction> for Action {
    fn from(action: PlayerAction) -> Self {
        Self::Play(action)
    }
}

#[derive(Serialize)]
struct Snapshot {
    /// The lesson's ID.
    name: String,
    /// The name of the step on show, or `summary`.
    step: String,
    /// The number of steps that have a question.
    tasks: usize,
    /// How many of those are met, or have had their answer shown.
    done: usize,
    complete: bool,
}

impl<L: Library> Lessons<L> {
    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn player(&self) -> Option<&Player> {
        match &self.screen {
            Screen::Lesson(player) => Some(player),
            Screen::List(_) | Screen::Loading(_) => None,
        }
    }

    /// The route that an [`Action::Open`] or a [`PlayerAction::Switch`] leads to. On the site they
    /// are links, so that the browser's Back returns.
    pub fn route(&self, action: &Action) -> Option<Route> {
        let own = match action {
            Action::Open(id) => Options::default().with("name", id.as_deref().unwrap_or_default()),
            Action::Play(PlayerAction::Switch(layout)) => self.link(*layout),
            Action::Play(_) | Action::Load(_) => return None,
        };
        // The site knows the language and theme better than this widget's options do.
        let common = self.opening.link.clone().without(OPTIONS).without(Common::LOOK);
        self.opening.is_site.then(|| Route {
            page: WidgetId::Lesson.keyword().into(),
            item: own.get("name").unwrap_or_default().into(),
            options: own.without(&["name"]).merged(&common),
        })
    }

    /// The widget's own options for the page on show in this layout.
    fn link(&self, layout: Layout) -> Options {
        let setup = Setup { layout, ..self.setup.clone() };
        let step = self.player().map_or("", Player::page_name);
        let answers = self.linked.write().without(&["step", "typed", "widget"]);
        match self.has_linked_draft() {
            true => setup.write().merged(&self.linked.write()),
            false => setup.write().with("step", step).merged(&answers),
        }
    }

    fn has_linked_draft(&self) -> bool {
        !self.linked.write().only(&["typed", "widget"]).is_empty()
    }

    fn play(&self, lesson: Rc<Lesson>) -> Screen {
        let player = Player::new(lesson, &self.setup, self.linked.clone(), &self.opening);
        Screen::Lesson(Box::new(player))
    }

    /// The name under which progress is saved. A link with work in it has a place of its own, so
    /// that looking at somebody's answers leaves one's own as they are.
    fn record_name(&self) -> String {
        let mut name = match &self.setup.source {
            Source::Address(address) => format!("/{address}"),
            _ => self.setup.lesson().map(|it| it.id.clone()).unwrap_or_default(),
        };
        let answers = self.linked.spell_answers();
        if self.has_linked_draft() {
            name += &format!("/{answers}?{}", self.linked.write().without(&["answers"]).to_query());
        } else if !answers.is_empty() {
            name += &format!("/{answers}");
        }
        name
    }

    fn apply_to_player(&mut self, action: PlayerAction) -> Effects<Self> {
        let Screen::Lesson(player) = &mut self.screen else {
            return Vec::new();
        };
        let (place, before) = ((player.page(), player.layout()), player.progress().outcome());
        let mut effects = Vec::from_iter(player.apply(action).map(Effect::Cue));
        let (layout, outcome) = (player.layout(), player.progress().outcome());
        if place != (player.page(), layout) && !matches!(self.setup.source, Source::Own(_)) {
            // The large type of a presentation ends with it.
            let layout = if self.opening.is_presenting { self.setup.layout } else { layout };
            effects.push(Effect::Link(self.link(layout)));
        }
        if outcome.complete && !before.complete {
            effects.push(Effect::Emit(Event::Complete(outcome.score)));
        }
        effects
    }
}

impl<L: Library> Model for Lessons<L> {
    const ID: WidgetId = WidgetId::Lesson;
    const OPTIONS: &[&str] = OPTIONS;
    const WORK_OPTIONS: &[&str] = WORK_OPTIONS;
    const RECORDS: &[RecordKind] = &[RecordKind::of::<Work>()];

    type Setup = Setup;
    type Work = Work;
    type Action = Action;
    type Cue = Cue;
    type Why = Why;

    fn read(options: &Options) -> Reading<Self> {
        let (setup, work, problems) = Setup::read(&L::course(), options);
        Reading { setup, work, problems }
    }

    fn write_setup(setup: &Setup) -> Options {
        setup.write()
    }

    fn write_work(work: &Work) -> Options {
        work.write()
    }

    fn open(setup: Setup, linked: Work, opening: &Opening) -> Self {
        let mut lessons = Self {
            screen: Screen::List(Vec::new()),
            setup,
            linked,
            opening: opening.clone(),
            library: PhantomData,
        };
        let unbegun = |it: &Rc<Lesson>| Progress::new(it.clone(), None, &[]);
        lessons.screen = match &lessons.setup.source {
            Source::BuiltIn(lesson) | Source::Own(lesson) => lessons.play(lesson.clone()),
            // No link may make the site fetch anything.
            Source::Address(address) if opening.is_element => Screen::Loading(address.clone()),
            Source::Address(_) | Source::List => {
                Screen::List(L::course().lessons().iter().map(unbegun).collect())
            }
        };
        lessons
    }

    fn sync(&mut self, saves: &mut Saves) {
        let name = self.record_name();
        match &mut self.screen {
            Screen::Lesson(player) => player.sync(&name, saves),
            Screen::List(course) => {
                for progress in course {
                    let work: Work = saves.read(&progress.lesson.id).unwrap_or_default();
                    *progress = Progress::new(progress.lesson.clone(), None, &work.entries);
                }
            }
            Screen::Loading(_) => {}
        }
    }

    fn apply(&mut self, action: Action, _: Millis) -> Effects<Self> {
        match action {
            Action::Play(action) => self.apply_to_player(action),
            Action::Open(id) => {
                let lesson = id.and_then(|id| L::course().find(&id).cloned());
                let setup = Setup::of(lesson.map_or(Source::List, Source::BuiltIn));
                vec![Effect::SetUp(setup), Effect::Cue(Cue::FocusHeading)]
            }
            Action::Load(lesson) => {
                if matches!(self.screen, Screen::Loading(_)) {
                    self.screen = self.play(lesson);
                }
                Vec::new()
            }
        }
    }

    fn work(&self) -> Work {
        self.player().map_or_else(|| self.linked.clone(), Player::work)
    }

    fn snapshot(&self) -> impl Serialize {
        let of = |player: &Player| {
            let (done, tasks) = player.progress().count();
            Snapshot {
                name: player.lesson().id.clone(),
                step: player.page_name().into(),
                tasks,
                done,
                complete: done == tasks,
            }
        };
        match self.player() {
            Some(player) => Box::new(of(player)) as Box<dyn Serialize>,
            None => Box::new(json::Object::new()),
        }
    }
}

impl<L: Library> Scored for Lessons<L> {
    fn outcome(setup: &Setup, work: &Work) -> Job<Outcome> {
        setup.outcome(work)
    }
}
